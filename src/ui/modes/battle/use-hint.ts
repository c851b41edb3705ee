import { useMemo, useState } from 'react';
import type { Odds } from '../../../ai/odds.js';
import { indexOf } from '../../../game/cell.js';
import type { Seat } from '../../../game/seat.js';
import { weaponHintRequest } from '../../../session/coach.js';
import type { Match } from '../../../session/match/match.js';
import { hasHint, type MatchView } from '../../../session/match/view.js';
import { describeOdds } from '../../../text/coach/reasons.js';
import { MODE_TEXT } from '../../../text/modes/table.js';
import { describeBestMove } from '../../../text/weapons.js';
import type { Action } from '../../actions.js';
import { useSettings } from '../../context.js';
import { useAsk } from '../../hooks/use-ask.js';
import { useJob } from '../../hooks/use-job.js';
import { useLastDefined } from '../../hooks/use-latest.js';
import { BATTLE_ACTIONS } from '../../screens/game/game-actions.js';

interface Hint {
  /** Both are missing while it is off. */
  readonly odds: Odds | undefined;
  readonly words: string | undefined;
  readonly action: Action;
}

/** Where ships are likely, and once a weapon is ready, the best move. */
export function useHint(match: Match, view: MatchView, seat: Seat): Hint {
  const { game } = view;
  const { rules } = game;
  const { confirm } = useAsk();
  const { letters } = useSettings();
  const [isOn, setOn] = useState(false);
  const chart = isOn && !game.outcome ? game.charts[seat] : null;
  const asked = useMemo(() => chart && match.hintRequest(seat), [match, seat, chart]);
  // The last map stays up while the next is worked out, less the cell that was just fired at.
  const latest = useLastDefined(useJob('odds', asked).result);
  const odds = useMemo(() => {
    if (!chart || !latest) return undefined;
    const fired = new Set(chart.shots.map(({ cell }) => indexOf(rules, cell)));
    return { ...latest, chances: latest.chances.map((one, at) => (fired.has(at) ? 0 : one)) };
  }, [rules, chart, latest]);
  const armedHint = useMemo(() => {
    const request = asked && weaponHintRequest(game, seat);
    return request && { ...request, expect: asked.expect };
  }, [asked, game, seat]);
  const bestMove = useJob('volley', armedHint).result;

  const toggle = (): void => void (match.takeHint() && setOn(!isOn));
  const run = (): void => {
    const question = MODE_TEXT[view.mode].hintQuestion?.(view);
    if (question) confirm('Hint', question, toggle);
    else toggle();
  };
  return {
    odds,
    words: odds && (bestMove ? describeBestMove(bestMove, letters) : describeOdds(rules, odds)),
    action: { ...BATTLE_ACTIONS.hint, when: hasHint(view), run },
  };
}
