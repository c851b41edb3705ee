import { Text } from 'ink';
import type { ComponentProps, ReactElement } from 'react';
import { phaseOf } from '../../../game/game.js';
import { turnNumber } from '../../../record/summary.js';
import type { MatchView } from '../../../match/view.js';
import { OVERTAKEN, versus } from '../../../text/battle.js';
import { describeLink } from '../../../text/network.js';
import { rulesTitle } from '../../../text/rules.js';
import { Arena } from '../../board/arena.js';
import { useTheme } from '../../hooks/use-theme.js';

interface GameArenaProps extends Omit<ComponentProps<typeof Arena>, 'title' | 'progress'> {
  readonly view: MatchView;
  readonly refusal?: string | null;
}

/** The arena of any stage of a game. It says what game it is, how far, and what went wrong. */
export function GameArena({ view, refusal, notice, ...arena }: GameArenaProps): ReactElement {
  const theme = useTheme();
  const { game, players, remote, overtaken } = view;
  const phase = phaseOf(game);
  const stage =
    phase === 'placing' ? 'Placing' : phase === 'over' ? 'Game over' : `Turn ${turnNumber(game)}`;
  const isUp = remote?.link === 'connected';
  const link = <Text color={isUp ? theme.good : theme.bad}>{isUp ? '● online' : '○ offline'}</Text>;
  const problem =
    refusal ?? (overtaken ? OVERTAKEN : remote && !isUp && describeLink(players, remote));
  const warning = (
    <Text bold color={theme.bad}>
      {problem}
    </Text>
  );
  return (
    <Arena
      {...arena}
      title={`${rulesTitle(game.rules)} · ${versus(players)}`}
      progress={
        <Text color={theme.dim}>
          {stage} · {remote ? link : 'saved'}
        </Text>
      }
      notice={
        problem ? (
          <>
            {!refusal && game.outcome && notice}
            {warning}
          </>
        ) : (
          notice
        )
      }
    />
  );
}
