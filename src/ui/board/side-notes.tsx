import type { ReactElement } from 'react';
import type { Size } from '../../game/cell.js';
import type { Player } from '../../game/player.js';
import { other, type Pair, type Seat } from '../../game/seat.js';
import { fitColumns } from '../../text/columns.js';
import { Lines } from '../components/lines.js';
import { rowsOf } from '../geometry.js';
import type { Arena } from './layout.js';

interface SideNotesProps {
  readonly arena: Arena;
  readonly players: Pair<Player>;
  /** Whose shots land on the left grid. */
  readonly leftShooter: Seat;
  readonly linesFor: (shooter: Seat, heading: string, room: Size) => readonly string[];
}

/** The sidebar, half for each player, under a heading that points at the grid they fire at. */
export function SideNotes({
  arena,
  players,
  leftShooter,
  linesFor,
}: SideNotesProps): ReactElement[] {
  const { sidebar, boards } = arena;
  if (!sidebar) return [];
  const half = Math.floor(sidebar.height / 2);
  return [leftShooter, other(leftShooter)].map((shooter, side) => {
    const at = rowsOf(sidebar, side * (sidebar.height - half), half);
    const name = fitColumns(players[shooter].name, at.width - 3);
    const rect = boards[side]?.rect;
    const heading = !rect ? `${name} ` : rect.x < at.x ? `◀ ${name} ` : `${name} ▶`;
    return <Lines key={shooter} at={at} lines={linesFor(shooter, heading, at)} />;
  });
}
