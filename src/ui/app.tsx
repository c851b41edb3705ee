import isEqual from 'fast-deep-equal/react.js';
import type { ReactNode } from 'react';
import type { Size } from '../game/cell.js';
import type { Library, Opening } from '../library/library.js';
import type { Match } from '../match/match.js';
import type { Input } from '../terminal/input.js';
import type { Frame } from '../terminal/painter.js';
import { printable } from '../text/printable.js';
import { TooSmall } from './components/too-small.js';
import { GameScreen } from './game/game-screen.js';
import { SMALLEST } from './geometry.js';
import { isActive } from './keys.js';
import { ReplayScreen } from './replay/replay-screen.js';
import { Scene } from './scene.js';
import type { Screen, Shell } from './screen.js';
import { HomeScreen } from './screens/home-screen.js';

const KEY_REST_MS = 600;

function isTrigger(input: Input): boolean {
  return input.kind === 'key' && (input.name === 'enter' || input.name === 'space');
}

/** Where the application is shown. */
export interface Display {
  readonly size: Size;
  show(frame: Frame, wantsMouse: boolean): void;
  ring(): void;
  /** The application has ended, with this game open. */
  done(match: Match | null): void;
}

/**
 * The stack of screens. Each input goes to whichever is on top at that instant, with no drawing in
 * between, so keys typed ahead across a change of screen all arrive.
 */
export class App implements Shell {
  private readonly stack: Screen[] = [];
  private readonly scene = new Scene();
  private pendingDraw: NodeJS.Immediate | null = null;
  private guardedUntil = 0;
  private lastInput: Input | null = null;

  constructor(
    readonly library: Library,
    private readonly display: Display,
    opening: Opening,
  ) {
    this.open(new HomeScreen(this));
    if (opening.screen === 'game') this.open(new GameScreen(this, opening.match));
    if (opening.screen === 'replay') this.open(new ReplayScreen(this, opening.game));
    // No key led here, so none can be held.
    this.guardedUntil = 0;
  }

  get size(): Size {
    return this.display.size;
  }

  open(screen: Screen): void {
    this.stack.push(screen);
  }

  back(): void {
    this.stack.pop()?.close?.();
    this.stack.at(-1)?.uncovered?.();
  }

  home(): void {
    while (this.stack.length > 1) this.back();
  }

  quit(): void {
    const match = this.stack.find((screen) => screen.match)?.match ?? null;
    for (const screen of this.stack.splice(0).reverse()) screen.close?.();
    this.display.done(match);
  }

  refresh(): void {
    this.pendingDraw ??= setImmediate(() => this.draw());
  }

  handOver(): void {
    this.guardedUntil = performance.now() + KEY_REST_MS;
  }

  guardHeldKey(): void {
    if (this.lastInput && isTrigger(this.lastInput)) this.handOver();
  }

  ring(): void {
    if (this.library.settings.current().bell) this.display.ring();
  }

  handle(inputs: readonly Input[]): void {
    for (const [order, input] of inputs.entries()) {
      // A click is on what is drawn, so the inputs before it must have been.
      if (input.kind === 'pointer' && order > 0) this.draw();
      this.handleOne(input);
    }
    this.draw();
  }

  draw(): void {
    if (this.pendingDraw) clearImmediate(this.pendingDraw);
    this.pendingDraw = null;
    const top = this.stack.at(-1);
    if (!top) return;
    const mouse = this.library.settings.current().mouse && (top.wantsMouse?.() ?? true);
    this.display.show(this.scene.compose(this.layers(), this.size), mouse);
  }

  private isTooSmall(): boolean {
    return this.size.width < SMALLEST.width || this.size.height < SMALLEST.height;
  }

  private layers(): ReactNode[] {
    if (this.isTooSmall()) return [<TooSmall size={this.size} />];
    const backmost = this.stack.findLastIndex((screen) => !screen.floats);
    return this.stack.slice(backmost).map((screen) => screen.view(this.size));
  }

  private handleOne(input: Input): void {
    const top = this.stack.at(-1);
    const key = input.kind === 'key' ? input.name : null;
    if (!top) return;
    if (key === 'ctrl-c' || (key === 'q' && this.isTooSmall())) return this.quit();
    // Nobody should fire at a grid that they cannot see.
    if (this.isTooSmall()) return;
    if (input.kind === 'paste') {
      if (top.type?.(printable(input.text)) && input.ending) this.handle([input.ending]);
      return;
    }
    // The second half of a double click is as unmeant as a held key.
    const repeats =
      isTrigger(input) || (input.kind === 'pointer' && isEqual(input, this.lastInput));
    this.lastInput = input;
    if (repeats && performance.now() < this.guardedUntil) return this.handOver();
    this.guardedUntil = 0;
    if (top.notice?.(key)) return;
    if (input.kind === 'pointer') return this.scene.click(input);
    if (input.text !== undefined && top.type?.(printable(input.text))) return;
    top
      .bindings()
      .find((binding) => isActive(binding) && binding.keys.includes(input.name))
      ?.run(input.name);
  }
}
