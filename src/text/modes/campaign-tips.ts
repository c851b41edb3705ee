import { countOpenHits, scoreOf } from '../../game/chart.js';
import { phaseOf, type GameState } from '../../game/game.js';
import type { Weapon } from '../../game/rules.js';
import { CHARGES } from '../../game/weapons.js';
import type { StageId } from '../../session/modes/campaign/stages.js';

/** What a newcomer needs to be told next. Each front end has words for its own keys. */
export type Tip = 'fire' | 'type' | 'follow' | 'line' | 'wreck' | 'help' | 'salvo' | Weapon;

/** The tips that name no key. */
export const TACTICS = {
  follow: 'A hit! Try a cell right next to it.',
  line: 'Two hits show the line. Keep to it.',
  wreck: 'No ship can touch a wreck, so move on.',
} as const;

const NEW_WEAPON: Partial<Record<StageId, Weapon>> = {
  penguins: 'bomb',
  narwhal: 'missile',
  whale: 'strike',
};

// A player who lets so many misses pass without taking a tip does not want it.
const TIP_MISSES = 3;

function firstStageTip({ charts: [chart] }: GameState): Tip | null {
  const { shots } = chart;
  if (shots.length === 0) return 'fire';
  const { sunk } = scoreOf(chart);
  const hits = countOpenHits(chart);
  const { result } = shots.at(-1)!;
  if (result === 'miss') return sunk + hits === 0 && shots.length <= TIP_MISSES ? 'type' : null;
  if (result === 'hit') return sunk > 0 || hits > 2 ? null : hits === 2 ? 'line' : 'follow';
  return sunk === 1 ? 'wreck' : 'help';
}

/** A tip comes when it is needed, and goes once it has been acted on. */
export function tipFor(stage: StageId, game: GameState): Tip | null {
  if (phaseOf(game) !== 'firing') return null;
  if (stage === 'patrol') return firstStageTip(game);
  const own = game.volleys.filter(({ seat }) => seat === 0);
  if (stage === 'octopus') return own.length === 0 ? 'salvo' : null;
  const weapon = NEW_WEAPON[stage];
  if (!weapon || own.some((volley) => volley.weapon === weapon)) return null;
  const spare = game.charge[0] - CHARGES[weapon];
  return spare >= 0 && spare < TIP_MISSES ? weapon : null;
}
