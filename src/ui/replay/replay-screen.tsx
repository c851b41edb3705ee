import type { ReactElement } from 'react';
import type { Size } from '../../game/cell.js';
import { pairOf } from '../../game/seat.js';
import { Viewport } from '../board/board.js';
import { Footer } from '../components/footer.js';
import { clamp } from '../geometry.js';
import { back, LEFT_OR_RIGHT, stepOf, UP_OR_DOWN, type Binding } from '../keys.js';
import { quitKey, type Screen, type Shell } from '../screen.js';
import { helpKey } from '../screens/help-panel.js';
import { erasingKeys } from '../typing.js';
import { Coach } from './coach.js';
import { ReplayView, type Replayed } from './replay-view.js';
import { SummaryPanel, worstKeys } from './summary.js';

const AUTOPLAY_MS = 900;
const LEAP = 10;

const HOW_TO_READ = [
  'The heat map shows where ships were likely, from only what the shooter knew before the shot.',
  '[ ] is the shot that was taken, and ( ) the one that hard would have taken.',
  'Shot quality compares the chance of each shot with that of the one hard would have taken.',
  'Luck is the hits that a player got, less the hits that those shots could expect.',
];

/** Steps through a finished game. The step after the last move is the final position. */
export class ReplayScreen implements Screen {
  private readonly coach: Coach;
  private readonly viewports = pairOf(() => new Viewport());
  private move = 0;
  private heat = true;
  private prompt: string | null = null;
  private autoplay: NodeJS.Timeout | null = null;

  constructor(
    private readonly shell: Shell,
    private readonly replayed: Replayed,
  ) {
    this.coach = new Coach(replayed.game, () => shell.refresh());
  }

  close(): void {
    this.coach.close();
    this.pause();
  }

  /** Any other key takes over from autoplay. */
  notice(key: string | null): boolean {
    if (key !== 'space' && key !== 'm' && key !== null) this.pause();
    return false;
  }

  type(text: string): boolean {
    if (this.prompt !== null) this.prompt = (this.prompt + text.replace(/\D/g, '')).slice(0, 4);
    return this.prompt !== null;
  }

  bindings(): Binding[] {
    const { shell, coach, prompt } = this;
    const jump = (move: number): void => this.goTo(move);
    if (prompt !== null) {
      return [
        { keys: ['enter'], label: 'go', run: () => jump(prompt ? Number(prompt) - 1 : this.move) },
        ...erasingKeys(prompt, (text) => (this.prompt = text)),
        back(() => (this.prompt = null)),
      ];
    }
    const summary = (): void => {
      this.pause();
      shell.open(new SummaryPanel(shell, this.replayed, coach, jump));
    };
    return [
      { keys: LEFT_OR_RIGHT, label: 'step', run: (key) => jump(this.move + stepOf(key).col) },
      {
        keys: UP_OR_DOWN,
        label: 'ten moves',
        footer: 'never',
        run: (key) => jump(this.move + LEAP * stepOf(key).row),
      },
      {
        keys: ['home', 'end'],
        label: 'the start, the end',
        footer: 'never',
        run: (key) => jump(key === 'home' ? 0 : Infinity),
      },
      { keys: ['space'], label: this.autoplay ? 'pause' : 'play', run: () => this.togglePlay() },
      { keys: ['s'], label: 'summary', help: 'summary, with the worst shots', run: summary },
      {
        keys: ['w'],
        label: 'worst',
        help: 'the next of the worst shots',
        when: coach.worst().length > 0,
        run: () => this.nextWorst(),
      },
      ...worstKeys(coach, jump),
      {
        keys: ['g'],
        label: 'go to',
        help: 'go to a move; or click the bar',
        footer: 'spare',
        run: () => (this.prompt = ''),
      },
      {
        keys: ['m'],
        label: 'map',
        help: 'the heat map, on or off',
        footer: 'spare',
        run: () => (this.heat = !this.heat),
      },
      back(() => shell.back()),
      helpKey(
        shell,
        () => this.bindings(),
        'Reading the review',
        () => HOW_TO_READ,
      ),
      { ...quitKey(shell), footer: 'spare' },
    ];
  }

  view(size: Size): ReactElement {
    const { replayed, coach, move, heat, prompt, viewports } = this;
    return (
      <>
        <ReplayView
          {...{ size, replayed, coach, move, heat, prompt, viewports }}
          onSeek={(to) => this.goTo(to)}
        />
        <Footer size={size} bindings={this.bindings()} />
      </>
    );
  }

  private get end(): number {
    return this.replayed.game.volleys.length;
  }

  private goTo(move: number): void {
    this.move = clamp(move, 0, this.end);
    this.prompt = null;
    if (this.move === this.end) this.pause();
  }

  private nextWorst(): void {
    const moves = this.coach
      .worst()
      .map((shot) => shot.move)
      .sort((a, b) => a - b);
    this.goTo(moves.find((move) => move > this.move) ?? moves[0] ?? this.move);
  }

  private togglePlay(): void {
    if (this.autoplay) return this.pause();
    if (this.move === this.end) this.move = 0;
    this.autoplay = setInterval(() => {
      this.goTo(this.move + 1);
      this.shell.refresh();
    }, AUTOPLAY_MS);
  }

  private pause(): void {
    if (this.autoplay) clearInterval(this.autoplay);
    this.autoplay = null;
  }
}
