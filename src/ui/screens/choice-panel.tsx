import type { ReactElement } from 'react';
import type { Size } from '../../game/cell.js';
import { Dialog, dialogRoom, menuRow } from '../components/dialog.js';
import { wrapped } from '../components/lines.js';
import { clamp } from '../geometry.js';
import { back, listKeys, type Binding } from '../keys.js';
import type { Screen, Shell } from '../screen.js';

export interface Option {
  readonly label: string;
  /** Picks it at once. */
  readonly key?: string;
  readonly run?: () => void;
}

/** A small menu or a question. It closes before the chosen option runs. */
export class ChoicePanel implements Screen {
  readonly floats = true;
  private chosen = 0;

  constructor(
    private readonly shell: Shell,
    private readonly title: string,
    private readonly question: string,
    private readonly options: readonly Option[],
  ) {}

  bindings(): Binding[] {
    const last = this.options.length - 1;
    return [
      ...listKeys('choose', last, (by) => (this.chosen = clamp(this.chosen + by, 0, last))),
      {
        keys: ['enter', 'space'],
        label: 'select',
        run: () => this.pick(this.options[this.chosen]),
      },
      ...this.options.flatMap((option): Binding[] => {
        const [label = ''] = option.label.toLowerCase().split(',');
        return option.key ? [{ keys: [option.key], label, run: () => this.pick(option) }] : [];
      }),
      back(() => this.shell.back()),
    ];
  }

  view(size: Size): ReactElement {
    const { width } = dialogRoom(size, this.question ? 50 : 28);
    const question = this.question ? [...wrapped(this.question, width), ''] : [];
    return (
      <Dialog
        size={size}
        title={this.title}
        width={width}
        lines={[
          ...question,
          ...this.options.map(({ label }, at) => menuRow(label, at === this.chosen)),
        ]}
        bindings={this.bindings()}
        onLineClick={(line) => this.pick(this.options[line - question.length])}
      />
    );
  }

  private pick(option: Option | undefined): void {
    if (!option) return;
    this.shell.back();
    this.shell.guardHeldKey();
    option.run?.();
  }
}

/** Asks first, with no as the default. */
export function confirm(shell: Shell, title: string, question: string, run: () => void): void {
  const options = [
    { label: 'No', key: 'n' },
    { label: `Yes, ${title.toLowerCase()}`, key: 'y', run },
  ];
  shell.open(new ChoicePanel(shell, title, question, options));
}

export function showProblem(shell: Shell, title: string, problem: string): void {
  shell.open(new ChoicePanel(shell, title, problem, [{ label: 'OK' }]));
}
