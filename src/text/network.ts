import { phaseOf } from '../game/game.js';
import type { Player } from '../game/player.js';
import type { Pair } from '../game/seat.js';
import type { ChatLine, Invitation, MatchView, RemoteView } from '../session/match/view.js';
import type { JoinOptions } from '../session/network.js';
import { remoteSeat, type Address, type Verdict } from '../session/record.js';
import { oneOf, shellWord } from './words.js';

export function formatCode(code: string): string {
  return code.replace(/.{4}(?!$)/g, '$&-');
}

export function formatAddress({ host, port }: Address): string {
  return `${host.includes(':') ? `[${host}]` : host}:${port}`;
}

function remoteName(players: Pair<Player>): string {
  return players[remoteSeat({ players })].name;
}

/** Said wherever online play is chosen, before anyone is contacted. */
export const WHO_SEES_WHAT = 'The public network sees your address, and never the game.';

/** To read before joining. Only a search for the host by its code needs any. */
export function joiningNotes({ address, url }: Pick<JoinOptions, 'address' | 'url'>): string[] {
  return address || url ? [] : [WHO_SEES_WHAT, 'Finding the host can take up to a minute.'];
}

/** Said wherever the public relay is offered, before it is contacted. */
export const RELAY_SEES =
  'The public relay, run by the magic-wormhole project, would see both your addresses and when ' +
  'you send, and never the game.';

/** `how` is the front end's own way to say yes, such as "Press r". */
export function offerRelayToGuest(how: string): string {
  return `${RELAY_SEES}\n${how} to try it, and ask the host to do the same.`;
}

export function offerRelayWhileWaiting(how: string): string {
  return `If no link can be made, ${how} to try a relay too. ${RELAY_SEES}`;
}

export const JOINING_BY_RELAY = ['Waiting at the public relay until the host tries it too.'];

/** zsh would take the brackets of an IPv6 address for a pattern. */
function shellAddress(address: Address): string {
  return shellWord(formatAddress(address));
}

export function joinLine({ address, code, relay }: Invitation): string {
  const where = address ? ` ${shellAddress(address)}` : '';
  const through = relay ? ` --relay ${shellAddress(relay)}` : '';
  return `battleship join${where} ${formatCode(code)}${through}`;
}

export function pageAt(address: Address): string {
  return `http://${formatAddress(address)}/`;
}

/** A browser sends nobody what follows the #. */
export function browserLink(page: string, code: string): string {
  return `${page}#${formatCode(code)}`;
}

/** An online game has none. */
export function linkOf({ address, code, url }: Invitation): string | null {
  return address && browserLink(url ?? pageAt(address), code);
}

export function invitationLines(invitation: Invitation): string[] {
  const link = linkOf(invitation);
  return [joinLine(invitation), ...(link ? [`Or open: ${link}`] : [])];
}

export function ifNobodyArrives({ url }: Invitation): string {
  return url
    ? 'If nobody arrives, check that the tunnel leads to this port, and passes WebSockets.'
    : 'If nobody arrives, they may be on another network or a guest Wi-Fi, or your firewall may be in the way.';
}

export function describeOtherAddresses({ otherAddresses }: Invitation): string {
  if (otherAddresses.length === 0) return '';
  return `If they cannot reach that address, they can try ${oneOf(otherAddresses.map(shellAddress))}.`;
}

export function describeSpeaker({ name, isOwn }: ChatLine): string {
  return isOwn ? 'You say:' : `${name} says:`;
}

export function describeMuting(players: Pair<Player>, muted: boolean): string {
  return muted ? `${remoteName(players)} is muted.` : `${remoteName(players)} can be heard again.`;
}

export function describeVerdict(players: Pair<Player>, verdict: Verdict): string {
  if (verdict.kind === 'cheated') return `Cheating caught: ${verdict.cause}`;
  return verdict.kind === 'verified'
    ? `Verified: ${remoteName(players)}'s fleet was legal and every answer true.`
    : `Unverified: ${remoteName(players)} has not revealed their fleet.`;
}

/** What a network game is waiting for while this side can do nothing. */
export function describeWait({ players, game, remote }: MatchView): string {
  if (remote?.link === 'inviting') return 'Waiting for a friend to join.';
  if (remote?.link === 'closed')
    return 'The link is closed. To try again, leave the game and resume it.';
  if (game.outcome && remote?.hasQuit) return 'There can be no rematch unless they come back.';
  const deed = {
    placing: 'place their fleet',
    firing: 'fire',
    answering: 'answer',
    over: 'accept the rematch',
  }[phaseOf(game)];
  return `Waiting for ${remoteName(players)} to ${deed}.`;
}

export function describeRematchOffer(players: Pair<Player>): string {
  return `${remoteName(players)} offers a rematch.`;
}

/** Whether the other side is there, and if not, what is being done about it. */
export function describeLink(players: Pair<Player>, remote: RemoteView): string {
  const name = remoteName(players);
  if (remote.link === 'connected') return `${name} is connected.`;
  const isSettled = remote.verdict?.kind === 'verified' && remote.rematch !== 'asked';
  const isDone = isSettled || (remote.verdict !== null && remote.hasQuit);
  if (remote.link !== 'away' || isDone) return remote.problem ?? '';
  const address = remote.invitation?.address;
  const doing = address ? `Listening on ${formatAddress(address)}.` : 'Reconnecting.';
  return `${remote.problem ?? `${name} is not connected.`} ${doing}`;
}
