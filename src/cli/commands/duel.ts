import { InvalidArgumentError, type Command } from 'commander';
import {
  parseSideName,
  SHOOTERS,
  stageOfSide,
  type SearchOptions,
  type SideName,
} from '../../arena/plans.js';
import { RULE_TABLE, rulesKey } from '../../game/rule-table.js';
import type { Rules } from '../../game/rules.js';
import type { Pair } from '../../game/seat.js';
import { STAGES } from '../../session/modes/campaign/stages.js';
import { oneOf } from '../../text/words.js';
import { UsageError } from '../errors.js';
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
const SIDES = oneOf([...SHOOTERS, `campaign:1 to campaign:${STAGES.length}`, 'exec:COMMAND']);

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
    duel([a, b], rulesOfDuel([a, b], command), command.optsWithGlobals<DuelFlags>()),
  );
}

/** An enemy of the campaign plays only by its stage's rules. */
function rulesOfDuel(sides: Pair<SideName>, command: Command): Rules {
  const [stage, other = stage] = sides.flatMap((side) => stageOfSide(side) ?? []);
  if (!stage || !other) return rulesFrom(command.opts<RuleFlags>());
  if (rulesKey(stage.rules) !== rulesKey(other.rules))
    throw new UsageError(
      `Stages ${stage.number} and ${other.number} have different rules, so their enemies cannot meet.`,
    );
  const ruleFlags = ['rules', ...RULE_TABLE.map(({ id }) => id)];
  if (ruleFlags.some((id) => command.getOptionValueSource(id) === 'cli'))
    throw new UsageError(
      `Stage ${stage.number} has rules of its own. Leave out the options that set rules.`,
    );
  return stage.rules;
}

async function duel(sides: Pair<SideName>, rules: Rules, flags: DuelFlags): Promise<void> {
  const { describeDuel, DuelTally } = await import('../../arena/duel/duel.js');
  const { match, seed, expect, effort, timeout } = flags;
  const games = flags.games ?? Math.max(DEFAULT_GAMES, match);
  const plan = { rules, sides, games, match, seed, expect, effort, timeoutSeconds: timeout };
  await runAndReport(plan, flags, (note) => new DuelTally(plan, note), describeDuel);
}
