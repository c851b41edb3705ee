import { characterFleet, characterMove } from '../../../src/ai/computer/character.js';
import { leaningFleet } from '../../../src/ai/computer/hider.js';
import { chooseMove, turnOf } from '../../../src/ai/computer/moves.js';
import { allShips, patternFit } from '../../../src/ai/computer/patterns.js';
import { newGame } from '../../../src/game/game.js';
import { randomFleet } from '../../../src/game/random-fleet.js';
import { seededRandom } from '../../../src/game/random.js';
import { withMoveAt } from '../../../src/game/solo.js';

/** A move follows from the shooter's own turn alone, so games that share a hunt work it out once. */
function shooter(choose, randomAt) {
  const known = new Map();
  return (turn) => {
    const { count, charge, chart } = turn;
    const key = JSON.stringify([count, charge, chart.shots]);
    if (!known.has(key)) known.set(key, choose(turn, randomAt(chart.shots.length)));
    return known.get(key);
  };
}

export function play(rules, fleets, shooters) {
  let game = { ...newGame(rules, 0), ready: [true, true] };
  while (!game.outcome) {
    const seat = game.turn;
    game = withMoveAt(game, fleets[1 - seat], shooters[seat](turnOf(game, seat))).value;
  }
  return game;
}

/** The last stage has no rumour. It says to search the edges first, and to lay no ship along them. */
export const ADVICE = { flagship: { hides: allShips('coast'), hunts: allShips('coast') } };

/**
 * One deal of a stage, for any of our levels to play. To follow the rumour is to expect the
 * enemy's way of hiding, or to hide where its way of hunting comes last.
 */
export function dealStage({ id, rules, enemy }, seed, number) {
  const random = (...purpose) => seededRandom(seed, id, number, ...purpose);
  const hidden = characterFleet(enemy, rules, random('their fleet'));
  const theirs = shooter(
    (turn, dice) => characterMove(enemy, turn, dice),
    (shot) => random('their shots', shot),
  );
  const hunts = {};
  return (level, follows) => {
    const told = (level === 'medium' && ADVICE[id]) || enemy;
    const shunning = (place) => 1 / patternFit(told.hunts, place, rules, []);
    const expect = (follows && told.hides) || 'uniform';
    const ours = (hunts[`${level} ${JSON.stringify(expect)}`] ??= shooter(
      (turn, dice) => chooseMove(level, { ...turn, pastFleets: [], expect }, dice),
      (shot) => random('our shots', shot),
    ));
    const fleet =
      follows && told.hunts
        ? leaningFleet(rules, random('our fleet'), shunning)
        : randomFleet(rules, random('our fleet'));
    return play(rules, [fleet, hidden], [ours, theirs]);
  };
}
