import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { IsOnTopContext, useIsOnTop } from './shared/keys.js';

interface CoveredProps {
  /** While there is one, it stands in place of the children, which keep their state. */
  readonly by: ReactNode;
  readonly children: ReactNode;
}

export function Covered({ by, children }: CoveredProps): ReactElement {
  return (
    <>
      <Box width="100%" display={by ? 'none' : 'flex'}>
        <IsOnTopContext value={useIsOnTop() && !by}>{children}</IsOnTopContext>
      </Box>
      {by}
    </>
  );
}
