import {
  HOST_FORM,
  hostFromForm,
  INVITE_FORM,
  inviteFromForm,
  inviteValues,
  JOIN_FORM,
  joinFromForm,
} from '../../../text/forms/network.js';
import type { HomeEntry } from '../../../text/home.js';
import { ADVICE_DEFAULTS, ADVICE_FORM, adviseFromForm } from '../../../text/modes/advice-form.js';
import { MenuDialog } from '../../components/menu-dialog.js';
import { useRuntime } from '../../hooks/use-runtime.js';
import { useScreens } from '../../hooks/use-screens.js';
import { useOpenGame } from '../game/use-open-game.js';
import { HowToPlay } from '../help/how-to-play.js';
import { SavesScreen } from '../saves/saves-screen.js';
import { SettingsScreen } from '../settings/settings-screen.js';
import { lastSetup, SetupScreen, StartForm, startFromForm } from '../setup/setup-screen.js';
import { StatsScreen } from '../stats/stats-screen.js';

/** Where each entry of home leads. `playNow` skips the set-up, and takes the last choices. */
export function useHomeActions(): Record<HomeEntry | 'playNow', () => void> {
  const { games } = useRuntime();
  const { open, openDialog, quit } = useScreens();
  const openGame = useOpenGame();
  const say = (title: string) => (problem: string) =>
    openDialog(<MenuDialog title={title} question={problem} />);
  return {
    playNow: () => openGame(() => startFromForm(games, lastSetup(games)), say('New game')),
    new: () => openDialog(<SetupScreen />),
    load: () => openGame(() => games.openLatest(), say('Load previous game')),
    daily: () => openGame(() => games.modes.daily.open(), say('Daily challenge')),
    advise: () =>
      openDialog(
        <StartForm
          form={ADVICE_FORM}
          verb="start"
          start={adviseFromForm}
          initial={ADVICE_DEFAULTS}
        />,
      ),
    invite: () =>
      openDialog(
        <StartForm
          form={INVITE_FORM}
          verb="invite"
          start={inviteFromForm}
          initial={inviteValues(games.settings)}
        />,
      ),
    host: () => openDialog(<StartForm form={HOST_FORM} verb="host" start={hostFromForm} />),
    join: () => openDialog(<StartForm form={JOIN_FORM} verb="join" start={joinFromForm} />),
    saved: () => open(<SavesScreen purpose="saved" />),
    replays: () => open(<SavesScreen purpose="replays" />),
    stats: () => open(<StatsScreen />),
    settings: () => openDialog(<SettingsScreen />),
    help: () => openDialog(<HowToPlay />),
    quit,
  };
}
