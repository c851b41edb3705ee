import { Text } from 'ink';
import type { ComponentProps, ReactElement } from 'react';
import { phaseOf } from '../../../game/game.js';
import { seatToAct, type MatchView } from '../../../session/match/view.js';
import { turnNumber } from '../../../session/summary.js';
import { OVERTAKEN, versus } from '../../../text/battle.js';
import { fitPhrases, PHRASE_GAP, wrapWords } from '../../../text/columns.js';
import { MODE_TEXT } from '../../../text/modes/table.js';
import { describeLink } from '../../../text/network.js';
import { rulesTitle } from '../../../text/rules.js';
import { BoardLayout, logRoomOf, titleRoomOf } from '../../board/board-layout.js';

import { useTheme } from '../../context.js';
import { ChatInput, ChatLines, useChatPrompt } from './chat.js';

interface GameLayoutProps extends Omit<ComponentProps<typeof BoardLayout>, 'title' | 'progress'> {
  readonly view: MatchView;
  readonly refusal?: string | null;
}

/** The layout of any stage of a game. It says what game it is, how far, and what went wrong. */
export function GameLayout({
  view,
  refusal,
  notice,
  status,
  ...layout
}: GameLayoutProps): ReactElement {
  const theme = useTheme();
  const { game, players, remote, overtaken } = view;
  const phase = phaseOf(game);
  const stage =
    phase === 'placing' ? 'Placing' : phase === 'over' ? 'Game over' : `Turn ${turnNumber(game)}`;
  const isUp = remote?.link === 'connected';
  const link = <Text color={isUp ? theme.good : theme.bad}>{isUp ? '● online' : '○ offline'}</Text>;
  const chat = useChatPrompt();
  const title =
    MODE_TEXT[view.mode].heading?.(view) ?? `${rulesTitle(game.rules)} · ${versus(players)}`;
  const titleRoom = titleRoomOf(layout.fit, `${stage} · ${remote ? '○ offline' : 'saved'}`);

  const isHidingTurn = chat.typed !== null && phase === 'firing' && seatToAct(view) !== null;
  const relayHint = remote?.publicRelay === 'advised' ? ' Esc offers the public relay.' : '';
  const problem =
    chat.refusal ??
    refusal ??
    (overtaken ? OVERTAKEN : remote && !isUp && describeLink(players, remote) + relayHint);
  const warning = (
    <Text bold color={theme.bad}>
      {problem && wrapWords(problem, logRoomOf(layout.fit).width).join('\n')}
    </Text>
  );
  return (
    <BoardLayout
      {...layout}
      overlay={chat.typed === null && layout.overlay}
      title={fitPhrases(title.split(PHRASE_GAP), titleRoom).join(PHRASE_GAP)}
      progress={
        <Text color={theme.dim}>
          {stage}
          {view.hasSave && <> · {remote ? link : 'saved'}</>}
        </Text>
      }
      notice={
        <>
          {remote && <ChatLines view={view} fit={layout.fit} isTyping={chat.typed !== null} />}
          {(!problem || (!refusal && game.outcome)) && notice}
          {problem && warning}
        </>
      }
      aside={
        isHidingTurn ? (
          <Text bold color={theme.good}>
            Your turn
          </Text>
        ) : (
          layout.aside
        )
      }
      status={chat.typed === null ? status : <ChatInput isMuted={remote?.chat.muted === true} />}
    />
  );
}
