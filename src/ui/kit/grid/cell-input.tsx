import type { ReactElement } from 'react';
import { DIGITS } from '../../actions.js';
import { TextInput, type TextInputProps } from '../text-input.js';

/**
 * The keys that are the grid's and not the line's. While the line is one cell at most, the cursor
 * stands on that cell, and the arrows go on from there.
 */
export function gridKeys(typed: string): string[] {
  const isOneCell = /^[a-z]?\d*$/i.test(typed);
  return ['up', 'down', ...(isOneCell ? ['left', 'right'] : [])];
}

export const ERASING = ['backspace', 'delete'];

/** A line in which positions on a grid are typed. */
export function CellInput(
  props: Pick<TextInputProps, 'label' | 'text' | 'onChange' | 'leaves'>,
): ReactElement {
  const { text } = props;
  // A top row without digits, as on AZERTY, still types them; but a dash stays a dash, and
  // so do quotes and brackets that wrap a position.
  const typedBy = (key: string, own: string): string =>
    DIGITS.includes(key) && own !== '-' && !/^["'(_]/.test(text + own) ? key : own;
  const leaves = [...(props.leaves ?? []), ...gridKeys(text), ...(text === '' ? ERASING : [])];
  return <TextInput {...props} {...{ typedBy, leaves }} />;
}
