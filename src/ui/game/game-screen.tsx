import type { ReactElement } from 'react';
import type { Size } from '../../game/cell.js';
import { phaseOf } from '../../game/game.js';
import type { Match } from '../../match/match.js';
import { seatToAct, soleHuman } from '../../match/view.js';
import { Dialog, dialogRoom } from '../components/dialog.js';
import { wrapped } from '../components/lines.js';
import type { Binding } from '../keys.js';
import { quitKey, type Screen, type Shell } from '../screen.js';
import { Battle } from './battle.js';
import { Invitation } from './invitation.js';
import { Placement } from './placement.js';

/** Follows a match through its stages, and stands in front of them while a save is failing. */
export class GameScreen implements Screen {
  private stage!: Screen;
  private stageName = '';
  private readonly unsubscribe: () => void;

  constructor(
    private readonly shell: Shell,
    readonly match: Match,
  ) {
    this.unsubscribe = match.subscribe(() => {
      this.follow();
      shell.refresh();
    });
    this.follow();
  }

  bindings(): readonly Binding[] {
    if (!this.saveProblem) return this.stage.bindings();
    return [
      { keys: ['r', 'enter'], label: 'retry', run: () => this.match.retrySave() },
      { ...quitKey(this.shell, ['4', 'q']), label: 'quit without this move' },
    ];
  }

  view(size: Size): ReactElement {
    const { saveProblem } = this;
    if (!saveProblem) return <>{this.stage.view(size)}</>;
    const { width } = dialogRoom(size, 60);
    const advice = 'Nothing is lost: the move is waiting. Mend that, then retry.';
    const lines = [...wrapped(saveProblem, width), '', ...wrapped(advice, width, 'dim')];
    return (
      <Dialog title="Not saved" ink="bad" {...{ size, width, lines }} bindings={this.bindings()} />
    );
  }

  type(text: string): boolean {
    return !this.saveProblem && (this.stage.type?.(text) ?? false);
  }

  notice(key: string | null): boolean {
    return !this.saveProblem && (this.stage.notice?.(key) ?? false);
  }

  wantsMouse(): boolean {
    return this.stage.wantsMouse?.() ?? true;
  }

  close(): void {
    this.unsubscribe();
    this.stage.close?.();
    this.match.close();
  }

  private get saveProblem(): string | null {
    return this.match.view().saveProblem;
  }

  private follow(): void {
    const { shell, match } = this;
    const view = match.view();
    const placer = soleHuman(view.players) ?? seatToAct(view) ?? 0;
    const [name, create]: [string, () => Screen] =
      view.remote?.link === 'inviting'
        ? ['invitation', () => new Invitation(shell, match)]
        : phaseOf(view.game) === 'placing'
          ? [`placement ${placer}`, () => new Placement(shell, match, placer)]
          : ['battle', () => new Battle(shell, match)];
    if (`${view.id} ${name}` === this.stageName) return;
    if (this.stageName) this.stage.close?.();
    this.stageName = `${view.id} ${name}`;
    this.stage = create();
  }
}
