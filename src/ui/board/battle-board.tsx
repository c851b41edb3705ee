import { Box, Text } from 'ink';
import { memo, useMemo, type ReactElement } from 'react';
import stringWidth from 'string-width';
import type { Odds } from '../../ai/odds.js';
import { formatCell, type Cell } from '../../game/cell.js';
import { scoreOf } from '../../game/chart.js';
import type { Shot } from '../../game/events.js';
import { turnsLeft, volleySize, type GameState } from '../../game/game.js';
import { other, type Seat } from '../../game/seat.js';
import { CHARGES, weaponsOf, type Move } from '../../game/weapons.js';
import { soleKeyboardSeat, type MatchView } from '../../session/match/view.js';
import { fitColumns, fitPhrases, PHRASE_GAP, wrapWords } from '../../text/columns.js';
import { shipName } from '../../text/refusals.js';
import { chargePips } from '../../text/weapons.js';
import { count } from '../../text/words.js';
import { Badge } from '../components/panel.js';

import { useTerminalSize, useTheme } from '../context.js';
import { colorOf } from '../theme/theme.js';
import { pointing } from './board-layout.js';
import { Board, type BoardProps } from './board.js';
import { CellInput } from './cell-input.js';
import type { BoardFit, Fit } from './fit.js';
import type { Aiming } from './use-aim.js';
import type { Animation } from './use-animation.js';
import { watersOf } from './waters.js';
import { withFootprint } from './weapon-effects.js';

export function cellAndResult({ cell, result }: Shot): string {
  return `${formatCell(cell)} ${result}`;
}

/** A player's hits, sinkings, turns left, and charge or last volley, each in a few words. */
export function scorePhrases(game: GameState, seat: Seat): string[] {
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

/** The score of a grid. By a person's own fleet it tells of losses, lest it read as their score. */
function phrasesOf({ game, players }: MatchView, shooter: Seat): string[] {
  const phrases = scorePhrases(game, shooter);
  if (soleKeyboardSeat(players) !== other(shooter)) return phrases;
  const { hits, sunk } = scoreOf(game.charts[shooter]);
  return [`${count(hits, 'hit')} taken`, `${sunk} lost`, ...phrases.slice(2)];
}

/** Between the corners of a grid's frame. */
const captionRoom = ({ width }: BoardFit): number => width - 6;

interface FleetHeadingProps {
  readonly view: MatchView;
  readonly fit: Fit;
  readonly side: 0 | 1;
  readonly shooter: Seat;
  readonly width: number;
}

/** Says whose ships are listed under it, and as much of the score as the grid's frame does not. */
export function FleetHeading({ view, fit, side, shooter, width }: FleetHeadingProps): ReactElement {
  const theme = useTheme();
  const human = soleKeyboardSeat(view.players);
  const [name, whose] =
    human === null
      ? [`${fitColumns(view.players[shooter].name, width - 2)} hunts`, shooter]
      : [human === shooter ? 'Enemy ships' : 'Your ships', other(shooter)];
  const phrases = phrasesOf(view, shooter);
  const board = fit.boards[side];
  const onFrame = board?.framed ? fitPhrases(phrases, captionRoom(board)).length : 0;
  return (
    <>
      <Text bold color={theme[colorOf(whose)]}>
        {wrapWords(pointing(fit, side, name), width).join('\n')}
      </Text>
      <Box flexWrap="wrap" columnGap={2}>
        {phrases.slice(onFrame).map((phrase, at) => (
          <Text key={at}>{phrase}</Text>
        ))}
      </Box>
    </>
  );
}

function titleOf({ players, game }: MatchView, shooter: Seat): [string, Seat] {
  const human = soleKeyboardSeat(players);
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
  const room = captionRoom(board.fit);
  const sinking = `${sunk.join(', ')} sunk!`;
  const news = [`◆ ${sinking} ◆`, sinking].find((text) => stringWidth(text) + 2 <= room) ?? 'Sunk!';
  const isOwn = soleKeyboardSeat(view.players) === other(shooter);
  return (
    <Board
      {...board}
      waters={animation.draw(
        preview ? withFootprint(marked, chart, preview) : marked,
        shooter,
        isOwn,
      )}
      focus={last?.at(-1)?.cell ?? fleet.find(Boolean)?.bow}
      title={<Text color={theme[colorOf(whose)]}>{title}</Text>}
      caption={
        sunk.length > 0 ? (
          <Badge color="bad">{news}</Badge>
        ) : (
          <Text color={theme.text}>
            {fitPhrases(phrasesOf(view, shooter), room).join(PHRASE_GAP)}
          </Text>
        )
      }
      active={turn === shooter && !game.outcome ? colorOf(shooter) : null}
    />
  );
});

interface LaunchPromptProps {
  readonly game: GameState;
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
