import { luckOf, type PlayerSummary, type Review } from '../../ai/coach/review.js';
import { LEAST_SHOTS_SCORED, scaleFor } from '../../ai/coach/skill.js';
import { isAtKeyboard, LEVELS } from '../../game/player.js';
import type { Rules } from '../../game/rules.js';
import { other, SEATS, type Pair, type Seat } from '../../game/seat.js';
import type { ReviewedGame } from '../../session/coach.js';
import { soleKeyboardSeat } from '../../session/match/view.js';
import type { GameAndPlayers } from '../battle.js';
import { rulesOfSave } from '../listing.js';
import { MODE_TEXT } from '../modes/table.js';
import { allOf } from '../words.js';
import { describeOwnResult } from './result.js';

/** The seats that fired a shot. */
export function shootersOf({ game }: GameAndPlayers): Seat[] {
  return SEATS.filter((seat) => game.charts[seat].shots.length > 0);
}

/** Whose review it is: the people here who fired a shot. */
export function pupilsOf(state: GameAndPlayers): Seat[] {
  return shootersOf(state).filter((seat) => isAtKeyboard(state.players[seat]));
}

export function describeTitle({ mode, game, players }: ReviewedGame): string {
  return `${MODE_TEXT[mode].reviewTitle(players)}, ${rulesOfSave({ mode, rules: game.rules })}`;
}

/** The result as a review opens with it. */
export function describeHeadline(reviewed: ReviewedGame): string {
  const against = MODE_TEXT[reviewed.mode].againstYardstick?.(reviewed);
  return [describeOwnResult(reviewed), against].filter(Boolean).join(' ');
}

// A level's score varies by more than this from game to game.
const NEAR_A_MARK = 2;

/** Where a score stands among the computer's levels. */
export function describeLevel(score: number, rules: Rules): string {
  const marks = scaleFor(rules);
  const near = LEVELS.find((level) => Math.abs(marks[level] - Math.round(score)) <= NEAR_A_MARK);
  if (near) return `as good as the ${near} computer`;
  const below = LEVELS.findLast((level) => marks[level] < score);
  if (!below) return 'not yet as good as the easy computer';
  return `between the ${below} and ${LEVELS[LEVELS.indexOf(below) + 1]} computers`;
}

/** Whether a game's players are measured against the computer's levels. */
export function hasLevels({ mode }: ReviewedGame): boolean {
  return !MODE_TEXT[mode].againstYardstick;
}

/** One sentence on how well a person aimed. */
export function describeSkill(reviewed: ReviewedGame, score: number | null): string {
  if (score === null) return `It takes ${LEAST_SHOTS_SCORED} shots to get a skill score.`;
  const level = hasLevels(reviewed) ? `, ${describeLevel(score, reviewed.game.rules)}` : '';
  return `Skill ${Math.round(score)} out of 100${level}.`;
}

/** The same, and then the other player's score if they have one. */
export function describeSkills(reviewed: ReviewedGame, { players }: Review, seat: Seat): string {
  const [{ name }, { score }] = [reviewed.players[other(seat)], players[other(seat)]];
  const theirs = score === null ? '' : ` ${name}'s skill was ${Math.round(score)}.`;
  return describeSkill(reviewed, players[seat].score) + theirs;
}

export function describeScale(rules: Rules): string {
  const marks = scaleFor(rules);
  const levels = allOf(LEVELS.map((level) => `${marks[level]} on ${level}`));
  return `Under rules like these, the computer's skill is about ${levels}.`;
}

export function describeLuck(summary: PlayerSummary): string {
  const luck = luckOf(summary);
  if (luck === 0) return 'average luck';
  return luck > 0
    ? `good luck, with ${luck} more hits than expected`
    : `bad luck, with ${-luck} fewer hits than expected`;
}

// One player's score varies by more than this from game to game.
const CLEARLY_BETTER = 5;

/**
 * Who aimed better, and whether luck turned that round. It goes by the very scores and luck that
 * are on show, so that it cannot contradict them. Empty unless both players have a score.
 */
export function describeContest(
  { game, players }: GameAndPlayers,
  summaries: Pair<PlayerSummary>,
): string {
  const [first, second] = summaries.map(({ score }) => score);
  if (typeof first !== 'number' || typeof second !== 'number') return '';
  const you = soleKeyboardSeat(players);
  const who = (seat: Seat): string => (seat === you ? 'you' : players[seat].name);
  const lead = Math.round(first) - Math.round(second);
  const isClear = Math.abs(lead) >= CLEARLY_BETTER;
  const better = isClear ? (lead > 0 ? 0 : 1) : (you ?? 0);
  const aim = `${better === you ? 'You' : who(better)} aimed ${isClear ? 'better than' : 'about as well as'} ${who(other(better))}`;
  const winner = game.outcome?.winner ?? null;
  if (winner === null || (isClear && winner === better)) return `${aim}.`;
  const isLuckier = luckOf(summaries[winner]) > luckOf(summaries[other(winner)]);
  return isLuckier ? `${aim}, but ${who(winner)} had more luck.` : `${aim}.`;
}
