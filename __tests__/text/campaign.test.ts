import { expect, test } from '@jest/globals';
import { replay } from '../../src/game/reducer.js';
import { STAGES } from '../../src/session/modes/campaign/stages.js';
import { SCRIPTS } from '../../src/text/modes/campaign-cast.js';
import { remarksOf } from '../../src/text/modes/campaign-remarks.js';
import { stageGame } from '../support/campaign.js';
import { unwrap } from '../support/games.js';

test('every line fits the narrowest screen, and no two are alike', () => {
  const lines = Object.values(SCRIPTS).flatMap((script) => Object.values(script.lines).flat());
  expect(lines.filter((line) => `"${line}"`.length > 38)).toEqual([]);
  expect(new Set(lines).size).toBe(lines.length);
  const habits = Object.values(SCRIPTS).flatMap(({ habit, turnedHabit }) => [habit, turnedHabit]);
  expect(habits.filter((habit) => `Rumour: ${habit?.gist}`.length > 40)).toEqual([]);
});

test.each(STAGES)(
  '$name has a rumour just if there is a habit, and says nothing twice',
  (stage) => {
    const { id, number, enemy } = stage;
    expect(Boolean(SCRIPTS[id].habit)).toBe(Boolean(enemy.hides ?? enemy.hunts));
    const { record, game } = stageGame(number, { misses: number === 5 ? 2 : 7, shipsLost: 1 });
    const said = remarksOf(id, game);
    const texts = said.map(({ text }) => text);
    expect(new Set(texts).size).toBe(texts.length);
    const { hello, drought, won } = SCRIPTS[id].lines;
    expect([texts[0], texts.at(-1)]).toEqual([...hello, ...won]);
    expect(texts).toContain(drought[0]);
    // A game that is resumed has said just what it had said by then.
    const earlier = unwrap(replay(record.rules, 0, record.events.slice(0, -6)));
    expect(remarksOf(id, earlier)).toEqual(
      said.filter((one) => one.volleys <= earlier.volleys.length),
    );
  },
);
