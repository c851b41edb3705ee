import type { Command } from 'commander';
import { SHOOTERS, type SearchOptions, type Shooter } from '../../arena/plans.js';
import { fail } from '../../game/result.js';
import { commandLine } from '../../session/command-line.js';
import { LineSplitter, type SplitLine } from '../../text/lines.js';
import { Failure } from '../errors.js';
import { choice, parseSeed } from '../game-options.js';
import { addSearchOptions } from './batch-options.js';

interface BotFlags extends SearchOptions {
  readonly level: Shooter;
  readonly seed?: number;
}

// Far more than any message, so that a later arena has room for keys that we ignore.
const LONGEST_LINE = 1_000_000;

export function addBotCommand(program: Command): void {
  const command = program
    .command('bot')
    .description('be a bot for another program, in JSON lines')
    .addOption(choice('--level <level>', 'who plays', SHOOTERS).default('hard'))
    .option('--seed <N>', 'makes its fleets and shots repeat', parseSeed);
  addSearchOptions(command).action(serve);
}

/** Leaving the loop closes the input, so an arena that keeps it open still sees the bot exit. */
async function* linesOf(input: NodeJS.ReadStream): AsyncGenerator<SplitLine> {
  const splitter = new LineSplitter(LONGEST_LINE);
  for await (const chunk of input.setEncoding('utf8')) yield* splitter.push(chunk as string);
  yield* splitter.end();
}

async function serve({ level, expect, effort, seed }: BotFlags): Promise<void> {
  const { ComputerBot } = await import('../../arena/bots/computer-bot.js');
  const bot = new ComputerBot(level, { expect, effort }, seed ?? null);
  if (process.stdin.isTTY)
    console.error(`Waiting for JSON lines from an arena, such as: ${commandLine('duel')}`);
  let number = 0;
  for await (const { text, isCut } of linesOf(process.stdin)) {
    const reply = isCut ? fail(`is longer than ${LONGEST_LINE} characters.`) : bot.onMessage(text);
    number++;
    if (!reply.ok) throw new Failure(`Line ${number} ${reply.error}`);
    if (reply.value) process.stdout.write(reply.value);
  }
}
