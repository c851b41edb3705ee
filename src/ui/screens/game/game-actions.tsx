import { phaseOf } from '../../../game/game.js';
import type { Seat } from '../../../game/seat.js';
import { reviewedFrom } from '../../../session/coach.js';
import type { Match } from '../../../session/match/match.js';
import { MODE_TEXT } from '../../../text/modes/table.js';
import { RELAY_SEES } from '../../../text/network.js';
import { NOT_ESCAPE, quitAction, type Action, type ActionHelp } from '../../actions.js';
import { useSettings } from '../../context.js';
import { useAsk } from '../../hooks/use-ask.js';
import { useScreens, type Help } from '../../kit/index.js';
import { InvitationScreen } from '../../modes/battle/invitation-screen.js';
import { ReviewScreen } from '../review/review-screen.js';
import { SettingsScreen } from '../settings.js';

/** The battle's actions beyond those that aim and fire. Each has a key that is no letter. */
export const BATTLE_ACTIONS = {
  scores: { keys: ['2', 's'], label: 'scores', help: "scores: a player's shots in order" },
  boards: { keys: ['3', 'b'], label: 'boards', help: "boards: a player's hits and misses" },
  hint: {
    keys: ['5', 'i'],
    label: 'hint',
    help: 'against the computer, a heat map; marks the game as hinted',
    shown: 'spare',
  },
  peek: {
    keys: ['v', '6'],
    label: 'my fleet',
    help: 'with two at the keyboard, look at your own fleet',
  },
  inspect: { keys: ['tab'], label: 'other grid', help: 'look at the other grid', shown: 'spare' },
  rematch: { keys: ['r', '7'], label: 'rematch', help: 'after the game: play again' },
  review: { keys: ['p', '8'], label: 'review', help: 'after the game: review it with the coach' },
} as const satisfies Record<string, ActionHelp>;

export const OPEN_MENU: ActionHelp = {
  keys: ['escape'],
  label: 'menu',
  help: 'menu: settings, home, and in a battle, resign',
};

interface GameActions extends Record<'quit' | 'menu' | 'rematch' | 'review' | 'home', Action> {
  readonly help: Help;
}

/** What every stage of a game offers. Those for a finished game wait until it is. */
export function useGameActions(match: Match, seat: Seat): GameActions {
  const { open, openDialog, home, quit } = useScreens();
  const { ask, confirm } = useAsk();
  const { letters } = useSettings();
  const view = match.view();
  const { game, remote } = view;
  const text = MODE_TEXT[view.mode];
  const resign = (): void =>
    confirm('Resign', text.resignQuestion(view, seat), () => match.person(seat).resign());
  const muted = remote?.chat.muted;
  const muting = {
    label: muted ? 'Unmute chat' : 'Mute chat',
    run: () => match.chat?.mute(!muted),
  };
  const inviting = {
    label: 'Show the invitation',
    run: () => open(<InvitationScreen match={match} />),
  };
  const relay = 'Try the public relay';
  const askForRelay = (): void =>
    confirm(relay, `${RELAY_SEES} Your friend must choose it too.`, () => match.tryPublicRelay());
  const options = [
    { label: 'Continue' },
    ...(game.outcome || phaseOf(game) === 'placing' ? [] : [{ label: 'Resign', run: resign }]),
    ...(remote?.publicRelay ? [{ label: relay, run: askForRelay }] : []),
    ...(remote?.link === 'away' && remote.invitation ? [inviting] : []),
    ...(remote ? [muting] : []),
    { label: 'Settings', run: () => openDialog(<SettingsScreen />) },
    { label: 'Home', run: home },
  ];
  const when = game.outcome !== null;
  const review = (): void => open(<ReviewScreen reviewed={reviewedFrom(match.view())} />);
  return {
    quit: quitAction(quit, ['4', 'q']),
    menu: { ...OPEN_MENU, run: () => ask({ title: 'Menu', options, closers: [NOT_ESCAPE] }) },
    rematch: {
      ...BATTLE_ACTIONS.rematch,
      when: when && match.hasRematch,
      run: () => match.rematch(),
    },
    review: { ...BATTLE_ACTIONS.review, when, run: review },
    home: { keys: ['0'], label: 'home', when, run: home },
    help: { heading: 'Rules', paragraphs: () => text.rules(match.view(), letters) },
  };
}
