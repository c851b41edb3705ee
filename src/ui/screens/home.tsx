import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { clamp } from '../../game/clamp.js';
import { PRESETS } from '../../game/presets.js';
import { isFinished } from '../../session/games.js';
import {
  HOST_FORM,
  hostFromForm,
  INVITE_FORM,
  inviteFromForm,
  inviteValues,
  JOIN_FORM,
  joinFromForm,
} from '../../text/forms/network.js';
import { describeHomeEntry, HOME_MENU, HOW_TO_PLAY, type HomeEntry } from '../../text/home.js';
import { ADVICE_DEFAULTS, ADVICE_FORM, adviseFromForm } from '../../text/modes/advice-form.js';
import { AIM_KEYS, columnKeys, withoutColumns } from '../board/use-aim.js';
import { useProblemDialog } from '../components/dialog.js';
import { MenuItem, useListCursor } from '../components/list.js';
import { Harbour } from '../components/picture.js';
import { footerHeight, Screen } from '../components/screen.js';
import { useGames, useSettings, useTerminalSize, useTheme } from '../context.js';
import { useNews } from '../hooks/use-news.js';
import { useOpenGame } from '../hooks/use-open-game.js';
import { useScreens } from '../hooks/use-screens.js';
import { Clickable } from '../host/hooks.js';
import { listKeys, quitKey, stepOf, type Binding } from '../keys.js';
import { BATTLE_KEYS } from './game/game-keys.js';
import { HelpDialog } from './help.js';
import { SavesScreen } from './saves.js';
import { SettingsScreen } from './settings.js';
import { lastSetup, SetupScreen, StartForm, startFromForm } from './setup.js';
import { StatsScreen } from './stats/stats-screen.js';

/** The help of home: the keys of a battle on the usual grid. */
function HowToPlay(): ReactElement {
  const columns = columnKeys(PRESETS.classic, useSettings().keys);
  const aiming = Object.values(AIM_KEYS).filter(
    (key) => key !== AIM_KEYS.type || columns.length > 0,
  );
  const keys = withoutColumns([...aiming, ...Object.values(BATTLE_KEYS)], columns);
  return <HelpDialog keys={keys} heading="How to play" paragraphs={HOW_TO_PLAY} />;
}

/** Where each entry of home leads. `playNow` skips the set-up, and takes the last choices. */
function useHomeActions(): Record<HomeEntry | 'playNow', () => void> {
  const games = useGames();
  const { open, openDialog, quit } = useScreens();
  const openGame = useOpenGame();
  const showProblem = useProblemDialog();

  return {
    playNow: () => openGame(() => startFromForm(games, lastSetup(games)), showProblem('New game')),
    new: () => openDialog(<SetupScreen />),
    load: () => openGame(() => games.openLatest(), showProblem('Load previous game')),
    daily: () => openGame(() => games.modes.daily.open(), showProblem('Daily challenge')),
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

/** The ways to play get a row each, a group at a time. All else shares the last row. */
const WAYS_TO_PLAY: readonly (readonly HomeEntry[])[] = [
  ['new', 'load', 'daily', 'advise'],
  ['invite', 'join', 'host'],
];
const OTHERS: readonly HomeEntry[] = ['saved', 'replays', 'stats', 'settings', 'help', 'quit'];
const ORDER = [...WAYS_TO_PLAY.flat(), ...OTHERS];

const MENU_WIDTH = 76;
const LABEL_WIDTH = 20;

const entryOf = (word: HomeEntry): (typeof HOME_MENU)[number] =>
  HOME_MENU.find((entry) => entry.word === word)!;

export function HomeScreen(): ReactElement {
  const theme = useTheme();
  const size = useTerminalSize();
  const actions = useHomeActions();
  const { latest, today } = useNews();
  const start = latest && 'game' in latest && !isFinished(latest) ? 'load' : 'new';
  const { move, choose, ...cursor } = useListCursor(ORDER.length, ORDER.indexOf(start));
  const chosen = ORDER[cursor.chosen]!;
  const pick = (word: HomeEntry): void => {
    // Back from a game, home opens on what there is to play then.
    choose(OTHERS.includes(word) ? ORDER.indexOf(word) : null);
    actions[word]();
  };
  const keys: Binding[] = [
    ...listKeys('choose', ORDER.length, move),
    { keys: ['left', 'right'], run: (key) => move(stepOf(key).col) },
    { keys: ['enter', 'space'], label: 'select', run: () => pick(chosen) },
    { keys: ['p', '1'], label: 'play now', run: actions.playNow },
    { keys: ['n'], label: 'new', footer: 'spare', run: actions.new },
    { keys: ['l'], label: 'load', footer: 'spare', run: actions.load },
    { keys: ['?'], label: 'help', run: actions.help },
    quitKey(actions.quit),
  ];

  const isNarrow = size.width < MENU_WIDTH;
  const gap = size.height >= 28 ? 1 : 0;
  const rows = WAYS_TO_PLAY.flat().length + WAYS_TO_PLAY.length * gap + (isNarrow ? 4 : 3);
  const detail = (word: HomeEntry): string => describeHomeEntry(entryOf(word), latest, today);
  const item = (word: HomeEntry, isRow: boolean): ReactElement => (
    <Clickable key={word} columnGap={1} onClick={() => pick(word)}>
      <Box flexShrink={0}>
        <MenuItem isChosen={word === chosen}>
          {entryOf(word).label.padEnd(isRow ? LABEL_WIDTH : 0)}
        </MenuItem>
      </Box>
      {isRow && !isNarrow && (
        <Text wrap="truncate" color={word === chosen ? theme.text : theme.dim}>
          {detail(word)}
        </Text>
      )}
    </Clickable>
  );
  return (
    <Screen keys={keys}>
      <Harbour rows={size.height - footerHeight(size) - rows} />
      <Box flexGrow={1} width="100%" justifyContent="center" backgroundColor={theme.deep}>
        <Box
          flexDirection="column"
          width={clamp(size.width - 40, Math.min(MENU_WIDTH, size.width), 96)}
          paddingTop={isNarrow ? 0 : 1}
        >
          {WAYS_TO_PLAY.map((group, at) => (
            <Box key={at} flexDirection="column" flexShrink={0} marginBottom={gap}>
              {group.map((word) => item(word, true))}
            </Box>
          ))}
          <Box flexWrap="wrap" flexShrink={0} marginTop={isNarrow ? 0 : 1 - gap}>
            {OTHERS.map((word) => item(word, false))}
          </Box>
          <Box paddingLeft={3} height={isNarrow ? 2 : 1} overflowY="hidden">
            <Text color={theme.dim}>{(isNarrow || OTHERS.includes(chosen)) && detail(chosen)}</Text>
          </Box>
        </Box>
      </Box>
    </Screen>
  );
}
