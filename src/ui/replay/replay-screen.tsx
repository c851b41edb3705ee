import type { ReactElement } from 'react';
import type { ShotPlace } from '../../analysis/review.js';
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

const inOrder = (a: ShotPlace, b: ShotPlace): number => a.move - b.move || a.order - b.order;

/** Steps through a finished game, a shot at a time. The step after the last move is the final position. */
export class ReplayScreen implements Screen {
  private readonly coach: Coach;
  private readonly viewports = pairOf(() => new Viewport());
  private at: ShotPlace = { move: 0, order: 0 };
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
    const { move } = this.at;
    const jump = (to: number): void => this.goTo(to);
    const show = (shot: ShotPlace): void => this.goTo(shot.move, shot.order);
    if (prompt !== null) {
      return [
        { keys: ['enter'], label: 'go', run: () => jump(prompt ? Number(prompt) - 1 : move) },
        ...erasingKeys(prompt, (text) => (this.prompt = text)),
        back(() => (this.prompt = null)),
      ];
    }
    const summary = (): void => {
      this.pause();
      shell.open(new SummaryPanel(shell, this.replayed, coach, show));
    };
    return [
      { keys: LEFT_OR_RIGHT, label: 'step', run: (key) => this.step(stepOf(key).col) },
      {
        keys: UP_OR_DOWN,
        label: 'ten moves',
        footer: 'never',
        run: (key) => jump(move + LEAP * stepOf(key).row),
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
      ...worstKeys(coach, show),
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
    const { replayed, coach, at, heat, prompt, viewports } = this;
    return (
      <>
        <ReplayView
          {...{ size, replayed, coach, ...at, heat, prompt, viewports }}
          onSeek={(to) => this.goTo(to)}
        />
        <Footer size={size} bindings={this.bindings()} />
      </>
    );
  }

  private get end(): number {
    return this.replayed.game.volleys.length;
  }

  private shotsIn(move: number): number {
    return this.replayed.game.volleys[move]?.shots.length ?? 1;
  }

  private goTo(move: number, order = 0): void {
    this.at = { move: clamp(move, 0, this.end), order };
    this.prompt = null;
    if (this.at.move === this.end) this.pause();
  }

  private step(by: number): void {
    const { move } = this.at;
    const order = this.at.order + by;
    if (order < 0) this.goTo(move - 1, this.shotsIn(move - 1) - 1);
    else if (order < this.shotsIn(move)) this.goTo(move, order);
    else this.goTo(move + 1);
  }

  private nextWorst(): void {
    const worst = this.coach.worst().sort(inOrder);
    const next = worst.find((shot) => inOrder(shot, this.at) > 0) ?? worst[0] ?? this.at;
    this.goTo(next.move, next.order);
  }

  private togglePlay(): void {
    if (this.autoplay) return this.pause();
    if (this.at.move === this.end) this.goTo(0);
    this.autoplay = setInterval(() => {
      this.step(1);
      this.shell.refresh();
    }, AUTOPLAY_MS);
  }

  private pause(): void {
    if (this.autoplay) clearInterval(this.autoplay);
    this.autoplay = null;
  }
}
