import { suggestion } from '../../session/command-line.js';
import type { Disconnect } from './channel.js';

// Why a link ended, and whether to dial again.

/** What the side that broke the protocol sent. */
const BREACHES = new Map([
  ['malformed', 'a malformed message'],
  ['oversized', 'an oversized message'],
  ['flood', 'too many messages'],
  ['repeated', 'a repeated message'],
  ['out-of-turn', 'a message out of turn'],
  ['illegal-move', 'a move that the rules refuse'],
  ['bad-rules', 'rules that are past the limits'],
]);

const REFUSALS = ['full', 'replaced', 'version', 'other-game', 'diverged', 'cheated'];

/** Dialling again would end the same way. */
export function isFinal({ reason }: Disconnect): boolean {
  return REFUSALS.includes(reason) || BREACHES.has(reason);
}

export function describeEnding({ by, reason }: Disconnect, name: string): string {
  const breach = BREACHES.get(reason);
  if (breach) {
    return by === 'us'
      ? `${name} sent ${breach}, so the link was dropped. Nothing is lost.`
      : `${name} dropped the link over ${breach}. Nothing is lost.`;
  }
  switch (reason) {
    case 'quit':
      return `${name} has quit.`;
    case 'full':
      return `That game already has two players: the seat is taken.${suggestion('To go back to your seat, use:', 'resume') || ' If it is yours, use the browser and the address that you first joined by.'}`;
    case 'replaced':
      return 'This seat is now played from another terminal or tab.';
    case 'version':
      return `${name} speaks another version of the protocol. Update Battleship on both sides.`;
    case 'other-game':
      return `${name} has another game open. Both of you should resume your latest one.`;
    case 'diverged':
      return 'The two saves disagree: one has lost or changed a move. Resume from the latest saves.';
    case 'cheated':
      return by === 'us'
        ? `The link to ${name} is closed.`
        : `${name}'s audit rejected this side's fleet or answers.`;
    case 'unsaved':
      return by === 'us'
        ? 'The link is down until the game can be saved.'
        : `${name} cannot save the game.`;
    case 'timeout':
      return 'The link went silent.';
    default:
      return 'The link dropped.';
  }
}
