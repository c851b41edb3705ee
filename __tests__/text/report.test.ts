import { expect, test } from '@jest/globals';
import { formatCell } from '../../src/game/cell.js';
import { PRESETS } from '../../src/game/presets.js';
import { formatShip } from '../../src/game/ship.js';
import { parseReport } from '../../src/text/modes/advice-report.js';

const NAMED = { ...PRESETS.tabletop, sinkings: 'named' } as const;
const TELLING = { ...PRESETS.russian, nameHits: true };

function read(line: string, rules = NAMED) {
  const parsed = parseReport(rules, line);
  if (!parsed?.ok) return parsed && parsed.error;
  const { cell, result, ships, wreck } = parsed.value;
  return [cell && formatCell(cell), result, ships?.join('+'), wreck && formatShip(wreck)]
    .filter(Boolean)
    .join(' ');
}

test.each([
  ['miss', 'miss'],
  ['H', 'hit'],
  ['h7 h', 'H7 hit'],
  ['h 7 missed', 'H7 miss'],
  ['B7: Hit!', 'B7 hit'],
  ['c5x', 'C5 hit'],
  ['7h', null],
  ['b7hit', 'B7 hit'],
  ['hit B7', 'B7 hit'],
  ['B7 hit and sunk', 'B7 sunk'],
  ['B8 sunk Patrol Boat', 'B8 sunk 4'],
  ['sank my sub', 'sunk 2'],
  ['sunk carrier', 'sunk 0'],
  ['sunk b', 'sunk 1+4'],
  ['sunk 3', 'sunk 2+3'],
  ['sunk Destroyer (3)', 'sunk 3'],
  ['sunk Submarine/Destroyer (3)', 'sunk 2+3'],
  ['B8 sunk B7-B8', 'B8 sunk 4'],
  ['hit Destroyer', 'hit'],
  ['B7', null],
  ['white', null],
  ['K1 hit', expect.stringContaining('K1 is off the grid')],
  ['here hit', expect.stringContaining('not a position')],
  ['miss badly', expect.stringContaining('Nothing follows a miss')],
  ['sunk 6', expect.stringContaining('"6" is no ship of this fleet')],
  ['B8 sunk Battleship B7-B8', 'No such ship is 2 cells long.'],
])('%j is read as %j', (line, wanted) => expect(read(line)).toEqual(wanted));

test.each([
  ['hit destroyer', 'hit 1+2'],
  ['hit Destroyer #2', 'hit 2'],
  ['B8 sunk patrol boat at B7-B8', 'B8 sunk 3+4+5 B7-B8'],
])('where hits are named and sinkings shown, %j is read as %j', (line, wanted) =>
  expect(read(line, TELLING)).toEqual(wanted),
);
