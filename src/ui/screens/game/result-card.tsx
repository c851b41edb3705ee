import type { PropsWithChildren, ReactElement } from 'react';
import { Card } from '../../kit/index.js';
import {
  ALL_SUNK,
  DEFEAT,
  DRAW,
  DRESSED_SHIP,
  GAVE_UP,
  ON_PAR,
  SINKING_SHIP,
  UNDER_PAR,
  VICTORY,
} from '../../theme/art.js';

const CARDS = {
  won: { title: 'Victory', tone: 'accent', lettering: VICTORY, ship: DRESSED_SHIP },
  'won-with-no-hit': { title: 'Victory', tone: 'hull' },
  lost: { title: 'Defeat', tone: 'bad', lettering: DEFEAT, ship: SINKING_SHIP },
  drawn: { title: 'Draw', tone: 'hull', lettering: DRAW },
  'under-par': { title: 'Under par', tone: 'accent', lettering: UNDER_PAR, ship: DRESSED_SHIP },
  'on-par': { title: 'On par', tone: 'accent', lettering: ON_PAR, ship: DRESSED_SHIP },
  'all-sunk': { title: 'All sunk', tone: 'hull', lettering: ALL_SUNK, ship: DRESSED_SHIP },
  'gave-up': { title: 'Gave up', tone: 'bad', lettering: GAVE_UP, ship: SINKING_SHIP },
} as const;

export type CardResult = keyof typeof CARDS;

/** The frame and the art of the card that ends a game. Each mode puts its own words below them. */
export function ResultCard(props: PropsWithChildren<{ result: CardResult }>): ReactElement {
  return <Card {...CARDS[props.result]}>{props.children}</Card>;
}
