import { expect } from '@jest/globals';
import { MemorySync } from 'lowdb';
import type { Fleet } from '../../src/game/fleet.js';
import type { GameState } from '../../src/game/game.js';
import { PRESETS } from '../../src/game/presets.js';
import { fail, ok } from '../../src/game/result.js';
import type { Move } from '../../src/game/weapons.js';
import type { JsonStore } from '../../src/io/storage/json-store.js';
import { StoredGames } from '../../src/io/storage/stored-games.js';
import { GameLibrary } from '../../src/session/game-library.js';
import type { Match } from '../../src/session/match/match.js';
import { lineToSend } from '../../src/text/modes/challenge.js';
import { acceptLine } from '../../src/ui/forms/sent.js';
import { sendChallenge } from '../../src/ui/forms/start.js';
import { cells, CLASSIC_FLEETS, fleet, unwrap } from './games.js';
import { scratchFolder } from './program.js';
import { runJobInline } from './run-job-inline.js';
import { libraryIn, savesOf } from './saves.js';

export const accept = async (games: GameLibrary, line: string, name?: string) =>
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
export async function playOn(match: Match, choose: (game: GameState) => Move | null) {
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

export const [ANNS, BENS] = CLASSIC_FLEETS.map(fleet);
export const AT_ANN = 'J10 A1 A2 A3 A4 A5 J9 C1 C2 C3 C4 E1 E2 E3 G1 G2 G3 J8 I1 I2';
export const AT_BEN = 'A1 A10 B10 C10 D10 E10 B1 G10 H10 I10 J10 A8 B8 C8 E8 F8 G8 I8 J8';

export const shots = (text: string) => cells(text).map((cell) => ({ cells: [cell] }));

export function inOrder(text: string) {
  const left = shots(text);
  return () => left.shift() ?? null;
}

export const challengeBy = (games: GameLibrary, name = 'Ann') =>
  lineOf(hide(unwrap(sendChallenge(games, PRESETS.classic, name)), ANNS));

export const replyBy = async (games: GameLibrary, line: string, name = 'Ben', hunt = AT_ANN) =>
  lineOf(await playOn(hide(unwrap(await accept(games, line, name)), BENS), inOrder(hunt)));

export const battleIn = async (games: GameLibrary, reply: string, moves = AT_BEN) =>
  playOn(unwrap(await accept(games, reply)), inOrder(moves));

/** Ann's challenge, Ben's reply, and her result: she wins on her third turn. */
export async function exchange(make = inMemory) {
  const [ann, ben] = [make(), make()];
  const first = challengeBy(ann);
  const second = await replyBy(ben, first);
  return { ann, ben, lines: [first, second, lineOf(await battleIn(ann, second))] };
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
  return new GameLibrary(new StoredGames(json, new MemorySync()), null!, null, runJobInline, null!);
}
