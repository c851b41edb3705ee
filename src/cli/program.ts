import { Command, InvalidArgumentError, type OutputConfiguration } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { commandLine, setCommandLine } from '../session/command-line.js';
import { KEY_SCHEMES, LETTER_SIDES, THEMES } from '../session/settings.js';
import { printable, quoted } from '../text/printable.js';
import { capitalized, oneOf } from '../text/words.js';
import { addAdviseCommand } from './commands/advise.js';
import { addBenchCommand } from './commands/bench.js';
import { addBotCommand } from './commands/bot.js';
import { addChallengeCommands } from './commands/challenge.js';
import { addCampaignCommand } from './commands/campaign.js';
import { addDailyCommand } from './commands/daily.js';
import { addDuelCommand } from './commands/duel.js';
import { addFileCommands } from './commands/files.js';
import { addPlayCommands } from './commands/play.js';
import { addRecordCommands } from './commands/records.js';
import { addVoyageCommand } from './commands/voyage.js';
import { ownCommandLine, type GlobalFlags } from './environment.js';
import { UsageError } from './errors.js';
import { openGames, runFrontEnd } from './front-end.js';
import { choice } from './game-options.js';

/** `help` is the words that ask for the help to look at. */
function errorsAsSentences(help: string): OutputConfiguration {
  return {
    outputError(text, write) {
      const cause = printable(text.replace(/^error: /, '')).trim();
      write(`${capitalized(cause)}${/[.)]$/.test(cause) ? '' : '.'} See: ${commandLine(help)}\n`);
    },
  };
}

/** An unset shell variable must not send a script's games to the player's own folder. */
function parseFolder(text: string): string {
  if (text === '') throw new InvalidArgumentError('Name a folder.');
  return text;
}

export function createProgram(): Command {
  const program = new Command('battleship')
    .description('Battleship in the terminal. With no command, opens the home screen.')
    .option('--saves <dir>', 'the folder of saved games', parseFolder)
    .option('--plain', 'lines of text, for screen readers and pipes')
    .option('--brief', 'plain mode with short prompts and no grids, for listening')
    .option('--no-brief', 'full prompts, whatever the setting')
    .option('--ascii', 'draw with ASCII only')
    .option('--no-color', 'draw without colour')
    .addOption(choice('--theme <name>', 'the colours', THEMES))
    .addOption(choice('--keys <scheme>', 'letters type a column, or move as in vi', KEY_SCHEMES))
    .addOption(choice('--letters <side>', 'what the letters label on a grid', LETTER_SIDES))
    .option('--no-mouse', 'leave the mouse to the terminal')
    .option('--no-animation', 'show results at once')
    .version(manifest.version)
    .helpCommand(true)
    .addHelpText(
      'after',
      () => `\nA command has options of its own, such as: ${commandLine('new --help')}`,
    )
    .configureHelp({ showGlobalOptions: true })
    .configureOutput(errorsAsSentences('--help'))
    .exitOverride();
  setCommandLine((words) => ownCommandLine(words.endsWith('--help') ? {} : program.opts(), words));
  addPlayCommands(program);
  addChallengeCommands(program);
  addCampaignCommand(program);
  addVoyageCommand(program);
  addDailyCommand(program);
  addAdviseCommand(program);
  addRecordCommands(program);
  addFileCommands(program);
  program.commandsGroup('For people who write bots:');
  addBenchCommand(program);
  addDuelCommand(program);
  addBotCommand(program);
  for (const command of program.commands) {
    command.configureOutput(errorsAsSentences(`${command.name()} --help`));
  }
  // Only now, or the commands would inherit it and let stray words pass.
  return program.allowExcessArguments().action((flags: GlobalFlags) => {
    const [word] = program.args;
    if (word === undefined) return runFrontEnd(flags, openGames(flags), { screen: 'home' });
    const commands = oneOf(program.commands.map((command) => command.name()));
    throw new UsageError(`There is no command ${quoted(word)}. Use ${commands}.`);
  });
}
