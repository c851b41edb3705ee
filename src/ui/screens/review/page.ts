import type { Dispatch } from 'react';
import type { GameReview } from '../../../ai/coach/game-review.js';
import type { Coach } from '../../../session/coach.js';
import { backAction, quitAction, type Action } from '../../actions.js';
import { useScreens, type Help } from '../../kit/index.js';
import type { ReviewAction, ReviewState } from './reducer.js';

/** For a game that is watched before its result is told. */
export interface Showing {
  readonly news: string;
  readonly onEnd: () => void;
}

/** What every page of a review is given. */
export interface PageProps {
  readonly coach: Coach;
  /** Null while the coach is at work. */
  readonly review: GameReview | null;
  readonly progress: number;
  readonly state: ReviewState;
  readonly dispatch: Dispatch<ReviewAction>;
  readonly showing: Showing | undefined;
}

const HOW_TO_READ = [
  'The coach judges a shot by what you knew when you fired, never by whether it happened to hit.',
  'Skill says how near your shots came to the best ones. The best computer scores 100.',
  'The shading on a grid shows where ships were likely to be. Choose a cell to see its chance.',
];

export const COACH_HELP: Help = { heading: 'The coach', paragraphs: () => HOW_TO_READ };

/** The ways out of any screen of the coach's. */
export function useLeaving(close: () => void): Action[] {
  const { quit } = useScreens();
  return [backAction(close), { ...quitAction(quit), shown: 'spare' }];
}
