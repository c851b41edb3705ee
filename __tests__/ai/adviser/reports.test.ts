import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { checkReports, withReport } from '../../../src/ai/adviser/reports.js';
import { allCells, formatCell, sameCell } from '../../../src/game/cell.js';
import { reportOf, type Report, type Shot } from '../../../src/game/events.js';
import { PRESETS } from '../../../src/game/presets.js';
import { randomFleet } from '../../../src/game/random-fleet.js';
import { pick, seededRandom, shuffled } from '../../../src/game/random.js';
import type { Rules } from '../../../src/game/rules.js';
import { formatShip } from '../../../src/game/ship.js';
import { anyRules, anySeed, cell, holds, smallRules } from '../../support/games.js';
import { fireAt, forEachFleet } from '../../support/shooting.js';

const TABLE: Rules = { ...PRESETS.tabletop, sinkings: 'named' };

/** From `A1 hit, A2 sunk 3, A3 sunk Submarine`. */
function said(rules: Rules, text: string): Report[] {
  return text.split(', ').map((line) => {
    const [at, result, ...words] = line.split(' ') as [string, Report['result']];
    const name = words.join(' ');
    const ships = [...rules.fleet.keys()].filter((index) =>
      Object.values(rules.fleet[index]!).map(String).includes(name),
    );
    return { cell: cell(at), result, ...(name && { ships }) };
  });
}

/** The check in a line: the ships sunk, the meanings to ask about, or the suspects. */
function verdict(rules: Rules, reports: readonly Report[], latest?: string) {
  const check = checkReports(rules, reports, latest ? cell(latest) : undefined);
  const name = (ship: number) => rules.fleet[ship]!.name;
  if (check.kind === 'impossible') {
    const suspects = check.suspects.map((one) => `${formatCell(one.cell)} ${one.result}`);
    return `impossible: ${suspects.join(', ')}`;
  }
  if (check.kind === 'unclear') {
    const meanings = check.meanings.map(
      ({ ships, wreck }) => ships!.map(name).join('/') + (wreck ? ` ${formatShip(wreck)}` : ''),
    );
    return `${formatCell(check.meanings[0]!.cell)}? ${meanings.join(', ')}`;
  }
  const sunk = check.chart.shots.flatMap((shot) => (shot.result === 'sunk' ? name(shot.ship) : []));
  return `fits: ${sunk.join(', ')}`;
}

describe('a bare sinking asks only if more than one ship can be meant', () => {
  test.each([
    ['two hits', TABLE, 'E5 hit, E6 sunk', 'fits: Patrol Boat'],
    [
      'three that may be two',
      TABLE,
      'E5 hit, E6 hit, E7 sunk',
      'E7? Submarine/Destroyer, Patrol Boat',
    ],
    ['three that cannot be two', TABLE, 'A1 hit, B1 miss, A2 hit, A3 sunk', 'fits: Submarine'],
    ['ships apart', { ...TABLE, spacing: 'apart' }, 'E5 hit, E6 hit, E7 sunk', 'fits: Submarine'],
    [
      'a like ship that is named later',
      TABLE,
      'A1 hit, A2 hit, A3 sunk 3, J1 hit, J2 hit, J3 sunk Submarine',
      'fits: Destroyer, Submarine',
    ],
    [
      'a wreck that is shown',
      PRESETS.tabletop,
      'E5 hit, E7 hit, E6 sunk 2',
      'E6? Patrol Boat E6-E7, Patrol Boat E5-E6',
    ],
    ['a named hit', smallRules([3, 3], { nameHits: true }), 'A1 hit', 'A1? Destroyer, Destroyer'],
  ] as const)('%s', (_, rules, text, expected) => {
    expect(verdict(rules, said(rules, text))).toBe(expected);
  });
});

describe('a correction', () => {
  const corrected = (text: string, change: string) =>
    withReport(said(TABLE, text), said(TABLE, change)[0]!);

  test('changes which ship a later bare sinking was', () => {
    const before = 'A1 miss, B1 miss, A2 hit, A3 sunk';
    expect(verdict(TABLE, said(TABLE, before))).toBe('fits: Patrol Boat');
    expect(verdict(TABLE, corrected(before, 'A1 hit'), 'A1')).toBe('fits: Submarine');
  });

  test('may raise a question about a later one', () => {
    expect(verdict(TABLE, corrected('A1 miss, A2 hit, A3 sunk', 'A1 hit'), 'A1')).toBe(
      'A3? Submarine/Destroyer, Patrol Boat',
    );
  });

  test('that only later reports settle is kept through an undo', () => {
    const check = checkReports(TABLE, corrected('A1 miss, A2 hit, A3 sunk, B1 miss', 'A1 hit'));
    const kept = check.kind === 'fits' ? check.reports : [];
    expect(verdict(TABLE, kept.slice(0, -1))).toBe('fits: Submarine');
  });

  test('that no fleet fits blames the others, the later ones too', () => {
    expect(verdict(TABLE, corrected('A2 hit, A3 sunk, J9 miss', 'A2 miss'), 'A2')).toMatch(
      /^impossible: A3 sunk$/,
    );
  });
});

test.each([
  ['a sinking with no hit before it', 'J9 miss, E5 sunk', 'impossible: '],
  ['a hit that is walled in', 'A2 miss, J9 miss, B1 miss, A1 hit', 'impossible: A2 miss, B1 miss'],
  ['a ship sunk twice', 'A1 hit, A2 sunk, J1 hit, J2 sunk', /^impossible: A2 sunk$/],
])('%s is refused with the answers that could be wrong', (_, text, expected) => {
  expect(verdict(TABLE, said(TABLE, text))).toMatch(expected);
});

function trueShots(rules: Rules, seed: number): readonly Shot[] {
  const random = seededRandom(seed);
  const { shots } = fireAt(rules, randomFleet(rules, random), shuffled(random, allCells(rules)));
  return shots.slice(0, shots.findLastIndex(({ result }) => result === 'sunk') + 1);
}

test('true reports are never refused, and a question always offers the truth', () => {
  const kinds = new Set<string>();
  holds(
    fc.property(anyRules(7, 5), anySeed, (rules, seed) => {
      const shots = trueShots(rules, seed);
      let reports: readonly Report[] = [];
      for (const shot of shots) {
        let check = checkReports(rules, [...reports, { cell: shot.cell, result: shot.result }]);
        kinds.add(check.kind);
        if (check.kind === 'unclear') {
          const { ships, wreck } = reportOf(shot);
          const truth = check.meanings.find(
            (one) =>
              one.ships!.includes(ships![0]!) &&
              (!wreck || formatShip(one.wreck!) === formatShip(wreck)),
          );
          check = checkReports(rules, [...reports, truth!]);
        }
        if (check.kind !== 'fits') throw new Error(`${formatCell(shot.cell)} is ${check.kind}`);
        reports = check.reports;
      }
    }),
    25,
  );
  expect([...kinds].sort()).toEqual(['fits', 'unclear']);
});

/** The true shots, but for one false answer, up to the first that is refused; null if none is. */
function afterOneLie(rules: Rules, seed: number) {
  const shots = trueShots(rules, seed);
  const random = seededRandom(seed, 'lie');
  const { cell: at, result } = pick(random, shots);
  const lie = pick(
    random,
    (['miss', 'hit', 'sunk'] as const).filter((one) => one !== result),
  );
  const reports = withReport(shots.map(reportOf), { cell: at, result: lie });
  for (let count = 1; count <= reports.length; count++) {
    const check = checkReports(rules, reports.slice(0, count));
    if (check.kind === 'impossible') return { at, reports: reports.slice(0, count), check };
  }
  return null;
}

test('after one false answer makes a game impossible, that answer is among those named', () => {
  let blamed = 0;
  holds(
    fc.property(fc.oneof(anyRules(7, 5), fc.constant(TABLE)), anySeed, (rules, seed) => {
      const found = afterOneLie(rules, seed);
      if (!found || sameCell(found.at, found.reports.at(-1)!.cell)) return;
      blamed++;
      expect(found.check.suspects.map((one) => one.cell)).toContainEqual(found.at);
    }),
    40,
  );
  expect(blamed).toBeGreaterThan(10);
});

test('the answers named are just those that brute force can mend', () => {
  const rules = smallRules([3, 2], { sinkings: 'named' });
  const answers = [
    { result: 'miss' },
    { result: 'hit' },
    ...[0, 1].map((ship) => ({ result: 'sunk', ship })),
  ];
  const fits = (shots: Shot[]) => {
    let fleets = 0;
    forEachFleet(rules, shots, () => fleets++);
    return fleets > 0;
  };
  let compared = 0;
  for (let seed = 0; seed < 20; seed++) {
    const found = afterOneLie(rules, seed);
    if (!found || found.reports.some(({ result, ships }) => result === 'sunk' && !ships)) continue;
    const shots = found.reports.map(
      ({ ships, ...rest }) => ({ ...rest, ship: ships?.[0] }) as Shot,
    );
    const mendable = [...shots.keys()]
      .slice(0, -1)
      .filter((at) =>
        answers.some((answer) =>
          fits(shots.with(at, { ...answer, cell: shots[at]!.cell } as Shot)),
        ),
      );
    expect([fits(shots), found.check.proven]).toEqual([false, true]);
    expect(found.check.suspects.map((one) => found.reports.indexOf(one))).toEqual(mendable);
    compared++;
  }
  expect(compared).toBeGreaterThan(5);
});
