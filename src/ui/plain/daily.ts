import { scoreOf } from '../../game/chart.js';
import type { Games } from '../../session/games.js';
import type { Match } from '../../session/match/match.js';
import type { DailyResult } from '../../session/modes/daily/dailies.js';
import { MENU } from '../../text/battle.js';
import {
  calendarLines,
  describeAttempt,
  describeStreak,
  NO_HINTS,
  shareLines,
} from '../../text/modes/daily.js';
import { COMMANDS, parseCommand, QUESTIONS, type Command } from './commands.js';
import type { Dialogue } from './dialogue.js';
import { Narrator } from './narrator.js';
import { fireByLine, runCommand } from './orders.js';
import { offerRetry } from './play.js';
import { fleetReport } from './reports.js';
import { tellSkill } from './review.js';

const HELP = [
  'A position, like B7, fires at it.',
  COMMANDS.launch,
  '2 or scores: your shots in order',
  '3 or boards: your hits [x] and misses [0]',
  COMMANDS.quit,
  ...Object.values({ ...QUESTIONS, row: 'row 5: your shots in that row' }),
  'resign: give up and see the fleet; it ends a streak',
  COMMANDS.replay,
  COMMANDS.home,
];

const REPLIES: Partial<Record<Command['name'], readonly string[]>> = {
  hint: [NO_HINTS],
  fleet: ['You have no fleet in the daily challenge: nobody fires back.'],
  rematch: [
    'There is one fleet a day. To practise on an earlier one: battleship daily --date YYYY-MM-DD',
  ],
  help: HELP,
};

function tellResult(io: Dialogue, match: Match, games: Games, result: DailyResult): void {
  const progress = games.modes.daily.progress();
  io.say(`${describeAttempt(result)}.`, fleetReport(match.view(), 1));
  if (!progress.ok) io.say(progress.error);
  else io.say(describeStreak(progress.value), ...(io.isBrief ? [] : calendarLines(progress.value)));
  if (!io.isBrief) io.say('To share:', ...shareLines(result, games.settings.current().ascii));
}

function promptFor(io: Dialogue, match: Match): string {
  const { outcome, charts } = match.view().game;
  if (io.isBrief) return outcome ? 'Over.' : 'Fire?';
  if (outcome) return 'Game over. Type replay, home, or: 2 scores, 3 boards, 4 quit';
  return `Shot ${scoreOf(charts[0]).shots + 1}. Type a position, or: ${MENU.join(', ')}`;
}

/** Plays a try at the daily challenge, until the player asks for the main menu. */
export async function playDaily(io: Dialogue, match: Match, games: Games): Promise<void> {
  const narrator = new Narrator(io, games.settings.current().bell);
  let result: DailyResult | null = null;
  try {
    for (;;) {
      const view = match.view();
      narrator.catchUp(view);
      if (view.saveProblem) {
        await offerRetry(io, match, view.saveProblem);
        continue;
      }
      if (view.game.outcome && !result) {
        result = await games.modes.daily.result(view.id);
        if (result) tellResult(io, match, games, result);
        if (result) await tellSkill(io, games, view);
      }
      const line = await io.ask(promptFor(io, match));
      const command = parseCommand(line);
      const reply = command && REPLIES[command.name];
      if (reply) io.say(...reply);
      else if (command) {
        if ((await runCommand(io, match, command, games)) === 'home') return;
      } else if (line) fireByLine(io, match, line);
    }
  } finally {
    match.close();
  }
}
