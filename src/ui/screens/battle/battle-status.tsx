import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { formatCell, type Cell } from '../../../game/cell.js';
import { volleySize, type Game } from '../../../game/game.js';
import { isSalvo } from '../../../game/rules.js';
import type { Seat } from '../../../game/seat.js';
import {
  isAuditDue,
  isComputerToFire,
  seatToAct,
  type MatchView,
} from '../../../session/match/view.js';
import { describeOutcome } from '../../../text/battle.js';
import { fitColumns } from '../../../text/columns.js';
import { describeRematchOffer, describeVerdict, describeWait } from '../../../text/network.js';
import type { Aim } from '../../board/aim.js';
import { Badge } from '../../components/badge.js';
import { TextInput } from '../../components/text-input.js';
import { useTerminalSize } from '../../hooks/use-terminal-size.js';
import { useTheme } from '../../hooks/use-theme.js';
import { colorOf } from '../../theme/theme.js';

export function LaunchPrompt({
  game,
  seat,
  typed,
}: {
  game: Game;
  seat: Seat;
  typed: string;
}): ReactElement {
  const size = volleySize(game, seat);
  const { width } = useTerminalSize();
  const wanted = size === 1 || width < 60 ? '' : `(${size} positions) `;
  return <TextInput label={`Launch torpedo ${wanted}at:`} text={typed} />;
}

interface BattleStatusProps {
  readonly view: MatchView;
  readonly seat: Seat;
  readonly aim: Aim;
  readonly inspecting: Cell | null;
}

/** Whose turn it is and where the cursor points; at the end, who won and why. */
export function BattleStatus({ view, seat, aim, inspecting }: BattleStatusProps): ReactElement {
  const theme = useTheme();
  const { width } = useTerminalSize();
  const { game, players } = view;
  if (game.outcome) {
    const { winner } = game.outcome;
    return (
      <Box
        flexGrow={1}
        justifyContent="center"
        backgroundColor={theme[winner === null ? 'accent' : colorOf(winner)]}
      >
        <Text bold color={theme.onAccent} wrap="truncate">
          {describeOutcome(view)}
        </Text>
      </Box>
    );
  }
  if (aim.typed !== null) return <LaunchPrompt game={game} seat={seat} typed={aim.typed} />;
  // On a narrow terminal the name gives way, not the aim.
  const name = fitColumns(players[game.turn].name, Math.max(8, width - 34));
  const turn = isComputerToFire(view) ? (
    <Text bold color={theme[colorOf(game.turn)]}>
      {name} is aiming…
    </Text>
  ) : seatToAct(view) === null ? (
    describeWait(view)
  ) : (
    <Badge color={colorOf(seat)}>{name} to fire</Badge>
  );
  return (
    <Text wrap="truncate">
      {turn} {inspecting ? 'Looking at' : 'Aim'}:{' '}
      <Text bold color={theme.accent}>
        {formatCell(inspecting ?? aim.cursor)}
      </Text>
      {isSalvo(game.rules) && ` · ${aim.marks.length} of ${volleySize(game, seat)} marked`}
    </Text>
  );
}

/** What a network game adds to its result. */
export function Epilogue({ view }: { readonly view: MatchView }): ReactElement | null {
  const theme = useTheme();
  const { remote, players } = view;
  if (!remote?.verdict) return null;
  if (isAuditDue(view)) return <Text color={theme.dim}>Checking the other fleet…</Text>;
  return (
    <>
      <Text color={remote.verdict.kind === 'verified' ? theme.good : theme.bad}>
        {describeVerdict(players, remote.verdict)}
      </Text>
      {remote.rematch && (
        <Text bold color={theme.accent}>
          {remote.rematch === 'asked' ? describeWait(view) : describeRematchOffer(players)}
        </Text>
      )}
    </>
  );
}
