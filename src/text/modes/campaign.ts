import { shipsAfloat } from '../../game/chart.js';
import { typedWords } from '../../game/typed.js';
import type { MatchView } from '../../session/match/view.js';
import {
  campaignProgressOf,
  LOSSES_TO_PASS,
  RANKS,
  type CampaignProgress,
  type StageProgress,
} from '../../session/modes/campaign/progress.js';
import { stageOf, STAGES, type Goals, type Stage } from '../../session/modes/campaign/stages.js';
import { STARS, type Star } from '../../session/modes/campaign/stars.js';
import type { GameSummary, SaveIndex } from '../../session/summary.js';
import { quoted } from '../printable.js';
import { count } from '../words.js';
import { BATTLE_TEXT, describeProgress } from './battle.js';
import { SCRIPTS } from './campaign-cast.js';
import { describeRumour } from './campaign-help.js';
import type { ModeText } from './mode-text.js';

export const ALL_STARS = STAGES.length * STARS.length;

export const HINT_COST = 'A game with a hint earns only the first star.';

export function stageTitle({ id, number }: Stage): string {
  return `Stage ${number}: ${SCRIPTS[id].title}`;
}

/** Null unless the text is the number of a stage. */
export function parseStage(text: string): Stage | null {
  return STAGES.find(({ number }) => String(number) === typedWords(text).replace(/^0/, '')) ?? null;
}

export function noSuchStage(text: string): string {
  return `There is no stage ${quoted(text)}. The stages are 1 to ${STAGES.length}.`;
}

export function describeGoal(star: Star, { par, afloat }: Goals): string {
  return {
    win: 'Win',
    par: `Sink every ship in ${par} turns`,
    afloat: `Win with ${afloat} ships afloat`,
  }[star];
}

export function describeGoals({ par, afloat }: Goals): string {
  return `There is a star for a win, one for sinking every ship within ${par} turns, and one for winning with ${afloat} of your ships afloat.`;
}

/** A goal and, in a game that was won, the figure that met it or fell short. */
export function describeGoalResult(star: Star, { campaign, game }: MatchView): string {
  const goal = describeGoal(star, campaign!);
  if (star === 'win' || game.outcome?.winner !== 0) return goal;
  if (campaign!.hinted) return `${goal} (hinted)`;
  if (star === 'afloat') return `${goal} (had ${shipsAfloat(game.charts[1])})`;
  return game.outcome.reason === 'fleet-sunk' ? `${goal} (took ${game.turnsTaken[0]})` : goal;
}

export function describeRank({ rank, stars }: CampaignProgress): string {
  return `${rank.name}, with ${stars} of ${ALL_STARS} stars`;
}

/** Empty at the top rank. */
export function describeNextRank({ stars }: CampaignProgress): string {
  const next = RANKS.find((rank) => rank.stars > stars);
  return next ? `${count(next.stars - stars, 'more star')} to ${next.name}` : '';
}

export const CAMPAIGN_HELP = 'Learn the game against twelve enemies';

/** For the entry on home. */
export function describeCampaign(progress: CampaignProgress | null): string {
  const isBegun = progress?.stages.some(({ wins, losses }) => wins + losses > 0);
  return progress && isBegun ? describeRank(progress) : CAMPAIGN_HELP;
}

export function describeRecord({ wins, losses, unfinished }: StageProgress): string {
  const record = wins + losses > 0 ? [`Won ${wins}, lost ${losses}.`] : [];
  return [...record, ...(unfinished ? ['A game is waiting.'] : [])].join(' ');
}

function progressWithout(id: string, saves: SaveIndex): CampaignProgress {
  return campaignProgressOf(saves.filter((save) => save.id !== id));
}

/** What a finished game has changed: the way on, and the rank. */
export function describeNews({ id, campaign }: MatchView, saves: SaveIndex): string[] {
  const stage = stageOf(campaign!.stage);
  const [without, now] = [progressWithout(id, saves), campaignProgressOf(saves)];
  const next = now.stages[stage.number];
  const { wins, losses } = now.stages[stage.number - 1]!;
  const news: string[] = [];
  if (next && !next.open) {
    const left = count(LOSSES_TO_PASS - losses, 'more try', 'more tries');
    news.push(`Win to open the next stage. If you are stuck, it opens anyway after ${left}.`);
  } else if (next && !without.stages[stage.number]!.open) {
    const pass = wins > 0 ? '' : `${stage.name} admires your pluck, and lets you by. `;
    news.push(`${pass}Stage ${next.stage.number} is open.`);
  }
  if (now.rank !== without.rank) news.push(`You are promoted to ${now.rank.name}!`);
  return news;
}

export const BEYOND_THE_MAP = 'Beyond the map lies the open sea, where no rumour will help you.';

/** The last words of the ending. */
export function describeHomecoming(progress: CampaignProgress): string[] {
  const battles = progress.stages.reduce((sum, { wins, losses }) => sum + wins + losses, 0);
  const left = ALL_STARS - progress.stars;
  return [
    `After ${count(battles, 'battle')}, you step ashore as ${describeRank(progress)}.`,
    left > 0
      ? `${count(left, 'star is', 'stars are')} still out there, and everyone would love a rematch.`
      : 'There is not a star left in the sea. The harbour has a new Admiral, and a better one.',
  ];
}

function starsAtStake(save: GameSummary, games: readonly GameSummary[]): string | null {
  const held = save.campaign!.stars.length;
  if (held === 0) return null;
  const [without, now] = [progressWithout(save.id, games), campaignProgressOf(games)];
  const lost = now.stars - without.stars;
  const holds = `This game holds ${count(held, 'star')} of the campaign`;
  if (!games.some(({ id }) => id === save.id)) return `${holds}.`;
  if (lost === 0) return `${holds}, but other games have earned the same.`;
  const demotion = now.rank === without.rank ? '' : `, and go back to ${without.rank.name}`;
  return `${holds}. You would lose ${count(lost, 'star')}${demotion}.`;
}

export const CAMPAIGN_TEXT: ModeText = {
  ...BATTLE_TEXT,
  title: ({ campaign }) => stageTitle(stageOf(campaign!.stage)),
  progress(save) {
    const { length } = save.campaign!.stars;
    return length > 0 ? `won, ${count(length, 'star')}` : describeProgress(save);
  },
  rulesName: 'Campaign',
  heading({ campaign }) {
    const { id, number } = stageOf(campaign!.stage);
    const goal = campaign!.hinted ? 'hinted' : `a star if won by turn ${campaign!.par}`;
    return [`Stage ${number}`, goal, SCRIPTS[id].title];
  },
  reviewTitle: ([player, enemy]) => `${player.name} vs ${enemy.name}`,
  rules(view, letters) {
    const stage = stageOf(view.campaign!.stage);
    return [
      ...describeRumour(stage, letters),
      SCRIPTS[stage.id].lesson,
      `${describeGoals(view.campaign!)} ${HINT_COST}`,
      ...BATTLE_TEXT.rules(view, letters),
    ];
  },
  hintQuestion: ({ campaign }) => (campaign!.hinted ? null : `${HINT_COST} Take one?`),
  deletionWarning: starsAtStake,
  damage: 'Its players are not those of a stage of the campaign.',
};
