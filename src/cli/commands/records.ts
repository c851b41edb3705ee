import type { Command } from 'commander';
import { statsOf, type Stats } from '../../analysis/stats.js';
import { gameKind } from '../../game/player.js';
import { presetOf } from '../../game/presets.js';
import { isFinished } from '../../library/library.js';
import type { SaveSummary } from '../../record/summary.js';
import { describeListing, formatMoment, NO_SAVES, statusOf } from '../../text/listing.js';
import { rulesFlags } from '../../text/rules.js';
import { describeStats } from '../../text/stats.js';
import { table } from '../../text/columns.js';
import type { GlobalFlags } from '../environment.js';
import { orFail } from '../errors.js';
import { openLibrary, runFrontEnd } from '../front-end.js';

function listingJson(listing: SaveSummary): object {
  const { id } = listing;
  const status = statusOf(listing);
  if ('damage' in listing) {
    return { id, kind: null, rules: null, players: [], status, shots: [], problem: listing.damage };
  }
  return {
    id,
    kind: gameKind(listing.players),
    rules: presetOf(listing.rules),
    players: listing.players.map((player) => player.name),
    status,
    shots: listing.shots,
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

function statsJson({ player, rules, ...figures }: Stats): object {
  return { player, rules: presetOf(rules), options: rulesFlags(rules), ...figures };
}

const asJson = (data: object): string => JSON.stringify(data, null, 2);

/** The commands that read saved games. */
export function addRecordCommands(program: Command): void {
  const listings = (): SaveSummary[] => orFail(openLibrary(program.opts()).list());

  program
    .command('list')
    .description('list the saved games, latest first')
    .option('--json', 'print JSON')
    .action(({ json }: { json?: boolean }) => {
      const games = listings();
      console.log(json ? asJson(games.map(listingJson)) : listingLines(games).join('\n'));
    });

  program
    .command('replay [id]')
    .description('step through a finished game, with the coach')
    .action((id: string | undefined) => {
      const flags = program.opts<GlobalFlags>();
      const library = openLibrary(flags);
      return runFrontEnd(flags, library, { screen: 'replay', game: orFail(library.finished(id)) });
    });

  program
    .command('stats')
    .description('show records by player and rules')
    .option('--json', 'print JSON')
    .action(({ json }: { json?: boolean }) => {
      const games = listings();
      for (const game of games) if ('damage' in game) console.error(`Not counted: ${game.damage}`);
      const stats = statsOf(games.filter(isFinished));
      console.log(json ? asJson(stats.map(statsJson)) : describeStats(stats).join('\n'));
    });
}
