import { isComputer } from '../../game/player.js';
import { fail, ok, type Result } from '../../game/result.js';
import { typedWords } from '../../game/typed.js';
import { hasCommandLine } from '../../session/command-line.js';
import type { MatchView } from '../../session/match/view.js';
import { LEGS, type Looks } from '../../session/modes/voyage/enemies.js';
import { LIVES, MOST_VOYAGES, type VoyageView } from '../../session/modes/voyage/save.js';
import { bestScoreOf, voyagesAmong } from '../../session/modes/voyage/voyages.js';
import type { FormSpec } from '../forms/form.js';
import { pageLink } from '../page-address.js';
import { quoted } from '../printable.js';
import { count } from '../words.js';
import { BATTLE_TEXT, describeProgress } from './battle.js';
import type { ModeText } from './mode-text.js';

export const VOYAGE_HELP = 'Endless enemies, each with a habit to work out from their old charts';

const SCORING = `You have ${LIVES} lives, and your score is the enemies that you beat.`;

export const VOYAGE_RULES_TOLD = [`${VOYAGE_HELP}.`, SCORING];

export function namesVoyage(text: string): boolean {
  return /\bbattleship voyage\b|(^|#)voyage-/i.test(text);
}

/** Takes the number alone, or a friend's whole message or link. */
export function parseVoyageNumber(text: string): Result<number, string> {
  const words = typedWords(text).replace(/(?<=\d)[, ](?=\d{3}\b)/g, '');
  const [, alone, inText] =
    /^#?(\d+)$|\bvoyage(?: --seed |[ -]#?)(\d+)(?![\w-]|\.\d)/.exec(words) ?? [];
  const number = Number(alone ?? inText);
  if (number >= 1 && number <= MOST_VOYAGES) return ok(number);
  return fail(`There is no voyage ${quoted(text)}. The voyages are 1 to ${MOST_VOYAGES}.`);
}

export const VOYAGE_FORM: FormSpec = {
  title: "A friend's voyage",
  fields: () => [
    { id: 'number', label: 'Number', help: `From 1 to ${MOST_VOYAGES}`, fallback: '' },
  ],
  notes: () => ['The same number has the same enemies for everyone.'],
};

export function battleTitle({ number, enemy }: VoyageView): string {
  return `Voyage ${number}, enemy ${enemy}`;
}

export function describeLives({ lives }: VoyageView): string {
  return count(lives, 'life', 'lives');
}

export function describeVoyageScore(voyage: VoyageView): string {
  const { beaten, lives } = voyage;
  return lives > 0
    ? `${beaten} beaten, with ${describeLives(voyage)} left.`
    : `Voyage over: ${beaten} beaten.`;
}

export function describeBest(voyages: readonly VoyageView[]): string {
  return voyages.length > 0 ? `Your best is ${bestScoreOf(voyages)} beaten.` : '';
}

/** What the enemy says before the battle, when beaten, and on winning. */
const SAYINGS: Record<Looks['beast'], readonly [string, string, string]> = {
  Walrus: ['Habits? Me? Harrumph.', 'Harrumph. Lucky, I call it.', 'Time for my nap.'],
  Squid: [
    'I drew those in my own ink.',
    'I must stop leaving charts about.',
    'Ten arms, and I needed two.',
  ],
  Frog: ['Lovely weather for it.', 'I was just going for a swim anyway.', 'Hop along, now.'],
  Cat: ['You woke me for this?', 'I meant to lose that.', 'You may admire me as you sink.'],
  Puffin: [
    'Those old things? Mere doodles.',
    'My feathers! My poor feathers!',
    'Sardines for the whole crew!',
  ],
  Shark: ['Do stay for dinner.', 'I have lost my appetite.', 'Delicious. Do come again.'],
};

export function sayingOf({ voyage, game: { outcome } }: MatchView): string {
  return `"${SAYINGS[voyage!.looks.beast][outcome ? (outcome.winner === 0 ? 1 : 2) : 0]}"`;
}

/** The first enemy explains the idea. None gives any part of the answer. */
export function describeCharts({ voyage, players }: MatchView): string {
  const { enemy, charts } = voyage!;
  const { name } = players[1];
  if (enemy === 1)
    return `Every enemy has a habit. What do ${name}'s old fleets share? Today's will share it too.`;
  if (enemy === LEGS.find(({ habits }) => habits === 'split')!.from)
    return 'From here on, long ships keep one habit and short ones another.';
  return charts.length > 1
    ? `${name} has laid these fleets before. What do they share?`
    : `Only one chart of ${name}'s has come to light.`;
}

/** Empty unless this enemy has studied the player. */
export function describeThreat({ players }: MatchView): string {
  const hasStudied = players.some((one) => isComputer(one) && one.level === 'hard');
  return hasStudied
    ? 'This enemy has studied your own fleets of this voyage, so hide in a new way.'
    : '';
}

/** What to paste into a chat. It gives no habit away. `page` is the setting. */
export function voyageToShare({ number, beaten }: VoyageView, page: string): string[] {
  const link = pageLink(page);
  const way = link
    ? `${link}#voyage-${number}`
    : hasCommandLine() && `battleship voyage --seed ${number}`;
  return [`Battleship voyage ${number}: ${beaten} beaten.`, ...(way ? [`Sail it: ${way}`] : [])];
}

export const VOYAGE_TEXT: ModeText = {
  title: ({ voyage }) => battleTitle(voyage!),
  progress: describeProgress,
  rulesName: 'Voyage',
  heading: ({ voyage }) => [
    `Enemy ${voyage!.enemy}`,
    describeLives(voyage!),
    `Voyage ${voyage!.number}`,
  ],
  reviewTitle: ([player, enemy]) => `${player.name} vs ${enemy.name}`,
  rules: (view, letters) => [...VOYAGE_RULES_TOLD, ...BATTLE_TEXT.rules(view, letters)],
  resignQuestion: () => 'You give up this battle, and lose a life. Are you sure?',
  deletionWarning({ id }, games) {
    const voyage = voyagesAmong(games).find((one) => one.id === id);
    return voyage
      ? `This battle holds the score of voyage ${voyage.number}: ${voyage.beaten} beaten.`
      : null;
  },
  damage: 'Its charts, habit and fleets are not those of a battle of the voyage.',
};
