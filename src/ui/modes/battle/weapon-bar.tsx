import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { GameState } from '../../../game/game.js';
import type { Seat } from '../../../game/seat.js';
import {
  CHARGES,
  HEADINGS,
  STRIKE_CELLS,
  weaponsOf,
  type Heading,
  type Weapon,
} from '../../../game/weapons.js';
import { chargePips } from '../../../text/weapons.js';
import { capitalized } from '../../../text/words.js';
import { drawnHeading } from '../../board/cell-style.js';
import { useSettings, useTheme } from '../../context.js';
import { Clickable } from '../../host/hooks.js';
import { ARROWS } from '../../keys.js';
import { WEAPON_KEYS, type Armed, type Weapons } from './use-weapons.js';

// With fewer columns the pips give way to figures.
const ROOMY_FROM = 72;

const BUTTON_COLORS = {
  off: ['dim', 'panel'],
  ready: ['good', 'panel'],
  chosen: ['onAccent', 'accent'],
} as const;

interface ButtonProps {
  readonly text: string;
  readonly state: keyof typeof BUTTON_COLORS;
  /** It leaves no room for brackets until it needs them. */
  readonly isTight?: boolean;
  readonly onClick: () => void;
}

/** Brackets tell the chosen one without colour. */
function Button({ text, state, isTight, onClick }: ButtonProps): ReactElement {
  const theme = useTheme();
  const [color, band] = BUTTON_COLORS[state];
  return (
    <Clickable flexShrink={0} onClick={onClick}>
      <Text bold={state !== 'off'} color={theme[color]} backgroundColor={theme[band]}>
        {state === 'chosen' ? `[${text}]` : isTight ? text : ` ${text} `}
      </Text>
    </Clickable>
  );
}

/** What the weapon in hand does, and what it wants next. */
function whatNext({ weapon, marks }: Armed, isRoomy: boolean): string {
  const cell = `Choose cell ${marks.length + 1} of ${STRIKE_CELLS}`;
  if (!isRoomy) return { strike: cell, bomb: 'Choose where it falls', missile: '' }[weapon];
  return {
    strike: `Fires at any three cells. ${cell}`,
    bomb: 'Fires at a cross. Choose where it falls',
    missile: 'Flies from an edge until it hits',
  }[weapon];
}

interface WeaponBarProps extends Pick<Weapons, 'armed' | 'arm'> {
  readonly game: GameState;
  readonly seat: Seat;
  readonly width: number;
}

/** A button for each weapon, which fills as its charge is earned, and then a missile's directions. */
export function WeaponBar({ game, seat, width, armed, arm }: WeaponBarProps): ReactElement {
  const theme = useTheme();
  const turned = useSettings().letters === 'rows';
  const charge = game.charge[seat];
  const isRoomy = width >= ROOMY_FROM;
  const weaponButton = (weapon: Weapon): ReactElement => {
    const price = CHARGES[weapon];
    const held = Math.min(charge, price);
    const isChosen = armed?.weapon === weapon;
    const name = capitalized(weapon);
    const text = isRoomy
      ? `${WEAPON_KEYS[weapon]} ${name} ${chargePips(held, price)}`
      : `${WEAPON_KEYS[weapon]} ${name}${held < price ? ` ${held}/${price}` : ''}`;
    return (
      <Button
        key={weapon}
        text={text}
        isTight={!isRoomy}
        state={isChosen ? 'chosen' : held === price ? 'ready' : 'off'}
        onClick={() => arm(isChosen ? null : weapon)}
      />
    );
  };
  const headingButton = (heading: Heading): ReactElement => (
    <Button
      key={heading}
      text={` ${ARROWS[drawnHeading(heading, turned)]} `}
      state={armed?.direction === heading ? 'chosen' : 'ready'}
      onClick={() => arm('missile', heading)}
    />
  );
  if (game.outcome) return <Box height={1} flexShrink={0} />;
  return (
    <Box height={1} flexShrink={0} columnGap={1}>
      {(armed ? [armed.weapon] : weaponsOf(game.rules)).map(weaponButton)}
      {armed?.weapon === 'missile' && <Box flexShrink={0}>{HEADINGS.map(headingButton)}</Box>}
      <Text color={armed ? theme.accent : theme.dim} wrap="truncate">
        {armed ? ` ${whatNext(armed, isRoomy)}` : isRoomy && ' Plain misses add ●'}
      </Text>
    </Box>
  );
}
