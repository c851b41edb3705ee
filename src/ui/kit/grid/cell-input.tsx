import type { ReactElement } from 'react';
import { DIGITS } from '../../actions.js';
import { TextInput, type TextInputProps } from '../text-input.js';

/** A line in which positions on a grid are typed. */
export function CellInput(
  props: Pick<TextInputProps, 'label' | 'text' | 'onChange' | 'leaves'>,
): ReactElement {
  const { text } = props;
  // A top row without digits, as on AZERTY, still types them; but a dash stays a dash, and
  // so do quotes and brackets that wrap a position.
  const typedBy = (key: string, own: string): string =>
    DIGITS.includes(key) && own !== '-' && !/^["'(_]/.test(text + own) ? key : own;
  return <TextInput {...props} typedBy={typedBy} />;
}
