import { Box, Text, type DOMElement } from 'ink';
import { useRef, type ReactElement } from 'react';
import { useIsOnTop } from '../hooks/use-keys.js';
import { useRegister, useRuntime } from '../hooks/use-runtime.js';
import { useTheme } from '../hooks/use-theme.js';

interface TextInputProps {
  readonly label?: string;
  readonly text: string;
  /** Shown while there is no text. */
  readonly fallback?: string;
}

/** A line being typed; `typingKeys` edits it. The real cursor, which input methods follow, is at its end. */
export function TextInput({ label, text, fallback }: TextInputProps): ReactElement {
  const theme = useTheme();
  const caret = useRef<DOMElement>(null);
  useRegister(useRuntime().carets, caret, useIsOnTop());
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
