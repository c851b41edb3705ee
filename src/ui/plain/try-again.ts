import {
  mistakesToRetry,
  restOfSalvo,
  retryError,
  type Review,
  type ReviewedShot,
} from '../../ai/coach/review.js';
import { formatCell, parseCell } from '../../game/cell.js';
import { chartBefore } from '../../game/game.js';
import { typedWords } from '../../game/typed.js';
import type { Coach } from '../../session/coach.js';
import { describeWhatIsLeft } from '../../text/chart.js';
import {
  describePreference,
  describeReason,
  describeRetry,
  describeRetryError,
  describeRetryScore,
  NOTHING_TO_RETRY,
} from '../../text/coach/reasons.js';
import { describeRefusal } from '../../text/refusals.js';
import { allOf } from '../../text/words.js';
import { quitIfAsked, type Dialogue } from './dialogue.js';
import { boardReport } from './reports.js';

const HOW_TO = 'Type a better position, show for the answer, skip, or done.';

type RetryResult = 'first try' | 'later' | 'skipped' | 'done';

function showPosition(
  io: Dialogue,
  { reviewed }: Coach,
  mistake: ReviewedShot,
  heading: string,
): void {
  const { game, players } = reviewed;
  const { seat } = game.volleys[mistake.move]!;
  const chart = chartBefore(game, seat, mistake.move);
  const then = { players, game: { ...game, charts: [chart, chart] as const } };
  const salvo = restOfSalvo(game, mistake).map(formatCell);
  io.say(
    `${heading}: move ${mistake.move + 1}, where ${players[seat].name} chose ${formatCell(mistake.cell)}.`,
    ...boardReport(then, seat, io.settings.current()),
    describeWhatIsLeft(game.rules, chart),
    ...(salvo.length > 0 ? [`The rest of the salvo stays: ${allOf(salvo)}.`] : []),
  );
}

async function retryMistake(
  io: Dialogue,
  coach: Coach,
  mistake: ReviewedShot,
): Promise<RetryResult> {
  const { game } = coach.reviewed;
  const answer = [`In the game: ${describeReason(mistake)}`, describePreference(mistake)].filter(
    Boolean,
  );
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
      io.say(describeRefusal(game.rules, cell.error), ...(io.isBrief ? [HOW_TO] : []));
      continue;
    }
    const error = retryError(game, mistake, cell.value);
    if (error) {
      io.say(describeRetryError(cell.value, error));
      continue;
    }
    const request = coach.gradeRequest(mistake.move, { ...mistake, cell: cell.value });
    const { grades } = await coach.runJob('grade', request, { signal: io.interrupted });
    const grade = grades[mistake.order]!;
    io.say(describeRetry(grade));
    tries++;
    if (grade.reason) continue;
    io.say(...answer);
    return tries === 1 ? 'first try' : 'later';
  }
  io.say(...answer);
  return 'later';
}

/** Puts the player back before each mistake. What a shot would have found is never told. */
export async function tryAgain(io: Dialogue, coach: Coach, review: Review): Promise<void> {
  const mistakes = mistakesToRetry(review, coach.reviewed.players);
  if (mistakes.length === 0) return io.say(NOTHING_TO_RETRY);
  if (io.isBrief) io.say(HOW_TO);
  const results: RetryResult[] = [];
  for (const [at, mistake] of mistakes.entries()) {
    showPosition(io, coach, mistake, `Try again ${at + 1} of ${mistakes.length}`);
    const result = await retryMistake(io, coach, mistake);
    if (result === 'done') break;
    if (result !== 'skipped') results.push(result);
  }
  const solved = results.filter((result) => result === 'first try').length;
  if (results.length > 0) io.say(describeRetryScore(solved, results.length));
}
