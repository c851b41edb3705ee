import type { Seat } from '../../game/seat.js';
import { typedWords } from '../../game/typed.js';
import type { GameLibrary } from '../../session/game-library.js';
import type { Match } from '../../session/match/match.js';
import { soleKeyboardSeat, type MatchView } from '../../session/match/view.js';
import { HOW_TO_PLACE, NO_LAST_FLEET, readPlacement } from '../../text/placing.js';
import { describeRefusal, shipName } from '../../text/refusals.js';
import { count } from '../../text/words.js';
import type { Dialogue } from './dialogue.js';
import { readSaves } from './read-saves.js';

export const PLACING_HELP = [
  'A1 down or A1 across: places the ship asked for, from that cell',
  'A1-A5: places any unplaced ship of that length',
  'random: places the rest',
  'undo: takes a ship back',
  'last fleet: places all ships as in your last game under these rules',
  'fleet, home, help, quit',
];

/** Two people at one terminal must not see each other's placements. */
export function isSecret(view: MatchView): boolean {
  return soleKeyboardSeat(view.players) === null;
}

export function placingPrompt(view: MatchView, seat: Seat, brief: boolean): string {
  const { rules } = view.game;
  const index = view.fleets[seat].indexOf(null);
  const ship = `${shipName(rules, index)} (${count(rules.fleet[index]?.length ?? 0, 'cell')})`;
  if (brief && view.fleets[seat].some(Boolean)) return `${ship}?`;
  return `${view.players[seat].name}, place your ${ship}. ${HOW_TO_PLACE}, or random.`;
}

/** Carries out one line. Returns what to say of it, if anything. */
export async function placeByLine(
  {
    io,
    games,
    match,
  }: { readonly io: Dialogue; readonly games: GameLibrary; readonly match: Match },
  seat: Seat,
  line: string,
): Promise<string | null> {
  const person = match.person(seat);
  const view = person.view();
  const { rules } = view.game;
  const draft = view.fleets[seat];
  if (typedWords(line) === 'random') {
    const refusal = person.placeAtRandom('the-rest');
    return refusal && describeRefusal(rules, refusal);
  }
  if (typedWords(line) === 'last fleet') {
    const fleet = games.lastFleet(await readSaves(io, games), view, seat);
    if (!fleet) return NO_LAST_FLEET;
    const refusal = person.place({ type: 'arrange', draft: fleet });
    return refusal && describeRefusal(rules, refusal);
  }
  if (typedWords(line) === 'undo') {
    const index = draft.findLastIndex(Boolean);
    if (index < 0) return 'No ship is placed yet.';
    person.place({ type: 'pick-up', index });
    return `Took back the ${shipName(rules, index)}.`;
  }
  const placement = readPlacement(
    rules,
    draft,
    draft.indexOf(null),
    line,
    io.settings.current().letters,
  );
  if (!placement.ok) return placement.error;
  const refusal = person.place({ type: 'drop', ...placement.value });
  if (refusal) return describeRefusal(rules, refusal);
  const placed = person.view().fleets[seat].filter(Boolean).length;
  return `${placed} of ${count(draft.length, 'ship')} placed.`;
}
