import { agreedChart, chartsOf } from '../../../ai/adviser/reports.js';
import { Match } from '../../match/match.js';
import { rematchOf } from '../../match/new-game.js';
import { Autosave } from '../../match/autosave.js';
import { viewReader, type MatchView } from '../../match/view.js';
import { ownName } from '../../settings.js';
import type { Mode, Services } from '../mode.js';
import { adviceOf, dealAdvised, type AdviceSetup } from './advised-game.js';
import { Adviser } from './adviser.js';
import { RealBoard } from './real-board.js';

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

/** A match against a real board. It hides nothing, so a front end may hold that seat's agent. */
export class AdvisedMatch extends Match {
  override readonly view: () => MatchView;
  readonly board: RealBoard;

  constructor(autosave: Autosave, { runJob, store, settings }: Services) {
    const board = new RealBoard(autosave, new Adviser(runJob));
    const rematch = (): void => {
      const { current } = autosave;
      const { expect } = adviceOf(current);
      const setup = { ...rematchOf(current.record), expect };
      autosave.begin(dealAdvised(store.newId(), setup, ownName(settings.current())));
    };
    super(autosave, { agents: [{}, board], remote: null, rematch });
    this.view = certainViewReader(autosave);
    this.board = board;
  }
}

/** Advice in a game on a real board. */
export class AdvisedGames implements Mode {
  constructor(private readonly services: Services) {}

  start(setup: AdviceSetup): AdvisedMatch {
    const { store, settings } = this.services;
    const dealt = dealAdvised(store.newId(), setup, ownName(settings.current()));
    return this.seat(new Autosave(store, dealt, 'new'));
  }

  seat(autosave: Autosave): AdvisedMatch {
    return new AdvisedMatch(autosave, this.services);
  }
}
