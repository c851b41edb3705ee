import type { ReactElement } from 'react';
import type { ReviewedVolley, ShotPlace } from '../../analysis/review.js';
import { formatCell, type Size } from '../../game/cell.js';
import { chartBefore } from '../../game/game.js';
import { other, SEATS, type Pair, type Seat } from '../../game/seat.js';
import type { ListedGame } from '../../library/library.js';
import { describeOutcome, describeShot, versus } from '../../text/battle.js';
import { describeVerdict } from '../../text/network.js';
import { describeChoice, describeFault, describeLuck, describeQuality } from '../../text/review.js';
import { rulesTitle } from '../../text/rules.js';
import { count, percent } from '../../text/words.js';
import { ArenaText } from '../board/arena-text.js';
import { Board, type Viewport } from '../board/board.js';
import { duelArena } from '../board/layout.js';
import { heatKey } from '../board/legend.js';
import { watersOf, type Looks } from '../board/looks.js';
import { SideNotes } from '../board/side-notes.js';
import { flowed, Lines, wrapped } from '../components/lines.js';
import { briefly } from '../game/battle-log.js';
import type { Rect } from '../geometry.js';
import { badge, colorOf, paint, strong } from '../look/paint.js';
import type { Coach } from './coach.js';
import { progressLine, qualityChart } from './summary.js';

// The status keeps this much of its row, and the timeline has the rest.
const STEP_COLUMNS = 27;

export type Replayed = Pick<ListedGame, 'game' | 'players' | 'fleets' | 'verdict'>;

interface ReplayViewProps extends ShotPlace {
  readonly size: Size;
  readonly replayed: Replayed;
  readonly coach: Coach;
  readonly heat: boolean;
  readonly prompt: string | null;
  readonly viewports: Pair<Viewport>;
  readonly onSeek: (move: number) => void;
}

/** The grid that `shooter` fires at, as it stood before the move. */
function looksOf({ replayed, coach, move, heat }: ReplayViewProps, shooter: Seat): Looks {
  const chart = chartBefore(replayed.game, shooter, move);
  const looks = watersOf(replayed.game.rules, replayed.fleets[other(shooter)], chart);
  const volley = coach.volley(move);
  if (volley?.seat !== shooter) return looks;
  if (heat) looks.heat(volley.odds.chances, chart);
  for (const cell of volley.best) looks.change(cell, { brackets: 'advice' });
  for (const { shot } of volley.shots) looks.change(shot.cell, { brackets: 'cursor' });
  return looks;
}

function commentary(
  { replayed, order }: ReplayViewProps,
  volley: ReviewedVolley | null,
  width: number,
): string[] {
  const { players, verdict } = replayed;
  if (!volley) {
    const audit = verdict ? describeVerdict(players, verdict) : '';
    return [
      ...wrapped(describeOutcome(replayed), width, { ink: 'accent', bold: true }),
      ...wrapped(audit, width),
    ];
  }
  const { seat, shots } = volley;
  const shown = shots[order]!;
  const fault = wrapped(describeFault(shown), width, 'bad');
  const choice = wrapped(describeChoice(shown), width, shown.quality === 1 ? 'good' : 'text');
  if (shots.length === 1)
    return [...wrapped(describeShot(replayed, seat, shown.shot), width), ...choice, ...fault];
  const each = shots.map(({ shot, chance }, at) => {
    const brief = at === order ? strong(`▶${briefly(shot)}`, 'accent') : briefly(shot);
    return `${brief} ${paint(percent(chance), 'dim')}`;
  });
  return [...flowed([`${players[seat].name}:`, ...each], width, '  '), ...choice, ...fault];
}

function summaryLines(coach: Coach, shooter: Seat, width: number): string[] {
  const summary = coach.review?.players[shooter];
  if (!summary) return [progressLine(coach)];
  if (summary.shots.length === 0) return [describeQuality(summary)];
  const worst = summary.worst.map(
    (shot) =>
      `${strong(`${coach.worst().indexOf(shot) + 1}`, 'accent')} ${formatCell(shot.shot.cell)}`,
  );
  return [
    ...wrapped(describeQuality(summary), width),
    ...wrapped(describeLuck(summary), width, 'dim'),
    qualityChart(summary, width),
    ...(worst.length > 0 ? flowed([paint('Worst:', 'dim'), ...worst], width, '  ') : []),
  ];
}

interface TimelineProps {
  readonly at: Rect;
  readonly move: number;
  readonly end: number;
  readonly onSeek: (move: number) => void;
}

function Timeline({ at, move, end, onSeek }: TimelineProps): ReactElement {
  const last = at.width - 1;
  const head = end === 0 ? last : Math.round((move / end) * last);
  const bar = paint(`${'━'.repeat(head)}●`, 'accent') + paint('─'.repeat(last - head), 'frame');
  return <Lines at={at} lines={[bar]} onClick={({ x }) => onSeek(Math.round((x / last) * end))} />;
}

export function ReplayView(props: ReplayViewProps): ReactElement {
  const { size, replayed, coach, move, order, heat, prompt, viewports, onSeek } = props;
  const { game, players } = replayed;
  const volley = coach.volley(move);
  const end = game.volleys.length;
  const arena = duelArena(size, game.rules, volley?.seat ?? game.volleys.at(-1)?.seat ?? 0);
  const grids = SEATS.map((shooter) => {
    const place = arena.boards[shooter];
    const panel = arena.panels?.[shooter];
    const acting = volley?.seat === shooter ? volley : null;
    const cursor = acting?.shots[order]?.shot.cell ?? null;
    const shown = cursor ?? game.charts[shooter].shots.at(-1)?.cell ?? { col: 0, row: 0 };
    const estimated = acting?.odds.exact ? 'Odds' : 'Est. odds';
    return (
      place && (
        <Board
          key={shooter}
          place={place}
          looks={looksOf(props, shooter)}
          origin={viewports[shooter].showing(shown, place, game.rules)}
          cursor={cursor}
          title={strong(`${players[shooter].name}'s shots`, colorOf(shooter))}
          caption={acting && heat ? heatKey(place.cell, estimated) : ''}
          active={acting && colorOf(shooter)}
        >
          {panel && <Lines at={panel} lines={summaryLines(coach, shooter, panel.width)} />}
        </Board>
      )
    );
  });
  const ofSalvo = volley && volley.shots.length > 1 ? `, shot ${order + 1}` : '';
  const step = volley ? `Move ${move + 1} of ${end}${ofSalvo}` : `End, after ${count(end, 'move')}`;
  const status =
    prompt === null ? badge(` ${step} `) : `${strong('Go to move:', 'accent')} ${prompt}_`;
  const lines = commentary(props, volley, arena.log.width);
  // With one row for the log, the commentary has the header's row too, and covers no cell.
  const lead = arena.status || prompt !== null || !volley ? undefined : lines.shift();
  const bar = arena.status && {
    ...arena.status,
    x: arena.status.x + STEP_COLUMNS,
    width: arena.status.width - STEP_COLUMNS,
  };
  return (
    <>
      {grids}
      <SideNotes
        arena={arena}
        players={players}
        leftShooter={0}
        linesFor={(shooter, heading, { width }) => [
          strong(heading, colorOf(shooter)),
          ...summaryLines(coach, shooter, width),
        ]}
      />
      <ArenaText
        arena={arena}
        title={`Replay · ${rulesTitle(game.rules)} · ${versus(players)}`}
        progress={lead ? status : ''}
        status={lead ?? status}
        log={
          arena.log.height === 1
            ? [lines.join(' ')]
            : [...lines, '', ''].slice(0, Math.max(lines.length, 3))
        }
      />
      {bar && <Timeline at={bar} {...{ move, end, onSeek }} />}
    </>
  );
}
