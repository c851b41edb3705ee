import type { Fleet } from '../../game/fleet.js';
import { phaseOf, type GameState } from '../../game/game.js';
import type { Seat } from '../../game/seat.js';
import type { Move } from '../../game/weapons.js';
import type { Controls, Refusal } from './controls.js';
import type { MatchView } from './view.js';

interface Turn {
  readonly seat: Seat;
  /** The public state, and this seat's own fleet. */
  readonly view: MatchView;
  /** Aborts once the game no longer waits for this move. */
  readonly signal: AbortSignal;
}

/**
 * Acts for the player in one seat. The match asks for a move when the game comes to wait for it,
 * and checks and saves the reply like any other. An agent leaves out the moves that it never makes,
 * and those that arrive unasked, as from a keyboard or a socket.
 */
export interface Agent {
  place?(turn: Turn): Promise<Fleet>;
  fire?(turn: Turn): Promise<Move | 'resign'>;

  /** Is shown its seat's view at the start, and after each change. */
  watch?(view: MatchView): void;
  close?(): void;
}

/** An agent's move was refused, or it threw. */
export interface Fault {
  readonly seat: Seat;
  readonly cause: Refusal | Error;
}

export interface StartOptions {
  /** A volley is made no sooner than this after it fell due, so that a person can follow. */
  readonly pauseMs: number;
  /** Without it, a fault is thrown. */
  readonly onFault?: (fault: Fault) => void;
}

type Duty = 'place' | 'fire';

/** A move that has been asked for. */
interface Request {
  /** Stays the same for as long as that very move is awaited. */
  readonly occasion: string | GameState;
  /** Null once the agent has replied. */
  cancel: AbortController | null;
}

function dutyOf({ game, saveProblem }: MatchView, seat: Seat): Duty | null {
  // The game stands still while a move waits for its retry.
  if (saveProblem) return null;
  const phase = phaseOf(game);
  if (phase === 'placing') return game.ready[seat] ? null : 'place';
  return phase === 'firing' && game.turn === seat ? 'fire' : null;
}

function throwFault({ cause }: Fault): never {
  throw cause instanceof Error ? cause : new Error(`A player's move was refused: ${cause.code}.`);
}

/** Asks one seat's agent for each move that the game waits for, and makes it. */
export class Driver {
  private options: StartOptions | null = null;
  private request: Request | null = null;
  private watched: MatchView | null = null;
  private hurried: { over: Promise<void>; resolve: () => void } | null = null;
  private endPause = (): void => {};

  constructor(
    private readonly seat: Seat,
    private readonly agent: Agent,
    private readonly controls: Controls,
  ) {}

  start(options: StartOptions): void {
    this.options = options;
    this.update();
  }

  stop(): void {
    this.options = null;
    this.follow(null, null);
  }

  /** Call whenever the game has changed. */
  update(): void {
    if (!this.options) return;
    const view = this.controls.view();
    if (view !== this.watched) this.agent.watch?.((this.watched = view));
    const duty = dutyOf(view, this.seat);
    const isAsked = duty !== null && duty in this.agent;
    // Both seats place at once, so the other's progress must not ask this one again.
    this.follow(isAsked ? duty : null, isAsked ? (duty === 'place' ? view.id : view.game) : null);
  }

  /** Null unless this agent is to fire. Drops its pauses, and resolves once it is no longer so. */
  hurry(): Promise<void> | null {
    if (!this.request || dutyOf(this.controls.view(), this.seat) !== 'fire') return null;
    if (!this.hurried) {
      let resolve = (): void => {};
      this.hurried = { over: new Promise((done) => (resolve = done)), resolve };
    }
    this.endPause();
    return this.hurried.over;
  }

  private follow(duty: Duty | null, occasion: Request['occasion'] | null): void {
    if (duty !== 'fire') {
      this.hurried?.resolve();
      this.hurried = null;
    }
    if (occasion === (this.request?.occasion ?? null)) return;
    this.request?.cancel?.abort();
    this.endPause();
    this.request = null;
    if (duty && occasion) void this.ask(duty, occasion);
  }

  private async ask(duty: Duty, occasion: Request['occasion']): Promise<void> {
    const onFault = this.options?.onFault ?? throwFault;
    const cancel = new AbortController();
    const request: Request = (this.request = { occasion, cancel });
    const turn = { seat: this.seat, view: this.controls.view(), signal: cancel.signal };
    let move: () => Refusal | null;
    try {
      move = await this.decide(duty, turn);
    } catch (error) {
      const cause = error instanceof Error ? error : new Error(String(error));
      return cancel.signal.aborted ? undefined : onFault({ seat: this.seat, cause });
    }
    if (cancel.signal.aborted) return;
    request.cancel = null;
    const refusal = move();
    if (refusal) onFault({ seat: this.seat, cause: refusal });
  }

  private async decide(duty: Duty, turn: Turn): Promise<() => Refusal | null> {
    const { agent, controls } = this;
    switch (duty) {
      case 'place': {
        const draft = await agent.place!(turn);
        return () =>
          controls.place({ type: 'arrange', draft }) ??
          (controls.view().saveProblem ? null : controls.ready());
      }
      case 'fire': {
        const [, move] = await Promise.all([this.pause(), agent.fire!(turn)]);
        return () => (move === 'resign' ? controls.resign() : controls.move(move));
      }
    }
  }

  private pause(): Promise<void> | null {
    const pauseMs = this.hurried ? 0 : (this.options?.pauseMs ?? 0);
    if (pauseMs === 0) return null;
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, pauseMs);
      this.endPause = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }
}
