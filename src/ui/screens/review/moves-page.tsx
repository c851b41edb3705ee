import {
  useEffect,
  useLayoutEffect,
  useMemo,
  useState,
  type Dispatch,
  type ReactElement,
  type SetStateAction,
} from 'react';
import type { ShotPlace } from '../../../ai/coach/grade.js';
import { mistakesOf, type Review } from '../../../ai/coach/review.js';
import { clamp } from '../../../game/clamp.js';
import { emptyDraft } from '../../../game/fleet.js';
import { chargeBefore, chartBefore, targetsOf, type GameState } from '../../../game/game.js';
import { other, pairOf, type Seat } from '../../../game/seat.js';
import type { Coach } from '../../../session/coach.js';
import { soleKeyboardSeat } from '../../../session/match/view.js';
import { ratingOf } from '../../../text/coach/reasons.js';
import { describeTitle } from '../../../text/coach/summary.js';
import { describeChance } from '../../../text/grids.js';
import { count } from '../../../text/words.js';
import {
  backAction,
  LEFT_OR_RIGHT,
  mainAction,
  stepOf,
  UP_OR_DOWN,
  type Action,
} from '../../actions.js';
import { FleetList } from '../../board/fleet-list.js';
import { watersOf } from '../../board/waters.js';
import { useJob } from '../../hooks/use-job.js';
import {
  Gap,
  GridScreen,
  Optional,
  Paragraph,
  TextInput,
  Timeline,
  useGridInput,
  type GridView,
} from '../../kit/index.js';
import { toneOf } from '../../theme/tones.js';
import { COACH_HELP, MoveWords, SightKey, useLeaving, withGrade } from './commentary.js';

const AUTOPLAY_MS = 900;
const LEAP = 10;

/** For a game that is watched before its result is told. */
export interface Showing {
  readonly news: string;
  readonly onEnd: () => void;
}

/** How the game is being watched, which lasts while another page of the review is on show. */
interface Watching {
  /** The index among `stepsOf`. */
  readonly step: number;
  readonly showsHeat: boolean;
  readonly showsShips: boolean;
}

export const FROM_THE_START: Watching = { step: 0, showsHeat: true, showsShips: false };

interface MovesPageProps {
  readonly coach: Coach;
  /** Missing while the coach is at work. */
  readonly review: Review | undefined;
  /** Whose grid comes first. */
  readonly seat: Seat;
  readonly watching: Watching;
  readonly setWatching: Dispatch<SetStateAction<Watching>>;
  readonly showing: Showing | undefined;
  readonly onClose: () => void;
}

/** Each shot, and then the final position. A weapon is one step, as it is judged as one move. */
function stepsOf({ volleys }: GameState): ShotPlace[] {
  const steps = volleys.flatMap(({ weapon, shots }, move) =>
    weapon ? { move, order: 0 } : shots.map((_, order) => ({ move, order })),
  );
  return [...steps, { move: volleys.length, order: 0 }];
}

/** Steps through the game, a shot at a time. */
export function MovesPage(props: MovesPageProps): ReactElement {
  const { coach, review, watching, setWatching, showing, onClose } = props;
  const { step, showsHeat, showsShips } = watching;
  const change = (changed: Partial<Watching>): void =>
    setWatching((now) => ({ ...now, ...changed }));
  const { reviewed } = coach;
  const { game, players, fleets } = reviewed;
  const { rules, volleys } = game;
  const [wantsPlay, setWantsPlay] = useState(showing !== undefined);
  // The number of a move to go to, while that prompt is open.
  const [typed, setTyped] = useState<string | null>(null);

  const steps = stepsOf(game);
  const [end, lastStep] = [volleys.length, steps.length - 1];
  const { move, order } = steps[step]!;
  const volley = volleys[move];
  const fired = volley?.shots.map(({ cell }) => cell) ?? [];
  const charts = useMemo(() => pairOf((seat) => chartBefore(game, seat, move)), [game, move]);
  const mistakes = review ? mistakesOf(review, players) : [];

  // The move on show is graded by itself until the whole review is ready.
  const request = useMemo(
    () => (volley && !review ? coach.gradeRequest(move) : null),
    [coach, review, volley, move],
  );
  const graded = useJob('grade', request).result ?? review?.moves[move];
  const { grades, weaponGrade, odds } = graded ?? {};
  const grade = grades?.[order];

  // It rests on the shot, and can be put on another cell to see its chance.
  const input = useGridInput(rules, volley?.cells[order] ?? null, null);
  const { update } = input;
  useLayoutEffect(() => update({ pointed: null }), [step, update]);

  const isPlaying = wantsPlay && step < lastStep;
  useEffect(() => {
    if (!isPlaying) return;
    const next = (now: Watching): Watching => ({ ...now, step: Math.min(now.step + 1, lastStep) });
    const timer = setInterval(() => setWatching(next), AUTOPLAY_MS);
    return () => clearInterval(timer);
  }, [isPlaying, lastStep, setWatching]);

  const togglePlay = (): void => {
    if (step === lastStep) change({ step: 0 });
    setWantsPlay(!isPlaying);
  };
  const type = (text: string | null): void => {
    setWantsPlay(false);
    setTyped(text && text.replace(/\D/g, '').slice(0, 4));
  };
  const goToStep = (to: number): void => {
    type(null);
    change({ step: clamp(to, 0, lastStep) });
  };
  const firstStepOf = (wanted: number): number => steps.findIndex((one) => one.move === wanted);
  const goToMove = (to: number): void => goToStep(firstStepOf(clamp(to, 0, end)));
  const toMistake = (key: string): void => {
    const costly = mistakes.map((shot) => firstStepOf(shot.move) + shot.order);
    const next = costly.find((one) => one > step) ?? costly[0]!;
    const previous = costly.findLast((one) => one < step) ?? costly.at(-1)!;
    goToStep(key === 'shift-tab' ? previous : next);
  };
  const actions: Action[] = [
    ...(showing ? [mainAction('skip to the result', showing.onEnd, ['enter'])] : []),
    {
      keys: LEFT_OR_RIGHT,
      label: 'next shot',
      run: (key) => goToStep(step + stepOf(key).col),
    },
    {
      keys: UP_OR_DOWN,
      label: 'ten moves',
      isForKeys: true,
      shown: 'help',
      run: (key) => goToMove(move + LEAP * stepOf(key).row),
    },
    {
      keys: ['home', 'end'],
      label: 'the start, the end',
      isForKeys: true,
      shown: 'help',
      run: (key) => goToMove(key === 'home' ? 0 : end),
    },
    {
      keys: ['tab', 'w', 'shift-tab'],
      label: 'next mistake ×',
      says: 'Next mistake',
      help: 'your next mistake, which the bar marks; with Shift, the one before',
      when: mistakes.length > 0,
      run: toMistake,
    },
    {
      keys: ['v', '8'],
      label: showsShips ? 'hide ships' : 'show ships',
      shown: 'spare',
      help: 'the ships, shown or hidden',
      run: () => change({ showsShips: !showsShips }),
    },
    {
      keys: ['space'],
      label: isPlaying ? 'pause' : 'play',
      shown: 'spare',
      run: togglePlay,
    },
    {
      keys: ['g', '9'],
      label: 'go to a move; or click the bar',
      isForKeys: true,
      shown: 'help',
      run: () => type(''),
    },
    {
      keys: ['m', '0'],
      label: 'the shading, on or off',
      says: showsHeat ? 'Hide the shading' : 'Show the shading',
      shown: 'help',
      run: () => change({ showsHeat: !showsHeat }),
    },
    ...useLeaving(showing?.onEnd ?? onClose),
  ];
  const typing = [
    mainAction('go', () => goToMove(typed ? Number(typed) - 1 : move), ['enter']),
    backAction(() => type(null)),
  ];

  const gridOf = (seat: Seat): GridView => {
    const [chart, fleet] = [charts[seat], showsShips ? fleets[other(seat)] : emptyDraft(rules)];
    const view: GridView = {
      waters: watersOf(rules, fleet, chart),
      title: `${seat === soleKeyboardSeat(players) ? 'Your' : `${players[seat].name}'s`} shots`,
      tone: toneOf(seat),
      notes: {
        heading: other(seat) === soleKeyboardSeat(players) ? 'Your ships' : 'Enemy ships',
        body: <FleetList {...{ rules, chart }} />,
      },
    };
    if (volley?.seat !== seat) return view;
    const isMisused = weaponGrade && weaponGrade.quality < 1;
    const waters = (odds && showsHeat ? view.waters.withHeat(odds.chances) : view.waters)
      .with(volley.weapon ? [] : fired.toSpliced(order, 1), { mark: 'marked' })
      .with(volley.weapon ? fired : [], (at) => ({
        mark: volley.shots[at]!.result === 'miss' ? 'splash' : 'hit',
        heat: undefined,
      }))
      .with(isMisused ? targetsOf(rules, chart, weaponGrade.best) : [], { sight: 'advice' });
    return {
      ...view,
      waters: grade ? withGrade(waters, grade) : waters,
      captions: [
        ...(odds && showsHeat ? [describeChance(rules, odds.chances, input.cursor)] : []),
        ...(rules.weapons ? [`charge ${chargeBefore(game, seat, move)}`] : []),
      ],
      active: toneOf(seat),
      focus: grade?.best,
    };
  };
  const seats = game.solo ? [game.first] : [props.seat, other(props.seat)];
  const grids = seats.map(gridOf);
  const isShotMarked = grade && ratingOf(grade) !== 'good';
  const inPlay = Math.max(0, seats.indexOf((volley ?? volleys.at(-1))?.seat ?? 0));
  const ofSalvo = !volley?.weapon && fired.length > 1 ? `, shot ${order + 1}` : '';
  const label = volley
    ? `Move ${move + 1} of ${end}${ofSalvo}`
    : `End, after ${count(end, 'move')}`;
  return (
    <GridScreen
      title={['Review', describeTitle(reviewed)]}
      {...{ grids, inPlay, actions }}
      input={{ ...input, hasCursor: isShotMarked ? input.pointed !== null : input.hasCursor }}
      onCell={(cell, side) => side === inPlay && input.point(cell)}
      only={typed === null ? null : typing}
      help={COACH_HELP}
      lead={<MoveWords {...{ reviewed, move, order, graded }} />}
      status={
        typed === null ? (
          <Timeline
            {...{ label, end }}
            at={move}
            marked={mistakes.map((shot) => shot.move)}
            onSeek={goToMove}
          />
        ) : (
          <TextInput label="Go to move:" text={typed} onChange={type} />
        )
      }
    >
      <Gap />
      {grade && <SightKey grade={grade} waters={grids[inPlay]!.waters} />}
      <Optional>
        <Paragraph tone="good">{showing?.news}</Paragraph>
      </Optional>
    </GridScreen>
  );
}
