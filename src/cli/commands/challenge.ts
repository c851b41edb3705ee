import type { Command } from 'commander';
import { suitsChallenge } from '../../session/modes/challenge/save.js';
import { ownName } from '../../session/settings.js';
import { acceptLine, readChallengeLine, sendChallenge } from '../../text/modes/challenge.js';
import { parseName } from '../../text/names.js';
import { defaultName } from '../../text/words.js';
import type { GlobalFlags } from '../environment.js';
import { Failure, orFail, UsageError } from '../errors.js';
import { openGames, runFrontEnd } from '../front-end.js';
import { addGameOptions, namesIn, rulesFrom, type GameFlags } from '../game-options.js';
interface ChallengeFlags extends GameFlags {
  readonly name?: string;
}

/** The two ends of a battle that travels as lines of text. */
export function addChallengeCommands(program: Command): void {
  const challenge = program
    .command('challenge')
    .description('hide a fleet, and get a line that a friend can play on any day')
    .option('--name <name>', 'your name');
  // They are accepted as for any game, but the friend names themselves and fires first.
  for (const option of addGameOptions(challenge).options) {
    option.hideHelp(['vs', 'first', 'names', 'name1', 'name2'].includes(option.name()));
  }
  challenge.action((options: ChallengeFlags) => {
    if (options.vs && options.vs !== 'human') {
      throw new UsageError('A challenge is for a friend: leave out --vs.');
    }
    if (options.first === '1' && challenge.getOptionValueSource('first') === 'cli') {
      throw new UsageError('In a challenge your friend fires first: leave out --first.');
    }
    const rules = rulesFrom(options);
    const flags = program.opts<GlobalFlags>();
    const games = openGames(flags);
    const typed = options.name ?? options.name1 ?? namesIn(options)[0];
    const name = orFail(parseName(typed ?? ownName(games.settings.current())), UsageError);
    const Refusal = suitsChallenge(rules) ? Failure : UsageError;
    const match = orFail(sendChallenge(games, rules, name, options.seed), Refusal);
    return runFrontEnd(flags, games, { screen: 'game', match });
  });

  program
    .command('accept <line...>')
    .description('play the line that a friend sent: a challenge, a reply or a result')
    .option('--name <name>', 'your name')
    .action((words: string[], options: { name?: string }) => {
      const line = words.join(' ');
      orFail(readChallengeLine(line), UsageError);
      const flags = program.opts<GlobalFlags>();
      const games = openGames(flags);
      const own = games.settings.current().name || defaultName(1);
      const name = orFail(parseName(options.name ?? own), UsageError);
      return runFrontEnd(flags, games, {
        screen: 'game',
        match: orFail(acceptLine(games, line, name)),
      });
    });
}
