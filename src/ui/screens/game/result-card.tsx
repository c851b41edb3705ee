import { Text } from 'ink';
import type { ReactElement } from 'react';
import type { Fit } from '../../board/fit.js';
import { Panel, type PanelProps } from '../../components/panel.js';
import { Picture, Waves } from '../../components/picture.js';
import { useTheme } from '../../context.js';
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
  won: { word: 'Victory', color: 'accent', lettering: VICTORY, ship: DRESSED_SHIP },
  lost: { word: 'Defeat', color: 'bad', lettering: DEFEAT, ship: SINKING_SHIP },
  drawn: { word: 'Draw', color: 'hull', lettering: DRAW, ship: DRESSED_SHIP },
  'under-par': { word: 'Under par', color: 'accent', lettering: UNDER_PAR, ship: DRESSED_SHIP },
  'on-par': { word: 'On par', color: 'accent', lettering: ON_PAR, ship: DRESSED_SHIP },
  'all-sunk': { word: 'All sunk', color: 'hull', lettering: ALL_SUNK, ship: DRESSED_SHIP },
  'gave-up': { word: 'Gave up', color: 'bad', lettering: GAVE_UP, ship: SINKING_SHIP },
} as const;

export type CardResult = keyof typeof CARDS;

/** The rows that a card may take. It may cover the header, and as much below. */
export function cardRows(fit: Fit): number {
  return fit.above + fit.rows + 2 * Number(fit.hasHeader);
}

interface ResultCardProps extends Pick<PanelProps, 'paddingY' | 'children'> {
  readonly result: CardResult;
  readonly width: number;
  /** Whether there is room for the word in large letters, and for a picture. */
  readonly hasLettering: boolean;
  readonly hasShip: boolean;
}

/** The frame and the art of the card that ends a game. Each mode puts its own words below them. */
export function ResultCard(props: ResultCardProps): ReactElement {
  const { result, width, hasLettering, hasShip, children, ...panel } = props;
  const { word, color, lettering, ship } = CARDS[result];
  const theme = useTheme();
  return (
    <Panel
      heavy
      {...{ color, width, ...panel }}
      title={<Text color={theme[color]}>{word}</Text>}
      flexShrink={0}
      alignItems="center"
      paddingX={2}
      backgroundColor={theme.page}
    >
      {hasLettering && <Picture art={lettering} />}
      {hasShip && <Picture art={ship} />}
      {hasShip && <Waves width={width - 6} />}
      {children}
    </Panel>
  );
}
