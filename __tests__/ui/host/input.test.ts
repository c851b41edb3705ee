import { describe, expect, it, jest } from '@jest/globals';
import fc from 'fast-check';
import { InputDecoder } from '../../../src/ui/host/decoder.js';
import { NodeTerminal } from '../../../src/ui/host/node-terminal.js';
import type { Input } from '../../../src/ui/host/input.js';
import { holds } from '../../support/games.js';

function decode(...chunks: string[]) {
  const decoder = new InputDecoder();
  return [...chunks.flatMap((chunk) => decoder.feed(chunk)), ...decoder.flush()];
}

function named(input: Input) {
  if (input.kind === 'key') return input.name;
  if (input.kind === 'pointer') return `${input.button}@${input.x},${input.y}`;
  return `paste:${input.text}${input.ending ? `+${input.ending.name}` : ''}`;
}

function read(...chunks: string[]) {
  return decode(...chunks)
    .map(named)
    .join(' ');
}

const KNOWN: [string, string][] = [
  ['B7\r', 'b 7 enter'],
  ['jjj', 'j j j'],
  ['\r\n', 'enter'],
  [' \t\x1b[Z', 'space tab shift-tab'],
  ['\x1b[A\x1bOB\x1b[1;2C', 'up down right'],
  ['\x7f\b\x1b[3~', 'backspace backspace delete'],
  ['\x01\x05\x0b\x15\x17', 'ctrl-a ctrl-e ctrl-k ctrl-u ctrl-w'],
  ['\x1b[5~\x1b[6~\x1b[H\x1b[4~', 'page-up page-down home end'],
  ['\x1b\x1b[A', 'escape up'],
  ['\x1b[a\x1bOd', 'up left'],
  ['\x1bOM\x1bOp\x1bOq\x1bOy\x1bOm\x1bOo', 'enter 0 1 9 - /'],
  ['\x03\x1a', 'ctrl-c ctrl-z'],
  ['山', '山'],
  ['😀', '😀'],
  ['\x1b[<0;5;3M\x1b[<0;5;3m', 'left@4,2'],
  ['\x1b[<2;300;100M', 'right@299,99'],
  ['\x1b[<64;1;1M\x1b[<65;1;1M', 'wheel-up wheel-down'],
  ['\x1b[200~B7\r q\x1b[A\x1b[201~j', 'paste:B7\r q\x1b[A j'],
];

const UNKNOWN = [
  '\x1b[29;5~',
  '\x1b[13;2u',
  '\x1b[1 q',
  '\x1b[?62;4c',
  '\x1b[I',
  '\x1b[7$',
  '\x1b[23$',
  '\x1b[7^',
  '\x1b[?2026;2$y',
  '\x1b[2;6R',
  '\x1bOP',
  '\x1b[[A',
  '\x1b[M   ',
  '\x1b[<35;4;4M',
  '\x1b]11;rgb: 1/ 2\r\x07',
  '\x1bP1$r0 q\x1b\\',
  '\x1b(B',
  '\x00\x02',
];

// eslint-disable-next-line no-control-regex
const ALT = /\x1b(?:\t|(?![OP])\p{L}|\p{L}\x1b|[^\x1b]$)/u;

describe('decoding input', () => {
  it.each(KNOWN)('reads %j as %j', (bytes, names) => {
    expect(read(bytes)).toBe(names);
  });

  it.each(UNKNOWN)('swallows %j whole, and reads on', (bytes) => {
    expect(decode(`${bytes}j`).map(named)).toEqual(['j']);
  });

  it('waits to tell Esc from the start of an arrow', () => {
    const decoder = new InputDecoder();
    expect(decoder.feed('\x1b')).toEqual([]);
    expect(decoder.patienceMs).not.toBeNull();
    expect(decoder.feed('[A').map(named)).toEqual(['up']);
    expect(decoder.patienceMs).toBeNull();
  });

  it.each([...'qxXPс 1(_]\r\x7f'])('does nothing for Alt and %j, and reads on', (char) => {
    expect(read(`\x1b${char}`, 'j')).toBe('j');
  });

  it.each([
    [['\x1b\t'], 'shift-tab'],
    [['j\x1bq\x1bq'], 'j'],
    [['\x1bj\rn'], 'escape j enter n'],
    [['\x1b', 'q'], 'escape q'],
    [['\x1b', '\t'], 'escape tab'],
    [['\x1b', ' '], 'escape space'],
    [['\x1b', '\x1b'], 'escape escape'],
    [['2\x1b3'], '2 escape 3'],
    [['\x1b\x03'], 'escape ctrl-c'],
  ])('tells Esc from Alt by how %j arrives', (chunks, names) => {
    expect(read(...chunks)).toBe(names);
  });

  it.each([
    [['[C'], 'not-escape'],
    [['OCj'], 'not-escape j'],
    [['[', 'C', '\x1b[C'], 'not-escape right'],
    [['[15~'], ''],
    [['[<0;5;3M'], 'not-escape'],
    [['[200~q\x1b[201~'], 'paste:q'],
    [['c'], 'c'],
    [['O'], 'o'],
  ])('reads %j, late after its ESC, as %j', (chunks, names) => {
    const decoder = new InputDecoder();
    decoder.feed('\x1b');
    expect(decoder.flush().map(named)).toEqual(['escape']);
    expect(chunks.flatMap((chunk) => decoder.feed(chunk).map(named)).join(' ')).toBe(names);
  });

  it('waits longer for the next arrow, once one has come late', () => {
    const decoder = new InputDecoder();
    decoder.feed('\x1b');
    decoder.flush();
    decoder.feed('[B\x1b');
    expect(decoder.patienceMs).toBeGreaterThan(120);
  });

  it('stops expecting the rest of an arrow after a while', () => {
    const decoder = new InputDecoder();
    decoder.feed('\x1b');
    while (decoder.patienceMs !== null) decoder.flush();
    expect(decoder.feed('[').map(named)).toEqual(['[']);
  });

  it('waits out a gap of 120 ms over SSH, and only there', () => {
    const [local, ssh] = [{}, { SSH_TTY: '/dev/pts/1' }].map((env) => {
      const replaced = jest.replaceProperty(process, 'env', env);
      const decoder = new InputDecoder(new NodeTerminal());
      replaced.restore();
      decoder.feed('\x1b');
      return decoder.patienceMs;
    });
    expect(local).toBeLessThan(100);
    expect(ssh).toBeGreaterThan(120);
  });

  it('hears Ctrl+C in the middle of a sequence that never ends', () => {
    expect(decode('\x1b]0;title\x03').map(named)).toEqual(['ctrl-c']);
  });

  // Only Alt and unmarked pastes are known by what arrives together, so there are none here.
  it('gives the same inputs however the bytes are cut up', () => {
    const piece = fc.oneof(
      fc.constantFrom(...KNOWN.map(([bytes]) => bytes), ...UNKNOWN),
      fc.string({ unit: fc.constantFrom(...'\x1b[]O<;0123M~ \rj\x07\\') }),
      fc.string({ unit: 'binary' }),
    );
    holds(
      fc.property(fc.array(piece), (pieces) => {
        const bytes = pieces.join('');
        const whole = decode(bytes);
        const pastes = whole.filter((input) => input.kind === 'paste');
        fc.pre(pastes.every(({ text }) => bytes.includes(`[200~${text}`) && text !== ''));
        fc.pre(!ALT.test(bytes));
        expect(decode(...bytes)).toEqual(whole);
      }),
      500,
    );
  });
});

describe('keyboard layouts', () => {
  it.each([
    ['Russian', 'чксЧйб', 'x r c x q ,'],
    ['Ukrainian', 'іч', 's x'],
    ['Belarusian', 'ўі', 'o b'],
    ['Serbian', 'џрц', 'x r c'],
    ['Greek', 'χρψ', 'x r c'],
    ['Hebrew', 'סרב', 'x r c'],
    ['Arabic', 'ءقؤ', 'x r c'],
    ['Persian', 'یطقز', 'd x r c'],
    ['Korean', 'ㅌㄱㅊ', 'x r c'],
    ['AZERTY', '&é"\'(-è_çà', '1 2 3 4 5 6 7 8 9 0'],
    ['Czech', 'ě+ščřé', '2 1 3 4 5 0'],
    ['full-width', '２ｘＣ？\u3000', '2 x c ? space'],
    ['other digits', '٢۳५๐', '2 3 5 0'],
    ['US punctuation', "'-_+²", "' - _ + ²"],
  ])('knows the keys of %s', (_, typed, names) => {
    expect(read(...typed)).toBe(names);
  });

  it.each([
    ['fr_FR.UTF-8', "'", '4'],
    ['bg_BG.UTF-8', 'й', 'x'],
    ['lt_LT.UTF-8', 'č', '2'],
    ['fr_FR.UTF-8', 'ч', 'x'],
  ])('starts from the locale: in %s, %s is %s', (LANG, typed, name) => {
    expect(new InputDecoder({ locale: LANG }).feed(typed).map(named)).toEqual([name]);
  });

  // What the keys from 1 to 0, Q to P, A to L and Z to M type in xkb-data 2.35.1. A space is no letter.
  it.each([
    ['ru', 'ru_RU', '1234567890йцукенгшщзфывапролдячсмить'],
    ['ua', 'uk_UA', '1234567890йцукенгшщзфівапролдячсмить'],
    ['by', 'be_BY', '1234567890йцукенгшўзфывапролдячсміть'],
    ['bg', 'bg_BG', '1234567890 уеишщксдзьяаожгтнвюйъэфхп'],
    ['rs', 'sr_RS', '1234567890љњертзуиопасдфгхјклжџцвбнм'],
    ['gr', 'el_GR', '1234567890 ςερτυθιοπασδφγηξκλζχψωβνμ'],
    ['il', 'he_IL', '1234567890  קראטוןםפשדגכעיחלךזסבהנמצ'],
    ['ara', 'ar_EG', '1234567890ضصثقفغعهخحشسيبلاتنمئءؤر ىة'],
    ['ara(mac)', 'ar_EG', '١٢٣٤٥٦٧٨٩٠ضصثقفغعهخحشسيبلاتنمظطذدزرو'],
    ['ir', 'fa_IR', '۱۲۳۴۵۶۷۸۹۰ضصثقفغعهخحشسیبلاتنمظطزرذدپ'],
    ['tr', 'tr_TR', '1234567890qwertyuıopasdfghjklzxcvbnm'],
    ['fr', 'fr_FR', '&é"\'(-è_çà'],
    ['fr(mac)', 'fr-FR', '&é"\'(§è!çà'],
    ['be', 'nl_BE', '&é"\'(§è!çà'],
    ['cz', 'cs_CZ', '+ěščřžýáíé'],
    ['sk', 'sk_SK', '+ľščťžýáíé'],
    ['lt', 'lt_LT', 'ąčęėįšųū„“'],
  ])('agrees with the layout %s under %s', (_, locale, typed) => {
    const decoder = new InputDecoder({ locale });
    const names = [...typed].flatMap((char) => decoder.feed(char).map(named));
    const keys = '1234567890qwertyuiopasdfghjklzxcvbnm';
    expect(names).toEqual([...typed].map((char, at) => (char === ' ' ? 'space' : keys[at])));
  });

  it.each([
    ['fr_CA.UTF-8', "'"],
    ['fr_CH.UTF-8', "éèà'"],
    ['en_US.UTF-8', `"é'`],
  ])('under %s, the last of %s is not the 4 that quits', (locale, typed) => {
    const decoder = new InputDecoder({ locale });
    expect([...typed].flatMap((char) => decoder.feed(char).map(named)).at(-1)).toBe("'");
  });

  it('keeps what a key types, and marks letters that are not Latin', () => {
    expect(decode(...'Чéあ')).toEqual([
      { kind: 'key', name: 'x', text: 'Ч', foreign: true },
      { kind: 'key', name: '2', text: 'é' },
      { kind: 'key', name: 'あ', text: 'あ', foreign: true },
    ]);
  });
});

describe('a paste that the terminal does not mark', () => {
  it.each([
    ['gl hf', 'paste:gl hf'],
    ['gg wp', 'paste:gg wp'],
    ['gg\r', 'paste:gg+enter'],
    ['quit', 'paste:quit'],
    ['try B7\r\n', 'paste:try B7+enter'],
    ['no 5\r', 'paste:no 5+enter'],
    ['hello\r\rB7\r', 'paste:hello+enter paste:+enter paste:B7+enter'],
    ['удачи всем', 'paste:удачи всем'],
    ['👍\r', 'paste:👍+enter'],
    ['Ann\tBen\x1b[B\r', 'paste:Ann+tab paste:Ben down enter'],
    ['/gl hf\r', '/ paste:gl hf+enter'],
    ['c5\r/nice one', 'c 5 enter / paste:nice one'],
  ])('is found in %j', (bytes, names) => {
    expect(read(bytes)).toBe(names);
  });

  it.each([
    'x5',
    'чс\r',
    'c5\r',
    'xca1\rb10\r',
    '1b 7\r',
    '1A1 B2, 3c\r',
    'llll',
    'jjl\r',
    'l l l \r',
    'rj\rjj\ruxc',
    'b1',
    'dy',
    'mmxs',
    'www',
    '\r\r  ',
  ])('is not seen in the commands %j', (bytes) => {
    expect(decode(bytes)).toEqual(decode(...bytes));
  });
});
