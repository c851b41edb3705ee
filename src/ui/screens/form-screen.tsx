import type { ReactElement } from 'react';
import type { Size } from '../../game/cell.js';
import { valueOf, type Field, type Form, type FormValues } from '../../forms/form.js';
import { wrapped } from '../components/lines.js';
import { clamp } from '../geometry.js';
import { back, stepOf, type Binding } from '../keys.js';
import type { Screen, Shell } from '../screen.js';
import { erasingKeys, typed } from '../typing.js';
import { FormView } from './form-view.js';

/** Any form: up and down pick a field, left and right or typing change it, and Enter submits. */
export abstract class FormScreen implements Screen {
  protected problem: string | null = null;
  private focus = 0;

  constructor(
    protected readonly shell: Shell,
    protected readonly form: Form,
    protected values: FormValues,
    private readonly verb: string,
  ) {}

  protected abstract submit(): void;

  protected set(id: string, value: string): void {
    this.values = { ...this.values, [id]: value };
    this.problem = null;
  }

  protected remarks(width: number): string[] {
    if (this.problem) return wrapped(this.problem, width, 'bad');
    return this.form.notes(this.values).flatMap((note) => wrapped(note, width, 'accent'));
  }

  type(text: string): boolean {
    const { field } = this;
    if ('choices' in field) return false;
    this.set(field.id, typed(this.values[field.id] ?? '', text));
    return true;
  }

  bindings(): Binding[] {
    const { field } = this;
    const last = this.form.fields(this.values).length - 1;
    const move = (key: string): void => {
      const by = key === 'tab' ? 1 : key === 'shift-tab' ? -1 : stepOf(key).row;
      this.focus = clamp(this.focus + by, 0, last);
    };
    const keys = ['up', 'down', 'tab', 'shift-tab', 'wheel-up', 'wheel-down'];
    const change: Binding = {
      keys: ['left', 'right', 'space'],
      label: 'change',
      run: (key) => this.cycle(stepOf(key).col || 1),
    };
    return [
      { keys, label: 'choose', run: move },
      ...('choices' in field
        ? [change]
        : erasingKeys(this.values[field.id] ?? '', (text) => this.set(field.id, text))),
      { keys: ['enter'], label: this.verb, run: () => this.submit() },
      back(() => this.shell.back()),
    ];
  }

  view(size: Size): ReactElement {
    return (
      <FormView
        size={size}
        title={this.form.title}
        fields={this.form.fields(this.values)}
        values={this.values}
        focus={this.focus}
        remarks={(width) => this.remarks(width)}
        bindings={this.bindings()}
        onField={(index, step) => (index === this.focus ? this.cycle(step) : (this.focus = index))}
        onChoice={(value) => this.set(this.field.id, value)}
      />
    );
  }

  private get field(): Field {
    return this.form.fields(this.values)[this.focus]!;
  }

  private cycle(step: number): void {
    const { field } = this;
    if (!('choices' in field)) return;
    const at = field.choices.findIndex(({ value }) => value === valueOf(field, this.values));
    this.set(field.id, field.choices.at((at + step) % field.choices.length)!.value);
  }
}
