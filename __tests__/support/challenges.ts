import { expect } from '@jest/globals';
import type { Fleet } from '../../src/game/fleet.js';
import type { Game } from '../../src/game/game.js';
import type { Move } from '../../src/game/weapons.js';
import { decodeSave, encodeSave } from '../../src/io/storage/save-format.js';
import { Games } from '../../src/session/games.js';
import type { Match } from '../../src/session/match/match.js';
import type { GameRecord } from '../../src/session/record.js';
import { acceptLine, lineToSend } from '../../src/text/modes/challenge.js';
import { scratchFolder } from './program.js';
import { runJobInline } from './run-job-inline.js';
import { libraryIn } from './saves.js';

export const accept = (games: Games, line: string, name = 'Ben') => acceptLine(games, line, name);
export const lineOf = (match: Match) => lineToSend(match, { page: '' })!.line;
export const newcomer = () => libraryIn(scratchFolder());

/** Hides this fleet, or a random one, unless the rules have dealt one. */
export function hide(match: Match, ships?: Fleet) {
  const person = match.person(0);
  if (person.view().game.ready[0]) return match;
  if (ships) person.place({ type: 'arrange', draft: ships });
  else person.placeAtRandom('all');
  expect(person.ready()).toBeNull();
  return match;
}

/** Plays Player 1's side to the end. `choose` gives each move, or null to resign. */
export async function playOn(match: Match, choose: (game: Game) => Move | null) {
  match.start({ pauseMs: 0 });
  while (!match.view().game.outcome) {
    await match.hurry();
    const { game } = match.view();
    if (game.outcome) break;
    const move = choose(game);
    expect(move ? match.person(0).move(move) : match.person(0).resign()).toBeNull();
  }
  match.close();
  return match;
}

/** Games that are kept in memory, through the real save format, for properties that play many. */
export function inMemory() {
  const records = new Map<string, GameRecord>();
  const store = {
    has: (id: string) => records.has(id),
    load: (id: string) => decodeSave(id, JSON.parse(JSON.stringify(encodeSave(records.get(id)!)))),
    save(record: GameRecord) {
      records.set(record.id, record);
      return { kind: 'saved' };
    },
  };
  return { games: new Games(store as never, null as never, null as never, runJobInline), records };
}
