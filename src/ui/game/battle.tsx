import type { ReactElement } from 'react';
import { oddsOf, type Odds } from '../../analysis/odds.js';
import type { Size } from '../../game/cell.js';
import type { Chart } from '../../game/chart.js';
import type { Game } from '../../game/game.js';
import { other, pairOf, type Seat } from '../../game/seat.js';
import type { Match } from '../../match/match.js';
import { canHint, soleHuman, type MatchView } from '../../match/view.js';
import { describeRules } from '../../text/rules.js';
import { Viewport } from '../board/board.js';
import { Footer } from '../components/footer.js';
import { back, captionsOf, isActive, stepOf, type Binding } from '../keys.js';
import { ReplayScreen } from '../replay/replay-screen.js';
import type { Screen, Shell } from '../screen.js';
import { helpKey } from '../screens/help-panel.js';
import { erasingKeys, typed } from '../typing.js';
import { BATTLE_KEYS as KEYS } from './battle-keys.js';
import { BattleView } from './battle-view.js';
import { Curtain } from './curtain.js';
import { Effects } from './effects.js';
import { Gunner } from './gunner.js';
import { openPauseMenu } from './pause-menu.js';
import { ShotsPanel } from './shots-panel.js';

function tipsFrom(bindings: readonly Binding[]): string {
  const spare = bindings.filter((binding) => binding.footer === 'spare' && isActive(binding));
  return spare.map((binding) => `${captionsOf(binding)[0]} ${binding.label}`).join(' · ');
}

/** The battle, from the first shot to the result. */
export class Battle implements Screen {
  private readonly gunner: Gunner;
  private readonly effects: Effects;
  private readonly viewports = pairOf(() => new Viewport());
  private readonly unsubscribe: () => void;
  private known: Game;
  private peek: 'look-away' | 'showing' | null = null;
  private hinting = false;
  private hint: { chart: Chart; odds: Odds } | null = null;

  constructor(
    private readonly shell: Shell,
    private readonly played: Match,
  ) {
    this.gunner = new Gunner(played);
    this.effects = new Effects(() => shell.refresh());
    this.known = played.view().game;
    this.unsubscribe = played.subscribe(() => this.catchUp());
    played.start({ pauseMs: 750 });
    if (soleHuman(played.view().players) === null) shell.handOver();
    else shell.guardHeldKey();
  }

  close(): void {
    this.unsubscribe();
    this.effects.stop();
  }

  notice(key: string | null): boolean {
    this.gunner.refusal = null;
    if (this.peek === 'showing') {
      this.peek = null;
      this.shell.guardHeldKey();
      return true;
    }
    // The key that skips the computer's wait must not fire the next shot too.
    const skipped =
      this.played.hurry() !== null && (key === null || key === 'enter' || key === 'space');
    if (skipped) this.shell.guardHeldKey();
    return skipped;
  }

  type(text: string): boolean {
    const { gunner } = this;
    if (gunner.prompt !== null) gunner.prompt = typed(gunner.prompt, text);
    return gunner.prompt !== null;
  }

  bindings(): Binding[] {
    const { gunner } = this;
    if (this.peek === 'showing')
      return [{ keys: ['any key'], label: 'hides your fleet', run: () => {} }];
    if (this.peek === 'look-away') {
      return [
        { keys: ['enter', 'space'], label: 'show my fleet', run: () => this.showFleet() },
        back(() => (this.peek = null)),
      ];
    }
    if (gunner.prompt === null) return this.battleKeys();
    return [
      { keys: ['enter'], label: 'fire', run: () => gunner.submitPrompt() },
      ...erasingKeys(gunner.prompt, (text) => (gunner.prompt = text)),
      back(() => (gunner.prompt = null)),
    ];
  }

  view(size: Size): ReactElement {
    const { gunner, effects, viewports } = this;
    const { seat, aiming, prompt, refusal } = gunner;
    const peeking = this.peek === 'showing';
    const viewer = peeking ? seat : soleHuman(this.played.view().players);
    const view = viewer === null ? this.played.view() : this.played.person(viewer).view();
    const bindings = this.bindings();
    if (this.peek === 'look-away') {
      return (
        <Curtain {...{ size, seat, bindings }} players={view.players} deed="to see your fleet" />
      );
    }
    return (
      <>
        <BattleView
          {...{ size, view, seat, aiming, prompt, refusal, peeking, effects, viewports }}
          odds={this.oddsFor(view, seat)}
          tips={prompt === null ? tipsFrom(bindings) : ''}
          onCell={(shooter, cell) => prompt === null && gunner.click(shooter, cell)}
        />
        <Footer size={size} bindings={bindings} />
      </>
    );
  }

  private battleKeys(): Binding[] {
    const { shell, played, gunner } = this;
    const view = played.view();
    const { rules, outcome } = view.game;
    const salvo = rules.shots === 'salvo';
    const during: Binding[] = [
      ...(salvo ? [{ ...KEYS.mark, run: () => gunner.mark() }] : []),
      {
        ...KEYS.fire,
        ...(salvo && { keys: ['enter'], help: 'fire the salvo' }),
        run: () => gunner.fire(),
      },
      { ...KEYS.launch, run: () => gunner.openPrompt() },
    ];
    const reviewed = { ...view, verdict: view.remote?.verdict ?? null };
    const after: Binding[] = [
      { ...KEYS.rematch, run: () => played.rematch() },
      { ...KEYS.replay, run: () => shell.open(new ReplayScreen(shell, reviewed)) },
    ];
    const aids: Binding[] = [
      {
        ...KEYS.hint,
        when: canHint(view),
        run: () => (this.hinting = !this.hinting && played.takeHint()),
      },
      {
        ...KEYS.peek,
        when: soleHuman(view.players) === null,
        run: () => (this.peek = 'look-away'),
      },
    ];
    return [
      { ...KEYS.aim, ...(outcome && { footer: 'never' }), run: (key) => gunner.move(stepOf(key)) },
      ...(outcome ? after : during),
      { ...KEYS.scores, run: () => shell.open(new ShotsPanel(shell, played, 'scores')) },
      { ...KEYS.boards, run: () => shell.open(new ShotsPanel(shell, played, 'boards')) },
      { ...KEYS.quit, run: () => shell.quit() },
      helpKey(
        shell,
        () => this.battleKeys(),
        'Rules',
        () => describeRules(rules),
      ),
      ...(outcome ? [] : aids),
      { ...KEYS.menu, run: () => openPauseMenu(shell, played, gunner.seat) },
      { ...KEYS.inspect, run: () => gunner.switchGrid() },
    ];
  }

  private showFleet(): void {
    this.peek = 'showing';
    // A held Enter would hide it again at once.
    this.shell.guardHeldKey();
  }

  private oddsFor(view: MatchView, seat: Seat): Odds | null {
    if (!this.hinting || view.game.outcome) return null;
    const chart = view.game.charts[seat];
    if (this.hint?.chart !== chart) this.hint = { chart, odds: oddsOf(view.game.rules, chart) };
    return this.hint.odds;
  }

  private catchUp(): void {
    const { shell, known } = this;
    const { game, players } = this.played.view();
    this.known = game;
    const fresh = game.volleys.slice(known.volleys.length);
    for (const volley of shell.library.settings.current().animation ? fresh : [])
      this.effects.play(volley);
    const notable = fresh.some(
      ({ seat, shots }) =>
        players[seat].kind === 'remote' || shots.some((shot) => shot.result !== 'miss'),
    );
    if (notable) shell.ring();
    // Marks made while waiting for a friend stay, unless a sinking has just shrunk the salvo.
    const sunk = (state: Game): unknown => state.charts[other(this.gunner.seat)].wrecks;
    const passed = soleHuman(players) === null && game.turn !== known.turn;
    if (passed || game.outcome !== known.outcome || sunk(game) !== sunk(known))
      this.gunner.standDown();
    if (passed) shell.handOver();
  }
}
