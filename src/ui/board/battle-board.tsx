import { Text } from 'ink';
import { memo, useMemo, type ReactElement } from 'react';
import type { Odds } from '../../ai/odds.js';
import { formatCell, type Cell } from '../../game/cell.js';
import { scoreOf } from '../../game/chart.js';
import type { Shot } from '../../game/events.js';
import { turnsLeft, volleySize, type Game } from '../../game/game.js';
import { other, type Seat } from '../../game/seat.js';
import { CHARGES, weaponsOf, type Move } from '../../game/weapons.js';
import { soleHuman, type MatchView } from '../../session/match/view.js';
import { shipName } from '../../text/refusals.js';
import { chargePips } from '../../text/weapons.js';
import { count } from '../../text/words.js';
import { Badge } from '../components/panel.js';

import { useTerminalSize, useTheme } from '../context.js';
import { colorOf } from '../theme/theme.js';
import { Board, type BoardProps } from './board.js';
import { CellInput } from './cell-input.js';
import type { Aiming } from './use-aim.js';
import type { Animation } from './use-animation.js';
import { watersOf } from './waters.js';
import { withFootprint } from './weapon-effects.js';

export function cellAndResult({ cell, result }: Shot): string {
  return `${formatCell(cell)} ${result}`;
}

/** A player's hits, sinkings, turns left, and charge or last volley, each in a few words. */
export function scorePhrases(game: Game, seat: Seat): string[] {
  const { hits, sunk } = scoreOf(game.charts[seat]);
  const turns = turnsLeft(game, seat);
  const last = game.volleys.findLast((volley) => volley.seat === seat)?.shots ?? [];
  const struck = last.filter((shot) => shot.result !== 'miss').length;
  const dearest = Math.max(0, ...weaponsOf(game.rules).map((weapon) => CHARGES[weapon]));
  const meter = [chargePips(game.charge[seat], dearest)];
  const salvo = [`${struck} of ${last.length} hit`];
  return [
    count(hits, 'hit'),
    `${sunk} sunk`,
    ...(turns === null ? [] : [`${count(turns, 'turn')} left`]),
    ...(dearest > 0 ? meter : last.length > 1 ? salvo : last.map(cellAndResult)),
  ];
}

function titleOf({ players, game }: MatchView, shooter: Seat): [string, Seat] {
  const human = soleHuman(players);
  const owner = other(shooter);
  if (human === owner) return ['Your fleet', owner];
  if (game.outcome) return [`${players[owner].name}'s fleet`, owner];
  return human === shooter
    ? ['Enemy waters', owner]
    : [`${players[shooter].name} fires here`, shooter];
}

interface BattleBoardProps extends Pick<BoardProps, 'fit' | 'cursor' | 'onCell'> {
  readonly view: MatchView;
  readonly shooter: Seat;
  /** The salvo being marked here. */
  readonly marks: readonly Cell[];
  /** The weapon being aimed here. */
  readonly preview?: Move | null;
  readonly odds?: Odds | undefined;
  readonly animation: Animation;
}

/** The grid that `shooter` fires at. A sinking is announced on its frame until their next volley. */
export const BattleBoard = memo(function BattleBoard({
  view,
  shooter,
  marks,
  preview,
  odds,
  animation,
  ...board
}: BattleBoardProps): ReactElement {
  const theme = useTheme();
  const { game } = view;
  const { rules, volleys, pending, turn } = game;
  const [fleet, chart] = [view.fleets[other(shooter)], game.charts[shooter]];
  const last = volleys.findLast((volley) => volley.seat === shooter)?.shots;
  const waters = useMemo(() => {
    const misses = (last ?? []).flatMap((shot) => (shot.result === 'miss' ? shot.cell : []));
    const fired = watersOf(rules, fleet, chart).with(misses, { mark: 'splash' });
    return odds ? fired.withHeat(odds.chances) : fired;
  }, [rules, fleet, chart, last, odds]);
  const called = [...((turn === shooter && pending) || []), ...marks];
  const marked = waters.with(called, { mark: 'marked' });
  const sunk = game.outcome
    ? []
    : (last ?? []).flatMap((shot) => (shot.result === 'sunk' ? shipName(rules, shot.ship) : []));
  const [title, whose] = titleOf(view, shooter);
  return (
    <Board
      {...board}
      waters={animation.draw(preview ? withFootprint(marked, chart, preview) : marked, shooter)}
      focus={last?.at(-1)?.cell ?? fleet.find(Boolean)?.bow}
      title={<Text color={theme[colorOf(whose)]}>{title}</Text>}
      caption={
        sunk.length > 0 ? (
          <Badge color="bad">◆ {sunk.join(', ')} sunk! ◆</Badge>
        ) : (
          <Text color={theme.text}>{scorePhrases(game, shooter).join(' · ')}</Text>
        )
      }
      active={turn === shooter && !game.outcome ? colorOf(shooter) : null}
    />
  );
});

interface LaunchPromptProps {
  readonly game: Game;
  readonly seat: Seat;
  readonly aim: Aiming;
}

/** In a salvo, it asks for as many positions as are still to be marked. */
export function LaunchPrompt({ game, seat, aim }: LaunchPromptProps): ReactElement {
  const size = volleySize(game, seat);
  const left = size - aim.marks.length;
  const { width } = useTerminalSize();
  const wanted = size === 1 || left < 1 || width < 60 ? '' : `(${count(left, 'position')}) `;
  // A weapon is typed by its name, and needs the room.
  const label = game.rules.weapons ? 'Fire:' : `Launch torpedo ${wanted}at:`;
  return <CellInput label={label} text={aim.typed ?? ''} onChange={aim.type} />;
}
