import type { GameReview } from '../../ai/coach/game-review.js';
import type { ReviewedVolley } from '../../ai/coach/grade.js';
import { mistakesOf, type Appraisal, type PlayerSummary } from '../../ai/coach/review.js';
import { isComputer, isFleetHere, isAtKeyboard } from '../../game/player.js';
import { SEATS, type Seat } from '../../game/seat.js';
import type { ReviewedGame } from '../../session/coach.js';
import type { Letters, Settings } from '../../session/settings.js';
import { describeOutcome, describeShot, describeUse, describeVolley } from '../../text/battle.js';
import {
  describeExposure,
  describeHabits,
  describeSurvival,
  hasHabits,
} from '../../text/coach/fleet.js';
import { describeHighlight, describeLesson } from '../../text/coach/lesson.js';
import { describeLead, raceTable } from '../../text/coach/race.js';
import {
  describeChoice,
  describeOdds,
  describeReason,
  describeWeaponGrade,
} from '../../text/coach/reasons.js';
import {
  describeContest,
  describeHeadline,
  describeLevel,
  describeLuck,
  describeScale,
  hasLevels,
  shootersOf,
} from '../../text/coach/summary.js';
import { describeEnd } from '../../text/modes/advice.js';
import { describeVerdict } from '../../text/network.js';
import { count } from '../../text/words.js';
import { fleetReport } from './reports.js';

export function moveReport(
  reviewed: ReviewedGame,
  { move, seat, grades: shots, odds, weaponGrade }: ReviewedVolley,
  letters: Letters,
): string[] {
  const volley = reviewed.game.volleys[move]!;
  const onCharge = weaponGrade ? [describeWeaponGrade(weaponGrade, letters)] : [];
  if (volley.weapon) {
    const told = [
      ...describeUse(reviewed, volley),
      ...describeVolley(reviewed, seat, volley.shots),
    ];
    return [[`Move ${move + 1}.`, ...told, ...onCharge].join(' ')];
  }
  return [
    ...shots.map(
      (shot) =>
        `Move ${shot.move + 1}. ${describeShot(reviewed, seat, shot.shot)} ${describeChoice(shot)}`,
    ),
    `  ${describeOdds(reviewed.game.rules, odds)}`,
    ...shots.flatMap((shot) => (shot.reason ? `  Costly: ${describeReason(shot)}` : [])),
    ...onCharge.map((line) => `  ${line}`),
  ];
}

/** Mean quality in each of at most `parts` stretches of the game. */
function qualityOverTime({ shots }: PlayerSummary, parts: number): number[] {
  const length = Math.min(parts, shots.length);
  return Array.from({ length }, (_, part) => {
    const [from, to] = [part, part + 1].map((edge) => Math.floor((edge * shots.length) / length));
    const stretch = shots.slice(from, to);
    return stretch.reduce((sum, shot) => sum + shot.quality, 0) / stretch.length;
  });
}

/** The figures behind a player's luck and skill. */
function qualityReport(name: string, summary: PlayerSummary): string[] {
  const { shots, hits, expectedHits, worst } = summary;
  if (shots.length === 0) return [];
  const stretches = qualityOverTime(summary, 10).map((quality) => Math.round(quality * 100));
  return [
    `${name} had ${count(hits, 'hit')}, where ${expectedHits.toFixed(1)} were expected.`,
    `Quality from first shot to last: ${stretches.join(' ')}.`,
    ...worst.map((shot) => `Worst, move ${shot.move + 1}: ${describeReason(shot)}`),
  ];
}

export function skillReport(
  reviewed: ReviewedGame,
  seat: Seat,
  appraisal: Appraisal,
  letters: Letters,
): string[] {
  const player = reviewed.players[seat];
  const { name } = player;
  const { score } = appraisal;
  const level =
    score !== null && hasLevels(reviewed) && !isComputer(player)
      ? describeLevel(score, reviewed.game.rules)
      : 'out of 100';
  const skill =
    score === null
      ? `${name} fired too few shots for a skill score.`
      : `Skill of ${name}: ${Math.round(score)}, ${level}.`;
  if (!isAtKeyboard(player)) return [skill];
  const lesson = describeLesson(appraisal.lesson, letters);
  const praise = describeHighlight(appraisal);
  return [
    skill,
    ...(lesson ? [`Lesson for ${name}: ${lesson}`] : []),
    ...(praise ? [`Well done, ${name}: ${praise}`] : []),
  ];
}

/** How each shooter did, and what to do about it. */
function shootingReport(
  reviewed: ReviewedGame,
  review: GameReview,
  { brief, letters }: Settings,
): string[] {
  const { game, players } = reviewed;
  const shooters = shootersOf(reviewed);
  if (shooters.length === 0) return [];
  return [
    describeContest(reviewed, review.players),
    game.solo ? '' : describeLead(reviewed),
    ...(brief ? [] : raceTable(reviewed, shooters)),
    ...shooters.flatMap((seat) => [
      ...skillReport(reviewed, seat, review.players[seat], letters),
      hasLevels(reviewed) ? `${players[seat].name} had ${describeLuck(review.players[seat])}.` : '',
    ]),
    hasLevels(reviewed) ? describeScale(game.rules) : describeHeadline(reviewed),
  ];
}

type Reports = Record<
  'result' | 'summary' | 'qualities' | 'mistakes' | 'moves' | 'fleets',
  string[]
>;

/** A whole review, in the parts that are printed or asked for. */
export function reportsOf(reviewed: ReviewedGame, review: GameReview, settings: Settings): Reports {
  const { game, players, verdict } = reviewed;
  const { letters } = settings;
  const hiding = review.fleets.flatMap((fleet, seat) => {
    if (!fleet) return [];
    return `Fleet of ${players[seat]!.name}. ${describeSurvival(fleet)} ${describeExposure(game.rules, fleet)}`;
  });
  const habits = hasHabits(reviewed) ? describeHabits(review.habits, letters) : '';
  const owners = SEATS.filter((seat) => !game.solo || isFleetHere(players, seat));
  return {
    result: [
      game.solo ? describeEnd(game) : describeOutcome(reviewed),
      ...(verdict ? [describeVerdict(players, verdict)] : []),
    ],
    summary: [...shootingReport(reviewed, review, settings), ...hiding, habits].filter(Boolean),
    qualities: SEATS.flatMap((seat) => qualityReport(players[seat].name, review.players[seat])),
    mistakes: mistakesOf(review, players).map(({ move, order }) => {
      const { grades, weaponGrade } = review.moves[move]!;
      const why = grades[order]
        ? describeReason(grades[order])
        : describeWeaponGrade(weaponGrade!, letters);
      return `Costly, move ${move + 1}: ${why}`;
    }),
    moves: review.moves.flatMap((move) => moveReport(reviewed, move, letters)),
    fleets: owners.map((seat) => fleetReport(reviewed, seat)),
  };
}
