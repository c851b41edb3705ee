import type { ReactElement } from 'react';
import { phaseOf } from '../../../game/game.js';
import type { Match } from '../../../session/match/match.js';
import { seatToAct, type MatchView } from '../../../session/match/view.js';
import { turnNumber } from '../../../session/summary.js';
import { OVERTAKEN, versus } from '../../../text/battle.js';
import { MODE_TEXT } from '../../../text/modes/table.js';
import { describeLink } from '../../../text/network.js';
import { rulesTitle } from '../../../text/rules.js';
import {
  Card,
  GridScreen,
  nameOf,
  Paragraph,
  Text,
  type GridScreenProps,
  type Piece,
} from '../../kit/index.js';
import { useChatLine } from './chat.js';
import { OPEN_MENU } from './game-actions.js';

function progressOf({ game, remote, hasSave }: MatchView): Piece {
  const phase = phaseOf(game);
  const stage =
    phase === 'placing' ? 'Placing' : phase === 'over' ? 'Game over' : `Turn ${turnNumber(game)}`;
  if (!remote) return { text: hasSave ? `${stage} · saved` : stage, tone: 'dim' };
  return remote.link === 'connected'
    ? { text: `${stage} · ● online`, tone: 'good' }
    : { text: `${stage} · ○ offline`, tone: 'bad' };
}

function problemOf({ players, remote, overtaken }: MatchView): string | null {
  if (overtaken) return OVERTAKEN;
  if (!remote || remote.link === 'connected') return null;
  const offer =
    remote.publicRelay === 'advised' ? ` ${nameOf(OPEN_MENU)} offers the public relay.` : '';
  return describeLink(players, remote) + offer;
}

interface MatchScreenProps extends Omit<GridScreenProps, 'title'> {
  readonly match: Match;
  readonly view: MatchView;
  readonly title?: readonly string[];
}

/** Any stage of a game. It says what game it is, how far, and what went wrong, and has the chat. */
export function MatchScreen({ match, view, ...screen }: MatchScreenProps): ReactElement {
  const { game, players } = view;
  const chat = useChatLine(match, view);
  const problem = chat.refusal ?? problemOf(view);
  const isOwnTurn = phaseOf(game) === 'firing' && seatToAct(view) !== null;
  const chatting = chat.input && {
    only: chat.actions,
    status: chat.input,
    aside: isOwnTurn && (
      <Text tone="good" isBold>
        Your turn
      </Text>
    ),
    card: (
      <Card title="Chat" tone="player1">
        {chat.lines}
      </Card>
    ),
  };
  return (
    <GridScreen
      title={MODE_TEXT[view.mode].heading?.(view) ?? [rulesTitle(game.rules), versus(players)]}
      progress={progressOf(view)}
      {...screen}
      first={[...chat.actions, ...(screen.first ?? [])]}
      notice={
        <>
          {!chatting && chat.lines}
          {!chatting && (!problem || game.outcome) && screen.notice}
          <Paragraph tone="bad" isBold>
            {problem}
          </Paragraph>
        </>
      }
      {...chatting}
    />
  );
}
