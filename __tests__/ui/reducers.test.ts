import { describe, expect, it } from '@jest/globals';
import { formatCell } from '../../src/game/cell.js';
import { PRESETS } from '../../src/game/presets.js';
import { reduceStack, stackOf } from '../../src/ui/kit/shared/screens.js';
import { firstHold, following } from '../../src/ui/modes/battle/placing.js';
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
    const start = { ...firstHold({ rules, draft: draftOf(rules, '') }), cell: cell(from) };
    const { cell: at, direction } = following(start, draftOf(rules, before), {
      rules,
      draft: draftOf(rules, now),
    });
    expect(`${formatCell(at)} ${direction}`).toBe(expected);
  });
});
