import { useEffect, useLayoutEffect, useMemo, useState, type ReactElement } from 'react';
import { formatCell } from '../../../game/cell.js';
import { mustBeEmpty } from '../../../game/chart.js';
import type { Match } from '../../../session/match/match.js';
import { attemptsAmong, type DailyResult } from '../../../session/modes/daily/dailies.js';
import {
  attemptOf,
  dailyProgressOf,
  type DailyAttempt,
  type DailyProgress,
} from '../../../session/modes/daily/streak.js';
import {
  dailyTitle,
  describeAttempt,
  describeDailyGoal,
  dailyToShare,
  streakTitle,
} from '../../../text/modes/daily.js';
import { pageLink } from '../../../text/page-address.js';
import { describeRefusal } from '../../../text/refusals.js';
import { count } from '../../../text/words.js';
import { mainAction, type Action } from '../../actions.js';
import { useAim } from '../../board/use-aim.js';
import { useAnimation } from '../../board/use-animation.js';
import { useBattleGrid } from '../../board/use-battle-grid.js';
import { useGames, useSettings } from '../../context.js';
import { useMatch, useShotSounds } from '../../hooks/use-match.js';
import { useSaves } from '../../hooks/use-saves.js';
import { useToday } from '../../hooks/use-today.js';
import {
  Beads,
  Panel,
  Paragraph,
  Status,
  Text,
  useClipboard,
  useHeldKeyGuard,
  useScreens,
} from '../../kit/index.js';
import { useGameActions } from '../../screens/game/game-actions.js';
import { MatchScreen } from '../../screens/game/match-screen.js';
import { useLog } from '../../screens/game/use-log.js';
import { RecordsScreen } from '../../screens/records/records-screen.js';
import { DailyCalendar } from './calendar.js';
import { DailyCard } from './daily-card.js';

/** The streak and the calendar, with the attempt on show as it is now. Null until the saves are read. */
function useDailyProgress(current: DailyAttempt): DailyProgress | null {
  const today = useToday();
  const { saves } = useSaves();
  return useMemo(() => {
    const asNow = (one: DailyAttempt): DailyAttempt =>
      one.id === current.id ? { ...current, startedAt: one.startedAt } : one;
    return saves && dailyProgressOf(attemptsAmong(saves).map(asNow), today);
  }, [saves, current, today]);
}

/** Null until the try is over, and par and the coach's word are known. */
function useDailyResult({ id, status }: DailyAttempt): DailyResult | null {
  const { daily } = useGames().modes;
  const [result, setResult] = useState<DailyResult | null>(null);
  useEffect(() => {
    if (status !== 'playing') void daily.result(id).then(setResult);
  }, [daily, id, status]);
  return result;
}

const BEADS = {
  miss: { text: '·', tone: 'foam', band: 'splash' },
  hit: { text: 'x', tone: 'onFlame', band: 'flame' },
  sunk: { text: '#', tone: 'onFire', band: 'fire' },
} as const;

const BEADS_KEY = Object.entries(BEADS)
  .map(([result, { text }]) => `${text} ${result}`)
  .join('  ');

/** An attempt at the daily challenge, from the first shot to the result. */
export function DailyScreen({ match }: { readonly match: Match }): ReactElement {
  const { open } = useScreens();
  const guard = useHeldKeyGuard();
  const view = useMatch(match);
  const { game } = view;
  const { rules, outcome, charts } = game;
  const { shots } = charts[0];
  const current = useMemo(
    () => attemptOf({ ...view, outcome, shots: [shots.length, 0] })!,
    [view, outcome, shots],
  );
  const progress = useDailyProgress(current);
  const result = useDailyResult(current);
  const animation = useAnimation(game);
  const [isCardAside, setCardAside] = useState(false);
  const log = useLog(view, describeDailyGoal(current.scored));
  // The beads have the earlier shots.
  const lastSaid = useMemo(() => log.slice(-1), [log]);
  const { notes, ...grid } = useBattleGrid(view, 0, animation);
  useShotSounds(view);
  useLayoutEffect(() => void (outcome && guard.raiseAfterEnter()), [outcome, guard]);
  const aim = useAim(
    { game, seat: 0, isEmpty: (cell) => mustBeEmpty(rules, charts[0], cell) },
    ({ cells }) => {
      const refusal = match.person(0).fire(cells);
      return refusal && describeRefusal(rules, refusal);
    },
  );
  const beads = useMemo(
    () => shots.map(({ cell, result }) => ({ ...BEADS[result], name: formatCell(cell) })),
    [shots],
  );

  const { review, home, quit, menu, help } = useGameActions(match, 0);
  const link = pageLink(useSettings().page);
  const copy = useClipboard(
    result &&
      progress &&
      [...dailyToShare(result, progress.streak), ...(link ? [link] : [])].join('\n'),
    'quit to have it printed',
  );
  const calendar: Action = {
    keys: ['6'],
    label: 'calendar',
    help: 'your streak, and earlier days to practise',
    shown: outcome ? 'spare' : undefined,
    run: () => open(<RecordsScreen page="Dailies" />),
  };
  const card = mainAction(isCardAside ? 'result' : 'see the fleet', () =>
    setCardAside(!isCardAside),
  );
  const hasCard = outcome !== null && !isCardAside && !animation.isPlaying;
  return (
    <MatchScreen
      {...{ match, view, help }}
      log={lastSaid}
      title={[`Daily ${dailyTitle(current)}`]}
      progress={{ text: `${count(shots.length, 'shot')} · saved`, tone: 'dim' }}
      grids={[grid]}
      {...(!outcome && { input: aim.input, use: aim.use, onCell: aim.click })}
      // With nothing left to fire at, its letter need not start a cell.
      first={[{ ...copy, help: 'after the game: copy the lines to share' }]}
      actions={[...(outcome ? [card, review, home] : aim.actions), calendar, quit, menu]}
      notice={<Paragraph tone="good">{copy.remark}</Paragraph>}
      status={
        outcome ? (
          <Status
            badge={`${describeAttempt(current)}.`}
            tone={outcome.winner === 0 ? 'accent' : 'bad'}
          />
        ) : (
          <Status
            badge={`${current.scored ? 'Shot' : 'Practice shot'} ${shots.length + 1}`}
            tone="player1"
          >
            Aim:{' '}
            <Text tone="accent" isBold>
              {formatCell(aim.input.cursor)}
            </Text>
          </Status>
        )
      }
      card={hasCard && <DailyCard {...{ view, current, progress }} appraisal={result?.appraisal} />}
    >
      <Panel title="Ships to find">{notes?.body}</Panel>
      {shots.length > 0 && (
        <Panel title={count(shots.length, 'shot')} caption={BEADS_KEY} rank="picture">
          <Beads beads={beads} />
        </Panel>
      )}
      {progress && !hasCard && (
        <Panel title={streakTitle(progress)} rank="picture">
          <DailyCalendar progress={progress} />
        </Panel>
      )}
    </MatchScreen>
  );
}
