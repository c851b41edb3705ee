import { expect, test } from '@jest/globals';
import { habitSeenIn } from '../../../src/ai/coach/habit-seen.js';
import { allShips } from '../../../src/ai/computer/patterns.js';
import { VOYAGE_RULES as rules } from '../../../src/session/modes/voyage/enemies.js';
import { cells, fleet } from '../../support/games.js';
import { fireAt } from '../../support/shooting.js';

const SHIPS = fleet('A1-D1 A2-C2 F1-H1 G3-H3 A4-B4');
const SINKING = 'A1 B1 C1 D1 A2 B2 C2 F1 G1 H1 G3 H3 A4 B4';

test.each([
  [`E2 D3 F4 ${SINKING}`, 'read', 0],
  [`E6 ${SINKING}`, 'read', 1],
  [`A6 C6 E6 G6 ${SINKING}`, 'half-read', 4],
  [`A6 C6 E6 G6 B7 D7 F7 H7 A8 C8 E8 G8 ${SINKING}`, 'unread', 12],
  ['G3 G2 G4', 'unknown', 2],
  ['G3 H8 D3', 'unknown', 1],
  ['A8', 'unknown', 1],
])('%s is %s, with %i strays', (shots, verdict, strays) => {
  const chart = fireAt(rules, SHIPS, cells(shots));
  expect(habitSeenIn(rules, chart, allShips('north-half', 'across'))).toEqual({ verdict, strays });
});
