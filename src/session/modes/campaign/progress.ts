import { gamesAmong, type GameSummary, type SaveIndex } from '../../summary.js';
import { STAGES, type Stage, type StageId } from './stages.js';
import { STARS, starsLeft, type Star } from './stars.js';

/** Luck must not be a wall. */
export const LOSSES_TO_PASS = 3;

/** Each rank, and the stars that it takes. */
export const RANKS = [
  { name: 'Deckhand', stars: 0 },
  { name: 'Sailor', stars: 1 },
  { name: 'Bosun', stars: 5 },
  { name: 'Lieutenant', stars: 10 },
  { name: 'Commander', stars: 16 },
  { name: 'Captain', stars: 23 },
  { name: 'Commodore', stars: 30 },
  { name: 'Admiral', stars: 36 },
] as const;

type PlayerRank = (typeof RANKS)[number];

export interface StageProgress {
  readonly stage: Stage;
  readonly open: boolean;
  /** Those that any of its games has earned. */
  readonly stars: readonly Star[];
  readonly wins: number;
  readonly losses: number;
  /** The id of the game to carry on with. */
  readonly unfinished: string | null;
}

export interface CampaignProgress {
  readonly stages: readonly StageProgress[];
  readonly stars: number;
  readonly rank: PlayerRank;
  /** The stage to offer first. */
  readonly next: Stage;
}

function progressAt(stage: Stage, games: readonly GameSummary[]): Omit<StageProgress, 'open'> {
  const played = games.filter(({ campaign }) => campaign?.stage === stage.id);
  // The hint may have been taken in another copy of the game.
  const earned = played.flatMap(({ campaign, hinted }) => starsLeft(campaign!.stars, hinted));
  return {
    stage,
    stars: STARS.filter((star) => earned.includes(star)),
    wins: played.filter(({ outcome }) => outcome?.winner === 0).length,
    losses: played.filter(({ outcome }) => outcome?.winner === 1).length,
    unfinished: played.find(({ outcome }) => !outcome)?.id ?? null,
  };
}

/** All that is known of the campaign comes from the saved games. */
export function campaignProgressOf(saves: SaveIndex): CampaignProgress {
  const games = gamesAmong(saves).filter(({ campaign }) => campaign);
  const played = STAGES.map((stage) => progressAt(stage, games));
  // By the furthest game, so that deleting an early one shuts nothing behind the player.
  const reached = Math.max(
    1,
    ...played.map(({ stage, wins, losses }) => {
      if (wins > 0 || losses >= LOSSES_TO_PASS) return stage.number + 1;
      return games.some(({ campaign }) => campaign?.stage === stage.id) ? stage.number : 0;
    }),
  );
  const stages = played.map((one) => ({ ...one, open: one.stage.number <= reached }));
  const stars = stages.reduce((sum, one) => sum + one.stars.length, 0);
  const next =
    stages.find(({ unfinished }) => unfinished && unfinished === games[0]?.id) ??
    stages[reached - 1] ??
    stages.findLast(({ wins }) => wins === 0) ??
    stages.find((one) => one.stars.length < STARS.length) ??
    stages.at(-1)!;
  return { stages, stars, rank: RANKS.findLast((rank) => rank.stars <= stars)!, next: next.stage };
}

/** What stands between the player and a stage that is shut. */
export function whyShut({ stages }: CampaignProgress, { number }: Stage): string {
  const { stage, losses } = stages.findLast(({ open }) => open)!;
  const left = LOSSES_TO_PASS - losses;
  const lose = left === 1 ? 'once more' : `${left}${losses > 0 ? ' more' : ''} times`;
  const shut = `Stage ${number} is not open yet.`;
  return stage.number === number - 1
    ? `${shut} Win stage ${stage.number} to open it, or lose there ${lose}.`
    : `${shut} Win stage ${number - 1} to open it. You have reached stage ${stage.number}.`;
}

export function stageProgressOf(saves: SaveIndex, id: StageId): StageProgress {
  return campaignProgressOf(saves).stages.find(({ stage }) => stage.id === id)!;
}
