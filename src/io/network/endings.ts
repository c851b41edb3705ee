import { suggestion } from '../../session/command-line.js';

// Why a link ended, and whether to dial again.

/** What the side that broke the protocol sent. */
const BREACHES = {
  malformed: 'a malformed message',
  oversized: 'an oversized message',
  flood: 'too many messages',
  repeated: 'a repeated message',
  'out-of-turn': 'a message out of turn',
  'illegal-move': 'a move that the rules refuse',
  'bad-rules': 'rules that are past the limits',
};

const REFUSALS = ['full', 'replaced', 'version', 'other-game', 'diverged', 'cheated'] as const;

type Breach = keyof typeof BREACHES;

/** Why one side ends a connection, as sent in `close`. */
export type CloseReason = 'quit' | 'timeout' | 'unsaved' | (typeof REFUSALS)[number] | Breach;

export interface Disconnect {
  readonly by: 'us' | 'them';
  /** `lost` when nobody said why. From the other side it may be any text. */
  readonly reason: string;
}

const isBreach = (reason: string): reason is Breach => Object.hasOwn(BREACHES, reason);

/** Dialling again would end the same way. */
export function isFinal({ reason }: Disconnect): boolean {
  return REFUSALS.some((refusal) => refusal === reason) || isBreach(reason);
}

export function describeEnding({ by, reason }: Disconnect, name: string): string {
  if (isBreach(reason)) {
    return by === 'us'
      ? `${name} sent ${BREACHES[reason]}, so the link was dropped. Nothing is lost.`
      : `${name} dropped the link over ${BREACHES[reason]}. Nothing is lost.`;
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
