const LETTER_KEYS = "qwertyuiop[]asdfghjkl;'zxcvbnm,.";
const DIGIT_KEYS = '1234567890';

interface Layout {
  readonly language: string;
  /** What each key types. A space stands for a key that keeps its own meaning. */
  readonly typed: string;
  /** What the same keys type on a US keyboard. */
  readonly keys: string;
}

/** Where two disagree and nothing tells them apart, the earlier is believed. */
const LAYOUTS: readonly Layout[] = [
  { language: 'ru', keys: LETTER_KEYS, typed: 'йцукенгшщзхъфывапролджэячсмитьбю' },
  { language: 'uk', keys: LETTER_KEYS, typed: 'йцукенгшщзхїфівапролджєячсмитьбю' },
  { language: 'be', keys: LETTER_KEYS, typed: 'йцукенгшўзх фывапролджэячсмітьбю' },
  { language: 'bg', keys: LETTER_KEYS, typed: ' уеишщксдзц ьяаожгтнвмчюйъэфхпрл' },
  { language: 'sr', keys: LETTER_KEYS, typed: 'љњертзуиопшђасдфгхјклчћѕџцвбнм' },
  { language: 'el', keys: LETTER_KEYS, typed: ' ςερτυθιοπ  ασδφγηξκλ  ζχψωβνμ' },
  { language: 'he', keys: LETTER_KEYS, typed: '  קראטוןםפ  שדגכעיחלךף זסבהנמצתץ' },
  { language: 'ar', keys: LETTER_KEYS, typed: 'ضصثقفغعهخحجدشسيبلاتنمكطئءؤر ىةوز' },
  { language: 'fa', keys: LETTER_KEYS, typed: 'ضصثقفغعهخحجچشسیبلاتنمکگظطزرذدپو' },
  {
    language: 'ko',
    keys: LETTER_KEYS,
    typed: 'ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ  ㅁㄴㅇㄹㅎㅗㅓㅏㅣ  ㅋㅌㅊㅍㅠㅜㅡ',
  },
  { language: 'tr', keys: 'i', typed: 'ı' },
  { language: 'fr', keys: DIGIT_KEYS, typed: '&é"\'(-è_çà' },
  { language: 'cs', keys: DIGIT_KEYS, typed: '+ěščřžýáíé' },
  { language: 'sk', keys: DIGIT_KEYS, typed: '+ľščťžýáíé' },
  { language: 'lt', keys: DIGIT_KEYS, typed: 'ąčęėįšųū' },
];

// Anybody types these, so they give no layout away. On a US keyboard the first lies beside Enter,
// and a slip must not be the 4 that quits.
const EVERYDAY = "'-_+";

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
  private layout: Layout | undefined;

  /** The locale, such as `fr_FR.UTF-8`, gives the first guess. */
  constructor(locale: string) {
    this.layout = LAYOUTS.find(({ language }) => language === locale.split(/[_.-]/)[0]);
  }

  /** What the key that typed this character means as a command. */
  nameOf(typed: string): string {
    if (/\s/.test(typed)) return 'space';
    const char = (/[\uff01-\uff5e]/.test(typed) ? typed.normalize('NFKC') : typed).toLowerCase();
    if (DIGIT.test(char)) return digitOf(char);
    const typesIt = (layout: Layout | undefined): boolean => layout?.typed.includes(char) === true;
    if (!typesIt(this.layout) && !EVERYDAY.includes(char)) {
      this.layout = LAYOUTS.find(typesIt) ?? this.layout;
    }
    return this.layout?.keys[this.layout.typed.indexOf(char)] ?? char;
  }
}
