import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { useTheme } from '../context.js';
import { useCaret } from '../host/hooks.js';

interface TextInputProps {
  readonly label?: string;
  readonly text: string;
  /** Shown while there is no text. */
  readonly fallback?: string;
}

/** A line being typed; `typingKeys` edits it. The real cursor, which input methods follow, is at its end. */
export function TextInput({ label, text, fallback }: TextInputProps): ReactElement {
  const theme = useTheme();
  const caret = useCaret();
  return (
    <Box height={1}>
      <Box flexShrink={0}>
        <Text bold color={theme.accent}>
          {label && `${label} `}
        </Text>
      </Box>
      <Text wrap="truncate-start" color={text ? undefined : theme.dim}>
        {text || fallback}
      </Text>
      <Box ref={caret} flexShrink={0}>
        <Text color={theme.accent}>_</Text>
      </Box>
    </Box>
  );
}
