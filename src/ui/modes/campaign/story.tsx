import { useState, type ReactElement } from 'react';
import type { Appraisal } from '../../../ai/coach/review.js';
import type { MatchView } from '../../../session/match/view.js';
import {
  campaignProgressOf,
  stageProgressOf,
  type StageProgress,
} from '../../../session/modes/campaign/progress.js';
import { STAGES, type Goals } from '../../../session/modes/campaign/stages.js';
import { STARS, type Star } from '../../../session/modes/campaign/stars.js';
import type { Letters } from '../../../session/settings.js';
import type { SaveIndex } from '../../../session/summary.js';
import { describeHighlight, describeLesson } from '../../../text/coach/lesson.js';
import { describeOwnResult } from '../../../text/coach/result.js';
import { ENDING, PROLOGUE, SCRIPTS } from '../../../text/modes/campaign-cast.js';
import {
  describeClue,
  describeRumour,
  helpAfter,
  type HabitCell,
} from '../../../text/modes/campaign-help.js';
import { remarksOf } from '../../../text/modes/campaign-remarks.js';
import {
  BEYOND_THE_MAP,
  describeGoal,
  describeGoalResult,
  describeHomecoming,
  describeNews,
  stageTitle,
} from '../../../text/modes/campaign.js';
import { mainAction, type Action } from '../../actions.js';
import { Dialog, Illustrated, nameOf, Passage, type Piece } from '../../kit/index.js';
import { BATTLE_ACTIONS } from '../../screens/game/game-actions.js';
import type { Art } from '../../theme/art.js';
import type { Color } from '../../theme/colors.js';
import { LIGHTHOUSE, PORTRAITS, starsArt, WITHOUT_THE_LAMP } from './portraits.js';

interface StoryPage {
  readonly title: string;
  readonly tone?: Color;
  readonly art: Art;
  /** Makes the picture a grid in a frame, with this beneath it. Otherwise it floats on the sea. */
  readonly gridCaption?: string;
  /** Stands above the words, where there is room. */
  readonly banner?: Art | undefined;
  readonly passages: readonly (readonly Piece[])[];
}

interface StoryProps {
  readonly pages: readonly StoryPage[];
  /** The main action of the last page. */
  readonly finish: { readonly label: string; readonly run: () => void };
  readonly actions: readonly Action[];
}

/** Pages of a picture and a few words. */
export function Story({ pages, finish, actions }: StoryProps): ReactElement {
  const [at, turnTo] = useState(0);
  const { title, tone, passages, ...picture } = pages[at]!;
  const next = at < pages.length - 1 ? { label: 'next', run: () => turnTo(at + 1) } : finish;
  const turning: Action[] = [
    mainAction(next.label, next.run),
    { keys: ['right'], when: next !== finish, run: next.run },
    { keys: ['backspace', 'left'], when: at > 0, run: () => turnTo(at - 1) },
  ];
  return (
    <Dialog
      key={at}
      {...{ title, tone }}
      size="story"
      caption={pages.length > 1 ? `${at + 1} of ${pages.length}` : null}
      actions={[...turning, ...actions]}
    >
      <Illustrated {...picture}>
        {passages.map((pieces, order) => (
          <Passage key={order} pieces={pieces} />
        ))}
      </Illustrated>
    </Dialog>
  );
}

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

export function briefingPages(goals: Goals, record: StageProgress, letters: Letters): StoryPage[] {
  const { stage } = record;
  const { character, lines, lesson } = SCRIPTS[stage.id];
  const passages = [
    [...told(character), ...spoken(lines.hello[0]!)],
    ...describeClue(record, letters).map(inTone('player1')),
    inTone('good')(lesson),
    [
      ...goalLines(goals, []),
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

/** `saves` is null until they have been read, and `appraisal` missing until the coach is done. */
export function resultPages(
  view: MatchView,
  saves: SaveIndex | null,
  appraisal: Appraisal | undefined,
  letters: Letters,
): StoryPage[] {
  const { stars, stage: id } = view.campaign!;
  const record = stageProgressOf(saves ?? [], id);
  const { winner, reason } = view.game.outcome!;
  const isWon = winner === 0;
  // A count of shots would be at odds with the stars, which go by turns.
  const verdict =
    isWon && reason === 'fleet-sunk' ? `You beat ${record.stage.name}.` : describeOwnResult(view);
  const pages: StoryPage[] = [
    {
      title: winner === null ? 'Draw' : isWon ? 'Victory' : 'Defeat',
      tone: isWon ? 'accent' : 'bad',
      art: PORTRAITS[id],
      banner: isWon ? starsArt(STARS.map((star) => stars.includes(star))) : undefined,
      passages: [
        [{ text: verdict, isBold: true }, ...spoken(remarksOf(id, view.game).at(-1)!.text)],
        isWon
          ? starLines(stars, (star) => describeGoalResult(star, view))
          : coachLines(appraisal, letters),
        (saves ? describeNews(view, saves) : []).flatMap(inTone('good')),
      ].filter((lines) => lines.length > 0),
    },
  ];
  const { habit, advice } = helpAfter(
    view,
    record,
    letters,
    `press ${nameOf(BATTLE_ACTIONS.hint)}`,
  );
  if (habit) {
    const rumour = describeRumour(record.stage, letters).map(inTone('player1'));
    pages.push({
      title: 'Behind the rumour',
      art: habit.rows.map((row, y) => row.map((cell, x) => pixelOf(cell, x + y)).join('')),
      gridCaption: habit.caption,
      passages: [...rumour, inTone('good')(habit.truth)],
    });
  }
  if (advice.length > 0)
    pages.push({
      title: 'A word in your ear',
      art: LIGHTHOUSE,
      passages: advice.map(inTone('good')),
    });
  return pages;
}

export function endingPages(saves: SaveIndex | null): StoryPage[] {
  const homecoming = saves ? describeHomecoming(campaignProgressOf(saves)) : [];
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
