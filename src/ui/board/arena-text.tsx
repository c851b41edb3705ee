import type { ReactElement } from 'react';
import stringWidth from 'string-width';
import { Lines, Spread } from '../components/lines.js';
import { paint, strong } from '../look/paint.js';
import { Pane } from '../scene.js';
import type { Arena } from './layout.js';

interface ArenaTextProps {
  readonly arena: Arena;
  /** What game this is, and at the right how far it is. */
  readonly title: string;
  readonly progress: string;
  readonly status: string;
  /** At the right of the status, if it has a row of its own. */
  readonly aside?: string;
  /** The latest line last. */
  readonly log: readonly string[];
  /** Shown whole, after the log, and over the grids if it must. */
  readonly notice?: readonly string[];
  readonly centre?: boolean;
}

/** The lines above and below the grids. */
export function ArenaText(props: ArenaTextProps): ReactElement {
  const { arena, title, progress, status, aside = '', log, notice = [], centre = false } = props;
  const height = Math.max(arena.log.height, notice.length);
  const at = { ...arena.log, y: arena.log.y + arena.log.height - height, height };
  const lines = [...new Array<string>(height).fill(''), ...log, ...notice].slice(-height);
  const crowded = !arena.status && stringWidth(status + progress) + 2 > arena.header.width;
  const name = arena.header.width < 70 ? '' : `${strong('BATTLESHIP', 'accent')}  `;
  return (
    <>
      <Pane at={arena.header}>
        <Spread
          left={arena.status ? name + paint(title, 'dim') : status}
          right={crowded ? '' : progress}
        />
      </Pane>
      <Lines at={at} lines={lines} centre={centre} />
      {arena.status && (
        <Pane at={arena.status}>
          <Spread left={status} right={aside} />
        </Pane>
      )}
    </>
  );
}
