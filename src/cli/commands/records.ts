import { InvalidArgumentError, type Command } from 'commander';
import { scaleFor } from '../../ai/coach/skill.js';
import { presetOf } from '../../game/presets.js';
import { latestToReview, skillTrend } from '../../session/skill-trend.js';
import { statsOf, type Stats, type Skills } from '../../session/stats.js';
import type { SaveSummary } from '../../session/summary.js';
import { table } from '../../text/columns.js';
import { asJson } from '../../text/lines.js';
import { describeListing, formatMoment, NO_SAVES, statusOf } from '../../text/listing.js';
import { describeUncounted } from '../../text/reading.js';
import { rulesFlags } from '../../text/rules.js';
import { describeStats } from '../../ui/plain/stats.js';
import type { GlobalFlags } from '../environment.js';
import { orFail } from '../errors.js';
import { openGames, runFrontEnd } from '../front-end.js';
import { readSaves } from '../read-saves.js';

function listingJson(listing: SaveSummary): object {
  const { id } = listing;
  const status = statusOf(listing);
  if ('damage' in listing) {
    return { id, kind: null, rules: null, players: [], status, shots: [], problem: listing.damage };
  }
  return {
    id,
    kind: listing.mode,
    rules: presetOf(listing.rules),
    players: listing.players.map((player) => player.name),
    status,
    shots: listing.shots,
    copyOf: listing.copyOf,
  };
}

function listingLines(listings: readonly SaveSummary[]): string[] {
  if (listings.length === 0) return [NO_SAVES];
  const rows = listings.map((listing) => [
    listing.id,
    'damage' in listing ? '' : formatMoment(listing.playedAt),
    statusOf(listing),
    describeListing(listing),
  ]);
  return table([['ID', 'PLAYED', 'STATUS', 'GAME'], ...rows]);
}

function statsJson(stats: Stats, skills: Skills): object {
  const { player, rules, played: _played, ...figures } = stats;
  const trend = skillTrend(stats, skills);
  const skill = trend && { ...trend, scale: scaleFor(rules) };
  const { campaign, ...usual } = stats.against;
  const against = campaign.games > 0 ? stats.against : usual;
  return { player, rules: presetOf(rules), options: rulesFlags(rules), ...figures, against, skill };
}

function parseCount(text: string): number {
  if (/^\d{1,6}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Use a whole number, or 0 for none.');
}

/** The commands that read saved games. */
export function addRecordCommands(program: Command): void {
  program
    .command('list')
    .description('list the saved games, latest first')
    .option('--json', 'print JSON')
    .action(async ({ json }: { json?: boolean }) => {
      const saves = await readSaves(openGames(program.opts()));
      console.log(json ? asJson(saves.map(listingJson)) : listingLines(saves).join('\n'));
    });

  program
    .command('replay [id]')
    .description('step through a finished game, with the coach')
    .option('--try', 'go straight to trying your mistakes again')
    .action(async (id: string | undefined, options: { try?: boolean }) => {
      const flags = program.opts<GlobalFlags>();
      const games = openGames(flags);
      const game = orFail(
        id === undefined ? games.finishedLast(await readSaves(games)) : games.finished(id),
      );
      return runFrontEnd(flags, games, {
        screen: 'replay',
        game,
        tryAgain: options.try ?? false,
      });
    });

  program
    .command('drill')
    .description('find a better shot in five positions from your latest games')
    .action(() => {
      const flags = program.opts<GlobalFlags>();
      return runFrontEnd(flags, openGames(flags), { screen: 'drill' });
    });

  program
    .command('stats')
    .description('show records by player and rules')
    .option('--json', 'print JSON')
    .option(
      '--review <N>',
      'score the skill of the latest N games (default: as many as are quick)',
      parseCount,
    )
    .action(async ({ json, review }: { json?: boolean; review?: number }) => {
      const games = openGames(program.opts());
      const saves = await readSaves(games);
      for (const line of describeUncounted(saves)) console.error(line);
      const stats = statsOf(saves);
      const skills = await games.skills(latestToReview(stats, review));
      const { brief } = games.settings.current();
      if (json) console.log(asJson(stats.map((record) => statsJson(record, skills))));
      else console.log(describeStats(stats, skills, brief, saves).join('\n'));
    });
}
