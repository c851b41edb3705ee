import { InvalidArgumentError, Option, type Command } from 'commander';
import { LEVELS, type Level } from '../game/player.js';
import { PRESET_NAMES, PRESETS, type PresetName } from '../game/presets.js';
import { isSwitch, RULE_TABLE } from '../game/rule-table.js';
import type { Rules } from '../game/rules.js';
import { foldTyped } from '../game/typed.js';
import type { GameSetup } from '../session/record.js';
import type { Settings } from '../session/settings.js';
import { applyRuleOptions, type RuleOptions } from '../text/forms/rule-fields.js';
import { parsePlayers, type Opponent } from '../text/forms/setup.js';
import { orFail, UsageError } from './errors.js';

export interface RuleFlags extends RuleOptions {
  readonly rules: PresetName;
}

export interface GameFlags extends RuleFlags {
  readonly vs?: 'human' | Level;
  readonly names?: string;
  readonly name1?: string;
  readonly name2?: string;
  readonly first: '1' | '2';
  readonly seed?: number;
}

export function choice(flags: string, help: string, choices: readonly string[]): Option {
  return new Option(flags, help).choices(choices);
}

export function parseSeed(text: string): number {
  const digits = foldTyped(text);
  if (/^-?\d{1,15}$/.test(digits)) return Number(digits) || 0;
  throw new InvalidArgumentError('Use a whole number of up to 15 digits.');
}

/** `defaults` are for a command whose usual game is not `classic`: a preset, and rules by id. */
export function addRuleOptions(command: Command, defaults: Partial<RuleFlags> = {}): Command {
  command
    .addOption(
      choice('--rules <preset>', 'the rules', PRESET_NAMES).default(defaults.rules ?? 'classic'),
    )
    .optionsGroup('Over the preset:');
  for (const rule of RULE_TABLE) {
    const option = new Option(rule.flag, rule.flagHelp).default(defaults[rule.id]);
    if (rule.choices && !rule.typed && !isSwitch(rule)) option.choices(Object.keys(rule.choices));
    command.addOption(option);
  }
  return command;
}

export function addGameOptions(command: Command): Command {
  command
    .addOption(choice('--vs <opponent>', 'who Player 2 is', ['human', ...LEVELS]))
    .option('--names <A,B>', "the players' names")
    .option('--name1 <name>', "Player 1's name, over --names")
    .option('--name2 <name>', "Player 2's name, over --names")
    .addOption(choice('--first <player>', 'who fires first', ['1', '2']).default('1'))
    .option('--seed <N>', 'makes random fleets and the computer repeat', parseSeed);
  return addRuleOptions(command);
}

export function rulesFrom(flags: RuleFlags): Rules {
  return orFail(applyRuleOptions(PRESETS[flags.rules], flags), UsageError);
}

/** Those of `--names`, where either may be left empty. */
export function namesIn({ names }: GameFlags): (string | undefined)[] {
  return names?.split(/[,，、]/).map((name) => name || undefined) ?? [];
}

export function setupFrom(flags: GameFlags, opponent: Opponent, settings: Settings): GameSetup {
  const names = namesIn(flags);
  if (names.length > 2) throw new UsageError('--names takes one or two names, like Ann,Ben.');
  return {
    rules: rulesFrom(flags),
    players: orFail(
      parsePlayers(opponent, [flags.name1 ?? names[0], flags.name2 ?? names[1]], settings.name),
      UsageError,
    ),
    first: flags.first === '2' ? 1 : 0,
    seed: flags.seed ?? null,
  };
}
