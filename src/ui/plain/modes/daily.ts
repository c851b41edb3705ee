import { scoreOf } from '../../../game/chart.js';
import { suggestion } from '../../../session/command-line.js';
import type { MatchView } from '../../../session/match/view.js';
import { MENU } from '../../../text/battle.js';
import {
  calendarLines,
  describeAttempt,
  describeNextDaily,
  describeStreak,
  introduceDaily,
  dailyToShare,
} from '../../../text/modes/daily.js';
import { COMMANDS, helpFor, saying, type Context } from '../commands.js';
import type { Dialogue } from '../dialogue.js';
import { fireByLine, FIRING_HELP } from '../firing.js';
import { Narrator } from '../narrator.js';
import { readSaves } from '../read-saves.js';
import { fleetReport } from '../reports.js';
import { tellSkill } from '../review.js';
import type { ModeHooks } from './mode.js';

const SHARE_HELP = 'share: once it is over, the lines to share, with a mark for each shot';

const helpLines = (isScored: boolean): string[] => [
  FIRING_HELP,
  COMMANDS.launch.help,
  '2 or scores: your shots in order',
  '3 or boards: your hits [x] and misses [0]',
  ...helpFor(['quit', 'status', 'last']),
  'row 5: your shots in that row',
  ...helpFor(['column', 'cell']),
  `resign: give up and see the fleet${isScored ? '; it ends a streak' : ''}`,
  ...helpFor(['replay', 'home']),
  SHARE_HELP,
];

async function tellShare({ io, games, match }: Context): Promise<void> {
  const result = await games.modes.daily.result(match.view().id);
  if (!result) return io.say('There is nothing to share until the game is over.');
  const { streak } = games.modes.daily.progress(await readSaves(io, games));
  io.say('To share:', ...dailyToShare(result, streak, games.settings.current().ascii));
}

async function tellResult(context: Context, view: MatchView): Promise<void> {
  const { io, games } = context;
  const result = await games.modes.daily.result(view.id);
  if (!result) return;
  io.say(`${describeAttempt(result)}.`, fleetReport(view, 1));
  const progress = games.modes.daily.progress(await readSaves(io, games));
  io.say(describeStreak(progress), ...(io.isBrief ? [] : calendarLines(progress)));
  if (io.isLive) io.say(describeNextDaily(progress, new Date()));
  if (io.isBrief) io.say('For the marks to share, type share.');
  else await tellShare(context);
  await tellSkill(io, games, view);
}

function promptFor(io: Dialogue, { game }: MatchView): string {
  const { outcome, charts } = game;
  if (io.isBrief) return outcome ? 'Over.' : 'Fire?';
  if (outcome) return 'Game over. Type replay, home, or: 2 scores, 3 boards, 4 quit';
  return `Shot ${scoreOf(charts[0]).shots + 1}. Type a position, or: ${MENU.join(', ')}`;
}

/** An attempt at the daily challenge. */
export function dailyMode(context: Context): ModeHooks {
  const { io, match } = context;
  const narrator = new Narrator(io);
  return {
    introduction: ({ id, daily, game }) => introduceDaily(id, daily!, game),
    narrate: (view) => narrator.catchUp(view),
    prompt: (view) => ({ text: promptFor(io, view) }),
    onLine(line) {
      if (line) fireByLine(io, match, line);
    },
    ownCommands: [{ pattern: /^share$/, help: SHARE_HELP, run: tellShare }],
    overrides: {
      hint: saying('The daily challenge has no hints.'),
      fleet: saying('You have no fleet in the daily challenge: nobody fires back.'),
      rematch: saying(
        `There is one fleet a day.${suggestion('To practise on an earlier one:', 'daily --date YYYY-MM-DD')}`,
      ),
      help: saying(...helpLines(match.view().daily!.scored)),
    },
    ending: (view) => tellResult(context, view),
  };
}
