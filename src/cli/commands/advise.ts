import type { Command } from 'commander';
import { ADVICE_DEFAULTS } from '../../forms/advice.js';
import { EXPECTS, type Expect } from '../../opponent/people.js';
import type { GlobalFlags } from '../environment.js';
import { openLibrary, runFrontEnd } from '../front-end.js';
import { addRuleOptions, choice, parseSeed, rulesFrom, type RuleFlags } from '../game-options.js';

export function addAdviseCommand(program: Command): void {
  const command = program
    .command('advise')
    .description('get advice in a game on a real board, on paper or on a phone')
    .addOption(
      choice('--expect <fleet>', 'whose fleet to expect', EXPECTS).default(ADVICE_DEFAULTS.expect),
    )
    .option('--seed <N>', 'makes the advice and your own fleet repeat', parseSeed);
  addRuleOptions(command, ADVICE_DEFAULTS).action(
    (flags: RuleFlags & { expect: Expect; seed?: number }) => {
      const setup = { rules: rulesFrom(flags), expect: flags.expect, seed: flags.seed ?? null };
      const globals = program.opts<GlobalFlags>();
      const library = openLibrary(globals);
      return runFrontEnd(globals, library, { screen: 'game', match: library.advise(setup) });
    },
  );
}
