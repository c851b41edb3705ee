import { checkRules } from '../game/limits.js';
import { fail, ok, type Result } from '../game/result.js';
import { fleetOfLengths, type Rules } from '../game/rules.js';
import { quoted } from '../text/printable.js';
import { describeRulesError } from '../text/refusals.js';
import { formatFleet } from '../text/rules.js';

/** Changes to a preset, as given in flags or in set-up. */
export interface RuleOptions {
  readonly size?: string | undefined;
  readonly fleet?: string | undefined;
  readonly spacing?: Rules['spacing'] | undefined;
  readonly placement?: Rules['placement'] | undefined;
  readonly shots?: Rules['shots'] | undefined;
  readonly turns?: string | undefined;
  readonly outOfTurns?: NonNullable<Rules['turnLimit']>['outOfTurns'] | undefined;
  readonly nameHits?: boolean | undefined;
}

function parseSize(text: string): Result<Pick<Rules, 'width' | 'height'>, string> {
  const [, width, height = width] = /^\s*(\d{1,9})(?:\s*[x×*]\s*(\d{1,9}))?\s*$/i.exec(text) ?? [];
  if (width === undefined) return fail(`${quoted(text)} is not a grid size. Write it like 12x8.`);
  return ok({ width: Number(width), height: Number(height) });
}

function parseFleet(text: string, base: Rules): Result<Rules['fleet'], string> {
  const lengths = text.trim().split(/\s*,\s*|\s+/);
  if (!lengths.every((length) => /^\d{1,9}$/.test(length))) {
    return fail(`${quoted(text)} is not a fleet. List the ships' lengths, like 5,4,3.`);
  }
  const fleet = fleetOfLengths(lengths.map(Number));
  return ok(formatFleet(fleet) === formatFleet(base.fleet) ? base.fleet : fleet);
}

function parseTurnLimit(options: RuleOptions, base: Rules): Result<Rules['turnLimit'], string> {
  const turns = options.turns?.trim().toLowerCase() ?? String(base.turnLimit?.turns ?? 'none');
  if (turns === 'none') {
    return options.outOfTurns
      ? fail('--out-of-turns needs a turn limit: add --turns N.')
      : ok(null);
  }
  if (!/^\d{1,9}$/.test(turns)) {
    return fail(`${quoted(turns)} is not a turn limit. Give a number, or none.`);
  }
  const outOfTurns = options.outOfTurns ?? base.turnLimit?.outOfTurns ?? 'most-hits';
  return ok({ turns: Number(turns), outOfTurns });
}

export function applyRuleOptions(base: Rules, options: RuleOptions): Result<Rules, string> {
  const size = parseSize(options.size ?? `${base.width}x${base.height}`);
  if (!size.ok) return size;
  const fleet = parseFleet(options.fleet ?? formatFleet(base.fleet), base);
  if (!fleet.ok) return fleet;
  const turnLimit = parseTurnLimit(options, base);
  if (!turnLimit.ok) return turnLimit;
  const rules = checkRules({
    ...size.value,
    fleet: fleet.value,
    spacing: options.spacing ?? base.spacing,
    placement: options.placement ?? base.placement,
    shots: options.shots ?? base.shots,
    turnLimit: turnLimit.value,
    nameHits: options.nameHits ?? base.nameHits,
  });
  return rules.ok ? rules : fail(describeRulesError(rules.error));
}
