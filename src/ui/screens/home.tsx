import { Box, Text } from 'ink';
import { useMemo, type ReactElement } from 'react';
import { clamp } from '../../game/clamp.js';
import { PRESETS } from '../../game/presets.js';
import {
  campaignProgressOf,
  type CampaignProgress,
} from '../../session/modes/campaign/progress.js';
import { attemptsAmong } from '../../session/modes/daily/dailies.js';
import { dailyProgressOf, type DailyProgress } from '../../session/modes/daily/streak.js';
import { isFinished, type SaveSummary } from '../../session/summary.js';
import { describeListing } from '../../text/listing.js';
import { ADVICE_DEFAULTS, ADVICE_FORM } from '../../text/modes/advice-form.js';
import { describeCampaign } from '../../text/modes/campaign.js';
import { challengeDue, describeAwaited } from '../../text/modes/challenge.js';
import { describeToday } from '../../text/modes/daily.js';
import { HOW_TO_PLAY } from '../../text/rules.js';
import { AIM_KEYS, columnKeys, withoutColumns } from '../board/use-aim.js';
import { useProblemDialog } from '../components/dialog.js';
import { MenuItem, useListCursor } from '../components/list.js';
import { Harbour } from '../components/picture.js';
import { footerHeight, Screen } from '../components/screen.js';
import { useGames, useSettings, useTerminalSize, useTheme } from '../context.js';
import { adviseFromForm } from '../forms/start.js';
import { useOpenGame } from '../hooks/use-open-game.js';
import { useSaves } from '../hooks/use-saves.js';
import { useScreens } from '../hooks/use-screens.js';
import { useToday } from '../hooks/use-today.js';
import { Clickable } from '../host/hooks.js';
import { listKeys, quitKey, stepOf, type Binding } from '../keys.js';
import { ChartScreen } from '../modes/campaign/chart-screen.js';
import { FriendsScreen } from './friends.js';
import { BATTLE_KEYS } from './game/game-keys.js';
import { HelpDialog } from './help.js';
import { NameDialog, useNameOffer } from './name-offer.js';
import { RecordsScreen } from './records/records-screen.js';
import { SettingsScreen } from './settings.js';
import { SetupScreen, startAgainstComputer, StartForm } from './setup.js';

/** The help of home: the keys of a battle on the usual grid. */
function HowToPlay(): ReactElement {
  const columns = columnKeys(PRESETS.classic, useSettings().keys);
  const aiming = Object.values(AIM_KEYS).filter(
    (key) => key !== AIM_KEYS.type || columns.length > 0,
  );
  const keys = withoutColumns([...aiming, ...Object.values(BATTLE_KEYS)], columns);
  return <HelpDialog keys={keys} heading="How to play" paragraphs={HOW_TO_PLAY} />;
}

interface Entry {
  readonly label: string;
  readonly detail: string;
  readonly shortcut?: Omit<Binding, 'run'>;
  readonly run: () => void;
}

/** What home says of the saves. */
interface News {
  readonly latest: SaveSummary | null;
  readonly campaign: CampaignProgress;
  readonly dailies: DailyProgress;
  readonly due: ReturnType<typeof challengeDue>;
  readonly awaited: string;
}

/** Home waits for nothing: it has no news until the saves are read. */
function useNews(): Partial<News> & { readonly remark: string | null } {
  const games = useGames();
  const today = useToday();
  const { saves, remark } = useSaves({ refreshes: true });
  const news = useMemo(
    (): News | null =>
      saves && {
        latest: games.latest(saves),
        campaign: campaignProgressOf(saves),
        dailies: dailyProgressOf(attemptsAmong(saves), today),
        due: challengeDue(saves),
        awaited: describeAwaited(saves),
      },
    [games, saves, today],
  );
  return { ...news, remark };
}

/** The ways to play get a row each, and the others share one. The first two keep their places. */
function useEntries(news: ReturnType<typeof useNews>): Record<'ways' | 'others' | 'dues', Entry[]> {
  const { latest, campaign = null, dailies, due, awaited, remark } = news;
  const games = useGames();
  const { open, openDialog, quit } = useScreens();
  const openGame = useOpenGame();
  const showProblem = useProblemDialog();
  const adviser = (
    <StartForm form={ADVICE_FORM} verb="start" start={adviseFromForm} initial={ADVICE_DEFAULTS} />
  );
  const ways: Entry[] = [
    {
      label: 'New game',
      detail: 'Against the computer, or two side by side',
      shortcut: { keys: ['n'] },
      run: () => openDialog(<SetupScreen />),
    },
    {
      label: 'Load previous game',
      detail: latest
        ? describeListing(latest)
        : latest === null
          ? 'No saved game yet'
          : (remark ?? ''),
      shortcut: { keys: ['l'] },
      run: () => openGame((saves) => games.openLatest(saves), showProblem('Load previous game')),
    },
    {
      label: 'Campaign',
      detail: describeCampaign(campaign),
      run: () => open(<ChartScreen />),
    },
    {
      label: 'Daily challenge',
      detail: dailies?.scored.has(dailies.today)
        ? describeToday(dailies)
        : 'One puzzle a day, the same for everyone',
      run: () => openGame((saves) => games.modes.daily.open(saves), showProblem('Daily challenge')),
    },
    {
      label: 'Play a friend',
      detail: awaited || 'Invite someone, or open what a friend sent',
      run: () => open(<FriendsScreen />),
    },
    {
      label: 'Adviser',
      detail: 'Says where to fire on a real board',
      run: () => openDialog(adviser),
    },
  ];
  const others: Entry[] = [
    {
      label: 'Records',
      detail: 'Your games, stats, dailies and rivals',
      run: () => open(<RecordsScreen />),
    },
    {
      label: 'Settings',
      detail: 'Your name, the theme, the mouse and more',
      run: () => openDialog(<SettingsScreen />),
    },
    { label: 'Quit', detail: 'Every game is already saved', run: quit },
  ];
  const dues = (due ? [due] : []).map(({ id, words }) => ({
    label: words,
    detail: '',
    shortcut: { keys: ['m'] },
    run: () => openGame((saves) => games.open(id, saves), showProblem('Challenge')),
  }));
  return { ways, others, dues };
}

const MENU_WIDTH = 76;
const LABEL_WIDTH = 20;

export function HomeScreen(): ReactElement {
  const theme = useTheme();
  const size = useTerminalSize();
  const games = useGames();
  const { open, openDialog, quit } = useScreens();
  const openGame = useOpenGame();
  const showProblem = useProblemDialog();
  const news = useNews();
  const { latest } = news;
  const offersName = useNameOffer(news.due ? null : latest);
  const { ways, others, dues } = useEntries(news);
  const entries = [...ways, ...others, ...dues];
  const canCarryOn = latest && !('damage' in latest) && !isFinished(latest);
  const { move, choose, ...cursor } = useListCursor(entries.length, canCarryOn ? 1 : 0);
  const chosen = entries[cursor.chosen]!;
  const pick = (entry: Entry): void => {
    // Back from a game, home opens on what there is to play then.
    choose(others.includes(entry) ? entries.indexOf(entry) : null);
    entry.run();
  };
  const askName = (): void => openDialog(<NameDialog />);
  const keys: Binding[] = [
    ...listKeys('choose', entries.length, move),
    { keys: ['left', 'right'], run: (key) => move(stepOf(key).col) },
    { keys: ['enter', 'space'], label: 'select', run: () => pick(chosen) },
    {
      keys: ['p', '1'],
      label: 'play the computer',
      run: () => openGame((saves) => startAgainstComputer(games, saves), showProblem('New game')),
    },
    ...entries.flatMap(({ shortcut, run }) => (shortcut ? { ...shortcut, run } : [])),
    { keys: ['y'], when: offersName, run: askName },
    { keys: ['paste'], run: (_, text) => open(<FriendsScreen pasted={text} />) },
    { keys: ['?'], label: 'help', run: () => openDialog(<HowToPlay />) },
    quitKey(quit),
  ];

  const isNarrow = size.width < MENU_WIDTH;
  const gap = Number(size.height >= 20);
  const detailRows = isNarrow ? 2 : 1;
  // Where each detail has no room beside its entry, it may have room below.
  const isStacked = isNarrow && size.height >= 34;
  // An offer or a challenge comes after the first frame, and its row is kept so that nothing moves under a click.
  const rows = ways.length * (isStacked ? 2 : 1) + 2 * gap + 1 + detailRows + 1;
  const item = (entry: Entry, isRow: boolean): ReactElement => (
    <Clickable
      key={entry.label}
      flexDirection={isStacked ? 'column' : 'row'}
      columnGap={1}
      onClick={() => pick(entry)}
    >
      <Box flexShrink={0}>
        <MenuItem isChosen={entry === chosen}>
          {entry.label.padEnd(isRow ? LABEL_WIDTH : 0)}
        </MenuItem>
      </Box>
      {isRow && (!isNarrow || isStacked) && (
        <Text wrap="truncate" color={entry === chosen && !isStacked ? theme.text : theme.dim}>
          {isStacked && '   '}
          {entry.detail}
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
          paddingTop={gap}
        >
          {ways.map((entry) => item(entry, true))}
          <Box flexShrink={0} marginTop={gap}>
            {others.map((entry) => item(entry, false))}
          </Box>
          <Box paddingLeft={3} height={detailRows} overflowY="hidden">
            <Text color={theme.dim}>
              {((isNarrow && !isStacked) || others.includes(chosen)) && chosen.detail}
            </Text>
          </Box>
          {dues.map((entry) => (
            <Clickable key={entry.label} onClick={() => pick(entry)}>
              <MenuItem isChosen={entry === chosen}>
                {entry === chosen ? (
                  entry.label
                ) : (
                  <Text color={theme.accent}>{entry.label}: press m</Text>
                )}
              </MenuItem>
            </Clickable>
          ))}
          {offersName && (
            <Clickable paddingLeft={3} onClick={askName}>
              <Text color={theme.accent}>Press y to play under your own name.</Text>
            </Clickable>
          )}
        </Box>
      </Box>
    </Screen>
  );
}
