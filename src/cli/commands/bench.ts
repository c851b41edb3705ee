import { appendFileSync, createReadStream, openSync } from 'node:fs';
import { resolve } from 'node:path';
import { Option, type Command } from 'commander';
import {
  HIDERS,
  SHOOTERS,
  type BenchPlan,
  type Hider,
  type SearchOptions,
  type Shooter,
} from '../../arena/plans.js';
import { checkRules } from '../../game/limits.js';
import type { Rules } from '../../game/rules.js';
import { describeFileError, errorCode } from '../../io/storage/file-errors.js';
import { Failure, UsageError } from '../errors.js';
import { addRuleOptions, choice, parseSeed, rulesFrom, type RuleFlags } from '../game-options.js';
import { addRunOptions, parseGames, runAndReport, type RunFlags } from './batch-options.js';

interface BenchFlags extends RuleFlags, RunFlags, SearchOptions {
  readonly level: Shooter;
  readonly hider: Hider;
  readonly fleets?: string;
  readonly games?: number;
  readonly seed: number;
  readonly learn?: boolean;
  readonly match?: number;
  readonly trace?: string;
}

const DEFAULT_GAMES = 1000;

export function addBenchCommand(program: Command): void {
  const command = program
    .command('bench')
    .description('measure the computer: the shots it needs, and its time a move')
    .addOption(choice('--level <level>', 'who shoots', SHOOTERS).default('hard'))
    .addOption(choice('--hider <level>', 'who lays the fleets', HIDERS).default('uniform'))
    .addOption(new Option('--fleets <file>', 'a fleet a line, like A1-A5 C3-F3').conflicts('hider'))
    .option('--games <N>', `${DEFAULT_GAMES}, or one a line of --fleets`, parseGames)
    .option('--seed <N>', 'decides the fleets and the shots', parseSeed, 1)
    .option('--learn', 'hard remembers the fleets of earlier games')
    .option(
      '--match <N>',
      'forget every N games; till then --hider hard sees the hunts',
      parseGames,
    )
    .option('--trace <file>', "write each game's fleet and shots as a JSON line");
  addRuleOptions(addRunOptions(command)).action(() => bench(command.optsWithGlobals<BenchFlags>()));
}

async function bench(flags: BenchFlags): Promise<void> {
  const { BenchTally, describeBench } = await import('../../arena/bench/bench.js');
  const rules = rulesFrom(flags);
  const fleets = await fleetsFrom(flags, rules);
  const games = flags.games ?? (typeof fleets === 'string' ? DEFAULT_GAMES : fleets.length);
  const { level, seed, learn = false, match = null, expect, effort } = flags;

  const trace = flags.trace === undefined ? undefined : openTrace(flags.trace);
  const plan = { rules, level, fleets, games, seed, learn, match, expect, effort };
  await runAndReport(plan, flags, () => new BenchTally(plan, trace), describeBench);
}

async function fleetsFrom(flags: BenchFlags, rules: Rules): Promise<BenchPlan['fleets']> {
  const { fleets: path, hider, trace } = flags;
  if (hider === 'spaced' && !checkRules({ ...rules, spacing: 'apart' }).ok) {
    throw new UsageError('This fleet has no room to be spaced: use a larger grid or fewer ships.');
  }
  if (path === undefined) return hider;
  if (trace !== undefined && resolve(trace) === resolve(path)) {
    throw new UsageError('--trace would overwrite the --fleets file: give it another name.');
  }
  const { MOST_FLEET_BYTES, parseFleetFile } = await import('../../arena/bench/fleet-file.js');
  const { buffer } = await import('node:stream/consumers');
  // One byte too many, and no more: a pipe or a device has no size to go by, and may never end.
  const stream = createReadStream(path, { end: MOST_FLEET_BYTES });
  const bytes = await buffer(stream).catch((error: unknown) => refuseFile(path, 'read', error));
  const fleets = parseFleetFile(rules, bytes);
  if (fleets.ok) return fleets.value;
  throw new UsageError(`${path} ${fleets.error}`);
}

function refuseFile(path: string, verb: 'read' | 'written', error: unknown): never {
  const cause = errorCode(error) === 'EISDIR' ? 'it is a folder' : describeFileError(error);
  throw new Failure(`${path} could not be ${verb}: ${cause}. Name another file.`);
}

/** Opens the file at once, so that a bad name does not cost a long run. */
function openTrace(path: string): (line: string) => void {
  const writing = <T>(action: () => T): T => {
    try {
      return action();
    } catch (error) {
      return refuseFile(path, 'written', error);
    }
  };
  const file = writing(() => openSync(path, 'w'));
  return (line) => writing(() => appendFileSync(file, `${line}\n`));
}
