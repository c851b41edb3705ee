import type { ReactElement } from 'react';
import { sameCell, type Cell, type Size } from '../../game/cell.js';
import { isComplete, type Draft } from '../../game/fleet.js';
import type { Seat } from '../../game/seat.js';
import type { Match } from '../../match/match.js';
import type { Refusal } from '../../match/moves.js';
import { soleHuman, type MatchView } from '../../match/view.js';
import { describeRefusal } from '../../text/refusals.js';
import { describeRules } from '../../text/rules.js';
import { Viewport } from '../board/board.js';
import { Footer } from '../components/footer.js';
import { stepped } from '../geometry.js';
import { ANY_WAY, stepOf, type Binding } from '../keys.js';
import { quitKey, type Screen, type Shell } from '../screen.js';
import { helpKey } from '../screens/help-panel.js';
import { Curtain } from './curtain.js';
import { EMPTY_HAND, ghostOf, nextUnplaced, shipUnder, type Hand } from './hand.js';
import { openPauseMenu } from './pause-menu.js';
import { PlacementView } from './placement-view.js';

/** One player lays out their fleet, behind a curtain at first if another has been at the keyboard. */
export class Placement implements Screen {
  private hand: Hand = EMPTY_HAND;
  private curtain: boolean;
  private refusal: string | null = null;
  private readonly history: Draft[] = [];
  private readonly viewport = new Viewport();

  constructor(
    private readonly shell: Shell,
    private readonly played: Match,
    private readonly seat: Seat,
  ) {
    const shared = soleHuman(this.seen.players) === null;
    this.curtain = shared && (seat === 1 || this.draft.some(Boolean));
    if (this.curtain) shell.handOver();
  }

  notice(): boolean {
    this.refusal = null;
    return false;
  }

  bindings(): Binding[] {
    const { shell, played, seat } = this;
    const leaving: Binding[] = [
      helpKey(
        shell,
        () => this.bindings(),
        'Rules',
        () => describeRules(this.seen.game.rules),
      ),
      { ...quitKey(shell, ['q', '4']), footer: 'spare' },
      {
        keys: ['escape'],
        label: 'menu',
        footer: 'spare',
        run: () => openPauseMenu(shell, played, seat),
      },
    ];
    if (!this.curtain)
      return [...(this.seen.game.ready[seat] ? [] : this.placingKeys()), ...leaving];
    return [
      { keys: ['enter', 'space'], label: 'I am ready', run: () => (this.curtain = false) },
      ...leaving,
    ];
  }

  view(size: Size): ReactElement {
    const { seat, hand, refusal, viewport } = this;
    if (this.curtain) {
      return (
        <Curtain
          size={size}
          players={this.seen.players}
          seat={seat}
          deed="to place your fleet"
          bindings={this.bindings()}
        />
      );
    }
    return (
      <>
        <PlacementView
          {...{ size, seat, hand, refusal, viewport }}
          view={this.seen}
          onCell={(cell, button) => this.click(cell, button)}
          onShip={(index) => this.take(index)}
        />
        <Footer size={size} bindings={this.bindings()} />
      </>
    );
  }

  private get seen(): MatchView {
    return this.played.person(this.seat).view();
  }

  private get draft(): Draft {
    return this.seen.fleets[this.seat];
  }

  private placingKeys(): Binding[] {
    const { played, seat, draft } = this;
    const done = isComplete(draft);
    const move = (key: string): void => {
      const cursor = stepped(this.seen.game.rules, this.hand.cursor, stepOf(key));
      this.hand = { ...this.hand, cursor };
    };
    return [
      { keys: ANY_WAY, label: 'move', help: 'move the ship; or click a cell', run: move },
      {
        keys: ['enter', 'space'],
        label: done || shipUnder(draft, this.hand.cursor) !== null ? 'pick up' : 'drop',
        help: 'drop the ship, or pick up the one here; or click again',
        run: () => this.dropOrPickUp(),
      },
      {
        keys: ['r'],
        label: 'rotate',
        help: 'rotate; or right-click',
        when: !done,
        run: () => this.rotate(),
      },
      {
        keys: ['tab', 'shift-tab'],
        label: 'ship',
        help: 'hold another unplaced ship',
        when: !done,
        run: (key) => this.holdNext(key === 'tab' ? 1 : -1),
      },
      { keys: ['u'], label: 'undo', run: () => this.undo() },
      {
        keys: ['x'],
        label: 'shuffle',
        help: 'place all ships at random',
        run: () => this.attempt(() => played.person(seat).placeAtRandom('all')),
      },
      {
        keys: ['c'],
        label: 'confirm',
        help: 'confirm the fleet, once all are placed',
        footer: done ? undefined : 'never',
        run: () => this.attempt(() => played.person(seat).ready()),
      },
    ];
  }

  private click(cell: Cell, button: 'left' | 'right'): void {
    if (this.seen.game.ready[this.seat]) return;
    const again = sameCell(cell, this.hand.cursor);
    this.hand = { ...this.hand, cursor: cell };
    if (button === 'right') this.rotate();
    else if (again) this.dropOrPickUp();
  }

  private rotate(): void {
    this.hand = { ...this.hand, direction: this.hand.direction === 'across' ? 'down' : 'across' };
  }

  private holdNext(step: 1 | -1): void {
    const held = nextUnplaced(this.draft, this.hand.wanted) ?? 0;
    this.hand = { ...this.hand, wanted: nextUnplaced(this.draft, held + step, step) ?? held };
  }

  /** Takes a ship in hand, off the grid if it lies there. */
  private take(index: number): void {
    const ship = this.draft[index];
    if (
      ship &&
      !this.attempt(() => this.played.person(this.seat).place({ type: 'pick-up', index }))
    )
      return;
    const held = { ...this.hand, wanted: index };
    this.hand = ship ? { ...held, cursor: ship.bow, direction: ship.direction } : held;
  }

  private dropOrPickUp(): void {
    const under = shipUnder(this.draft, this.hand.cursor);
    const ghost = ghostOf(this.seen.game.rules, this.draft, this.hand);
    if (under !== null) this.take(under);
    else if (ghost)
      this.attempt(() => this.played.person(this.seat).place({ type: 'drop', ...ghost }));
    else this.refusal = 'Every ship is placed: press c to confirm the fleet.';
  }

  private undo(): void {
    const draft = this.history.pop();
    if (!draft) return void (this.refusal = 'There is nothing to undo.');
    const returned = this.draft.findIndex((ship, index) => ship && !draft[index]);
    this.played.person(this.seat).place({ type: 'arrange', draft });
    if (returned >= 0) this.hand = { ...this.hand, wanted: returned };
  }

  private attempt(move: () => Refusal | null): boolean {
    const { draft } = this;
    const refusal = move();
    if (refusal) this.refusal = describeRefusal(this.seen.game.rules, refusal);
    else this.history.push(draft);
    return !refusal;
  }
}
