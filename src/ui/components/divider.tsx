import { Box } from 'ink';
import type { ReactElement } from 'react';
import { useTheme } from '../hooks/use-theme.js';

export function Divider(): ReactElement {
  const sides = { borderLeft: false, borderRight: false, borderBottom: false };
  return <Box flexShrink={0} borderStyle="single" borderColor={useTheme().border} {...sides} />;
}
