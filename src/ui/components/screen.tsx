import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { useKeys } from '../hooks/use-keys.js';
import type { Binding } from '../keys.js';
import { Footer } from './footer.js';

interface ScreenProps {
  readonly keys: readonly Binding[];
  readonly children: ReactNode;
}

/** Fills the terminal: the children as a column in the middle, and their keys in the footer. */
export function Screen({ keys, children }: ScreenProps): ReactElement {
  useKeys(keys);
  return (
    <Box width="100%" flexDirection="column">
      <Box
        flexGrow={1}
        flexBasis={0}
        flexDirection="column"
        justifyContent="center"
        alignItems="center"
      >
        {children}
      </Box>
      <Footer bindings={keys} />
    </Box>
  );
}
