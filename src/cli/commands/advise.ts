import type { Command } from 'commander';
import { FLEET_PRIORS, type UsualPrior } from '../../ai/computer/priors.js';
import { ok } from '../../game/result.js';
import { ADVICE_DEFAULTS } from '../../text/modes/advice-form.js';
import { NO_ADVICE_WITH_WEAPONS } from '../../text/weapons.js';
import { UsageError } from '../errors.js';
import { playGame } from '../front-end.js';
import { addRuleOptions, choice, parseSeed, rulesFrom, type RuleFlags } from '../game-options.js';

export function addAdviseCommand(program: Command): void {
  const command = program
    .command('advise')
    .description('get advice in a game on a real board, on paper or on a phone')
    .addOption(
      choice('--expect <fleet>', 'whose fleet to expect', FLEET_PRIORS).default(
        ADVICE_DEFAULTS.expect,
      ),
    )
    .option('--seed <N>', 'makes the advice and your own fleet repeat', parseSeed);
  addRuleOptions(command, ADVICE_DEFAULTS).action(
    (flags: RuleFlags & { expect: UsualPrior; seed?: number }) => {
      const setup = { rules: rulesFrom(flags), expect: flags.expect, seed: flags.seed ?? null };
      if (setup.rules.weapons) throw new UsageError(NO_ADVICE_WITH_WEAPONS);
      return playGame(program.opts(), (games) => ok(games.modes.advice.start(setup)));
    },
  );
}
