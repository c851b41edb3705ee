import type { Games } from '../../session/games.js';
import type { AdvisedMatch } from '../../session/modes/advice/advice.js';
import { OVERTAKEN } from '../../text/battle.js';
import {
  describeAdvice,
  describeEnd,
  describeWithdrawn,
  FLEET_PRIOR_LINES,
  GAVE_UP,
} from '../../text/modes/advice.js';
import { describeRules } from '../../text/rules.js';
import { HOW_TO_REPORT, obeyAdvised } from './advice-orders.js';
import type { Dialogue } from './dialogue.js';
import { offerRetry } from './play.js';

function introduce(io: Dialogue, match: AdvisedMatch): void {
  const { id, game } = match.view();
  io.say(
    `Battleship, game ${id}: advice for a real board.`,
    ...(io.isBrief ? [] : describeRules(game.rules, io.settings.current().letters)),
    FLEET_PRIOR_LINES[match.board.view().expect],
    `${HOW_TO_REPORT} Also: undo, fleet, ${game.rules.shots === 'salvo' ? 'shots, ' : ''}help, quit.`,
  );
}

/** Advises until the player asks for the main menu. The advice is the prompt, said once a change. */
export async function advise(io: Dialogue, match: AdvisedMatch, games: Games): Promise<void> {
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
      const done = await obeyAdvised(io, match, games, next ?? (await io.ask(null)));
      if (done === 'home') return;
      isNews = done === 'changed';
      next = typeof done === 'object' ? done.instead : null;
    }
  } finally {
    match.close();
  }
}
