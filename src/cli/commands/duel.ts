import { InvalidArgumentError, type Command } from 'commander';
import { SHOOTERS, type SearchOptions } from '../../arena/bench/plan.js';
import { parseSideName, type SideName } from '../../arena/duel/plan.js';
import type { Pair } from '../../game/seat.js';
import { oneOf } from '../../text/words.js';
import { addRuleOptions, parseSeed, rulesFrom, type RuleFlags } from '../game-options.js';
import {
  addRunOptions,
  countUpTo,
  parseGames,
  runAndReport,
  type RunFlags,
} from './batch-options.js';

interface DuelFlags extends RuleFlags, RunFlags, SearchOptions {
  readonly games?: number;
  readonly match: number;
  readonly seed: number;
  readonly timeout: number;
}

const DEFAULT_GAMES = 100;
const SIDES = oneOf([...SHOOTERS, 'exec:COMMAND']);

function parseSide(text: string): SideName {
  const name = parseSideName(text);
  if (name) return name;
  throw new InvalidArgumentError(`Use ${SIDES}, as in "exec:python3 bot.py".`);
}

export function addDuelCommand(program: Command): void {
  const command = program
    .command('duel')
    .description('play two computers or bots against each other')
    .argument('<A>', SIDES, parseSide)
    .argument('<B>', 'the same choices', parseSide)
    .option('--games <N>', `${DEFAULT_GAMES}, or one match if that is longer`, parseGames)
    .option('--match <N>', 'players remember for so many games', parseGames, 1)
    .option('--seed <N>', 'decides our fleets and shots', parseSeed, 1)
    .option(
      '--timeout <seconds>',
      'a bot that is silent for longer forfeits',
      countUpTo(86_400),
      10,
    );
  addRuleOptions(addRunOptions(command)).action((a: SideName, b: SideName) =>
    duel([a, b], command.optsWithGlobals<DuelFlags>()),
  );
}

async function duel(sides: Pair<SideName>, flags: DuelFlags): Promise<void> {
  const { describeDuel, runDuel } = await import('../../arena/duel/duel.js');
  const { match, seed, expect, effort, timeout } = flags;
  const games = flags.games ?? Math.max(DEFAULT_GAMES, match);
  const plan = {
    rules: rulesFrom(flags),
    sides,
    games,
    match,
    seed,
    searchOptions: { expect, effort },
    timeoutSeconds: timeout,
  };
  await runAndReport(
    games,
    flags,
    (options, onForfeit) => runDuel(plan, { ...options, onForfeit }),
    describeDuel,
  );
}
