import { useMemo, useState, type ReactElement } from 'react';
import { restOfSalvo, retryRequest, type Puzzle } from '../../../ai/coach/puzzles.js';
import type { Cell } from '../../../game/cell.js';
import { markAt } from '../../../game/chart.js';
import { emptyDraft } from '../../../game/fleet.js';
import { newGame, type GameState } from '../../../game/game.js';
import type { Move } from '../../../game/weapons.js';
import {
  describePuzzle,
  describeRetry,
  describeRetryScore,
  describeSolution,
  refuseRetry,
} from '../../../text/coach/puzzles.js';
import { describeChance } from '../../../text/grids.js';
import { presetTitle } from '../../../text/rules.js';
import { mainAction, type Action } from '../../actions.js';
import { FleetList } from '../../board/fleet-list.js';
import { useAim } from '../../board/use-aim.js';
import { watersOf } from '../../board/waters.js';
import { useJob } from '../../hooks/use-job.js';
import {
  Dialog,
  Gap,
  GridScreen,
  Legend,
  Lines,
  Optional,
  Paragraph,
  ShadeKey,
  Status,
  useGridInput,
  type GridView,
} from '../../kit/index.js';
import { COACH_AT_WORK } from '../game/coach-note.js';
import { COACH_HELP, SightKey, useLeaving, withGrade } from './commentary.js';

/** How a run through the positions is going. */
interface Run {
  /** The position on show. One past the last is the final score. */
  readonly at: number;
  /** The cells chosen there, in order. */
  readonly tries: readonly Cell[];
  readonly gaveUp: boolean;
  /** By position, whether the first try was a good shot. One that was skipped has none. */
  readonly results: Readonly<Record<number, boolean>>;
}

const FIRST_RUN: Run = { at: 0, tries: [], gaveUp: false, results: {} };

interface PuzzlesProps {
  readonly title: string;
  /** Those that are known so far, of `total`. */
  readonly puzzles: readonly Puzzle[];
  readonly total: number;
  /** Shown under the first position. */
  readonly remark?: string;
  readonly onClose: () => void;
}

interface PuzzleViewProps extends PuzzlesProps {
  readonly run: Run;
  readonly setRun: (run: Run) => void;
}

/** One position to find a better shot in. What a shot would have found is never shown. */
function PuzzleView(props: PuzzleViewProps): ReactElement {
  const { title, puzzles, total, remark, onClose, run, setRun } = props;
  const puzzle = puzzles[run.at]!;
  const { position, mistake, odds } = puzzle;
  const { rules, chart } = position;
  const looking = useGridInput(rules, mistake.cell, null);
  const tried = run.tries.at(-1);
  const request = useMemo(() => (tried ? retryRequest(puzzle, tried) : null), [puzzle, tried]);
  const grade = useJob('grade', request).result?.grades[mistake.order];
  const isSolved = grade?.reason === null;
  const isAnswered = isSolved || run.gaveUp;

  const choose = ({ cells: [cell, ...more] }: Move): string | null => {
    const refusal = refuseRetry(puzzle, cell!);
    if (refusal) return refusal;
    if (more.length > 0) return 'Choose one cell.';
    setRun({ ...run, tries: [...run.tries, cell!] });
    return null;
  };
  // One plain shot is chosen at a time, even of a salvo.
  const then = useMemo(
    (): GameState => ({
      ...newGame({ ...rules, shots: 'single', weapons: false }, 0),
      charts: [chart, chart],
    }),
    [rules, chart],
  );
  // The cursor starts from the mistake, which tells nothing, and shows once it is moved.
  const aim = useAim({ game: then, seat: 0, isEmpty: () => false }, choose, mistake.cell);
  const result = (tried || run.gaveUp) && { [run.at]: isSolved && run.tries.length === 1 };
  // A second visit does not count, as the answer has been seen.
  const results = { ...result, ...run.results };
  const solved = Object.values(results).filter(Boolean).length;
  const input = isAnswered ? looking : aim.input;
  const leave = (by: number) => (): void =>
    setRun({ ...FIRST_RUN, at: Math.max(0, run.at + by), results });
  const asking: Action[] = [
    ...aim.actions.map((one): Action => (one.isMain ? one : { ...one, shown: 'help' })),
    { keys: ['5'], label: 'show the answer', run: () => setRun({ ...run, gaveUp: true }) },
    { keys: ['tab'], label: 'skip', run: leave(1) },
  ];
  const actions: Action[] = [
    ...(isAnswered ? [mainAction('next', leave(1), ['enter', 'space', 'tab'])] : asking),
    { keys: ['shift-tab'], label: 'the one before', shown: 'help', run: leave(-1) },
    ...useLeaving(onClose),
  ];

  const known = watersOf(rules, emptyDraft(rules), chart).with(restOfSalvo(puzzle), {
    mark: 'marked',
  });
  const shown = isAnswered
    ? {
        waters: withGrade(known.withHeat(odds.chances), mistake).with(
          isSolved ? [grade.cell] : [],
          { sight: 'advice' },
        ),
        focus: mistake.best,
      }
    : {
        waters: known.with([mistake.cell], { sight: 'warning' }),
        focus: chart.shots.findLast(({ cell }) => markAt(rules, chart, cell) === 'hit')?.cell,
      };
  const grid: GridView = { ...shown, title: 'Where would you fire?', active: 'player1' };
  const verdict = grade && !run.gaveUp && (
    <Paragraph tone={isSolved ? 'good' : 'bad'} isBold>
      {describeRetry(grade)}
    </Paragraph>
  );
  return (
    <GridScreen
      title={[title, presetTitle(rules) ?? []].flat()}
      grids={[grid]}
      input={{ ...input, hasCursor: (input.pointed ?? input.typed) !== null }}
      {...(!isAnswered && { use: { ...aim.use, prompt: 'Your shot:' }, onCell: aim.click })}
      actions={actions}
      help={COACH_HELP}
      lead={
        <Lines least={3}>
          {verdict || (!isAnswered && <Paragraph isBold>{describePuzzle(puzzle)}</Paragraph>)}
          <Paragraph>{isAnswered && describeSolution(puzzle)}</Paragraph>
        </Lines>
      }
      notice={<Paragraph tone="bad">{run.at === 0 && !tried && remark}</Paragraph>}
      status={
        <Status badge={`${title} ${run.at + 1} of ${total}`}>{`${solved} right first time`}</Status>
      }
      aside={
        isAnswered && <ShadeKey>{describeChance(rules, odds.chances, looking.cursor)}</ShadeKey>
      }
    >
      <Gap />
      {isAnswered ? (
        <SightKey grade={mistake} waters={grid.waters} />
      ) : (
        <>
          <Optional>
            <Legend entries={[['the shot', [{ sight: 'warning' }]]]} />
            <Gap />
          </Optional>
          <FleetList {...{ rules, chart }} showsNamedHits />
        </>
      )}
    </GridScreen>
  );
}

interface PuzzleNoticeProps extends Pick<PuzzlesProps, 'title' | 'onClose'> {
  /** Without any, the coach is still at work. */
  readonly children?: string | undefined;
}

export function PuzzleNotice({ title, onClose, children }: PuzzleNoticeProps): ReactElement {
  const done = { ...mainAction('done', onClose, ['enter']), when: children !== undefined };
  return (
    <Dialog title={title} actions={[done, ...useLeaving(onClose)]}>
      <Paragraph>{children ?? COACH_AT_WORK}</Paragraph>
    </Dialog>
  );
}

/** Asks for a better shot in each position in turn, and then gives a score. */
export function Puzzles(props: PuzzlesProps): ReactElement {
  const [run, setRun] = useState(FIRST_RUN);
  if (run.at < props.puzzles.length)
    return <PuzzleView key={run.at} {...props} {...{ run, setRun }} />;
  const results = Object.values(run.results);
  const score = describeRetryScore(results.filter(Boolean).length, results.length);
  return <PuzzleNotice {...props}>{run.at < props.total ? undefined : score}</PuzzleNotice>;
}
