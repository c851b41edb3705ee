import { Box, Text } from 'ink';
import { useState, type ReactElement } from 'react';
import { LONGEST_INPUT } from '../../text/printable.js';
import { ANY_TEXT } from '../actions.js';
import { useCaret } from '../host/hooks.js';
import { useKeys } from './shared/keys.js';
import { useTheme } from './theme.js';
import { useWidth } from './window.js';

/** The text on each side of the caret. */
type Line = readonly [before: string, after: string];

let segmenter: Intl.Segmenter | undefined;

/** The whole character there, with its accents and whatever joins it. */
function characterAt(text: string, index: number): string {
  return (segmenter ??= new Intl.Segmenter()).segment(text).containing(index)?.segment ?? '';
}

function withoutLast(text: string): string {
  return text.slice(0, text.length - characterAt(text, text.length - 1).length);
}

const caretAt = ([before, after]: Line, index: number): Line => [
  (before + after).slice(0, index),
  (before + after).slice(index),
];

/** What each key does, as in a shell. */
const EDITS: Readonly<Record<string, (line: Line) => Line>> = {
  left: (line) => caretAt(line, withoutLast(line[0]).length),
  right: (line) => caretAt(line, line[0].length + characterAt(line[1], 0).length),
  home: (line) => caretAt(line, 0),
  end: (line) => caretAt(line, Infinity),
  'ctrl-a': (line) => caretAt(line, 0),
  'ctrl-e': (line) => caretAt(line, Infinity),
  backspace: ([before, after]) => [withoutLast(before), after],
  // Some terminals send this for the Backspace key.
  delete: ([before, after]) =>
    after ? [before, after.slice(characterAt(after, 0).length)] : [withoutLast(before), ''],
  'ctrl-u': ([, after]) => ['', after],
  'ctrl-k': ([before]) => [before, ''],
  'ctrl-w': ([before, after]) => [before.slice(0, before.trimEnd().lastIndexOf(' ') + 1), after],
};

export interface TextInputProps {
  readonly label?: string;
  readonly text: string;
  readonly onChange: (text: string) => void;
  /** Shown while there is no text. */
  readonly fallback?: string;
  /** What a key is to type, where that may not be its own text. */
  readonly typedBy?: (key: string, text: string) => string;
  /** Keys that the screen uses just now, and that therefore do not edit. */
  readonly leaves?: readonly string[];
}

/**
 * The one line editor. While it is on show it takes all text and the editing keys, before
 * its screen does. The real cursor, which input methods follow, is at the caret.
 */
export function TextInput(props: TextInputProps): ReactElement {
  const { label, text, onChange, fallback, typedBy = (_, own) => own, leaves = [] } = props;
  const theme = useTheme();
  const caret = useCaret();
  const width = useWidth();
  // Counted from the end, so that the caret stays there when the owner replaces the text.
  const [fromEnd, setFromEnd] = useState(0);
  const line = caretAt([text, ''], Math.max(0, text.length - fromEnd));
  const [before, after] = line;
  const set = (next: Line): void => {
    setFromEnd(next[1].length);
    if (next.join('') !== text) onChange(next.join(''));
  };
  const insert = (key: string, own: string): void => {
    const more = typedBy(key, own).slice(0, Math.max(0, LONGEST_INPUT - text.length));
    set([before + more.replace(/\p{Cs}/gu, ''), after]);
  };
  useKeys(
    [
      { keys: [ANY_TEXT], except: leaves, run: insert },
      {
        keys: Object.keys(EDITS).filter((key) => !leaves.includes(key)),
        run: (key) => set(EDITS[key]!(line)),
      },
    ],
    'part',
  );
  const under = characterAt(after, 0);
  // Ink would measure all of a long line at every key.
  const reach = 2 * width;
  return (
    <Box height={1} flexShrink={0} flexGrow={1}>
      <Box flexShrink={0}>
        <Text bold color={theme.accent}>
          {label && `${label} `}
        </Text>
      </Box>
      <Text wrap="truncate-start" color={text ? undefined : theme.dim}>
        {text ? [...before].slice(-reach).join('') : fallback}
      </Text>
      <Box ref={caret} flexShrink={0}>
        <Text color={theme.accent} inverse={under !== ''}>
          {under || '_'}
        </Text>
      </Box>
      <Text wrap="truncate">{[...after.slice(under.length)].slice(0, reach).join('')}</Text>
    </Box>
  );
}
