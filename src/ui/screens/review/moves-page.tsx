import { useLayoutEffect, useMemo, type ReactElement } from 'react';
import type { GradedVolley } from '../../../ai/coach/grade.js';
import { mistakesOf } from '../../../ai/coach/review.js';
import { emptyDraft } from '../../../game/fleet.js';
import { chargeBefore, chartBefore, targetsOf } from '../../../game/game.js';
import { other, pairOf, type Seat } from '../../../game/seat.js';
import { soleKeyboardSeat } from '../../../session/match/view.js';
import { ratingOf } from '../../../text/coach/reasons.js';
import { describeTitle } from '../../../text/coach/summary.js';
import { describeChance } from '../../../text/grids.js';
import { count } from '../../../text/words.js';
import { backAction, mainAction } from '../../actions.js';
import { Fleet } from '../../board/fleet.js';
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
import { MoveWords, SightKey, withGrade } from './commentary.js';
import { COACH_HELP, type PageProps } from './page.js';
import { useMovesActions } from './use-moves-actions.js';

/** The move on show is graded by itself until the whole review is ready. */
function useGraded({
  coach,
  review,
  state: { move, volleys },
}: PageProps): GradedVolley | undefined {
  const isWanted = !review && move < volleys.length;
  const request = useMemo(
    () => (isWanted ? coach.gradeRequest(move) : null),
    [coach, move, isWanted],
  );
  const { result } = useJob('grade', request);
  return review?.moves[move] ?? result;
}

/** Steps through the game, a shot at a time. */
export function MovesPage(props: PageProps): ReactElement {
  const { coach, review, state, dispatch, showing } = props;
  const { reviewed } = coach;
  const { game, players, fleets } = reviewed;
  const { rules, volleys } = game;
  const { move, order, typed, showsHeat, showsShips } = state;
  const end = volleys.length;
  const volley = volleys[move];
  const { grades, weaponGrade, odds } = useGraded(props) ?? {};
  const grade = grades?.[order];
  const charts = useMemo(() => pairOf((seat) => chartBefore(game, seat, move)), [game, move]);
  const costly = useMemo(() => (review ? mistakesOf(review, players) : []), [review, players]);
  const actions = useMovesActions(props, costly);
  const fired = volley?.shots.map(({ cell }) => cell) ?? [];
  // It rests on the shot, and can be put on another cell to see its chance.
  const input = useGridInput(rules, volley?.cells[order] ?? null, null);
  const { update } = input;
  useLayoutEffect(() => update({ pointed: null }), [move, order, update]);

  const gridOf = (seat: Seat): GridView => {
    const [chart, fleet] = [charts[seat], showsShips ? fleets[other(seat)] : emptyDraft(rules)];
    const view: GridView = {
      waters: watersOf(rules, fleet, chart),
      title: `${seat === soleKeyboardSeat(players) ? 'Your' : `${players[seat].name}'s`} shots`,
      tone: toneOf(seat),
      notes: {
        heading: other(seat) === soleKeyboardSeat(players) ? 'Your ships' : 'Enemy ships',
        body: <Fleet {...{ rules, chart }} />,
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
  const seats = game.solo ? [game.first] : [state.seat, other(state.seat)];
  const grids = seats.map(gridOf);
  const isShotMarked = grade && ratingOf(grade) !== 'good';
  const inPlay = Math.max(0, seats.indexOf((volley ?? volleys.at(-1))?.seat ?? 0));
  const go = (to: number): void => dispatch({ type: 'go', move: to });
  const type = (text: string | null): void => dispatch({ type: 'type', text });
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
      only={
        typed === null
          ? null
          : [
              mainAction('go', () => go(typed ? Number(typed) - 1 : move), ['enter']),
              backAction(() => type(null)),
            ]
      }
      help={COACH_HELP}
      lead={<MoveWords {...{ reviewed, move, order, grades, weaponGrade }} />}
      status={
        typed === null ? (
          <Timeline
            {...{ label, end }}
            at={move}
            marked={costly.map((shot) => shot.move)}
            onSeek={go}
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
