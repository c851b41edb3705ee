import { scoreOf } from '../../game/chart.js';
import { other } from '../../game/seat.js';
import type { Match } from '../../session/match/match.js';
import { soleKeyboardSeat, type MatchView } from '../../session/match/view.js';
import { ChallengeMatch, waitingChallenges } from '../../session/modes/challenge/challenges.js';
import type { Settings } from '../../session/settings.js';
import type { GameSummary, SaveIndex } from '../../session/summary.js';
import { versus } from '../battle.js';
import { pageLink } from '../page-address.js';
import { rulesTitle } from '../rules.js';
import { allOf, count } from '../words.js';
import { BATTLE_TEXT } from './battle.js';
import { describeAddressee, describeWaiting } from './challenge-lines.js';
import type { ModeText } from './mode-text.js';

type Sides = Pick<MatchView, 'challenge' | 'players'>;

function friendOf({ players }: Sides): string {
  return players[other(soleKeyboardSeat(players)!)].name;
}

export function describeHuntGoal(view: Sides): string {
  return `Sink ${friendOf(view)}'s fleet in as few turns as you can.`;
}

/** What this side is about to do, before any ship is placed or shot fired. */
export function describeStage(view: Sides): string {
  const friend = friendOf(view);
  return {
    offer: 'Hide a fleet for your friend to hunt.',
    hunt: `${friend} has challenged you. Hide a fleet, then hunt theirs. ${friend} fires back later.`,
    battle: `${friend} has played. Their shots come in turn by turn, and they fire first.`,
    result: `${friend} has played against your shots. This is how it went.`,
  }[view.challenge!.stage];
}

export function describeHunt(view: Pick<MatchView, 'challenge' | 'players' | 'game'>): string {
  const { outcome, turnsTaken, charts } = view.game;
  const turns = count(turnsTaken[0], 'turn');
  if (outcome?.reason === 'fleet-sunk') return `You sank ${friendOf(view)}'s fleet in ${turns}.`;
  if (outcome?.reason === 'resigned') return `You gave up after ${turns}.`;
  return `Your turns are up, with ${count(scoreOf(charts[0]).hits, 'hit')}.`;
}

interface LineToSend {
  readonly heading: string;
  readonly line: string;
  readonly note: string;
}

/** Null while this side has nothing to send. */
export function lineToSend(match: Match, { page }: Pick<Settings, 'page'>): LineToSend | null {
  const codes = match instanceof ChallengeMatch ? match.codes() : [];
  if (codes.length === 0) return null;
  const view = match.view();
  const friend = friendOf(view);
  const { stage } = view.challenge!;
  const note = {
    offer:
      codes.length > 1
        ? 'It holds both the result of your battle and the rematch.'
        : 'They open it in the game, hunt your fleet and send a line back. It can go to a whole group.',
    hunt: `${friend} then plays against your shots, and sends you the result.`,
    battle: `It shows ${friend} how the battle went.`,
    result: `${friend} has already played against it.`,
  }[stage];
  const isOpen = stage === 'offer' && codes.length === 1;
  const link = pageLink(page);
  const line = link ? `${link}#${codes.join('+')}` : `battleship accept ${codes.join(' ')}`;
  return { heading: `Send ${isOpen ? 'your friend' : friend} this line:`, line, note };
}

/** What the player should know of the line that opened this game. */
export function describeArrival(match: ChallengeMatch): string[] {
  const { arrival } = match;
  if (!arrival) return [];
  const notes = [describeAddressee(arrival, match.view()), describeWaiting(arrival)];
  return notes.filter((note) => note !== null);
}

/** Until its line has been shown or copied. */
export function describeResultOwed(view: Sides): string | null {
  const isOwed = view.challenge!.result?.isSent === false;
  return isOwed ? `${friendOf(view)} is waiting for the result.` : null;
}

/** Null once the battle is over for both. */
function whoseMove(save: GameSummary): string | null {
  const { stage, isOwnMove } = save.challenge!;
  if (isOwnMove) return save.shots.some(Boolean) ? `your move, turn ${save.turn}` : 'your move';
  if (stage === 'offer') return 'open for replies';
  return stage === 'hunt' ? `${friendOf(save)}'s move` : null;
}

function friendsIn(games: readonly GameSummary[]): string[] {
  return [...new Set(games.map(friendOf))];
}

/** For home: the challenge that most needs the player, and what it needs. */
export function challengeDue(saves: SaveIndex): { id: string; words: string } | null {
  const { toPlay, toSend } = waitingChallenges(saves);
  if (toSend[0]) {
    const friends = friendsIn(toSend);
    const words = `${allOf(friends)} ${friends.length > 1 ? 'are' : 'is'} waiting for the result`;
    return { id: toSend[0].id, words };
  }
  const words = `Your move against ${allOf(friendsIn(toPlay))}`;
  return toPlay[0] ? { id: toPlay[0].id, words } : null;
}

/** For home. Empty if no friend owes the player a line. */
export function describeAwaited(saves: SaveIndex): string {
  const friends = allOf(friendsIn(waitingChallenges(saves).toHear));
  return friends && `Waiting for ${friends} to send the result`;
}

export const CHALLENGE_TEXT: ModeText = {
  ...BATTLE_TEXT,
  title(save) {
    if (save.challenge!.stage === 'offer') return `${save.players[0].name}'s challenge`;
    return save.challenge!.stage === 'hunt'
      ? `${friendOf(save)}'s challenge`
      : versus(save.players);
  },
  heading: (view) => [
    rulesTitle(view.game.rules),
    view.challenge?.stage === 'offer'
      ? `${view.players[0].name}'s challenge`
      : versus(view.players),
  ],
  progress(save) {
    const move = whoseMove(save);
    return move ? `${rulesTitle(save.rules)}, ${move}` : BATTLE_TEXT.progress(save);
  },
  standing({ challenge }) {
    if (challenge!.isOwnMove) return 'To play';
    // Any number of friends may answer an offer, so no reply is owed.
    if (challenge!.stage === 'offer') return 'Open';
    return challenge!.stage === 'hunt' ? 'Waiting' : null;
  },
  resignQuestion: (view, seat) =>
    view.game.solo
      ? `Stop hunting? You lose, unless ${friendOf(view)} gives up sooner. There is no second try.`
      : BATTLE_TEXT.resignQuestion(view, seat),
  damage: 'Its players, fleets or shots are not those of its challenge.',
};
