import { scoreOf } from '../../game/chart.js';
import { fail, type Result } from '../../game/result.js';
import type { Rules } from '../../game/rules.js';
import { other } from '../../game/seat.js';
import { Games } from '../../session/games.js';
import { Match } from '../../session/match/match.js';
import { soleHuman, type MatchView } from '../../session/match/view.js';
import { ChallengeMatch, type ChallengeError } from '../../session/modes/challenge/challenges.js';
import { LONGEST_MESSAGE } from '../../session/modes/challenge/line.js';
import {
  findMessage,
  type ChallengeMessage,
  type MessageError,
} from '../../session/modes/challenge/messages.js';
import type { Settings } from '../../session/settings.js';
import type { GameSummary } from '../../session/summary.js';
import { versus } from '../battle.js';
import { settledValues, type Form, type FormValues } from '../forms/form.js';
import { ruleFields, rulesOf } from '../forms/rule-fields.js';
import { nameField, rememberSetup } from '../forms/setup.js';
import { cleanName, nameUnlike, parseName } from '../names.js';
import { parsePageAddress } from '../page-address.js';
import { describeRulesError } from '../refusals.js';
import { rulesTitle } from '../rules.js';
import { allOf, count, defaultName } from '../words.js';
import { BATTLE_TEXT } from './battle.js';
import type { ModeText } from './mode-text.js';

export const CHALLENGE_FORM: Form = {
  title: 'Send a challenge',
  fields: (values) => [...ruleFields(values), nameField('name1', 'Your name', defaultName(0))],
  notes: () => ['You hide a fleet and get a line to send. Your friend can play on any day.'],
};

function describeError(error: ChallengeError | MessageError): string {
  const again = 'Ask your friend to send it again, and copy all of it.';
  switch (error.code) {
    case 'too-long':
      return `That is over ${LONGEST_MESSAGE} characters, and no challenge is so long. Give just the line.`;
    case 'no-line':
      return 'There is no challenge in that. Its code starts with BS, and follows "battleship accept".';
    case 'cut':
      return `That line is cut short. ${again}`;
    case 'damaged':
      return `That line is damaged: part of it has been changed or lost. ${again}`;
    case 'newer':
      return 'That line is from a newer Battleship. Update to play it.';
    case 'malformed':
      return 'That line is damaged: it holds something that no challenge does.';
    case 'salvo':
      return 'A challenge cannot use salvo rules: how many shots you get depends on the other hunt. A fixed salvo works, as in --shots 3.';
    case 'altered':
      return 'That line does not fit your challenge: its fleet or its rules have been altered.';
    case 'own-challenge':
      return 'That is your own challenge. It is for a friend: send it to them.';
    case 'own-reply':
      return `That is your own reply. It is for ${error.name}: send it to them.`;
    case 'others-reply':
      return `That is somebody else's reply. It is for ${error.name}.`;
    case 'own-result':
      return `That is your own result. It is for ${error.name}: send it to them.`;
    case 'others-result':
      return `That is the result of a battle with ${error.name}. It is for them, and opens only where they played.`;
    case 'unknown-challenge':
      return `That is a reply, for whoever sent the challenge. If that was you, its save ${error.file}.json is not in this folder.`;
    case 'bad-rules':
      return `That line holds impossible rules. ${describeRulesError(error.error)}`;
    case 'impossible':
      // The refusal itself could tell where a hidden ship lies.
      return `That line holds ${error.part === 'fleet' ? 'an impossible fleet' : 'impossible shots'}, so it was not played.`;
    case 'store':
      return error.problem;
  }
}

function inWords<T>(result: Result<T, ChallengeError | MessageError>): Result<T, string> {
  return result.ok ? result : fail(describeError(result.error));
}

export function sendChallenge(
  games: Games,
  rules: Rules,
  name: string,
  seed: number | null = null,
): Result<Match, string> {
  return inWords(games.modes.challenge.start(rules, name, seed));
}

export function challengeFromForm(games: Games, entered: FormValues): Result<Match, string> {
  const values = settledValues(CHALLENGE_FORM, entered);
  const rules = rulesOf(values);
  if (!rules.ok) return rules;
  const name = parseName(values.name1 ?? '');
  if (!name.ok) return name;
  rememberSetup(games.settings, entered);
  return sendChallenge(games, rules.value, name.value);
}

export function readChallengeLine(text: string): Result<ChallengeMessage, string> {
  return inWords(findMessage(text));
}

/** Opens the game that a line leads to, whichever of the three it is. */
export function acceptLine(games: Games, text: string, own: string): Result<Match, string> {
  const read = readChallengeLine(text);
  if (!read.ok) return read;
  const name = cleanName(read.value.name, 'A friend');
  const names = { own, theirs: (taken: string) => nameUnlike(name, taken, 1) };
  return inWords(games.modes.challenge.accept({ ...read.value, name }, names));
}

type Sides = Pick<MatchView, 'challenge' | 'players'>;

function friendOf({ players }: Sides): string {
  return players[other(soleHuman(players)!)].name;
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
  const code = match instanceof ChallengeMatch && match.code();
  if (!code) return null;
  const view = match.view();
  const friend = friendOf(view);
  const { stage } = view.challenge!;
  const note = {
    offer: 'They hunt your fleet and send a line back. It can go to a whole group.',
    hunt: `${friend} then plays against your shots, and sends you the result.`,
    battle: `It shows ${friend} how the battle went.`,
    result: `${friend} has already played against it.`,
  }[stage];
  const heading = `Send ${stage === 'offer' ? 'your friend' : friend} this line:`;
  const address = parsePageAddress(page);
  const start = address.ok && address.value ? `${address.value}#` : 'battleship accept ';
  return { heading, line: start + code, note };
}

/** Null once the battle is over for both. */
function whoseMove(save: GameSummary): string | null {
  const { stage, isOwnMove } = save.challenge!;
  if (isOwnMove) return save.shots.some(Boolean) ? `your move, turn ${save.turn}` : 'your move';
  if (stage === 'offer') return 'open for replies';
  return stage === 'hunt' ? `${friendOf(save)}'s move` : null;
}

/** For home: the challenges that wait for the player, or else for a friend. Empty with none. */
export function describeWhoseMove(saves: readonly GameSummary[]): string {
  // A copy of a hunt may outlive its result, on a machine that the saves were carried to.
  const ended = new Set(
    saves.map(({ challenge }) => challenge?.stage === 'result' && challenge.id),
  );
  const begun = saves.filter(
    ({ challenge }) => challenge && challenge.stage !== 'offer' && !ended.has(challenge.id),
  );
  const namesIn = (some: readonly GameSummary[]): string => allOf([...new Set(some.map(friendOf))]);
  const own = namesIn(begun.filter(({ challenge }) => challenge!.isOwnMove));
  const theirs = namesIn(begun.filter(({ challenge }) => challenge!.stage === 'hunt'));
  if (own) return `Your move against ${own}: see Records`;
  return theirs && `Waiting for ${theirs} to send the result`;
}

export const CHALLENGE_TEXT: ModeText = {
  ...BATTLE_TEXT,
  title(save) {
    if (save.challenge!.stage === 'offer') return `${save.players[0].name}'s challenge`;
    return save.challenge!.stage === 'hunt'
      ? `${friendOf(save)}'s challenge`
      : versus(save.players);
  },
  heading: (view) =>
    `${rulesTitle(view.game.rules)} · ${view.challenge?.stage === 'offer' ? `${view.players[0].name}'s challenge` : versus(view.players)}`,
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
  parting(games, shown) {
    const send =
      shown &&
      shown.view().challenge?.stage !== 'result' &&
      lineToSend(shown, games.settings.current());
    return Promise.resolve(send ? ['', send.heading, send.line] : []);
  },
};
