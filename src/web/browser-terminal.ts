import { Unicode11Addon } from '@xterm/addon-unicode11';
import { WebglAddon } from '@xterm/addon-webgl';
import { Terminal as Xterm } from '@xterm/xterm';
import type { Size } from '../game/cell.js';
import { clamp } from '../game/clamp.js';
import type { ThemeName } from '../session/settings.js';
import type { Point } from '../ui/host/geometry.js';
import { ENTER, LEAVE, type Terminal, type TerminalListener } from '../ui/host/terminal.js';
import { THEME_SHADES } from '../ui/theme/colors.js';
import { footer, screen } from './elements.js';
import { listenToPointer } from './pointer.js';
import { TouchKeyboard } from './touch-keyboard.js';

/** The least in which the game draws pixel art, upright and on its side. */
const TALL: Size = { width: 46, height: 40 };
const WIDE: Size = { width: 96, height: 26 };
/** In CSS pixels. At `touch`, a cell of a grid is 30 of them each way. */
const FONT_SIZE = { least: 10, touch: 12.75, most: 22 };
/** Of the font's size, in the usual monospaced fonts. */
const CHARACTER: Size = { width: 0.603, height: 1.175 };

/** These stay the browser's: paste, reload, the address bar, zoom and the function keys. */
function isForTheBrowser({ ctrlKey, key }: KeyboardEvent): boolean {
  return /^F\d/.test(key) || (ctrlKey && /^[-+=0cvrl]$/i.test(key));
}

/** xterm.js, filling the window. */
export class BrowserTerminal implements Terminal {
  readonly depth = 'true';
  readonly locale = navigator.language.replace('-', '_');
  readonly isRemote = false;
  readonly xterm = new Xterm({
    fontFamily: getComputedStyle(screen).fontFamily,
    fontSize: fontSizeToFit(),
    scrollback: 0,
    allowProposedApi: true,
  });

  private listener: TerminalListener | undefined;
  private shownTheme: ThemeName | undefined;
  private hasMouse = false;
  private readonly keyboard = new TouchKeyboard((text) => this.listener?.onData(text));

  constructor(private readonly themeName: () => ThemeName) {
    const { xterm } = this;
    const send = (text: string): void => this.listener?.onData(text);
    // As wide as the game takes an emoji in a name to be.
    xterm.loadAddon(new Unicode11Addon());
    xterm.unicode.activeVersion = '11';
    xterm.open(screen);
    this.drawWithWebgl();
    xterm.textarea!.inputMode = 'none';
    xterm.attachCustomKeyEventHandler((event) => !isForTheBrowser(event));
    xterm.onData(send);
    listenToPointer(
      xterm,
      send,
      () => this.hasMouse,
      (cell) => this.keyboard.tapped(cell),
    );
    this.fit();
    new ResizeObserver(() => this.fit()).observe(screen);
  }

  get size(): Size {
    return { width: this.xterm.cols, height: this.xterm.rows };
  }

  open(listener: TerminalListener): void {
    this.listener = listener;
    this.write(ENTER);
    this.xterm.focus();
  }

  close(): void {
    this.listener = undefined;
    this.showCaret(null);
    this.write(LEAVE);
  }

  write(text: string): void {
    this.followTheme();
    if (text) this.xterm.write(text);
  }

  captureMouse(isWanted: boolean): void {
    this.hasMouse = isWanted;
  }

  showCaret(caret: Point | null): void {
    if (this.keyboard.follow(caret)) this.xterm.focus();
  }

  ring(): void {
    const audio = new AudioContext();
    const tone = new OscillatorNode(audio, { frequency: 880 });
    tone.connect(new GainNode(audio, { gain: 0.1 })).connect(audio.destination);
    tone.onended = () => void audio.close();
    tone.start();
    tone.stop(0.15);
  }

  /** A page on plain HTTP has no `navigator.clipboard`, but any page may copy on a key or a tap. */
  copy(text: string): Promise<boolean> {
    const fill = (event: ClipboardEvent): void => {
      event.clipboardData?.setData('text/plain', text);
      event.preventDefault();
    };
    document.addEventListener('copy', fill);
    const isCopied = document.execCommand('copy');
    document.removeEventListener('copy', fill);
    return Promise.resolve(isCopied);
  }

  /** The margins and the buttons take the game's colours. */
  private followTheme(): void {
    if (this.shownTheme === this.themeName()) return;
    const shades = THEME_SHADES[(this.shownTheme = this.themeName())];
    const colorOf = (name: keyof typeof shades): string => `#${shades[name][0]}`;
    for (const name of ['page', 'panel', 'text'] as const) {
      document.documentElement.style.setProperty(`--${name}`, colorOf(name));
    }
    this.xterm.options.theme = {
      background: colorOf('page'),
      foreground: colorOf('text'),
      cursor: colorOf('accent'),
    };
  }

  /** This renderer draws blocks and lines itself. The other takes them from the font, with seams. */
  private drawWithWebgl(): void {
    // Where Chromium imitates a phone it gets this size wrong, and only a corner would be drawn.
    // Without it, xterm.js works the size out, as it does in Safari.
    Reflect.deleteProperty(ResizeObserverEntry.prototype, 'devicePixelContentBoxSize');
    try {
      const webgl = new WebglAddon();
      webgl.onContextLoss(() => {
        webgl.dispose();
        this.drawWithWebgl();
        this.fit();
      });
      this.xterm.loadAddon(webgl);
    } catch {
      // The browser has no WebGL, and xterm.js carries on without.
    }
  }

  private fit(): void {
    const { xterm } = this;
    xterm.options.fontSize = fontSizeToFit();
    const drawn = screen.querySelector('.xterm-screen')!.getBoundingClientRect();
    const cols = Math.floor((screen.clientWidth * xterm.cols) / drawn.width);
    const rows = Math.floor((screen.clientHeight * xterm.rows) / drawn.height);
    if (!(cols > 1 && rows > 1) || (cols === xterm.cols && rows === xterm.rows)) return;
    xterm.resize(cols, rows);
    this.listener?.onDisturbed();
  }
}

/** By the window, so that the letters keep their size when a text field or a keyboard comes up. */
function fontSizeToFit(): number {
  const height = window.innerHeight - (footer.offsetLeft > 0 ? 0 : footer.offsetHeight);
  const fitting = (size: Size): number =>
    Math.min(
      screen.clientWidth / size.width / CHARACTER.width,
      height / size.height / CHARACTER.height,
    );
  const best = Math.max(fitting(TALL), Math.min(fitting(WIDE), FONT_SIZE.touch));
  return clamp(best, FONT_SIZE.least, FONT_SIZE.most);
}
