import { InvalidArgumentError, type Command } from 'commander';
import { isDate } from '../../session/dates.js';
import type { Dailies } from '../../session/modes/daily/dailies.js';
import type { DailyAttempt, DailyProgress } from '../../session/modes/daily/streak.js';
import { asJson } from '../../text/lines.js';
import { dailyToShare } from '../../text/modes/daily.js';
import type { GlobalFlags } from '../environment.js';
import { Failure, orFail, UsageError } from '../errors.js';
import { openGames, runFrontEnd } from '../front-end.js';
import { readSaves, warnOfDamage } from '../read-saves.js';

function parseDate(text: string): string {
  if (isDate(text)) return text;
  throw new InvalidArgumentError('Use a real date, as YYYY-MM-DD.');
}

async function dailyJson(
  dailies: Dailies,
  date: string,
  tries: readonly DailyAttempt[],
  { scored, streak, bestStreak }: DailyProgress,
): Promise<object> {
  const one = scored.get(date);
  const result = one && (await dailies.result(one.id));
  return {
    date,
    id: one?.id ?? null,
    status: one?.status ?? 'unplayed',
    shots: one?.shots ?? null,
    par: result?.par ?? null,
    share: result ? dailyToShare(result, streak).join('\n') : null,
    practice: tries
      .filter(({ scored }) => !scored)
      .map(({ id, status, shots, par }) => ({ id, status, shots, par })),
    streak,
    bestStreak,
  };
}

export function addDailyCommand(program: Command): void {
  program
    .command('daily')
    .description("play today's challenge: one hidden fleet, the same for everyone")
    .option('--date <YYYY-MM-DD>', "practise on an earlier day's fleet", parseDate)
    .option('--json', "play nothing: print that date's result and the streak")
    .action(async (options: { date?: string; json?: boolean }) => {
      const flags = program.opts<GlobalFlags>();
      const games = openGames(flags);
      const dailies = games.modes.daily;
      const { date = dailies.today(), json } = options;
      const saves = await readSaves(games);
      const Refusal = date > dailies.today() ? UsageError : Failure;
      const tries = orFail(dailies.attemptsAt(date, saves), Refusal);
      warnOfDamage(saves);
      if (json)
        return console.log(asJson(await dailyJson(dailies, date, tries, dailies.progress(saves))));
      const match = orFail(dailies.open(saves, date));
      await runFrontEnd(flags, games, { screen: 'game', match });
    });
}
