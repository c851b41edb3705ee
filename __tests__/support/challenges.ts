import { expect } from '@jest/globals';
import { MemorySync } from 'lowdb';
import type { Fleet } from '../../src/game/fleet.js';
import type { Game } from '../../src/game/game.js';
import { fail, ok } from '../../src/game/result.js';
import type { Move } from '../../src/game/weapons.js';
import type { JsonStore } from '../../src/io/storage/json-store.js';
import { StoredGames } from '../../src/io/storage/stored-games.js';
import { Games } from '../../src/session/games.js';
import type { Match } from '../../src/session/match/match.js';
import { acceptLine } from '../../src/text/modes/challenge-lines.js';
import { lineToSend } from '../../src/text/modes/challenge.js';
import { scratchFolder } from './program.js';
import { runJobInline } from './run-job-inline.js';
import { libraryIn, savesOf } from './saves.js';

export const accept = async (games: Games, line: string, name?: string) =>
  acceptLine(games, await savesOf(games), line, name);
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
  const texts = new Map<string, string>();
  const json: JsonStore = {
    list: () => ok([...texts].map(([id, stamp]) => ({ id, stamp }))),
    read: (id) =>
      texts.has(id)
        ? ok({ id, name: id, data: JSON.parse(texts.get(id)!) })
        : fail({ problem: 'It is missing.', isMissing: true }),
    write: (id, data) => (texts.set(id, JSON.stringify(data)), { kind: 'saved' }),
    remove: (id) => (texts.delete(id), ok(null)),
  };
  return new Games(new StoredGames(json, new MemorySync()), null!, null, runJobInline, null!);
}
