import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { formatCell } from '../../../game/cell.js';
import type { Shot } from '../../../game/events.js';
import type { Volley } from '../../../game/game.js';
import { isAtKeyboard } from '../../../game/player.js';
import { other, type Seat } from '../../../game/seat.js';
import { formatShip } from '../../../game/ship.js';
import { describeShot, type GameAndPlayers } from '../../../text/battle.js';
import { wrapWords } from '../../../text/columns.js';
import { summarizeRules } from '../../../text/rules.js';
import { summarizeUse } from '../../../text/weapons.js';
import { count } from '../../../text/words.js';
import { Panel } from '../../components/panel.js';
import { useTheme } from '../../context.js';
import { colorOf, SHOT_COLORS } from '../../theme/theme.js';

/** Ways to tell a volley in whole sentences, from the fullest to the shortest. */
function tellingsOf(battle: GameAndPlayers, volley: Volley): string[] {
  const { seat, weapon } = volley;
  const { name } = battle.players[seat];
  // A weapon's shots are counted, and only those that name a ship are told.
  const shots = volley.shots.filter((shot) => !weapon || 'ship' in shot);
  const { volleys, turn, outcome, rules, solo } = battle.game;
  const isOurs = isAtKeyboard(battle.players[seat]);
  const isAgain =
    volley === volleys.at(-1) && !outcome && !solo && rules.shots === 'again' && seat === turn;
  const tally = summarizeUse(name, volley);
  // If `grouped`, the shots of a salvo that got the same answer share a sentence.
  const tell = (grouped: boolean, hasAsides: boolean): string => {
    const answerOf = (shot: Shot): string =>
      describeShot(battle, seat, shot, grouped ? '' : undefined);
    const sentences = [...new Set(shots.map(answerOf))].flatMap((answer) => {
      const alike = shots.filter((shot) => answerOf(shot) === answer);
      const cells = alike.map((shot) => formatCell(shot.cell)).join(', ');
      const wrecks = alike.flatMap((shot) =>
        shot.result === 'sunk' && shot.wreck && !isOurs && hasAsides
          ? `It lay at ${formatShip(shot.wreck)}.`
          : [],
      );
      return [describeShot(battle, seat, alike[0]!, cells), ...wrecks];
    });
    const again = isAgain && isOurs && hasAsides ? ['Fire again.'] : [];
    return [...(weapon ? [tally] : []), ...sentences, ...again].join(' ');
  };
  const { cell, result } = volley.shots[0]!;
  const sunk = shots.filter((shot) => shot.result === 'sunk').length;
  const sinkings = sunk > 0 && volley.shots.length > 1 ? [`That sank ${count(sunk, 'ship')}.`] : [];
  const shortest =
    weapon || shots.length > 1 ? tally : `${name} fires at ${formatCell(cell)}: ${result}.`;
  return [
    tell(false, true),
    tell(true, true),
    tell(true, false),
    [shortest, ...sinkings].join(' '),
    shortest,
  ];
}

interface BattleLogProps extends GameAndPlayers {
  readonly width: number;
  /** What does not fit them whole is told more briefly, or not at all. */
  readonly rows: number;
  /** Names the keys that the footer has no room for. */
  readonly tips: string;
}

/** The latest volleys in sentences, the last one bright. Until the first shot, the rules and the tips. */
export const BattleLog = memo(function BattleLog({
  width,
  rows,
  tips,
  ...battle
}: BattleLogProps): ReactElement {
  const theme = useTheme();
  const { volleys, rules } = battle.game;
  const rowsOf = (text: string): number => wrapWords(text, width).length;
  if (volleys.length === 0) {
    const summary = summarizeRules(rules);
    const told = rowsOf(summary) <= rows ? wrapWords(summary, width) : [];
    const keys = tips && told.length + rowsOf(tips) <= rows ? wrapWords(tips, width) : [];
    return <Text color={theme.dim}>{[...told, ...keys].join('\n')}</Text>;
  }
  const latestFirst = volleys.slice(-Math.max(2, rows)).toReversed();
  const tellings = latestFirst.map((volley) => tellingsOf(battle, volley));
  const entry = (at: number, text: string): ReactElement => {
    const { shots } = latestFirst[at]!;
    const hasHit = shots.some((shot) => shot.result !== 'miss');
    return (
      <Text
        key={at}
        color={at > 0 ? theme.dim : hasHit ? theme.accent : theme.text}
        bold={at === 0 && shots.some((shot) => shot.result === 'sunk')}
      >
        {wrapWords(text, width).join('\n')}
      </Text>
    );
  };
  const [latest = [], before = []] = tellings;
  // Both sides' last volleys are to show, if they can, even where they must share a row.
  const sharing = rows === 1 && before.find((text) => rowsOf(`${text} ${latest[0]}`) === 1);
  if (sharing) {
    return (
      <Text>
        {entry(1, sharing)} {entry(0, latest[0]!)}
      </Text>
    );
  }
  const isReply = before.length > 0 && latestFirst[1]!.seat !== latestFirst[0]!.seat;
  const entries: ReactElement[] = [];
  let left = rows;
  for (const [at, texts] of tellings.entries()) {
    const kept = Number(at === 0 && isReply && rows > 1);
    const text = texts.find((one) => rowsOf(one) <= left - kept);
    if (!text) break;
    entries.unshift(entry(at, text));
    left -= rowsOf(text);
  }
  return <>{entries}</>;
});

interface ShotColumnsProps extends GameAndPlayers {
  readonly leftShooter: Seat;
  readonly rows: number;
}

/** Each player's latest shots, on the side of the grid that they fell on. */
export const ShotColumns = memo(function ShotColumns({
  game,
  players,
  leftShooter,
  rows,
}: ShotColumnsProps): ReactElement {
  const theme = useTheme();

  return (
    <Panel title="Shots" flexGrow={1} flexDirection="row" paddingX={1} columnGap={1}>
      {[leftShooter, other(leftShooter)].map((seat) => (
        <Box key={seat} flexDirection="column" flexGrow={1} flexBasis={0}>
          <Text bold color={theme[colorOf(seat)]} wrap="truncate">
            {players[seat].name}
          </Text>
          <Text>
            {game.charts[seat].shots.slice(3 - rows).map((shot, at) => (
              <Text key={at} color={theme[SHOT_COLORS[shot.result]]}>
                {`${at > 0 ? '\n' : ''}${formatCell(shot.cell).padEnd(4)}${shot.result}`}
              </Text>
            ))}
          </Text>
        </Box>
      ))}
    </Panel>
  );
});
