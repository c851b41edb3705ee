import type { ReactElement } from 'react';
import stringWidth from 'string-width';
import type { Size } from '../../game/cell.js';
import { valueOf, type Field, type FormValues } from '../../forms/form.js';
import { Dialog, dialogRoom } from '../components/dialog.js';
import { wrapped } from '../components/lines.js';
import { clamp } from '../geometry.js';
import type { Binding } from '../keys.js';
import { badge, paint, strong } from '../look/paint.js';

const WIDTH = 70;
const LABEL_COLUMN = 15;
// The tallest explanation: keeping room for it stops the form from jumping about.
const EXPLANATION_ROWS = 7;

/** The end of the text, where the typing is. */
function tail(text: string, columns: number): string {
  const chars = [...text];
  while (stringWidth(chars.join('')) > columns) chars.shift();
  return chars.join('');
}

function fieldRow(field: Field, values: FormValues, focused: boolean, width: number): string {
  const label = `${focused ? '▶' : ' '} ${field.label}`.padEnd(LABEL_COLUMN);
  const lead = focused ? strong(label, 'accent') : paint(label, 'dim');
  if ('choices' in field) {
    const value = valueOf(field, values);
    return lead + (focused ? badge(`◀ ${value} ▶`) : `  ${value}`);
  }
  const text = tail(values[field.id] ?? '', width - LABEL_COLUMN - 3);
  const caret = focused ? strong('_', 'accent') : '';
  return `${lead}  ${text ? text + caret : paint(field.fallback, focused ? 'dim' : 'text') + caret}`;
}

/** Every choice with its line if there is room, and else the line of the one chosen. */
function explanation(field: Field, values: FormValues, { width, height }: Size): string[] {
  if (!('choices' in field)) return wrapped(field.help, width, 'dim');
  const chosen = valueOf(field, values);
  const fits = field.choices.every(({ help }) => LABEL_COLUMN + 2 + help.length <= width);
  if (!fits || field.choices.length > height) {
    return wrapped(field.choices.find(({ value }) => value === chosen)?.help ?? '', width, 'dim');
  }
  return field.choices.map(({ value, help }) => {
    const line = `${value === chosen ? '●' : '○'} ${value}`.padEnd(LABEL_COLUMN + 2) + help;
    return value === chosen ? line : paint(line, 'dim');
  });
}

interface FormViewProps {
  readonly size: Size;
  readonly title: string;
  readonly fields: readonly Field[];
  readonly values: FormValues;
  readonly focus: number;
  /** Painted, for the foot of the form. */
  readonly remarks: (width: number) => readonly string[];
  readonly bindings: readonly Binding[];
  readonly onField: (index: number, step: -1 | 1) => void;
  readonly onChoice: (value: string) => void;
}

export function FormView(props: FormViewProps): ReactElement {
  const { size, title, fields, values, focus, bindings, onField, onChoice } = props;
  const { width, height } = dialogRoom(size, WIDTH);
  const remarks = props.remarks(width).slice(0, height - 4);
  const rows = clamp(height - remarks.length - 4, 1, fields.length);
  const first = clamp(focus - rows + 1, 0, fields.length - rows);
  const field = fields[focus]!;
  const room = Math.min(EXPLANATION_ROWS + 2, height - rows - 1);
  const explained = explanation(field, values, { width, height: room - remarks.length });
  const blanks = Math.max(0, room - explained.length - remarks.length);
  const lines = [
    ...fields.slice(first, first + rows).map((one) => fieldRow(one, values, one === field, width)),
    paint('─'.repeat(width), 'frame'),
    ...explained.slice(0, room - remarks.length),
    ...new Array<string>(blanks).fill(''),
    ...remarks,
  ];
  const click = (line: number, column: number): void => {
    const listed = 'choices' in field && explained.length === field.choices.length;
    const choice = listed ? field.choices[line - rows - 1] : undefined;
    if (line < rows) onField(first + line, column === LABEL_COLUMN ? -1 : 1);
    else if (choice) onChoice(choice.value);
  };
  const caption = rows < fields.length ? `${focus + 1} of ${fields.length}` : '';
  return <Dialog {...{ size, title, caption, width, lines, bindings }} onLineClick={click} />;
}
