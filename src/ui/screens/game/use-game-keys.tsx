import { phaseOf } from '../../../game/game.js';
import type { Seat } from '../../../game/seat.js';
import type { Match } from '../../../session/match/match.js';
import { MODE_TEXT } from '../../../text/modes/table.js';
import { ConfirmDialog, MenuDialog } from '../../components/menu-dialog.js';
import { useScreens } from '../../hooks/use-screens.js';
import { useSettings } from '../../hooks/use-settings.js';
import { quitKey, type Binding, type KeyHelp } from '../../keys.js';
import { CHAT_KEY } from '../chat/use-chat.js';
import { useHelpKey } from '../help/help-dialog.js';
import { SettingsScreen } from '../settings/settings-screen.js';

export const MENU_KEY: KeyHelp = {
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
  const allKeys = (): readonly KeyHelp[] => (remote ? [...keys(), CHAT_KEY] : keys());
  const options = [
    { label: 'Continue' },
    ...(game.outcome || phaseOf(game) === 'placing' ? [] : [{ label: 'Resign', run: resign }]),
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
