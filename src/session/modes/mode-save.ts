import type * as z from 'zod/mini';
import type { FleetPrior } from '../../ai/computer/priors.js';
import type { Draft } from '../../game/fleet.js';
import type { GameState } from '../../game/game.js';
import { isAtKeyboard, type Player } from '../../game/player.js';
import type { Rules } from '../../game/rules.js';
import type { Pair, Seat } from '../../game/seat.js';

/** The parts of a save that every mode has. */
export interface CommonSave {
  readonly rules: Rules;
  readonly players: Pair<Player>;
  readonly first: Seat;
  readonly hinted: boolean;
  readonly fleets: Pair<Draft>;
}

export interface PlayedSave<Part> {
  readonly part: Part;
  readonly save: CommonSave;
  readonly game: GameState;
}

/** How a mode is saved and checked. Its own `Part` of a save is kept under the mode's name. */
export interface ModeSave<Part, Shown = undefined> {
  readonly schema: z.ZodMiniType<Part>;
  /** Whether these players can play it. */
  seats(save: CommonSave): boolean;
  /** Whether its part fits the rules and the fleets, and then the game that the events give. */
  fitsSetup?(part: Part, save: CommonSave): boolean;
  fitsGame?(part: Part, save: CommonSave, game: GameState): boolean;
  /** What screens and lists get of its part: small, plain JSON that gives nothing away. */
  shown?(part: Part, game: GameState, save: CommonSave): Shown;
  /** What makes two saves copies of one game, if it is not that they started as one. */
  identity?(part: Part, save: CommonSave): string | undefined;
  /** Of its copies the first to end counts, even by resigning, since that showed the fleets. */
  readonly isPlayedOnce?: true;
  /** For a game that changes its form on the way: how many times this one has. */
  formOf?(shown: Shown): number;
  /** Whether a copy in a later form has all that the earlier one does. */
  grewFrom?(later: PlayedSave<Part>, earlier: PlayedSave<Part>): boolean;
  /** Its computer is no ordinary level: stats count it apart, and `hard` learns nothing here. */
  readonly hasOwnEnemies?: true;
  /** What a hint would tell is for the player to work out. */
  readonly hasNoHint?: true;
  /** The kind of fleet that the shooter in this seat has reason to expect, if not the usual. */
  fleetPrior?(part: Part, seat: Seat): FleetPrior | undefined;
}

/** For a mode in which a person fires first, at a player of this kind. */
export function personAgainst(kind: Player['kind']): (save: CommonSave) => boolean {
  return ({ players, first }) =>
    isAtKeyboard(players[0]) && players[1].kind === kind && first === 0;
}
