import { Box, type BoxProps, type DOMElement } from 'ink';
import { useRef, type PropsWithChildren, type ReactElement } from 'react';
import { useIsOnTop } from '../hooks/use-keys.js';
import { useLatest, useRegister, useRuntime } from '../hooks/use-runtime.js';
import type { ClickTarget } from '../keyboard.js';

type ClickableProps = PropsWithChildren<BoxProps & Pick<ClickTarget, 'onClick'>>;

/** A `Box` that hears clicks. */
export function Clickable({ onClick, ...props }: ClickableProps): ReactElement {
  const box = useRef<DOMElement>(null);
  useRegister(useRuntime().keyboard.clickTargets, useLatest({ box, onClick }), useIsOnTop());
  return <Box ref={box} {...props} />;
}
