import { useEffect, useLayoutEffect, useState, type ReactElement } from 'react';
import { scoreOf } from '../../../game/chart.js';
import { phaseOf } from '../../../game/game.js';
import { reviewedFrom } from '../../../session/coach.js';
import type { Match } from '../../../session/match/match.js';
import { soleKeyboardSeat } from '../../../session/match/view.js';
import type { ChallengeMatch } from '../../../session/modes/challenge/challenges.js';
import type { ChallengeStage } from '../../../session/modes/challenge/save.js';
import { describeOutcome } from '../../../text/battle.js';
import {
  describeAddressee,
  describeWaiting,
  inWords,
} from '../../../text/modes/challenge-lines.js';
import {
  describeArrival,
  describeHunt,
  describeHuntGoal,
  describeResultOwed,
  describeStage,
  lineToSend,
} from '../../../text/modes/challenge.js';
import { count } from '../../../text/words.js';
import { backAction, quitAction } from '../../actions.js';
import { useSettings } from '../../context.js';
import { useAsk } from '../../hooks/use-ask.js';
import { useMatch } from '../../hooks/use-match.js';
import { useOpenGame } from '../../hooks/use-open-game.js';
import {
  Gap,
  HarbourScreen,
  Optional,
  Paragraph,
  Selectable,
  Text,
  useClipboard,
  useHeldKeyGuard,
  useScreens,
} from '../../kit/index.js';
import { BATTLE_ACTIONS } from '../../screens/game/game-actions.js';
import { ReviewScreen } from '../../screens/review/review-screen.js';
import { BattleScreen, type Sequel } from '../battle/battle-screen.js';
import { PlacementScreen } from '../battle/placement-screen.js';

interface NextLine {
  readonly label: string;
  readonly note: string;
  readonly run: () => void;
}

/** The way to the next line of the message that opened this game, if one is waiting. */
function useNextLine({ arrival }: ChallengeMatch): NextLine | undefined {
  const openGame = useOpenGame();
  const { tell } = useAsk();
  const note = arrival && describeWaiting(arrival);
  if (!note) return undefined;
  return {
    label: 'open the next',
    note,
    run: () => openGame((saves) => inWords(arrival.openNext(saves)), tell('Challenge')),
  };
}

interface LineScreenProps {
  readonly match: ChallengeMatch;
  readonly news: string;
  /** Esc then goes back to that game, rather than home. */
  readonly isOverGame?: boolean;
}

/** The line to send, and an action that copies it. */
function LineScreen({ match, news, isOverGame }: LineScreenProps): ReactElement {
  const { back, home, quit } = useScreens();
  const guard = useHeldKeyGuard();
  useLayoutEffect(() => guard.raiseAfterEnter(), [guard]);
  const settings = useSettings();
  const [{ heading, line, note }] = useState(() => lineToSend(match, settings)!);
  const copy = useClipboard(line);
  const next = useNextLine(match);
  const actions = [
    { ...copy, keys: ['enter', ...copy.keys], isMain: true },
    ...(next ? [{ ...next, keys: ['n', '2'] }] : []),
    isOverGame ? backAction(back) : backAction(home, 'home'),
    quitAction(quit, ['4', 'q']),
  ];
  useEffect(() => void match.markSent(), [match]);
  return (
    <HarbourScreen actions={actions}>
      <Paragraph>
        <Text isBold>{news}</Text> {heading}
      </Paragraph>
      <Paragraph tone="good">{copy.remark}</Paragraph>
      <Gap />
      <Selectable text={line} />
      <Gap />
      <Optional>
        <Paragraph tone="dim">{note}</Paragraph>
      </Optional>
      <Paragraph tone="accent">{next?.note}</Paragraph>
    </HarbourScreen>
  );
}

/** Follows either end of a challenge: hiding, hunting or the battle, and then the line to send. */
export function ChallengeScreen(props: { readonly match: Match }): ReactElement {
  const match = props.match as ChallengeMatch;
  const view = useMatch(match);
  const { stage, isOwnMove } = view.challenge!;
  const { game, players } = view;
  const [isWatching, setWatching] = useState(stage === 'result' && match.arrival !== null);
  // A hunt that ends here stays on show until the player has seen its last ship sink.
  const [isHunting, setHunting] = useState(isOwnMove);
  const { open } = useScreens();
  const nextLine = useNextLine(match);
  const arrival = describeArrival(match);

  if (isWatching) {
    const showing = {
      news: [describeStage(view), ...arrival].join(' '),
      onEnd: () => setWatching(false),
    };
    return <ReviewScreen reviewed={reviewedFrom(view)} page="moves" showing={showing} />;
  }
  if (!isOwnMove && stage === 'offer')
    return <LineScreen match={match} news="Your fleet is hidden." />;
  if (!isHunting && stage === 'hunt') return <LineScreen match={match} news={describeHunt(view)} />;
  if (phaseOf(game) === 'placing') {
    return (
      <PlacementScreen
        match={match}
        seat={soleKeyboardSeat(players)!}
        purpose={describeStage(view)}
      />
    );
  }

  const { shots, sunk } = scoreOf(game.charts[0]);
  const tally =
    shots > 0
      ? ` So far: ${count(game.turnsTaken[0], 'turn')}, ${sunk} of ${game.rules.fleet.length} sunk.`
      : '';
  const notices = {
    offer: '',
    hunt: game.outcome ? '' : describeHuntGoal(view) + tally,
    battle: shots > 0 || game.outcome ? '' : [describeStage(view), ...arrival].join('\n'),
    result: match.arrival && describeAddressee(match.arrival, view),
  };
  const sequels: Record<ChallengeStage, Sequel | undefined> = {
    offer: undefined,
    hunt: {
      keys: ['enter', 'space'],
      label: 'send your reply',
      interim: describeHunt(view),
      run: () => setHunting(false),
    },
    battle: {
      keys: ['enter'],
      label: 'send the result',
      note: describeResultOwed(view),
      run: () => open(<LineScreen match={match} news={describeOutcome(view)} isOverGame />),
    },
    result: nextLine && {
      ...nextLine,
      keys: ['enter', ...(match.hasRematchWaiting ? BATTLE_ACTIONS.rematch.keys : [])],
    },
  };
  return (
    <BattleScreen
      match={match}
      notice={<Paragraph tone="accent">{notices[stage]}</Paragraph>}
      next={sequels[stage]}
    />
  );
}
