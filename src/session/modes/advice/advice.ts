import { agreedChart, chartsOf } from '../../../ai/adviser/reports.js';
import type { UsualPrior } from '../../../ai/computer/priors.js';
import type { Rules } from '../../../game/rules.js';
import { Match } from '../../match/match.js';
import { dealGame, rematchOf } from '../../match/new-game.js';
import { Autosave } from '../../match/autosave.js';
import { viewReader, type MatchView } from '../../match/view.js';
import type { GameWithRecord } from '../../record.js';
import { ownName } from '../../settings.js';
import type { Mode, Services } from '../mode.js';
import { adviceOf } from './advised-game.js';
import { RealBoard } from './real-board.js';

interface AdviceSetup {
  readonly rules: Rules;
  readonly expect: UsualPrior;
  readonly seed: number | null;
}

function deal({ store, settings }: Services, { rules, expect, seed }: AdviceSetup): GameWithRecord {
  const players = [
    { kind: 'human', name: ownName(settings.current()) },
    { kind: 'board', name: 'Real board' },
  ] as const;
  const advice = { expect, ownShips: rules.fleet.length, reports: [] };
  return dealGame(store.newId(), { rules, players, first: 0, seed }, { mode: 'advice', advice });
}

/** While a ship is unknown, the save holds one guess at it, and a view only what is certain. */
function certainViewReader(autosave: Autosave): () => MatchView {
  const read = viewReader(autosave, null, null);
  const shown = new WeakMap<MatchView, MatchView>();
  const certain = (view: MatchView): MatchView => {
    const { game } = view;
    const charts = chartsOf(game.rules, adviceOf(autosave.current).reports, game.charts[0]);
    if (game.outcome || charts.length === 1) return view;
    const chart = agreedChart(charts);
    const shots = [...chart.shots];
    const volleys = game.volleys.map((one) => ({
      ...one,
      shots: shots.splice(0, one.shots.length),
    }));
    const fleets = [view.fleets[0], chart.wrecks] as const;
    return { ...view, fleets, game: { ...game, volleys, charts: [chart, game.charts[1]] } };
  };
  return () => {
    const view = read();
    if (!shown.has(view)) shown.set(view, certain(view));
    return shown.get(view)!;
  };
}

/** A match against a real board. Its shots and answers are both made through `board`. */
export class AdvisedMatch extends Match {
  override readonly view: () => MatchView;
  readonly board: RealBoard;

  constructor(autosave: Autosave, services: Services) {
    const rematch = (): void => {
      const { current } = autosave;
      const { expect } = adviceOf(current);
      autosave.begin(deal(services, { ...rematchOf(current.record), expect }));
    };
    super(autosave, { agents: [{}, {}], remote: null, rematch });
    this.view = certainViewReader(autosave);
    this.board = new RealBoard(autosave, services.runJob);
  }
}

/** Advice in a game on a real board. */
export class AdvisedGames implements Mode {
  constructor(private readonly services: Services) {}

  start(setup: AdviceSetup): AdvisedMatch {
    return this.seat(new Autosave(this.services.store, deal(this.services, setup), 'new'));
  }

  seat(autosave: Autosave): AdvisedMatch {
    return new AdvisedMatch(autosave, this.services);
  }
}
