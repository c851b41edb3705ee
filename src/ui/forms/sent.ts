import { fail, ok, type Result } from '../../game/result.js';
import type { GameLibrary, Opened } from '../../session/game-library.js';
import type { Match } from '../../session/match/match.js';
import type { SaveIndex } from '../../session/summary.js';
import { kindSent } from '../../text/friends.js';
import { parseInvitation } from '../../text/invitation.js';
import {
  inWords,
  openerCalled,
  previewOf,
  readChallengeLines,
  type Preview,
} from '../../text/modes/challenge-lines.js';
import { parseVoyageNumber } from '../../text/modes/voyage.js';
import { joiningNotes } from '../../text/network.js';
import { joinOptions } from './network.js';
import { adoptName } from './settings.js';

/** Whatever a friend sent, understood. Nothing is contacted or saved until `open`. */
interface Sent {
  /** Whether the player's name bears on it. */
  readonly takesName: boolean;
  /** To read while it opens. */
  readonly whileOpening: readonly string[];
  /** `name` is the player's, if they gave one. An error is the one that `open` would give. */
  preview(saves: SaveIndex, name: string | undefined): Result<Preview, string>;
  /** A player who had no name keeps this one. */
  open(saves: SaveIndex, name: string | undefined, signal?: AbortSignal): Opened;
}

function readInvitation(games: GameLibrary, text: string): Result<Sent, string> {
  const invitation = parseInvitation(text);
  if (!invitation.ok) return invitation;
  const options = joinOptions(games.settings, invitation.value);
  if (!options.ok) return options;
  const refusal = games.network.whyUnjoinable?.(options.value);
  if (refusal) return fail(refusal);
  const notes = joiningNotes(options.value);
  return ok({
    takesName: true,
    whileOpening: notes,
    preview: () =>
      ok({
        verb: 'join',
        notes: notes.length > 0 ? notes : ['This is an invitation to a live game.'],
        asksName: true,
      }),
    open(_, name, signal) {
      adoptName(games.settings, name);
      return games.network.join({ ...options.value, name, signal });
    },
  });
}

function readSentChallenge(games: GameLibrary, text: string): Result<Sent, string> {
  const read = readChallengeLines(text);
  if (!read.ok) return read;
  return ok({
    takesName: read.value.messages.some(({ kind }) => kind === 'challenge'),
    whileOpening: [],
    preview(saves, name) {
      const choice = inWords(games.modes.challenge.plan(saves, read.value, openerCalled(name)));
      return choice.ok ? ok(previewOf(choice.value)) : choice;
    },
    open(saves, name) {
      const opened = acceptLine(games, saves, text, name);
      if (opened.ok) adoptName(games.settings, name);
      return opened;
    },
  });
}

function readVoyage(games: GameLibrary, text: string): Result<Sent, string> {
  const number = parseVoyageNumber(text);
  if (!number.ok) return number;
  return ok({
    takesName: false,
    whileOpening: [],
    preview: () =>
      ok({ verb: 'set sail', notes: [`This is voyage ${number.value}.`], asksName: false }),
    open: (saves) => games.modes.voyage.open(saves, number.value),
  });
}

const READERS = { challenge: readSentChallenge, invitation: readInvitation, voyage: readVoyage };

/** The one way in for a line from a friend, wherever it was pasted. */
export function readSent(games: GameLibrary, text: string): Result<Sent, string> {
  const kind = kindSent(text);
  return kind.ok ? READERS[kind.value](games, text) : kind;
}

/** Opens the game that a text leads to. `own` is the player's name, if they have given one. */
export function acceptLine(
  games: GameLibrary,
  saves: SaveIndex,
  text: string,
  own: string | undefined,
): Result<Match, string> {
  const read = readChallengeLines(text);
  if (!read.ok) return read;
  return inWords(games.modes.challenge.accept(saves, read.value, openerCalled(own)));
}
