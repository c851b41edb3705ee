import { parseCells, sameCell, type Cell } from '../../game/cell.js';
import { volleySize } from '../../game/game.js';
import type { Seat } from '../../game/seat.js';
import type { Match } from '../../match/match.js';
import { seatToAct, soleHuman } from '../../match/view.js';
import { describeRefusal } from '../../text/refusals.js';
import { stepped } from '../geometry.js';
import { focusOf, onOtherGrid, pointedAt, START, volleyOf, withMarkToggled } from './aiming.js';
import type { Aiming } from './aiming.js';

/** Turns what the player at the keyboard points at or types into volleys. */
export class Gunner {
  aiming: Aiming = START;
  /** The position being typed, while that prompt is open. */
  prompt: string | null = null;
  refusal: string | null = null;

  constructor(private readonly match: Match) {}

  /** The one person here, or of two, the one whose turn it is. */
  get seat(): Seat {
    const { players, game } = this.match.view();
    return soleHuman(players) ?? game.turn;
  }

  /** A new turn starts with nothing marked or typed. */
  standDown(): void {
    this.aiming = { ...this.aiming, marks: [], inspecting: null };
    this.prompt = null;
  }

  move(step: Cell): void {
    const { shooter, cell } = focusOf(this.aiming, this.seat);
    const moved = stepped(this.match.view().game.rules, cell, step);
    this.aiming = pointedAt(this.aiming, this.seat, shooter, moved);
  }

  switchGrid(): void {
    this.aiming = onOtherGrid(this.aiming, this.match.view().game, this.seat);
  }

  /** The first click aims, and one on the aimed cell fires or marks. */
  click(shooter: Seat, cell: Cell): void {
    const { game } = this.match.view();
    const focus = focusOf(this.aiming, this.seat);
    const aimed = shooter === this.seat && focus.shooter === shooter && sameCell(focus.cell, cell);
    if (!aimed || game.outcome) this.aiming = pointedAt(this.aiming, this.seat, shooter, cell);
    else if (game.rules.shots === 'salvo') this.mark();
    else this.fire();
  }

  mark(): void {
    if (this.isOnTarget()) this.toggle(this.aiming.cursors[this.seat]);
  }

  fire(): void {
    if (!this.isOnTarget() || !this.isOurTurn()) return;
    const volley = volleyOf(this.aiming, this.match.view().game, this.seat);
    if (volley.ok) this.launch(volley.value);
    else this.refusal = volley.error;
  }

  openPrompt(): void {
    if (this.isOurTurn()) this.prompt = '';
  }

  /** Fewer positions than a salvo takes are marked, not fired. A refusal leaves the prompt open. */
  submitPrompt(): void {
    const { game } = this.match.view();
    const cells = parseCells(this.prompt ?? '');
    const before = this.aiming;
    this.prompt = null;
    if (!cells.ok) this.refusal = describeRefusal(game.rules, cells.error);
    else if (cells.value.length >= volleySize(game, this.seat)) this.launch(cells.value);
    else if (!cells.value.every((cell) => this.toggle(cell))) this.aiming = before;
    if (this.refusal) this.prompt = '';
  }

  private toggle(cell: Cell): boolean {
    const marked = withMarkToggled(this.aiming, this.match.view().game, this.seat, cell);
    if (marked.ok) this.aiming = marked.value;
    else this.refusal = marked.error;
    return marked.ok;
  }

  private launch(cells: readonly Cell[]): void {
    const refusal = this.match.person(this.seat).fire(cells);
    if (refusal) this.refusal = describeRefusal(this.match.view().game.rules, refusal);
    else this.standDown();
  }

  private isOnTarget(): boolean {
    if (this.aiming.inspecting)
      this.refusal = 'This grid is only for looking. Tab goes back to aim.';
    return !this.aiming.inspecting;
  }

  private isOurTurn(): boolean {
    const isOurs = seatToAct(this.match.view()) !== null;
    if (!isOurs) this.refusal = 'It is not your turn yet.';
    return isOurs;
  }
}
