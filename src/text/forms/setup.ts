import { UNNAMED, UNNAMED_COMPUTER, type Level, type Player } from '../../game/player.js';
import { presetOf, PRESETS } from '../../game/presets.js';
import { fail, ok, type Result } from '../../game/result.js';
import type { Rules } from '../../game/rules.js';
import type { Pair, Seat } from '../../game/seat.js';
import type { GameSetup } from '../../session/record.js';
import { parseName } from '../names.js';
import { choicesOf, settledValues, type Field, type FormSpec, type FormValues } from './form.js';
import { ruleFields, rulesOf } from './rule-fields.js';

export type Opponent = 'human' | 'remote' | Level;

export function nameField(id: string, label: string, fallback: string): Field {
  return {
    id,
    label,
    fallback,
    help: 'Up to 20 letters. Wins and losses are kept under this name.',
  };
}

export const FIRST_FIELD: Field = {
  id: 'first',
  label: 'First player',
  choices: choicesOf({ 1: 'Player 1 fires first.', 2: 'Player 2 fires first.' }),
};

export const LISTEN_FIELDS: readonly Field[] = [
  {
    id: 'listen',
    label: 'Address',
    isRare: true,
    fallback: 'all',
    help: 'Leave this as it is, unless friends should reach only one address of this machine.',
  },
  {
    id: 'port',
    label: 'Port',
    isRare: true,
    fallback: 'auto',
    help: 'With auto, the game picks a free port.',
  },
];

function opponentField(canHost: boolean): Field {
  const choices = choicesOf({
    human: 'Two people, side by side.',
    easy: 'The computer, at a level that a child can beat.',
    medium: 'The computer, playing like a careful person.',
    hard: 'The computer at full strength. It never peeks.',
    ...(canHost && { phone: 'A friend on their phone, who scans a code on this screen.' }),
  });
  return { id: 'vs', label: 'Opponent', choices };
}

export function forfeitNote(rules: Rules, first: Seat): string[] {
  if (presetOf(rules) !== 'torpedo') return [];
  return [
    `${UNNAMED[first]} fires first, and loses unless every ship is sunk in ${rules.turnLimit!.turns} turns, which is rare. For a fair game, choose torpedo-race.`,
  ];
}

export function forfeitNotes(values: FormValues): string[] {
  return values.rules === 'torpedo' ? forfeitNote(PRESETS.torpedo, firstOf(values)) : [];
}

function firstOf(values: FormValues): Seat {
  return values.first === '2' ? 1 : 0;
}

export function setupForm(learning: boolean, canHost: boolean): FormSpec {
  return {
    title: 'New game',
    fields: (values) => [
      ...ruleFields(values),
      opponentField(canHost),
      nameField('name1', 'Player 1', UNNAMED[0]),
      ...((values.vs ?? 'human') === 'human' ? [nameField('name2', 'Player 2', UNNAMED[1])] : []),
      FIRST_FIELD,
      ...(canHost && values.vs === 'phone' ? LISTEN_FIELDS : []),
    ],
    notes: (values) => [
      ...forfeitNotes(values),
      ...(values.vs === 'hard' && learning
        ? ['Hard learns where you hide and where you look. Settings can turn that off.']
        : []),
    ],
  };
}

/** `own` is the setting, which names the first player unless the second has taken it. */
export function parsePlayers(
  opponent: Opponent,
  names: readonly (string | undefined)[],
  own = '',
): Result<Pair<Player>, string> {
  const isPerson = opponent === 'human' || opponent === 'remote';
  const second = parseName(names[1] ?? (isPerson ? UNNAMED[1] : UNNAMED_COMPUTER));
  const isTaken = second.ok && second.value === own;
  const first = parseName(names[0] ?? (own && !isTaken ? own : UNNAMED[0]));
  if (!first.ok) return first;
  if (!second.ok) return second;
  const name = second.value;
  if (first.value === name) return fail(`Both players are called ${name}: change one name.`);
  return ok([
    { kind: 'human', name: first.value },
    isPerson ? { kind: opponent, name } : { kind: 'computer', name, level: opponent },
  ]);
}

/** A form that asks for no opponent is one for hosting. */
export function setupOf(form: FormSpec, entered: FormValues): Result<GameSetup, string> {
  const values = settledValues(form, entered);
  const rules = rulesOf(values);
  if (!rules.ok) return rules;
  const opponent = values.vs && values.vs !== 'phone' ? (values.vs as Opponent) : 'remote';
  const players = parsePlayers(opponent, [values.name1, values.name2]);
  if (!players.ok) return players;
  return ok({ rules: rules.value, players: players.value, first: firstOf(values), seed: null });
}
