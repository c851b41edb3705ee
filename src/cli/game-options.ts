import { InvalidArgumentError, Option, type Command } from 'commander';
import { LEVELS, type Level } from '../game/player.js';
import { PRESET_NAMES, PRESETS, type PresetName } from '../game/presets.js';
import { OUT_OF_TURNS, PLACEMENTS, SHOT_RULES, SPACINGS, type Rules } from '../game/rules.js';
import type { GameSetup } from '../record/record.js';
import { applyRuleOptions, type RuleOptions } from '../parse/rule-options.js';
import { parsePlayers, type Opponent } from '../forms/setup.js';
import { orFail, UsageError } from './errors.js';

export interface RuleFlags extends RuleOptions {
  readonly rules: PresetName;
}

export interface GameFlags extends RuleFlags {
  readonly vs?: 'human' | Level;
  readonly names?: string;
  readonly first: '1' | '2';
  readonly seed?: number;
}

export function choice(flags: string, help: string, choices: readonly string[]): Option {
  return new Option(flags, help).choices(choices);
}

export function parseSeed(text: string): number {
  if (/^-?\d{1,15}$/.test(text)) return Number(text) || 0;
  throw new InvalidArgumentError('Use a whole number of up to 15 digits.');
}

export function addRuleOptions(command: Command): Command {
  return command
    .addOption(choice('--rules <preset>', 'the rules', PRESET_NAMES).default('classic'))
    .optionsGroup('Over the preset:')
    .option('--size <WxH>', 'the grid, 5 to 26 cells a side')
    .option('--fleet <lengths>', 'the lengths of 1 to 20 ships, like 5,4,3')
    .addOption(choice('--spacing <rule>', 'whether ships may touch', SPACINGS))
    .addOption(choice('--placement <rule>', 'who places the ships', PLACEMENTS))
    .addOption(choice('--shots <rule>', 'the shots in a turn', SHOT_RULES))
    .option('--turns <N>', 'turns for each player, or none')
    .addOption(choice('--out-of-turns <rule>', 'who wins when they run out', OUT_OF_TURNS))
    .option('--name-hits', 'a hit names the ship that it struck');
}

export function addGameOptions(command: Command): Command {
  command
    .addOption(choice('--vs <opponent>', 'who Player 2 is', ['human', ...LEVELS]))
    .option('--names <A,B>', "the players' names")
    .addOption(choice('--first <player>', 'who fires first', ['1', '2']).default('1'))
    .option('--seed <N>', 'makes random fleets and the computer repeat', parseSeed);
  return addRuleOptions(command);
}

export function rulesFrom(flags: RuleFlags): Rules {
  return orFail(applyRuleOptions(PRESETS[flags.rules], flags), UsageError);
}

export function setupFrom(flags: GameFlags, opponent: Opponent): GameSetup {
  const names = flags.names?.split(',').map((name) => name || undefined) ?? [];
  if (names.length > 2) throw new UsageError('--names takes one or two names, like Ann,Ben.');
  return {
    rules: rulesFrom(flags),
    players: orFail(parsePlayers(opponent, names), UsageError),
    first: flags.first === '2' ? 1 : 0,
    seed: flags.seed ?? null,
  };
}
