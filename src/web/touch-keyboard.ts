import { printable } from '../text/printable.js';
import type { Point } from '../ui/host/geometry.js';
import { keyBar, line, lineInput } from './elements.js';

const [ENTER, BACKSPACE] = ['\r', '\x7f'];

/** What each button says, and what a terminal sends for that key. */
const KEYS = {
  Esc: '\x1b',
  '?': '?',
  '←': '\x1b[D',
  '→': '\x1b[C',
  '↑': '\x1b[A',
  '↓': '\x1b[B',
  Tab: '\t',
  Enter: ENTER,
};

const lettersOf = (text: string): string[] =>
  Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);

/**
 * What a touch screen has in place of keys: a bar of buttons, and beside any text field of the game
 * a real one, where the phone's keyboard, its suggestions and its Paste all work.
 */
export class TouchKeyboard {
  private readonly isWanted = matchMedia('(pointer: coarse)').matches;
  private caret: Point | null = null;
  private sent: string[] = [];

  constructor(private readonly send: (text: string) => void) {
    keyBar.hidden = !this.isWanted;
    for (const [label, key] of Object.entries(KEYS)) {
      const button = keyBar.appendChild(document.createElement('button'));
      button.textContent = label;
      // Leaves the focus where it is.
      button.onmousedown = (event) => event.preventDefault();
      button.onclick = () => this.press(key);
    }
    line.onsubmit = (event) => {
      event.preventDefault();
      this.press(ENTER);
    };
    lineInput.oninput = () => this.sendChange();
    lineInput.onkeydown = ({ key }) => {
      if (key === 'Backspace' && lineInput.value === '') send(BACKSPACE);
    };
  }

  /** Shows the field while the game has a caret. Returns whether it has just gone. */
  follow(caret: Point | null): boolean {
    const wasShown = !line.hidden;
    this.caret = caret;
    line.hidden = !(this.isWanted && caret);
    if (line.hidden) this.forget();
    return wasShown && line.hidden;
  }

  /** A tap on the game's text field brings up the phone's keyboard. */
  tapped({ y }: Point): void {
    this.forget();
    if (this.isWanted && y === this.caret?.y) lineInput.focus();
  }

  private press(key: string): void {
    this.forget();
    this.send(key);
  }

  /** What was typed stays in the game's field, and the next text may be for another. */
  private forget(): void {
    if (this.sent.length > 0) lineInput.value = '';
    this.sent = [];
  }

  /** A phone's keyboard rewrites whole words, so the game is sent the difference. */
  private sendChange(): void {
    const [before, now] = [this.sent, lettersOf(printable(lineInput.value))];
    let same = 0;
    while (same < before.length && before[same] === now[same]) same++;
    this.sent = now;
    const added = now.slice(same).join('');
    this.send(BACKSPACE.repeat(before.length - same) + (added && `\x1b[200~${added}\x1b[201~`));
  }
}
