import type { GameReview } from '../../ai/coach/game-review.js';
import type { Puzzle } from '../../ai/coach/puzzles.js';
import { chartBefore } from '../../game/game.js';
import { typedWords } from '../../game/typed.js';
import { reviewedFrom, type Coach } from '../../session/coach.js';
import type { GameLibrary } from '../../session/game-library.js';
import type { MatchView } from '../../session/match/view.js';
import type { SaveIndex } from '../../session/summary.js';
import { NOTHING_TO_RETRY } from '../../text/coach/puzzles.js';
import { describeTitle, pupilsOf } from '../../text/coach/summary.js';
import { count } from '../../text/words.js';
import { quitIfAsked, type Dialogue } from './dialogue.js';
import { askPuzzles } from './puzzles.js';
import { heatReport } from './reports.js';
import { moveReport, reportsOf, skillReport } from './review-reports.js';

// Past this many moves the coach takes long enough for silence to look like a hang.
const LONG_GAME = 250;

const MORE = 'Type try to try your mistakes again. Also: mistakes, summary, moves, fleets.';

function reviewWithProgress(io: Dialogue, coach: Coach, saves: SaveIndex): Promise<GameReview> {
  const isLong = coach.reviewed.game.volleys.length >= LONG_GAME;
  let quarters = 0;
  const onProgress = (done: number): void => {
    if (isLong && done * 4 >= quarters) io.say(`Reviewing: ${25 * quarters++}%.`);
  };
  return coach.runJob('review', coach.reviewRequest(saves), { signal: io.interrupted, onProgress });
}

/** Prints the review; with `browse`, then answers questions about it. */
export async function showReview(
  io: Dialogue,
  coach: Coach,
  saves: SaveIndex,
  browse: boolean,
): Promise<void> {
  const { reviewed } = coach;
  const review = await reviewWithProgress(io, coach, saves);
  const { result, qualities, ...parts } = reportsOf(reviewed, review, io.settings.current());
  const { summary, moves, fleets } = parts;
  io.say(`Replay: ${describeTitle(reviewed)}.`);
  // On a screen that scrolls the end stays in sight, where a listener hears the start.
  if (!io.isBrief) io.say(...fleets, ...moves, ...result, ...qualities, ...summary);
  else if (browse) io.say(...result, ...summary);
  else io.say(...result, ...summary, ...qualities, ...moves, ...fleets);
  if (browse && moves.length > 0) await answerQuestions(io, coach, review, parts);
}

async function answerQuestions(
  io: Dialogue,
  coach: Coach,
  review: GameReview,
  parts: Readonly<Record<string, readonly string[]>>,
): Promise<void> {
  const { game } = coach.reviewed;
  const moves = game.volleys.length;
  const prompt = `Type a move from 1 to ${moves} for its heat map, or done.`;
  io.say(MORE, ...(io.isBrief ? [`Or a move from 1 to ${moves}, or done.`] : []));
  for (;;) {
    const line = await io.ask(io.isBrief ? 'Review?' : prompt);
    const word = typedWords(line);
    if (/^(done|back|)$/.test(word)) return;
    quitIfAsked(line);
    const move = /^\d+$/.test(word) ? Number(word) - 1 : -1;
    const volley = review.moves[move];
    if (/^(try|try again)$/.test(word)) await tryAgain(io, coach, review);
    else if (word === 'help') io.say(MORE);
    else if (Object.hasOwn(parts, word))
      io.say(...(parts[word]!.length > 0 ? parts[word]! : ['There are none.']));
    else if (!volley) io.say(`There is no such move: the game has ${count(moves, 'move')}.`);
    else {
      const chart = chartBefore(game, volley.seat, move);
      if (!io.isBrief) io.say(...heatReport(game.rules, chart, volley.odds, io.settings.current()));
      io.say(...moveReport(coach.reviewed, volley, io.settings.current().letters));
    }
  }
}

async function tryAgain(io: Dialogue, coach: Coach, review: GameReview): Promise<void> {
  const puzzles = coach.puzzles(review, pupilsOf(coach.reviewed));
  if (puzzles.length === 0) return io.say(NOTHING_TO_RETRY);
  const puzzleAt = (at: number): Puzzle => puzzles[at]!;
  await askPuzzles(io, coach.runJob, { title: 'Try again', total: puzzles.length, puzzleAt });
}

/** Goes straight to the mistakes, with nothing said that would give an answer away. */
export async function replayMistakes(io: Dialogue, coach: Coach, saves: SaveIndex): Promise<void> {
  await tryAgain(io, coach, await reviewWithProgress(io, coach, saves));
}

/** The coach's word at the end of a game. A script is not kept waiting for it. */
export async function tellSkill(io: Dialogue, games: GameLibrary, view: MatchView): Promise<void> {
  const seats = pupilsOf(view);
  if (!io.isLive || seats.length === 0) return;
  const reviewed = reviewedFrom(view);
  const coach = games.coach(reviewed);
  for (const seat of seats) {
    const skill = await coach.runJob('skill', coach.skillRequest(seat), { signal: io.interrupted });
    io.say(...skillReport(reviewed, seat, skill, io.settings.current().letters));
  }
}
