import { count } from '../text/words.js';
import { isQuitWord } from './commands.js';
import { Quit, type Dialogue } from './dialogue.js';
import { heatReport, reviewReport, type ReviewedGame } from './reports.js';

// Past this many moves the coach takes long enough for silence to look like a hang.
const LONG_GAME = 250;

/** Prints the review; with `browse`, then shows the heat map of any move asked for. */
export async function replay(io: Dialogue, reviewed: ReviewedGame, browse: boolean): Promise<void> {
  const { rules, volleys } = reviewed.game;
  let quarters = 0;
  const { lines, review } = reviewReport(reviewed, (done) => {
    if (volleys.length < LONG_GAME || done * 4 < quarters) return;
    io.say(`Reviewing: ${25 * quarters++}%.`);
  });
  io.say(...lines);
  while (browse && volleys.length > 0) {
    const line = await io.ask(`Type a move from 1 to ${volleys.length} for its heat map, or done.`);
    if (/^(done|back|)$/i.test(line)) return;
    if (isQuitWord(line)) throw new Quit();
    const move = /^\d+$/.test(line) ? review.moves[Number(line) - 1] : undefined;
    if (move) io.say(...heatReport(rules, move.before, move.odds, io.settings.current()));
    else io.say(`There is no such move: the game has ${count(volleys.length, 'move')}.`);
  }
}
