import { phaseOf } from '../../../game/game.js';
import type { Seat } from '../../../game/seat.js';
import type { Match } from '../../../session/match/match.js';
import { MODE_TEXT } from '../../../text/modes/table.js';
import { RELAY_SEES } from '../../../text/network.js';
import { ConfirmDialog, MenuDialog } from '../../components/dialog.js';
import { useSettings } from '../../context.js';
import { useScreens } from '../../hooks/use-screens.js';
import { quitKey, type Binding, type KeyHelp } from '../../keys.js';
import { useHelpKey } from '../help.js';
import { SettingsScreen } from '../settings.js';
import { CHAT_KEY } from './chat.js';

/** The battle's keys beyond those that aim and fire. Each has one that is no letter. */
export const BATTLE_KEYS = {
  scores: { keys: ['2', 's'], label: 'scores', help: "scores: a player's shots in order" },
  boards: { keys: ['3', 'b'], label: 'boards', help: "boards: a player's hits and misses" },
  hint: {
    keys: ['5', 'i'],
    label: 'hint',
    help: 'against the computer, a heat map; marks the game as hinted',
    footer: 'spare',
    isFinal: true,
  },
  peek: {
    keys: ['v', '6'],
    label: 'my fleet',
    help: 'with two at the keyboard, look at your own fleet',
    footer: 'spare',
  },
  inspect: { keys: ['tab'], label: 'other grid', help: 'inspect the other grid', footer: 'spare' },
  rematch: {
    keys: ['r', '7'],
    label: 'rematch',
    help: 'after the game: play again',
    isFinal: true,
  },
  review: {
    keys: ['p', '8'],
    label: 'review',
    help: 'after the game: review it with the coach',
    isFinal: true,
  },
} as const satisfies Record<string, Omit<Binding, 'run'>>;

const MENU_KEY: KeyHelp = {
  keys: ['escape'],
  label: 'menu',
  help: 'menu: resign, settings, home',
  footer: 'spare',
};

/** The keys that every stage of a game has. `keys` gives all of the stage's, for the help. */
export function useGameKeys(
  match: Match,
  seat: Seat,
  keys: () => readonly KeyHelp[],
): Record<'quit' | 'help' | 'menu', Binding> {
  const { openDialog, home, quit } = useScreens();
  const { letters } = useSettings();
  const view = match.view();
  const { game, remote } = view;
  const text = MODE_TEXT[view.mode];
  const question = text.resignQuestion(view, seat);
  const resign = (): void =>
    openDialog(
      <ConfirmDialog
        title="Resign"
        question={question}
        onYes={() => match.person(seat).resign()}
      />,
    );
  const muted = remote?.chat.muted;
  const muting = {
    label: muted ? 'Unmute chat' : 'Mute chat',
    run: () => match.chat?.mute(!muted),
  };
  const askForRelay = (): void =>
    openDialog(
      <ConfirmDialog
        title="Try the public relay"
        question={`${RELAY_SEES} Your friend must choose it too.`}
        onYes={() => match.tryPublicRelay()}
      />,
    );
  const allKeys = (): readonly KeyHelp[] => (remote ? [...keys(), CHAT_KEY] : keys());
  const options = [
    { label: 'Continue' },
    ...(game.outcome || phaseOf(game) === 'placing' ? [] : [{ label: 'Resign', run: resign }]),
    ...(remote?.publicRelay ? [{ label: 'Try the public relay', run: askForRelay }] : []),
    ...(remote ? [muting] : []),
    { label: 'Settings', run: () => openDialog(<SettingsScreen />) },
    { label: 'Home', run: home },
  ];
  return {
    quit: quitKey(quit, ['4', 'q']),
    help: useHelpKey(allKeys, 'Rules', () => text.rules(view, letters)),
    menu: { ...MENU_KEY, run: () => openDialog(<MenuDialog title="Menu" options={options} />) },
  };
}
