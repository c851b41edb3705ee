import { agreedChart, chartsOf } from '../../../ai/adviser/reports.js';
import { Match } from '../../match/match.js';
import { rematchOf } from '../../match/new-game.js';
import { SavedState } from '../../match/saved-state.js';
import { viewReader, type MatchView } from '../../match/view.js';
import { ownName } from '../../settings.js';
import type { Mode, Services } from '../mode.js';
import { adviceOf, dealAdvised, type AdviceSetup } from './advised-game.js';
import { Adviser } from './adviser.js';
import { RealBoard } from './real-board.js';

/** While a ship is unknown, the save holds one guess at it, and a view only what is certain. */
function certainViewReader(savedState: SavedState): () => MatchView {
  const read = viewReader(savedState, null, null);
  const shown = new WeakMap<MatchView, MatchView>();
  const certain = (view: MatchView): MatchView => {
    const { game } = view;
    const charts = chartsOf(game.rules, adviceOf(savedState.current).reports, game.charts[0]);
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

  constructor(savedState: SavedState, { runJob, store, settings }: Services) {
    const board = new RealBoard(savedState, new Adviser(runJob));
    const rematch = (): void => {
      const { current } = savedState;
      const { expect } = adviceOf(current);
      const setup = { ...rematchOf(current.record), expect };
      savedState.begin(dealAdvised(store.newId(), setup, ownName(settings.current())));
    };
    super(savedState, { agents: [{}, board], remote: null, rematch });
    this.view = certainViewReader(savedState);
    this.board = board;
  }
}

/** Advice in a game on a real board. */
export class AdvisedGames implements Mode {
  constructor(private readonly services: Services) {}

  start(setup: AdviceSetup): AdvisedMatch {
    const { store, settings } = this.services;
    const dealt = dealAdvised(store.newId(), setup, ownName(settings.current()));
    return this.seat(new SavedState(store, dealt, 'new'));
  }

  seat(savedState: SavedState): AdvisedMatch {
    return new AdvisedMatch(savedState, this.services);
  }
}
