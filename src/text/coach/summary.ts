import type { Account } from '../../ai/coach/luck.js';
import { hitsAfter, lastLead, lengthOf, type Race } from '../../ai/coach/race.js';
import { LEAST_SHOTS_SCORED, scaleFor } from '../../ai/coach/skill.js';
import { isPattern } from '../../ai/computer/patterns.js';
import type { FleetPrior } from '../../ai/computer/priors.js';
import { LEVELS, type Player } from '../../game/player.js';
import type { Rules } from '../../game/rules.js';
import { other, SEATS, type Pair, type Seat } from '../../game/seat.js';
import type { ReviewedGame } from '../../session/coach.js';
import { describeOutcome, type GameAndPlayers } from '../battle.js';
import { describeEnd } from '../modes/advice.js';
import { MODE_TEXT } from '../modes/table.js';
import { rulesTitle } from '../rules.js';
import { allOf, count } from '../words.js';
import { describeOwnResult } from './result.js';

/** The seats that fired a shot. */
export function shootersOf({ game }: GameAndPlayers): Seat[] {
  return SEATS.filter((seat) => game.charts[seat].shots.length > 0);
}

export function describeTitle({ mode, game, players }: ReviewedGame): string {
  return `${MODE_TEXT[mode].reviewTitle(players)}, ${rulesTitle(game.rules)}`;
}

export function describeResult(state: GameAndPlayers): string {
  return state.game.solo ? describeEnd(state.game) : describeOutcome(state);
}

/** The result as a review opens with it. */
export function describeHeadline(reviewed: ReviewedGame): string {
  const against = MODE_TEXT[reviewed.mode].againstYardstick?.(reviewed);
  return [describeOwnResult(reviewed), against].filter(Boolean).join(' ');
}

/** Empty if the coach takes every fleet to be as likely as any other. */
export function describePriors(state: GameAndPlayers, priors: Pair<FleetPrior>): string {
  if (isPattern(priors[0])) return 'Your odds allow for the rumour.';
  const seats = shootersOf(state).filter((seat) => priors[seat] === 'people');
  const names = allOf(seats.map((seat) => state.players[seat].name));
  return seats.length > 0 ? `The odds for ${names} allow for how people hide their ships.` : '';
}

// A level's score varies by more than this from game to game.
const NEAR_A_MARK = 2;

/** Where a score stands among the computer's levels. */
export function describeLevel(score: number, rules: Rules): string {
  const { marks } = scaleFor(rules);
  const near = LEVELS.find((level) => Math.abs(marks[level] - Math.round(score)) <= NEAR_A_MARK);
  if (near) return `as good as the ${near} computer`;
  const below = LEVELS.findLast((level) => marks[level] < score);
  return below ? `better than the ${below} computer` : 'not yet as good as the easy computer';
}

/** Whether a game's players are measured against the computer's levels. */
export function hasLevels({ mode }: ReviewedGame): boolean {
  return !MODE_TEXT[mode].againstYardstick;
}

export const TOO_FEW_SHOTS = `It takes ${LEAST_SHOTS_SCORED} shots to get a skill score.`;

/** One sentence on how well a person aimed. */
export function describeSkill(reviewed: ReviewedGame, score: number | null): string {
  if (score === null) return TOO_FEW_SHOTS;
  const level = hasLevels(reviewed) ? `, ${describeLevel(score, reviewed.game.rules)}` : '';
  return `Skill ${Math.round(score)} out of 100${level}.`;
}

export function describeScale(rules: Rules): string {
  const { marks, borrowedFrom } = scaleFor(rules);
  const levels = allOf(LEVELS.map((level) => `${marks[level]} on ${level}`));
  return `${borrowedFrom ? `In ${borrowedFrom} games, the` : 'The'} computer's skill is about ${levels}.`;
}

export function describeAccount({ shots, usual, cost, luck }: Account): string {
  const choices = cost === 0 ? 'Choices cost nothing' : `Choices cost ${count(cost, 'shot')}`;
  const chance =
    luck === 0 ? 'luck was even' : luck > 0 ? `good luck saved ${luck}` : `bad luck cost ${-luck}`;
  return `${count(shots, 'shot')}, where hard needs about ${usual} to get as far. ${choices}, and ${chance}.`;
}

/** Whether skill or luck made the difference between the two players. Empty with one shooter. */
export function describeDecider(
  { game, players }: GameAndPlayers,
  accounts: Pair<Account>,
): string {
  const { outcome, solo } = game;
  if (solo || !outcome || accounts.some(({ shots }) => shots === 0)) return '';
  const lead = outcome.winner ?? 0;
  const [ahead, behind] = [accounts[lead], accounts[other(lead)]];
  const edges = { skill: behind.cost - ahead.cost, luck: ahead.luck - behind.luck };
  const [skill, luck] = (['skill', 'luck'] as const).map((what) => {
    const edge = edges[what];
    const { name } = players[edge > 0 ? lead : other(lead)];
    return edge === 0
      ? `${what} was even`
      : `${what} was worth ${count(Math.abs(edge), 'shot')} to ${name}`;
  });
  const isRaceWon = ['fleet-sunk', 'most-hits'].includes(outcome.reason) && outcome.winner !== null;
  if (!isRaceWon) return `Up to then, ${skill}, and ${luck}.`;
  if (edges.skill <= 0 && edges.luck <= 0)
    return `It came down to the last shots: ${skill}, and ${luck}.`;
  if (edges.skill === edges.luck) return `Skill and luck counted equally: ${skill}, and ${luck}.`;
  return edges.skill > edges.luck
    ? `Skill decided it: ${skill}, and ${luck}.`
    : `Luck decided it: ${luck}, and ${skill}.`;
}

export function describeLead(players: Pair<Player>, race: Race): string {
  const lead = lastLead(race);
  if (!lead) return 'The race for hits ended level.';
  return `${players[lead.seat].name} led on hits from turn ${lead.turn} of ${lengthOf(race)}.`;
}

const STAGES = 10;

/** The race as a row of figures for each shooter. */
export function raceTable(players: Pair<Player>, race: Race, seats: readonly Seat[]): string[] {
  const length = Math.min(lengthOf(race), STAGES);
  const turns = Array.from({ length }, (_, at) => Math.round(((at + 1) * lengthOf(race)) / length));
  const row = (figures: readonly number[], label: string): string =>
    `${figures.map((figure) => String(figure).padStart(4)).join('')}  ${label}`;
  return [
    row(turns, 'turns'),
    ...seats.map((seat) =>
      row(
        turns.map((turn) => hitsAfter(race, seat, turn)),
        `hits by ${players[seat].name}`,
      ),
    ),
  ];
}
