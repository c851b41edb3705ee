import type { Command } from 'commander';
import { bestScoreOf, voyagesAmong, type Voyage } from '../../session/modes/voyage/voyages.js';
import { asJson } from '../../text/lines.js';
import { parseVoyageNumber } from '../../text/modes/voyage.js';
import type { GlobalFlags } from '../environment.js';
import { orFail, UsageError } from '../errors.js';
import { openGames, runFrontEnd } from '../front-end.js';
import { readSaves, warnOfDamage } from '../read-saves.js';

function voyagesJson(voyages: readonly Voyage[]): object {
  return {
    best: bestScoreOf(voyages),
    voyages: voyages.map(({ number, beaten, lives }) => ({
      number,
      beaten,
      lives,
      status: lives > 0 ? 'sailing' : 'over',
    })),
  };
}

export function addVoyageCommand(program: Command): void {
  program
    .command('voyage')
    .description('sail against endless enemies, and work out their habits from old charts')
    .option('--seed <N>', "the voyage's number (default: the one under way, or a random one)")
    .option('--json', 'play nothing: print your best, and every voyage')
    .action(async ({ seed, json }: { seed?: string; json?: boolean }) => {
      const flags = program.opts<GlobalFlags>();
      const number = seed === undefined ? seed : orFail(parseVoyageNumber(seed), UsageError);
      const games = openGames(flags);
      const saves = await readSaves(games);
      warnOfDamage(saves);
      if (json) return console.log(asJson(voyagesJson(voyagesAmong(saves))));
      const match = orFail(games.modes.voyage.open(saves, number));
      await runFrontEnd(flags, games, { screen: 'game', match });
    });
}
