import { restOfSalvo, retryRequest, type Puzzle } from '../../ai/coach/puzzles.js';
import { formatCell, parseCell } from '../../game/cell.js';
import { newGame } from '../../game/game.js';
import { pairOf } from '../../game/seat.js';
import { typedWords } from '../../game/typed.js';
import type { RunJob } from '../../session/jobs.js';
import { describeWhatIsLeft } from '../../text/chart.js';
import {
  describeSolution,
  describeRetry,
  describeRetryScore,
  refuseRetry,
} from '../../text/coach/puzzles.js';
import { describeRefusal } from '../../text/refusals.js';
import { allOf } from '../../text/words.js';
import { quitIfAsked, type Dialogue } from './dialogue.js';
import { boardReport } from './reports.js';

const HOW_TO = 'Type a better position, show for the answer, skip, or done.';

type PuzzleResult = 'first try' | 'later' | 'skipped' | 'done';

function showPosition(io: Dialogue, puzzle: Puzzle, heading: string): void {
  const { position, mistake, shooter } = puzzle;
  const { rules, chart } = position;
  const { name, isYou } = shooter;
  const then = {
    players: pairOf(() => ({ kind: 'human', name }) as const),
    game: { ...newGame(rules, 0), charts: pairOf(() => chart) },
  };
  const salvo = restOfSalvo(puzzle).map(formatCell);
  io.say(
    `${heading}: move ${mistake.move + 1}, where ${isYou ? 'you' : name} chose ${formatCell(mistake.cell)}.`,
    ...boardReport(then, 0, io.settings.current()),
    describeWhatIsLeft(rules, chart),
    ...(salvo.length > 0 ? [`The rest of the salvo stays: ${allOf(salvo)}.`] : []),
  );
}

async function askPuzzle(io: Dialogue, runJob: RunJob, puzzle: Puzzle): Promise<PuzzleResult> {
  const answer = describeSolution(puzzle);
  let tries = 0;
  for (;;) {
    const line = await io.ask(io.isBrief ? 'Your shot?' : HOW_TO);
    const word = typedWords(line);
    quitIfAsked(line);
    if (/^(done|back)$/.test(word)) return 'done';
    if (/^(skip|next|)$/.test(word)) return tries > 0 ? 'later' : 'skipped';
    if (word === 'show') break;
    const cell = parseCell(line);
    if (!cell.ok) {
      io.say(describeRefusal(puzzle.position.rules, cell.error), ...(io.isBrief ? [HOW_TO] : []));
      continue;
    }
    const refusal = refuseRetry(puzzle, cell.value);
    if (refusal) {
      io.say(refusal);
      continue;
    }
    const request = retryRequest(puzzle, cell.value);
    const { grades } = await runJob('grade', request, { signal: io.interrupted });
    const grade = grades[puzzle.mistake.order]!;
    io.say(describeRetry(grade));
    tries++;
    if (grade.reason) continue;
    io.say(answer);
    return tries === 1 ? 'first try' : 'later';
  }
  io.say(answer);
  return 'later';
}

interface PuzzleSet {
  readonly title: string;
  readonly total: number;
  readonly puzzleAt: (at: number) => Puzzle | Promise<Puzzle>;
}

/** Asks each position in turn, and gives a score. What a shot would have found is never told. */
export async function askPuzzles(
  io: Dialogue,
  runJob: RunJob,
  { title, total, puzzleAt }: PuzzleSet,
): Promise<void> {
  if (io.isBrief) io.say(HOW_TO);
  const results: PuzzleResult[] = [];
  for (let at = 0; at < total; at++) {
    const puzzle = await puzzleAt(at);
    showPosition(io, puzzle, `${title} ${at + 1} of ${total}`);
    const result = await askPuzzle(io, runJob, puzzle);
    if (result === 'done') break;
    if (result !== 'skipped') results.push(result);
  }
  const solved = results.filter((result) => result === 'first try').length;
  if (results.length > 0) io.say(describeRetryScore(solved, results.length));
}
