import { useMemo, type ReactElement } from 'react';
import { PRESETS } from '../../game/presets.js';
import { campaignProgressOf } from '../../session/modes/campaign/progress.js';
import { attemptsAmong } from '../../session/modes/daily/dailies.js';
import { dailyProgressOf } from '../../session/modes/daily/streak.js';
import { isFinished } from '../../session/summary.js';
import { describeListing } from '../../text/listing.js';
import { ADVICE_DEFAULTS, ADVICE_FORM } from '../../text/modes/advice-form.js';
import { describeCampaign } from '../../text/modes/campaign.js';
import { challengeDue, describeAwaited } from '../../text/modes/challenge.js';
import { describeToday } from '../../text/modes/daily.js';
import { HOW_TO_PLAY } from '../../text/rules.js';
import {
  ANY_WAY,
  quitAction,
  stepOf,
  withoutColumns,
  type Action,
  type ActionHelp,
} from '../actions.js';
import { FIRE, MARK } from '../board/aim.js';
import { AIMING, LAUNCH } from '../board/use-aim.js';
import { useGames, useSettings } from '../context.js';
import { adviseFromForm } from '../forms/start.js';
import { useAsk } from '../hooks/use-ask.js';
import { useOpenGame } from '../hooks/use-open-game.js';
import { useSaves } from '../hooks/use-saves.js';
import { useToday } from '../hooks/use-today.js';
import {
  Gap,
  HarbourScreen,
  howTo,
  Line,
  Lines,
  Menu,
  MenuBar,
  nameOf,
  useMenu,
  useScreens,
  type Help,
} from '../kit/index.js';
import { MapScreen } from '../modes/campaign/map-screen.js';
import { FriendsScreen } from './friends.js';
import { BATTLE_ACTIONS } from './game/game-actions.js';
import { RecordsScreen } from './records/records-screen.js';
import { NameDialog, SettingsScreen, useNameOffer } from './settings.js';
import { SetupScreen, startAgainstComputer, StartForm } from './setup.js';

/** The help of home has the keys of a battle on the usual grid. */
function useHowToPlay(): Help {
  const aiming = [
    { ...AIMING.moving, keys: ANY_WAY },
    { ...AIMING.typing, keys: [] },
    MARK,
    FIRE,
    LAUNCH,
  ];
  const all = [...aiming, ...Object.values(BATTLE_ACTIONS)];
  const actions = withoutColumns(all, PRESETS.classic, useSettings().keys);
  return { heading: 'How to play', paragraphs: () => HOW_TO_PLAY, actions };
}

const DUE: ActionHelp = { keys: ['m'] };
const NAME: ActionHelp = { keys: ['y'] };

interface Entry {
  readonly label: string;
  readonly detail: string;
  readonly shortcut?: ActionHelp;
  readonly run: () => void;
}

interface Entries extends Record<'ways' | 'others' | 'dues', readonly Entry[]> {
  readonly canCarryOn: boolean;
}

/** The ways to play get a row each, and the others share one. The first two keep their places. */
function useEntries(): Entries {
  const games = useGames();
  const { open, openDialog, quit } = useScreens();
  const openGame = useOpenGame();
  const { tell } = useAsk();
  const today = useToday();
  // Home waits for nothing: it has no news until the saves are read.
  const { saves, remark } = useSaves({ refreshes: true });
  const news = useMemo(
    () =>
      saves && {
        latest: games.latest(saves),
        campaign: campaignProgressOf(saves),
        dailies: dailyProgressOf(attemptsAmong(saves), today),
        due: challengeDue(saves),
        awaited: describeAwaited(saves),
      },
    [games, saves, today],
  );
  const { latest, campaign = null, dailies, due, awaited } = news ?? {};
  const canCarryOn = Boolean(latest && !('damage' in latest) && !isFinished(latest));
  const noLatest = news ? 'No saved game yet' : (remark ?? '');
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
      detail: latest ? describeListing(latest) : noLatest,
      // With a game under way, the large button must not begin another.
      shortcut: { keys: ['l'], ...(canCarryOn && { label: 'carry on', shown: 'help' }) },
      run: () => openGame((saves) => games.openLatest(saves), tell('Load previous game')),
    },
    {
      label: 'Campaign',
      detail: describeCampaign(campaign),
      run: () => open(<MapScreen />),
    },
    {
      label: 'Daily challenge',
      detail: dailies?.scored.has(dailies.today)
        ? describeToday(dailies)
        : 'One puzzle a day, the same for everyone',
      run: () => openGame((saves) => games.modes.daily.open(saves), tell('Daily challenge')),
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
      detail: 'Your name, the theme and more',
      run: () => openDialog(<SettingsScreen />),
    },
    ...(quit ? [{ label: 'Quit', detail: 'Every game is already saved', run: quit }] : []),
  ];
  const dues = (due ? [due] : []).map(({ id, words }) => ({
    label: howTo({ keys: `${words}: press ${nameOf(DUE)}`, touch: words }),
    detail: '',
    shortcut: DUE,
    run: () => openGame((saves) => games.open(id, saves), tell('Challenge')),
  }));
  const offer = {
    label: howTo({
      keys: `Press ${nameOf(NAME)} to play under your own name.`,
      touch: 'Play under your own name',
    }),
    detail: '',
    shortcut: NAME,
    run: () => openDialog(<NameDialog />),
  };
  return { ways, others, canCarryOn, dues: useNameOffer(due ? null : latest) ? [offer] : dues };
}

export function HomeScreen(): ReactElement {
  const games = useGames();
  const { open, quit } = useScreens();
  const openGame = useOpenGame();
  const { tell } = useAsk();
  const { ways, others, dues, canCarryOn } = useEntries();
  const entries = [...ways, ...others, ...dues];
  const onPick = (entry: Entry, at: number): void => {
    // Back from a game, home opens on what there is to play then.
    menu.choose(others.includes(entry) ? at : null);
    entry.run();
  };
  const menu = useMenu(entries, { start: canCarryOn ? 1 : 0, onPick });
  const actions: Action[] = [
    ...menu.actions,
    { keys: ['left', 'right'], run: (key) => menu.move(stepOf(key).col) },
    {
      keys: ['p', '1'],
      label: 'play the computer',
      run: () => openGame((saves) => startAgainstComputer(games, saves), tell('New game')),
    },
    ...entries.flatMap(({ shortcut, run }) => (shortcut ? { ...shortcut, run } : [])),
    { keys: ['paste'], run: (_, text) => open(<FriendsScreen pasted={text} />) },
    quitAction(quit),
  ];
  const bar = (shown: readonly Entry[], tone?: 'accent'): ReactElement => {
    const first = entries.indexOf(shown[0]!);
    const click = (at: number): void => menu.click(first + at);
    return (
      <MenuBar
        labels={shown.map(({ label }) => label)}
        chosen={menu.chosen - first}
        {...{ click, tone }}
      />
    );
  };
  return (
    <HarbourScreen actions={actions} help={useHowToPlay()}>
      <Menu {...menu} items={ways} row={(entry) => entry} />
      <Gap />
      {bar(others)}
      {/* News comes after the first frame, and its row is kept so that nothing moves under a click. */}
      <Lines least={2}>
        <Line tone="dim">{`   ${others[menu.chosen - ways.length]?.detail ?? ''}`}</Line>
        {bar(dues, 'accent')}
      </Lines>
    </HarbourScreen>
  );
}
