import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import stringWidth from 'string-width';
import { formatCell } from '../../../game/cell.js';
import type { Shot } from '../../../game/events.js';
import type { Volley } from '../../../game/game.js';
import { isPerson } from '../../../game/player.js';
import { other, type Seat } from '../../../game/seat.js';
import { formatShip } from '../../../game/ship.js';
import { describeShot, type GameAndPlayers } from '../../../text/battle.js';
import { summarizeRules } from '../../../text/rules.js';
import { summarizeUse } from '../../../text/weapons.js';
import { Panel } from '../../components/panel.js';
import { useTheme } from '../../context.js';
import { colorOf, SHOT_COLORS } from '../../theme/theme.js';

/** If `grouped`, the shots of a salvo that got the same answer share a sentence. */
function sentencesOf(battle: GameAndPlayers, volley: Volley, grouped: boolean): string {
  const { seat, weapon } = volley;
  // A weapon's shots are counted, and only those that name a ship are told.
  const shots = volley.shots.filter((shot) => !weapon || 'ship' in shot);
  const { volleys, turn, outcome, rules, solo } = battle.game;
  const isOurs = isPerson(battle.players[seat]);
  const answerOf = (shot: Shot): string =>
    describeShot(battle, seat, shot, grouped ? '' : undefined);
  const sentences = [...new Set(shots.map(answerOf))].flatMap((answer) => {
    const alike = shots.filter((shot) => answerOf(shot) === answer);
    const cells = alike.map((shot) => formatCell(shot.cell)).join(', ');
    const wrecks = alike.flatMap((shot) =>
      shot.result === 'sunk' && shot.wreck && !isOurs ? `It lay at ${formatShip(shot.wreck)}.` : [],
    );
    return [describeShot(battle, seat, alike[0]!, cells), ...wrecks];
  });
  const isAgain =
    volley === volleys.at(-1) && !outcome && !solo && rules.shots === 'again' && seat === turn;
  const use = weapon ? [summarizeUse(battle.players[seat].name, volley)] : [];
  return [...use, ...sentences, ...(isAgain && isOurs ? ['Fire again.'] : [])].join(' ');
}

interface BattleLogProps extends GameAndPlayers {
  readonly width: number;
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
  if (volleys.length === 0) {
    const lines = [summarizeRules(rules), ...(rows > 1 && tips ? [tips] : [])];
    const wrap = lines.join('').length > width * (rows - 1) ? 'truncate' : 'wrap';
    return (
      <>
        {lines.map((line) => (
          <Text key={line} color={theme.dim} wrap={wrap}>
            {line}
          </Text>
        ))}
      </>
    );
  }
  // Both sides' last volleys are to show, if they can.
  const rowsFor = (texts: readonly string[]): number =>
    texts.reduce((sum, text) => sum + Math.ceil(stringWidth(text) / width), 0);
  const grouped = rowsFor(volleys.slice(-2).map((one) => sentencesOf(battle, one, false))) > rows;
  const shown = volleys.slice(-Math.max(2, rows));
  const texts = shown.map((volley) => sentencesOf(battle, volley, grouped));
  const entries = shown.map(({ shots }, at) => {
    const hasHit = shots.some((shot) => shot.result !== 'miss');
    const isLatest = at === shown.length - 1;
    const color = !isLatest ? theme.dim : hasHit ? theme.accent : theme.text;
    // With one row left for it, a salvo fills that row, where wrapping would leave its last word.
    const wrap = rowsFor(texts.slice(at + 1)) === rows - 1 ? 'truncate-start' : 'wrap';
    return (
      <Text
        key={at}
        wrap={wrap}
        color={color}
        bold={isLatest && shots.some((shot) => shot.result === 'sunk')}
      >
        {texts[at]}
        {rows === 1 && !isLatest && ' '}
      </Text>
    );
  });
  if (rows > 1) return <>{entries}</>;
  return (
    <Text wrap="truncate">{stringWidth(texts.join(' ')) <= width ? entries : entries.at(-1)}</Text>
  );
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
