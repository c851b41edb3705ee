import type { GameSummary } from '../../session/summary.js';
import { versus } from '../battle.js';
import { describeRules, rulesTitle } from '../rules.js';
import { count } from '../words.js';
import type { ModeText } from './mode-text.js';

export function describeProgress({
  status,
  turn,
  outcome,
  players,
  shots,
  verdict,
}: GameSummary): string {
  if (!outcome) return status === 'placing' ? 'placing ships' : `turn ${turn}`;
  const result = outcome.winner === null ? 'drawn' : `${players[outcome.winner].name} won`;
  const note = verdict?.kind === 'unrevealed' ? ', unverified' : '';
  const length = shots.some(Boolean) ? ` in ${count(turn, 'turn')}` : '';
  return `${result}${length}${note}`;
}

export const BATTLE_TEXT: ModeText = {
  title: ({ players }) => versus(players),
  progress: (save) => `${rulesTitle(save.rules)}, ${describeProgress(save)}`,
  reviewTitle: versus,
  rules: ({ game }, letters) => describeRules(game.rules, letters),
  resignQuestion: ({ players }, seat) =>
    `${players[seat].name} gives up, and loses this game. Are you sure?`,
  damage: 'Its players cannot play such a game.',
};
