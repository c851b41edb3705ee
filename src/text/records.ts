import { isAtKeyboard, isSolo, LEVELS } from '../game/player.js';
import { WEAPONS } from '../game/rules.js';
import { SEATS } from '../game/seat.js';
import {
  resultsOf,
  type Results,
  type Stats,
  type Totals,
  type WeaponStats,
} from '../session/stats.js';
import { isFinished, type SaveIndex, type SaveSummary } from '../session/summary.js';
import { inColumn } from './columns.js';
import { MODE_TEXT } from './modes/table.js';
import { capitalized, count, percent } from './words.js';

/** Why there are none, among these saves. */
export function describeNoStats(saves: SaveIndex): string {
  return saves.some(isFinished)
    ? 'No stats yet: finish an ordinary battle. Voyages, dailies and stages keep their own scores.'
    : 'No finished game yet: stats start with the first one.';
}

const WINNER_COLUMNS = 8;

type Tone = 'good' | 'bad' | 'accent' | 'dim';

/** How a game stands, in a word or two. Of two at the keyboard, "you" is the one called `name`. */
export function standingOf(save: SaveSummary, name: string): { words: string; tone: Tone } {
  if ('damage' in save) return { words: 'Damaged', tone: 'bad' };
  const { outcome, players, copyOf } = save;
  if (copyOf) return { words: 'A copy', tone: 'dim' };
  const own = MODE_TEXT[save.mode].standing?.(save);
  if (own) return { words: own, tone: 'accent' };
  if (!outcome) return { words: 'Playing', tone: 'accent' };
  if (outcome.winner === null) return { words: 'Drawn', tone: 'dim' };
  if (isSolo(players)) {
    return outcome.winner === 0 ? { words: 'Done', tone: 'good' } : { words: 'Ended', tone: 'dim' };
  }
  const here = SEATS.filter((seat) => isAtKeyboard(players[seat]));
  const you = here.length === 1 ? here[0] : here.find((seat) => players[seat].name === name);
  const winner = inColumn(players[outcome.winner].name, WINNER_COLUMNS).trimEnd();
  if (you === undefined) return { words: `${winner} won`, tone: 'good' };
  return outcome.winner === you ? { words: 'Won', tone: 'good' } : { words: 'Lost', tone: 'bad' };
}

/** Whom a record is about, in the forms that a sentence needs. */
export interface Subject {
  readonly name: string;
  readonly whose: string;
  readonly hides: string;
}

/** A record is "yours" if it is under your name, or if nobody else has played here. */
export function subjectOf(
  player: string,
  name: string,
  records: readonly Pick<Totals, 'player'>[],
): Subject {
  const isYou = player === name || records.every((one) => one.player === player);
  return isYou
    ? { name: 'You', whose: 'Your', hides: 'you hide' }
    : { name: player, whose: `${player}'s`, hides: `${player} hides` };
}

type Figure = readonly [label: string, value: string | false];

function describeWins({ wins, games }: Results): string {
  return `${wins} of ${games}`;
}

/** A challenge counts as `human`, but its friend was not at this keyboard. */
function opponentFigures({ against, played }: Totals): Figure[] {
  const challenges = played.filter(({ mode }) => mode === 'challenge');
  const forTwo = played.filter(({ players }) => players.every(isAtKeyboard));
  const rows: (readonly [string, Results])[] = [
    ...LEVELS.map((level) => [`vs ${level} computer`, against[level]] as const),
    ['vs a friend here', resultsOf(forTwo)],
    ['over the network', against.network],
    ['in challenges', resultsOf(challenges)],
    ['in the campaign', against.campaign],
  ];
  return rows.map(([label, results]) => [`  ${label}`, results.games > 0 && describeWins(results)]);
}

function weaponFigures({ uses, fewestTurnsToWin, meanChargeLeft }: WeaponStats): Figure[] {
  return [
    ['Fewest turns to win', fewestTurnsToWin !== null && String(fewestTurnsToWin)],
    ...WEAPONS.map((weapon): Figure => [
      `${capitalized(weapon)}s used`,
      uses[weapon] > 0 && String(uses[weapon]),
    ]),
    ['Charge never spent', `${Math.round(meanChargeLeft)} a game`],
  ];
}

/** Those that mean something only under one set of rules. */
function rulesFigures({ fewestShotsToWin, meanShotsToWin, weapons }: Stats): Figure[] {
  return [
    ['Quickest win', fewestShotsToWin !== null && count(fewestShotsToWin, 'shot')],
    [
      'Average win',
      meanShotsToWin !== fewestShotsToWin && count(Math.round(meanShotsToWin!), 'shot'),
    ],
    ...(weapons ? weaponFigures(weapons) : []),
  ];
}

/** Label and value, for each figure that this record has. */
export function recordFigures(totals: Totals | Stats): (readonly [string, string])[] {
  const { accuracy, streak, bestStreak, draws, hinted, unverified } = totals;
  const figures: Figure[] = [
    ['Games won', describeWins(totals)],
    ...opponentFigures(totals),
    ['Games drawn', draws > 0 && String(draws)],
    ['Wins in a row', bestStreak > 1 && `${streak} now, best ${bestStreak}`],
    ['Shots that hit', accuracy !== null && percent(accuracy)],
    ...('rules' in totals ? rulesFigures(totals) : []),
    ['Played with hints', hinted > 0 && count(hinted, 'game')],
    ['Fleet never shown', unverified > 0 && count(unverified, 'game')],
  ];
  return figures.flatMap(([label, value]) => (value === false ? [] : [[label, value] as const]));
}

/** A date such as `2026-12-05`, as `Dec  5`. */
export function formatDay(date: string): string {
  const [, day = '', month = ''] = new Date(date).toUTCString().split(' ');
  return `${month} ${day.replace(/^0/, ' ')}`;
}

export const TRANSFER_HELP = {
  export: 'Writes all your games as one file, to keep or to import somewhere else.',
  import: 'Adds the games of an exported file to yours. No move is lost.',
};
