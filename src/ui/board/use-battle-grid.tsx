import { useMemo } from 'react';
import type { Odds } from '../../ai/odds.js';
import { targetsOf } from '../../game/game.js';
import { other, type Seat } from '../../game/seat.js';
import type { Move } from '../../game/weapons.js';
import { soleKeyboardSeat, type MatchView } from '../../session/match/view.js';
import { scorePhrases } from '../../text/battle.js';
import { shipName } from '../../text/refusals.js';
import type { GridView } from '../kit/index.js';
import { toneOf } from '../theme/tones.js';
import type { Hand } from './aim.js';
import { FleetList } from './fleet-list.js';
import type { Animation } from './use-animation.js';
import { watersOf } from './waters.js';

/** What the grid that `shooter` fires at is called, and its list of ships, and in whose colour. */
function namesOf({ players, game }: MatchView, shooter: Seat): [string, string, Seat] {
  const human = soleKeyboardSeat(players);
  const owner = other(shooter);
  if (human === owner) return ['Your fleet', 'Your ships', owner];
  const ships = human === null ? `${players[owner].name}'s ships` : 'Enemy ships';
  if (game.outcome) return [`${players[owner].name}'s fleet`, ships, owner];
  return human === shooter
    ? ['Enemy waters', ships, owner]
    : [`${players[shooter].name} fires here`, 'To sink', shooter];
}

/** What the player who fires at a grid has put on it. */
export interface Aimed {
  readonly marks?: Hand['marks'] | undefined;
  readonly preview?: Move | null;
  readonly odds?: Odds | undefined;
}

/** The grid that `shooter` fires at. A sinking is announced there until their next volley. */
export function useBattleGrid(
  view: MatchView,
  shooter: Seat,
  animation: Animation,
  { marks, preview, odds }: Aimed = {},
): GridView {
  return useMemo(() => {
    const { game, players } = view;
    const { rules, turn, pending, outcome } = game;
    const [fleet, chart] = [view.fleets[other(shooter)], game.charts[shooter]];
    const human = soleKeyboardSeat(players);
    const isOwn = human === other(shooter);
    const last = game.volleys.findLast((volley) => volley.seat === shooter)?.shots ?? [];
    const misses = last.flatMap((shot) => (shot.result === 'miss' ? shot.cell : []));
    const fired = watersOf(rules, fleet, chart).with(misses, { mark: 'splash' });
    const called = [...((turn === shooter && pending) || []), ...(marks ?? [])];
    const footprint = preview ? targetsOf(rules, chart, preview) : [];
    const aimed = (odds ? fired.withHeat(odds.chances) : fired)
      .with(called, { mark: 'marked' })
      .with(footprint, {
        mark: preview?.direction ? 'path' : 'marked',
        heading: preview?.direction,
      });
    const sunk = last.flatMap((shot) =>
      shot.result === 'sunk' && !outcome ? shipName(rules, shot.ship) : [],
    );
    const sinking = `${sunk.join(', ')} ${isOwn ? 'lost' : 'sunk'}!`;
    const [title, heading, whose] = namesOf(view, shooter);
    const body = <FleetList {...{ rules, fleet, chart }} showsNamedHits={human !== null} />;
    return {
      waters: animation.draw(aimed, shooter, isOwn),
      title,
      tone: toneOf(whose),
      captions: scorePhrases(game, shooter, isOwn),
      news: sunk.length > 0 ? [sinking, isOwn ? 'Lost!' : 'Sunk!'] : undefined,
      active: turn === shooter && !outcome ? toneOf(shooter) : null,
      focus: last.at(-1)?.cell ?? fleet.find(Boolean)?.bow,
      notes: { heading, body },
    };
  }, [view, shooter, animation, marks, preview, odds]);
}
