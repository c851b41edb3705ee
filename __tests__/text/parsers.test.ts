import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import stringWidth from 'string-width';
import { checkRules } from '../../src/game/limits.js';
import { presetOf, PRESETS } from '../../src/game/presets.js';
import { applyRuleOptions } from '../../src/text/forms/rule-fields.js';
import { setupForm, setupOf } from '../../src/text/forms/setup.js';
import { cleanName, parseName } from '../../src/text/names.js';
import { printable, quoted } from '../../src/text/printable.js';
import { rulesFlags } from '../../src/text/rules.js';
import { anyRules, holds, unwrap } from '../support/games.js';

const AWKWARD = [...'a 日\u0301\u200d\u202e\x1b\x07\x9b\n\ud800\ufe0f\u2028\ufeff', '👩‍👩‍👧', '🇵🇹'];
const anyText = fc.oneof(
  fc.string({ unit: fc.constantFrom(...AWKWARD), maxLength: 40, size: 'max' }),
  fc.string({ unit: 'binary', maxLength: 40 }),
);
const UNSAFE = /[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069]/u;

describe('a name', () => {
  test.each([
    ['  Ann   Lee ', 'Ann Lee'],
    ['Zoe\u0308', 'Zoë'],
    ['山田太郎山田太郎山田', '山田太郎山田太郎山田'],
    ['می\u200cخواهم', 'می\u200cخواهم'],
    ['👩‍👩‍👧 team', '👩‍👩‍👧 team'],
    ['\x1b[31mRed\x07', '[31mRed'],
    ['Ann\u202eB\nen', 'AnnB en'],
  ])('%j is %j', (typed, name) => expect(unwrap(parseName(typed))).toBe(name));

  test.each([
    ['', /at least one letter/],
    ['\x07\u200d', /at least one letter/],
    ['a'.repeat(21), /at most 20 columns/],
    ['山'.repeat(11), /at most 20 columns/],
    [`a${'\u0316'.repeat(500)}`, /too long/],
  ])('%# is refused', (typed, reason) => {
    expect(parseName(typed)).toEqual({ ok: false, error: expect.stringMatching(reason) });
  });

  test('from any text is safe, fits, and comes back from a save unchanged', () => {
    holds(
      fc.property(anyText, (text) => {
        const name = cleanName(text, 'Nobody');
        expect([name, quoted(text), printable(text)].join()).not.toMatch(UNSAFE);
        expect(stringWidth(name)).toBeLessThanOrEqual(20);
        expect(cleanName(name, 'Other')).toBe(name);
        const typed = parseName(text);
        if (typed.ok) expect(typed.value).toBe(name);
      }),
      600,
    );
  });
});

describe('rule options', () => {
  test.each([
    [{ size: '12x8' }, { width: 12, height: 8 }],
    [{ size: ' 12 × 8' }, { width: 12, height: 8 }],
    [{ size: '12' }, { width: 12, height: 12 }],
    [
      { fleet: '6, 1' },
      {
        fleet: [
          { name: 'Supercarrier', length: 6 },
          { name: 'Dinghy', length: 1 },
        ],
      },
    ],
    [{ fleet: '5-4-3-3-2' }, { fleet: PRESETS.classic.fleet }],
    [{ fleet: '[5; 4 - 3/3+2].' }, { fleet: PRESETS.classic.fleet }],
    [
      { fleet: '５，４，３，３，２', size: '“１２X８”' },
      { width: 12, height: 8 },
    ],
    [{ fleet: '5 4 3 3 2' }, { fleet: PRESETS.classic.fleet }],
    [{ turns: '9' }, { turnLimit: { turns: 9, outOfTurns: 'most-hits' } }],
  ])('%j over classic', (options, changes) => {
    expect(unwrap(applyRuleOptions(PRESETS.classic, options))).toEqual({
      ...PRESETS.classic,
      ...changes,
    });
  });

  test('change a turn limit piece by piece', () => {
    const over = (options: object) => unwrap(applyRuleOptions(PRESETS.torpedo, options));
    expect(over({ turns: '5' }).turnLimit).toEqual({ turns: 5, outOfTurns: 'forfeit' });
    expect(over({ turns: 'None' }).turnLimit).toBeNull();
    expect(presetOf(over({ outOfTurns: 'most-hits' }))).toBe('torpedo-race');
  });

  test.each([
    [{ size: '12x' }, '"12x" is not a grid size'],
    [{ size: '4x30' }, 'A 4x30 grid is past the limits: use 5 to 26'],
    [{ fleet: '5,,3' }, 'is not a fleet'],
    [{ fleet: '5 -3' }, 'is not a fleet'],
    [{ fleet: '2.5' }, 'is not a fleet'],
    [{ fleet: '11' }, 'A ship of length 11 does not fit'],
    [{ size: '5x5' }, 'No placement was found for this fleet on 5x5'],
    [{ turns: '-1' }, 'is not a turn limit'],
    [{ turns: '1000' }, 'use 1 to 999'],
    [{ outOfTurns: 'forfeit' as const }, 'needs a turn limit'],
  ])('%j is refused', (options, reason) => {
    expect(applyRuleOptions(PRESETS.classic, options)).toEqual({
      ok: false,
      error: expect.stringContaining(reason),
    });
  });

  test('from any text give playable rules or a safe sentence', () => {
    const typed = fc.option(
      fc.oneof(fc.string({ unit: fc.constantFrom(...'0129x, -.'), maxLength: 5 }), anyText),
      { nil: undefined, freq: 2 },
    );
    holds(
      fc.property(fc.record({ size: typed, fleet: typed, turns: typed }), (options) => {
        const rules = applyRuleOptions(PRESETS.classic, options);
        if (rules.ok) expect(checkRules(rules.value).ok).toBe(true);
        else expect(rules.error).toMatch(/^\P{Cc}+\.$/u);
      }),
      500,
    );
  });

  test('that stats print give the same rules again', () => {
    holds(
      fc.property(anyRules(), (rules) => {
        const flags = [...rulesFlags(rules).matchAll(/--(\S+)(?: (\w\S*))?/g)].map(
          ([, flag, value]) => [
            flag!.replace(/-(.)/g, (_, letter) => letter.toUpperCase()),
            value ?? true,
          ],
        );
        expect(unwrap(applyRuleOptions(PRESETS.classic, Object.fromEntries(flags)))).toEqual(rules);
      }),
      30,
    );
  });
});

describe('set-up', () => {
  const form = setupForm(true);

  test('with nothing entered, or remembered values that mean nothing, is classic for two', () => {
    const players = ['Player 1', 'Player 2'].map((name) => ({ kind: 'human', name }));
    const expected = { rules: PRESETS.classic, players, first: 0, seed: null };
    expect(unwrap(setupOf(form, {}))).toEqual(expected);
    expect(unwrap(setupOf(form, { rules: 'toString', vs: 'x', first: '3' }))).toEqual(expected);
  });

  test('leaves out what was entered in fields that no longer apply', () => {
    const entered = { rules: 'salvo', size: '1x1', vs: 'easy', name2: 'Ben' };
    expect(unwrap(setupOf(form, entered))).toMatchObject({
      rules: PRESETS.salvo,
      players: [{}, { kind: 'computer', name: 'Computer', level: 'easy' }],
    });
  });

  test('warns of the torpedo forfeit, and says when hard learns', () => {
    expect(form.notes({ rules: 'torpedo', vs: 'hard' })).toEqual([
      expect.stringMatching(/^Player 1 fires first, and loses unless .* 30 turns.*torpedo-race/),
      expect.stringMatching(/^Hard learns/),
    ]);
    expect(setupForm(false).notes({ rules: 'torpedo-race', vs: 'hard' })).toEqual([]);
  });
});
