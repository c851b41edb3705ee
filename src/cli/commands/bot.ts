import type { Command } from 'commander';
import { SHOOTERS, type SearchOptions, type Shooter } from '../../arena/bench/plan.js';
import { Failure } from '../errors.js';
import { choice, parseSeed } from '../game-options.js';
import { addSearchOptions } from './batch-options.js';

interface BotFlags extends SearchOptions {
  readonly level: Shooter;
  readonly seed?: number;
}

export function addBotCommand(program: Command): void {
  const command = program
    .command('bot')
    .description('be a bot for another program, in JSON lines')
    .addOption(choice('--level <level>', 'who plays', SHOOTERS).default('hard'))
    .option('--seed <N>', 'makes its fleets and shots repeat', parseSeed);
  addSearchOptions(command).action(serve);
}

async function serve({ level, expect, effort, seed }: BotFlags): Promise<void> {
  const { createInterface } = await import('node:readline');
  const { ComputerBot } = await import('../../arena/bots/computer-bot.js');
  const bot = new ComputerBot(level, { expect, effort }, seed ?? null);
  if (process.stdin.isTTY)
    console.error('Waiting for JSON lines from an arena, such as: battleship duel');
  let number = 0;
  for await (const line of createInterface({ input: process.stdin })) {
    const reply = bot.onMessage(line);
    number++;
    if (!reply.ok) {
      // An arena that keeps the input open must still see the bot exit.
      process.stdin.destroy();
      throw new Failure(`Line ${number} ${reply.error}`);
    }
    if (reply.value) process.stdout.write(reply.value);
  }
}
