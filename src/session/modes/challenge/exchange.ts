import isEqual from 'fast-deep-equal';
import type { Fleet } from '../../../game/fleet.js';
import { foldedName } from '../../../game/player.js';
import { rulesKey } from '../../../game/rule-table.js';
import type { Rules } from '../../../game/rules.js';
import type { Move } from '../../../game/weapons.js';

export const LINE_KINDS = ['challenge', 'reply', 'result'] as const;
export const MOST_IDS = 2 ** 28;
/** Ends a name that a line had no room for. */
export const CUT_MARK = '…';

export type LineKind = (typeof LINE_KINDS)[number];

export interface Reply {
  readonly name: string;
  readonly fleet: Fleet;
  /** They stop short of the end if the friend gave up. */
  readonly moves: readonly Move[];
}

export interface BattleResult {
  readonly moves: readonly Move[];
  /** How many moves both had made when the challenger resigned, if they did. */
  readonly resignedAfter: number | null;
}

/** A challenge and all that has come of it with one friend, which is what each line carries. */
export interface Exchange {
  readonly id: number;
  readonly rules: Rules;
  /** The challenger's, as is the fleet. */
  readonly name: string;
  readonly fleet: Fleet;
  readonly reply?: Reply | undefined;
  readonly result?: BattleResult | undefined;
}

export function kindOf({ reply, result }: Exchange): LineKind {
  return result ? 'result' : reply ? 'reply' : 'challenge';
}

export function isSameName(a: string, b: string): boolean {
  const isStartOf = (part: string, whole: string): boolean =>
    part.endsWith(CUT_MARK) && whole.startsWith(part.slice(0, -1));
  const [one, another] = [foldedName(a), foldedName(b)];
  return one === another || isStartOf(one, another) || isStartOf(another, one);
}

export function isSameChallenge(a: Exchange, b: Exchange): boolean {
  return a.id === b.id && rulesKey(a.rules) === rulesKey(b.rules) && isEqual(a.fleet, b.fleet);
}

export function isSameReply(a: Reply | undefined, b: Reply): boolean {
  return (
    a !== undefined && isSameName(a.name, b.name) && isEqual([a.fleet, a.moves], [b.fleet, b.moves])
  );
}

export function startsWith(moves: readonly Move[], first: readonly Move[]): boolean {
  return isEqual(moves.slice(0, first.length), first);
}
