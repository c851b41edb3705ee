import { expect, test } from '@jest/globals';
import { beliefOf, chancesOf } from '../../../src/ai/computer/belief.js';
import { PlayOut } from '../../../src/ai/computer/endgame.js';
import { readChart } from '../../../src/ai/computer/evidence.js';
import { placementTable } from '../../../src/ai/computer/placements.js';
import { oddsOf } from '../../../src/ai/odds.js';
import { allCells, formatCell, indexOf } from '../../../src/game/cell.js';
import { shipsAfloat } from '../../../src/game/chart.js';
import { LEVELS } from '../../../src/game/player.js';
import { PRESETS } from '../../../src/game/presets.js';
import { cell, cells, fleet, smallRules } from '../../support/games.js';
import {
  bruteForceChances,
  chartsWithOpenWrecks,
  fireAt,
  sink,
  volleyOf,
} from '../../support/shooting.js';

const NAMED = { sinkings: 'named' } as const;

test.each([[[4, 3, 2]], [[3, 3, 2]], [[3, 2, 2]]])(
  'with wrecks in doubt, the odds for %j equal brute force, and hard fires where a ship can be',
  (lengths) => {
    const rules = smallRules(lengths, NAMED);
    for (const chart of chartsWithOpenWrecks(rules, 30).filter((one) => shipsAfloat(one) > 0)) {
      const truth = bruteForceChances(rules, chart);
      expect(oddsOf(rules, chart)).toMatchObject({
        chances: truth.map((chance) => chance && expect.closeTo(chance, 9)),
        exact: true,
      });
      const rough = chancesOf(
        beliefOf(readChart(rules, chart), { spareShips: 9, steps: 0, reach: 0 }),
      );
      expect(truth.filter((chance, at) => chance > 0 && rough[at] === 0)).toEqual([]);
      expect(truth[indexOf(rules, volleyOf('hard', rules, chart)[0]!)]).toBeGreaterThan(0);
    }
  },
);

test('the computer cannot tell two wrecks apart that gave the same answers', () => {
  const rules = { ...PRESETS.tabletop, ...NAMED };
  const [one, another] = ['D7-F7 A10-C10 E5-E6', 'D5-F5 A10-C10 E6-E7'].map((ships) =>
    fireAt(rules, fleet(`A1-A5 J1-J4 ${ships}`), cells('E5 E7 E6')),
  );
  expect(one).toEqual(another);
  const { chances } = oddsOf(rules, one!);
  for (const at of cells('D5 D7')) expect(chances[indexOf(rules, at)]).toBeGreaterThan(0.1);
});

test.each(LEVELS)('%s sinks a fleet packed side by side', (level) => {
  const rules = { ...PRESETS.tabletop, ...NAMED };
  const last = sink(level, rules, fleet('C3-G3 C4-F4 C5-E5 C6-E6 F5-F6')).at(-1)!;
  expect(last.marks.filter((mark) => mark === 'sunk')).toHaveLength(17);
  expect(last.shots.length).toBeLessThan(level === 'hard' ? 50 : 100);
});

test.each([
  // Whichever way the ships lie, every cell is a hit.
  ['two fleets on the same cells', [2, 2], 'A1 B1 A2 B2'],
  ['three that may never be told apart', [2, 2, 2], 'A1 B1 C1 A2 B2 C2'],
])('a play-out counts no miss for %s', (_, lengths, open) => {
  const rules = smallRules(lengths, NAMED);
  const water = allCells(rules).filter((at) => !open.includes(formatCell(at)));
  const evidence = readChart(rules, fireAt(rules, [], water));
  const { fleets } = beliefOf(evidence, { spareShips: 1, steps: Infinity, reach: 100 });
  const favours = evidence.chart.marks.map((mark) => (mark === 'unknown' ? 1 : 0));
  const shipWeights = new Float64Array(placementTable(rules).all.length).fill(1);
  const playOut = new PlayOut(rules, fleets!, { shipWeights, favours }, { steps: 10_000 });
  expect(playOut.missesAfter(indexOf(rules, cell('A1')))).toBe(0);
});
