import type { Appraisal } from '../../../ai/coach/review.js';
import type { MatchView } from '../../../session/match/view.js';
import type {
  CampaignProgress,
  Difference,
  StageProgress,
} from '../../../session/modes/campaign/progress.js';
import { stageOf, STAGES, type Goals } from '../../../session/modes/campaign/stages.js';
import { STARS, type Star } from '../../../session/modes/campaign/stars.js';
import type { Letters } from '../../../session/settings.js';
import { describeHighlight, describeLesson } from '../../../text/coach/lesson.js';
import { describeOwnResult } from '../../../text/coach/result.js';
import { ENDING, PROLOGUE, SCRIPTS } from '../../../text/modes/campaign-cast.js';
import { shownHabit, type HabitCell } from '../../../text/modes/campaign-habit.js';
import {
  describeClue,
  describeRumour,
  isDue,
  isRumourTold,
  offerHints,
} from '../../../text/modes/campaign-help.js';
import { remarksOf } from '../../../text/modes/campaign-remarks.js';
import {
  describeGoal,
  describeNews,
  describeGoalResult,
  describeHomecoming,
  BEYOND_THE_MAP,
  stageTitle,
} from '../../../text/modes/campaign.js';
import { nameOf, type Piece } from '../../kit/index.js';
import { BATTLE_ACTIONS } from '../../screens/game/game-actions.js';
import type { Color } from '../../theme/colors.js';
import { LIGHTHOUSE, PORTRAITS, starsArt, WITHOUT_THE_LAMP } from './portraits.js';
import type { StoryPage } from './story.js';

const inTone =
  (tone: Color) =>
  (text: string): Piece[] => [{ text, tone }];

const told = inTone('text');
const spoken = (text: string): Piece[] => inTone('player2')(`"${text}"`);

export function starMark(earned: readonly Star[], star: Star): string {
  return earned.includes(star) ? '★' : '☆';
}

function starLines(earned: readonly Star[], describe: (star: Star) => string): Piece[] {
  return STARS.map((star) => ({
    text: `${starMark(earned, star)} ${describe(star)}`,
    tone: earned.includes(star) ? 'accent' : 'dim',
  }));
}

export function goalLines(goals: Goals, earned: readonly Star[]): Piece[] {
  return starLines(earned, (star) => describeGoal(star, goals));
}

export function briefingPages(
  { campaign }: MatchView,
  letters: Letters,
  record: StageProgress | undefined,
): StoryPage[] {
  const stage = stageOf(campaign!.stage);
  const { character, lines, lesson } = SCRIPTS[stage.id];
  const passages = [
    [...told(character), ...spoken(lines.hello[0]!)],
    ...describeClue(stage, letters, record).map(inTone('player1')),
    inTone('good')(lesson),
    [
      ...goalLines(campaign!, []),
      ...(stage.rules.shots === 'again' ? inTone('dim')('A turn lasts until you miss.') : []),
    ],
  ];
  const theft = { title: 'The Stolen Lamp', art: PORTRAITS.flagship, passages: [told(PROLOGUE)] };
  return [
    ...(stage.number === 1 ? [theft] : []),
    { title: stageTitle(stage), art: PORTRAITS[stage.id], passages },
  ];
}

/** Ships and shots that touch differ in colour, so that they can still be counted. */
function pixelOf(cell: HabitCell, diagonal: number): string {
  if (cell === null) return '.';
  return cell === 'shot' ? 'oa'.charAt(diagonal % 2) : 'omgpb'.charAt(cell % 5);
}

/** After a loss: what to do next time or, if the loss was no fault of aim, what went well. */
function coachLines(appraisal: Appraisal | undefined, letters: Letters): Piece[] {
  if (appraisal?.lesson)
    return inTone('accent')(`Next time: ${describeLesson(appraisal.lesson, letters)}`);
  return appraisal?.highlight ? inTone('good')(`Well done: ${describeHighlight(appraisal)}`) : [];
}

/** `difference` is null until the saves have been read, and `appraisal` missing until the coach is done. */
export function resultPages(
  view: MatchView,
  difference: Difference | null,
  appraisal: Appraisal | undefined,
  letters: Letters,
): StoryPage[] {
  const { campaign, game } = view;
  const stage = stageOf(campaign!.stage);
  const { winner, reason } = game.outcome!;
  // A count of shots would be at odds with the stars, which go by turns.
  const verdict =
    winner === 0 && reason === 'fleet-sunk' ? `You beat ${stage.name}.` : describeOwnResult(view);
  const result: StoryPage = {
    title: winner === null ? 'Draw' : winner === 0 ? 'Victory' : 'Defeat',
    tone: winner === 0 ? 'accent' : 'bad',
    art: PORTRAITS[stage.id],
    banner:
      winner === 0 ? starsArt(STARS.map((star) => campaign!.stars.includes(star))) : undefined,
    passages: [
      [{ text: verdict, isBold: true }, ...spoken(remarksOf(stage.id, game).at(-1)!.text)],
      winner === 0
        ? starLines(campaign!.stars, (star) => describeGoalResult(star, campaign!, game))
        : coachLines(appraisal, letters),
      (difference ? describeNews(stage, difference) : []).flatMap(inTone('good')),
    ].filter((lines) => lines.length > 0),
  };
  const record = difference?.now.stages[stage.number - 1];
  const habit = (winner === 0 || isRumourTold(record)) && shownHabit(view, letters);
  const help = [
    ...(!habit && isDue('plainWords', record) ? describeClue(stage, letters, record) : []),
    ...offerHints(`press ${nameOf(BATTLE_ACTIONS.hint)}`, record),
  ];
  const helping =
    help.length > 0
      ? [{ title: 'A word in your ear', art: LIGHTHOUSE, passages: help.map(inTone('good')) }]
      : [];
  if (!habit) return [result, ...helping];
  const truth: StoryPage = {
    title: 'Behind the rumour',
    art: habit.rows.map((row, y) => row.map((cell, x) => pixelOf(cell, x + y)).join('')),
    gridCaption: habit.caption,
    passages: [
      ...describeRumour(stage, letters).map(inTone('player1')),
      inTone('good')(habit.truth),
    ],
  };
  return [result, truth, ...helping];
}

export function endingPages(progress: CampaignProgress | null): StoryPage[] {
  const homecoming = progress ? describeHomecoming(progress) : [];
  return [
    { title: ENDING.title, art: LIGHTHOUSE, passages: ENDING.opening.map(told) },
    ...STAGES.map(({ id, name }) => ({
      title: name,
      art: id === 'flagship' ? WITHOUT_THE_LAMP : PORTRAITS[id],
      passages: [told(SCRIPTS[id].epilogue)],
    })),
    {
      title: 'The End',
      art: LIGHTHOUSE,
      passages: [...homecoming.map(inTone('accent')), told(BEYOND_THE_MAP)],
    },
  ];
}
