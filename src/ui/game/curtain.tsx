import type { ReactElement } from 'react';
import type { Size } from '../../game/cell.js';
import type { Player } from '../../game/player.js';
import { other, type Pair, type Seat } from '../../game/seat.js';
import { bodyOf, Footer } from '../components/footer.js';
import { Lines, wrapped } from '../components/lines.js';
import { centred } from '../geometry.js';
import type { Binding } from '../keys.js';
import { ART_WIDTH, shipArt, waves } from '../look/art.js';
import { badge, colorOf, paint } from '../look/paint.js';

interface CurtainProps {
  readonly size: Size;
  readonly players: Pair<Player>;
  readonly seat: Seat;
  /** Finishes "Press Enter ...". */
  readonly deed: string;
  readonly bindings: readonly Binding[];
}

/** Stands between two people and a fleet that only one of them may see. */
export function Curtain({ size, players, seat, deed, bindings }: CurtainProps): ReactElement {
  const width = Math.min(ART_WIDTH, size.width);
  const picture = width === ART_WIDTH ? [...shipArt(), paint(waves(width), 'ripple'), ''] : [];
  const words = [
    badge(` ${players[seat].name}, take the keyboard `, colorOf(seat)),
    '',
    ...wrapped(`${players[other(seat)].name}, look away.`, width),
    '',
    ...wrapped(`Press Enter ${deed}.`, width, 'dim'),
  ];
  const at = centred(bodyOf(size), { width, height: picture.length + words.length });
  return (
    <>
      <Lines at={{ ...at, height: picture.length }} lines={picture} />
      <Lines at={{ ...at, y: at.y + picture.length, height: words.length }} lines={words} centre />
      <Footer size={size} bindings={bindings} />
    </>
  );
}
