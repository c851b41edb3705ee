const LETTER_KEYS = "qwertyuiop[]asdfghjkl;'zxcvbnm,.";
const DIGIT_KEYS = '1234567890';

interface Layout {
  /** Where it is the first guess. */
  readonly locales?: RegExp;
  /** What each key types. A space stands for a key that keeps its own meaning. */
  readonly typed: string;
  /** What the same keys type on a US keyboard. */
  readonly keys: string;
}

/**
 * After Debian's xkb-data. Where two disagree and nothing tells them apart, the earlier is believed.
 * Phonetic layouts type the very letters of the standard ones, and so cannot be known at all.
 */
const LAYOUTS: readonly Layout[] = [
  { locales: /^ru_/, keys: LETTER_KEYS, typed: 'йцукенгшщзхъфывапролджэячсмитьбю' },
  { locales: /^uk_/, keys: LETTER_KEYS, typed: 'йцукенгшщзхїфівапролджєячсмитьбю' },
  { locales: /^be_/, keys: LETTER_KEYS, typed: 'йцукенгшўзх фывапролджэячсмітьбю' },
  { locales: /^bg_/, keys: LETTER_KEYS, typed: ' уеишщксдзц ьяаожгтнвмчюйъэфхпрл' },
  { locales: /^sr_/, keys: `z${LETTER_KEYS}`, typed: 'ѕљњертзуиопшђасдфгхјклчћжџцвбнм' },
  { locales: /^el_/, keys: LETTER_KEYS, typed: ' ςερτυθιοπ  ασδφγηξκλ  ζχψωβνμ' },
  { locales: /^he_/, keys: LETTER_KEYS, typed: '  קראטוןםפ  שדגכעיחלךף זסבהנמצתץ' },
  { locales: /^ar_/, keys: LETTER_KEYS, typed: 'ضصثقفغعهخحج شسيبلاتنمك ئءؤر ىة' },
  // Arabic on a Mac. On a PC these letters lie on keys that are no commands, so they may as well mean this.
  { keys: LETTER_KEYS, typed: 'ضصثقفغعهخحج شسيبلاتنمك ظطذدزرو' },
  { locales: /^fa_/, keys: LETTER_KEYS, typed: 'ضصثقفغعهخحجچشسیبلاتنمکگظطزرذدپو' },
  {
    locales: /^ko_/,
    keys: LETTER_KEYS,
    typed: 'ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ  ㅁㄴㅇㄹㅎㅗㅓㅏㅣ  ㅋㅌㅊㅍㅠㅜㅡ',
  },
  { locales: /^tr_/, keys: 'i', typed: 'ı' },
  { locales: /^fr_(?!BE)/, keys: DIGIT_KEYS, typed: '&é"\'(-è_çà' },
  // Also France's on a Mac.
  { locales: /^(fr|nl)_BE/, keys: DIGIT_KEYS, typed: '&é"\'(§è!çà' },
  { locales: /^cs_/, keys: `${DIGIT_KEYS}§`, typed: '+ěščřžýáíé§' },
  { locales: /^sk_/, keys: `${DIGIT_KEYS}§`, typed: '+ľščťžýáíé§' },
  { locales: /^lt_/, keys: DIGIT_KEYS, typed: 'ąčęėįšųū„“' },
];

// Anybody types these, so they give no layout away. On a US keyboard the first lies beside Enter,
// and a slip must not be the 4 that quits.
const EVERYDAY = "'-_+!";
// One accent in a name proves too little for that, unless the locale agrees.
const CLUES_NEEDED = 3;

/** These write French on keyboards that have digits. */
const NEVER_AZERTY = /^fr_(CA|CH|LU)/;

const DIGIT = /\p{Nd}/u;

/** Unicode keeps each script's digits together, from 0 to 9. */
function digitOf(char: string): string {
  let before = 0;
  while (DIGIT.test(String.fromCodePoint(char.codePointAt(0)! - before - 1))) before++;
  return String(before % 10);
}

/** Whether the character is a letter of another alphabet than the Latin one. */
export function isForeign(char: string): boolean {
  return char > '\x7f' && /(?!\p{Script=Latin})\p{L}/u.test(char);
}

/** A terminal sends characters, not keys. This guesses the layout, and so the key. */
export class KeyboardLayout {
  private readonly layouts: readonly Layout[];
  private readonly expected: Layout | undefined;
  private layout: Layout | undefined;
  private readonly clues = new Set<string>();

  /** The locale, such as `fr_FR.UTF-8` or `fr-FR`, gives the first guess. */
  constructor(locale: string) {
    const name = `${locale.replace(/[.-]/g, '_')}_`;
    this.layouts = LAYOUTS.filter(({ typed }) => !(NEVER_AZERTY.test(name) && typed.includes('&')));
    this.layout = this.expected = this.layouts.find(({ locales }) => locales?.test(name));
  }

  /** What the key that typed this character means as a command. */
  nameOf(typed: string): string {
    if (/\s/.test(typed)) return 'space';
    const char = (/[\uff01-\uff5e]/.test(typed) ? typed.normalize('NFKC') : typed).toLowerCase();
    if (DIGIT.test(char)) return digitOf(char);
    const typesIt = (layout: Layout | undefined): boolean => layout?.typed.includes(char) === true;
    if (char === "'" && !typesIt(this.expected) && this.clues.size < CLUES_NEEDED) return char;
    if (!EVERYDAY.includes(char)) {
      if (!typesIt(this.layout)) this.layout = this.layouts.find(typesIt) ?? this.layout;
      if (typesIt(this.layout)) this.clues.add(char);
    }
    return this.layout?.keys[this.layout.typed.indexOf(char)] ?? char;
  }
}
