import type { Library } from '../library/library.js';
import type { AdvisedMatch } from '../players/advised-match.js';
import {
  describeAdvice,
  describeEnd,
  describeWithdrawn,
  EXPECT_LINES,
  GAVE_UP,
} from '../text/advice.js';
import { OVERTAKEN } from '../text/battle.js';
import { describeRules } from '../text/rules.js';
import { HOW_TO_REPORT, obeyAdvised } from './advice-orders.js';
import type { Dialogue } from './dialogue.js';
import { offerRetry } from './play.js';

function introduce(io: Dialogue, match: AdvisedMatch): void {
  const { id, game } = match.view();
  io.say(
    `Battleship, game ${id}: advice for a real board.`,
    ...(io.isBrief ? [] : describeRules(game.rules, io.settings.current().letters)),
    EXPECT_LINES[match.board.view().expect],
    `${HOW_TO_REPORT} Also: undo, fleet, ${game.rules.shots === 'salvo' ? 'shots, ' : ''}help, quit.`,
  );
}

/** Advises until the player asks for the main menu. The advice is the prompt, said once a change. */
export async function advise(io: Dialogue, match: AdvisedMatch, library: Library): Promise<void> {
  const { board } = match;
  let introduced = '';
  let wasProven = true;
  let isNews = true;
  let next: string | null = null;
  match.start({ pauseMs: 0 });
  try {
    for (;;) {
      const { id, game, saveProblem, overtaken } = match.view();
      if (id !== introduced) introduce(io, match);
      introduced = id;
      if (saveProblem) {
        await offerRetry(io, match, saveProblem);
        isNews = true;
        continue;
      }
      if (isNews && overtaken) io.say(OVERTAKEN);
      const advice = isNews ? await board.advice() : null;
      if (advice) {
        io.say(...describeWithdrawn(advice), ...(wasProven && !advice.proven ? [GAVE_UP] : []));
        io.say(describeAdvice(game.rules, advice));
        wasProven = advice.proven;
      } else if (isNews) io.say(describeEnd(game));
      const done = await obeyAdvised(io, match, library, next ?? (await io.ask(null)));
      if (done === 'home') return;
      isNews = done === 'changed';
      next = typeof done === 'object' ? done.instead : null;
    }
  } finally {
    match.close();
  }
}
