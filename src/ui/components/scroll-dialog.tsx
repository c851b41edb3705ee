import { Box } from 'ink';
import { useState, type ReactElement, type ReactNode } from 'react';
import { clamp } from '../geometry.js';
import { useHeight } from '../hooks/use-height.js';
import { useScreens } from '../hooks/use-screens.js';
import { backKey, listKeys } from '../keys.js';
import { Dialog, type DialogProps } from './dialog.js';

interface ScrollDialogProps extends Omit<DialogProps, 'caption'> {
  /** Stays in place above what scrolls. */
  readonly head?: ReactNode;
}

/** A dialog of more lines than may fit. Esc closes it. */
export function ScrollDialog({ head, keys, children, ...dialog }: ScrollDialogProps): ReactElement {
  const { back } = useScreens();
  const [window, rows] = useHeight();
  const [content, total] = useHeight();
  const [wanted, setWanted] = useState(0);
  const last = Math.max(0, total - rows);
  const top = Math.min(wanted, last);
  const scrolling = listKeys('scroll', rows, (by) => setWanted(clamp(top + by, 0, last)));
  return (
    <Dialog
      {...dialog}
      caption={last > 0 ? `${top + 1}-${top + rows} of ${total}` : ''}
      keys={[...(last > 0 ? scrolling : []), ...keys, backKey(back)]}
    >
      <Box flexDirection="column" flexShrink={0}>
        {head}
      </Box>
      <Box ref={window} flexDirection="column" overflowY="hidden">
        <Box
          ref={content}
          flexDirection="column"
          flexShrink={0}
          marginTop={-top}
          marginBottom={top}
        >
          {children}
        </Box>
      </Box>
    </Dialog>
  );
}
