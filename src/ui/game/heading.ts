import { phaseOf } from '../../game/game.js';
import type { MatchView } from '../../match/view.js';
import { OVERTAKEN, versus } from '../../text/battle.js';
import { turnNumber } from '../../record/summary.js';
import { describeLink } from '../../text/network.js';
import { rulesTitle } from '../../text/rules.js';
import { wrapped } from '../components/lines.js';
import { paint } from '../look/paint.js';

/** The header of any stage of a game: what it is, how far, and whether the other side is there. */
export function headingOf({ game, players, remote }: MatchView): {
  title: string;
  progress: string;
} {
  const phase = phaseOf(game);
  const stage =
    phase === 'placing' ? 'Placing' : phase === 'over' ? 'Game over' : `Turn ${turnNumber(game)}`;
  const link = remote?.link === 'connected' ? paint('● online', 'good') : paint('○ offline', 'bad');
  return {
    title: `${rulesTitle(game.rules)} · ${versus(players)}`,
    progress: paint(`${stage} · `, 'dim') + (remote ? link : paint('saved', 'dim')),
  };
}

/** What the player must be told now: a refusal first, or else what happened behind their back. */
export function noticeOf(view: MatchView, refusal: string | null, width: number): string[] {
  const { remote, players, overtaken } = view;
  const linkDown = remote && remote.link !== 'connected' ? describeLink(players, remote) : '';
  return wrapped(refusal ?? (overtaken ? OVERTAKEN : linkDown), width, { ink: 'bad', bold: true });
}
