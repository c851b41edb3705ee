import type { Seat } from '../../game/seat.js';
import { parsePlacement } from '../../game/ship.js';
import { typedWords } from '../../game/typed.js';
import type { Match } from '../../session/match/match.js';
import { soleHuman, type MatchView } from '../../session/match/view.js';
import { describeForeignLetter, describeRefusal, shipName } from '../../text/refusals.js';
import { count } from '../../text/words.js';

const HOW_TO_PLACE = 'Type it like A1 down, A1 across or A1-A5';

export const PLACING_HELP = [
  'A1 down or A1 across: places the ship asked for, from that cell',
  'A1-A5: places any unplaced ship of that length',
  'random: places the rest',
  'undo: takes a ship back',
  'fleet, home, help, quit',
];

/** Two people at one terminal must not see each other's placements. */
export function isSecret(view: MatchView): boolean {
  return soleHuman(view.players) === null;
}

export function placingPrompt(view: MatchView, seat: Seat, brief: boolean): string {
  const { rules } = view.game;
  const index = view.fleets[seat].indexOf(null);
  const ship = `${shipName(rules, index)} (${count(rules.fleet[index]?.length ?? 0, 'cell')})`;
  if (brief && view.fleets[seat].some(Boolean)) return `${ship}?`;
  return `${view.players[seat].name}, place your ${ship}. ${HOW_TO_PLACE}, or random.`;
}

/** Carries out one line. Returns what to say of it, if anything. */
export function placeByLine(match: Match, seat: Seat, line: string): string | null {
  const person = match.person(seat);
  const view = person.view();
  const { rules } = view.game;
  const draft = view.fleets[seat];
  if (typedWords(line) === 'random') {
    const refusal = person.placeAtRandom('the-rest');
    return refusal && describeRefusal(rules, refusal);
  }
  if (typedWords(line) === 'undo') {
    const index = draft.findLastIndex(Boolean);
    if (index < 0) return 'No ship is placed yet.';
    person.place({ type: 'pick-up', index });
    return `Took back the ${shipName(rules, index)}.`;
  }
  const ship = parsePlacement(line, rules.fleet[draft.indexOf(null)]?.length ?? 1);
  // Quoting a mistyped line would give away where the ship was meant to go.
  if (!ship.ok)
    return `That is not a place for a ship. ${describeForeignLetter(line) ?? `${HOW_TO_PLACE}.`}`;
  const { length } = ship.value;
  const index = rules.fleet.findIndex((kind, at) => kind.length === length && !draft[at]);
  if (index < 0) return `No unplaced ship is ${count(length, 'cell')} long. ${HOW_TO_PLACE}.`;
  const refusal = person.place({ type: 'drop', index, ship: ship.value });
  if (refusal) return describeRefusal(rules, refusal);
  const placed = person.view().fleets[seat].filter(Boolean).length;
  return `${placed} of ${count(draft.length, 'ship')} placed.`;
}
