import { describe, expect, it } from '@jest/globals';
import { formatCell } from '../../src/game/cell.js';
import { PRESETS } from '../../src/game/presets.js';
import { reduceListCursor } from '../../src/ui/hooks/use-list-cursor.js';
import { reduceStack, stackOf } from '../../src/ui/hooks/use-screens.js';
import { BATTLE_START, reduceBattle } from '../../src/ui/screens/battle/reducer.js';
import { firstCursor, reducePlacement } from '../../src/ui/screens/placement/reducer.js';
import { reduceShots } from '../../src/ui/screens/shots/reducer.js';
import { cell, ship, smallRules } from '../support/games.js';

describe('the stack of screens', () => {
  const act = (word: string) =>
    word === 'back' || word === 'home' ? { type: word } : { type: 'open', screen: word };

  it.each([
    ['a b', 'start a b'],
    ['a b back', 'start a'],
    ['a b home c', 'start c'],
    ['back back', 'start'],
  ])('after %j holds %j', (actions, screens) => {
    const { layers } = actions
      .split(' ')
      .map(act)
      .reduce(reduceStack, stackOf(['start', null]));
    expect(layers.map(({ screen }) => screen).join(' ')).toBe(screens);
  });

  it('never gives a screen the id of the one that it replaces', () => {
    const before = stackOf(['start', 'a']);
    const after = ['back', 'b'].map(act).reduce(reduceStack, before);
    expect(after.layers[1]!.id).not.toBe(before.layers[1]!.id);
  });
});

describe('the placement cursor', () => {
  const draftOf = (rules, text: string) =>
    rules.fleet.map((_, at) => (text.split(' ')[at] ? ship(text.split(' ')[at]!) : null));

  it.each([
    ['goes on down the grid', PRESETS.classic, '', 'A1-E1', 'A1', 'A3 across'],
    ['keeps closer where ships may touch', PRESETS.tabletop, '', 'A1-E1', 'A1', 'A2 across'],
    ['goes back up from the last row', PRESETS.classic, '', 'F10-J10', 'F10', 'F8 across'],
    [
      'turns only if it must',
      smallRules([5, 3], { spacing: 'apart' }),
      '',
      'C1-C5',
      'C1',
      'E1 down',
    ],
    ['takes up a ship where it lay', PRESETS.classic, 'C3-C7', '', 'C5', 'C3 down'],
  ])('%s', (_, rules, before, now, from, expected) => {
    const start = { ...firstCursor({ rules, draft: draftOf(rules, '') }), cell: cell(from) };
    const { cell: at, direction } = reducePlacement(start, {
      type: 'changed',
      before: draftOf(rules, before),
      now: { rules, draft: draftOf(rules, now) },
    });
    expect(`${formatCell(at)} ${direction}`).toBe(expected);
  });
});

it.each([
  [['toggle-hint'], { isHinting: true }],
  [['toggle-hint', 'toggle-card', 'toggle-hint'], { isCardAside: true }],
  [['A1', 'misplaced-shot'], { inspecting: cell('A1'), isMisplaced: true }],
  [['A1', 'misplaced-shot', 'A2'], { inspecting: cell('A2') }],
])('the battle after %j', (words, changes) => {
  const actions = words.map((word) =>
    word.includes('-') ? { type: word } : { type: 'inspect', cell: cell(word) },
  );
  expect(actions.reduce(reduceBattle, BATTLE_START)).toEqual({ ...BATTLE_START, ...changes });
});

it.each([
  [null, 1, 3],
  [0, -1, 0],
  [1, Infinity, 4],
  [9, -1, 3],
])("a list's cursor at %j, of five that start on the third, moves by %d to %i", (from, by, to) => {
  expect(reduceListCursor(from, { type: 'move', by, length: 5, start: 2 })).toBe(to);
});

it.each([
  [{ type: 'pick', seat: 1 }, { seat: 1 }],
  [{ type: 'other-topic' }, { topic: 'boards' }],
  [{ type: 'pan', by: -1, hidden: 4 }, { panned: 0 }],
  [{ type: 'pan', by: 9, hidden: 4 }, { panned: 4 }],
])('the scores after %j', (action, changes) => {
  const start = { topic: 'scores', seat: null, panned: 0 };
  expect(reduceShots(start, action)).toEqual({ ...start, ...changes });
});
