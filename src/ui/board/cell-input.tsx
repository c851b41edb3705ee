import type { ReactElement } from 'react';
import { TextInput, type TextInputProps } from '../components/text-input.js';
import { backKey, DIGITS, type Binding } from '../keys.js';

/**
 * The keys that are the grid's and not the line's. While the line is one cell at most, the cursor
 * stands on that cell, and the arrows go on from there.
 */
function gridKeys(typed: string): string[] {
  const isOneCell = /^[a-z]?\d*$/i.test(typed);
  return ['up', 'down', ...(isOneCell ? ['left', 'right'] : [])];
}

const ERASING = ['backspace', 'delete'];

interface Prompt {
  /** What Enter is called. */
  readonly label: string;
  readonly submit: () => void;
  readonly move: (key: string) => void;
  readonly close: () => void;
}

/** A screen's keys while its `CellInput` is on show. */
export function promptKeys(typed: string, { label, submit, move, close }: Prompt): Binding[] {
  return [
    { keys: ['enter'], label, run: submit },
    { keys: ERASING, when: typed === '', run: close },
    { keys: gridKeys(typed), run: move },
    backKey(close),
  ];
}

/** A line in which positions on a grid are typed. */
export function CellInput(
  props: Pick<TextInputProps, 'label' | 'text' | 'onChange'>,
): ReactElement {
  const { text } = props;
  // A top row without digits, as on AZERTY, still types them; but a dash stays a dash, and
  // so do quotes and brackets that wrap a position.
  const typedBy = (key: string, own: string): string =>
    DIGITS.includes(key) && own !== '-' && !/^["'(_]/.test(text + own) ? key : own;
  const leaves = [...gridKeys(text), ...(text === '' ? ERASING : [])];
  return <TextInput {...props} {...{ typedBy, leaves }} />;
}
