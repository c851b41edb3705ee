import { legend } from '../board/legend.js';
import { wrapped } from '../components/lines.js';
import { captionsOf, type Binding, type KeyHelp } from '../keys.js';
import { paint, strong } from '../look/paint.js';
import type { Shell } from '../screen.js';
import { ScrollPanel, type Page } from './scroll-panel.js';

const KEY_COLUMN = 20;

function keyLines(binding: KeyHelp, width: number): string[] {
  const keys = captionsOf(binding).join(' ');
  const help = binding.help ?? binding.label;
  if (keys.length >= KEY_COLUMN || width < 60) {
    return [paint(keys, 'accent'), ...wrapped(help, width - 2).map((line) => `  ${line}`)];
  }
  return wrapped(help, width - KEY_COLUMN).map(
    (line, at) => paint((at === 0 ? keys : '').padEnd(KEY_COLUMN), 'accent') + line,
  );
}

/** Every key of a screen, from its own bindings, with what there is to say about the game. */
export class HelpPanel extends ScrollPanel {
  constructor(
    shell: Shell,
    private readonly explained: readonly KeyHelp[],
    private readonly heading: string,
    private readonly paragraphs: readonly string[],
  ) {
    super(shell, 72);
  }

  protected page(width: number): Page {
    const lines = [
      strong('Keys'),
      ...this.explained.flatMap((binding) => keyLines(binding, width)),
      '',
      strong(this.heading),
      ...this.paragraphs.flatMap((paragraph) => wrapped(paragraph, width)),
      '',
      strong('Cells'),
      ...legend(width),
    ];
    return { title: 'Help', lines };
  }

  protected override keys(): Binding[] {
    return [{ keys: ['?', 'q'], label: 'close', footer: 'never', run: () => this.shell.back() }];
  }
}

/** `bindings` is called when the key is pressed, so it may be the list that holds this key. */
export function helpKey(
  shell: Shell,
  bindings: () => readonly Binding[],
  heading: string,
  paragraphs: () => readonly string[],
): Binding {
  const run = (): void => shell.open(new HelpPanel(shell, bindings(), heading, paragraphs()));
  return { keys: ['?'], label: 'help', help: 'this page', run };
}
