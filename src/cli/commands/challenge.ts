import type { Command } from 'commander';
import { suitsChallenge } from '../../session/modes/challenge/save.js';
import { ownName } from '../../session/settings.js';
import { readChallengeLines } from '../../text/modes/challenge-lines.js';
import { parseName } from '../../text/names.js';
import { acceptLine } from '../../ui/forms/sent.js';
import { sendChallenge } from '../../ui/forms/start.js';
import { Failure, orFail, UsageError } from '../errors.js';
import { playGame } from '../front-end.js';
import { addGameOptions, namesIn, rulesFrom, type GameFlags } from '../game-options.js';

interface ChallengeFlags extends GameFlags {
  readonly name?: string;
}

function givenName(typed: string | undefined): string | undefined {
  return typed === undefined ? undefined : orFail(parseName(typed), UsageError);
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
    const typed = givenName(options.name ?? options.name1 ?? namesIn(options)[0]);
    return playGame(
      program.opts(),
      (games) =>
        sendChallenge(games, rules, typed ?? ownName(games.settings.current()), options.seed),
      suitsChallenge(rules) ? Failure : UsageError,
    );
  });

  program
    .command('accept <line...>')
    .description('play the line that a friend sent: a challenge, a reply or a result')
    .option('--name <name>', 'your name')
    .action((words: string[], options: { name?: string }) => {
      const line = words.join(' ');
      orFail(readChallengeLines(line), UsageError);
      const typed = givenName(options.name);
      return playGame(program.opts(), (games, saves) =>
        acceptLine(games, saves, line, typed ?? (games.settings.current().name || undefined)),
      );
    });
}
