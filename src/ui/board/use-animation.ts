import { useEffect, useMemo, useState } from 'react';
import { allCells, sameCell, type Cell } from '../../game/cell.js';
import { mustBeEmpty, type Chart } from '../../game/chart.js';
import type { Shot } from '../../game/events.js';
import type { GameState, Volley } from '../../game/game.js';
import type { Rules } from '../../game/rules.js';
import type { Seat } from '../../game/seat.js';
import { cellsOf } from '../../game/ship.js';
import { useSettings } from '../context.js';
import type { Waters } from './waters.js';
import { landingsOf, withWeapon } from './weapon-effects.js';

const FRAME_MS = 70;
const BURST_FRAMES = 4;
const LONGEST_FUSE = 6;

interface Playing {
  readonly volley: Volley;
  readonly frame: number;
}

export interface Animation {
  readonly isPlaying: boolean;
  /** Over the waters that this player fires at. `isOwn` if the ships afloat there are on show. */
  readonly draw: (waters: Waters, shooter: Seat, isOwn?: boolean) => Waters;
}

function framesOf(rules: Rules, volley: Volley): number {
  const ends = landingsOf(rules, volley).map(
    (landing, order) =>
      landing +
      (volley.shots[order]!.result === 'sunk' ? LONGEST_FUSE + 2 * BURST_FRAMES : BURST_FRAMES),
  );
  return Math.max(...ends);
}

/** A ring passes through open water only: it must never cover a result. */
function withRing(waters: Waters, struck: Cell, frame: number): Waters {
  if (frame !== 0 && frame !== 1) return waters;
  const around = allCells(waters.rules).filter((cell) => {
    const { mark, hull, heat } = waters.at(cell);
    return !mark && !hull && !heat && stepsBetween(struck, cell) === 1;
  });
  return waters.with(around, { effect: { name: 'ring', frame } });
}

const stepsBetween = (a: Cell, b: Cell): number =>
  Math.abs(a.col - b.col) + Math.abs(a.row - b.row);

/** A sinking runs along the ship from the last shot; then all of it blows up, and the sea closes over. */
function withShot(waters: Waters, chart: Chart, shot: Shot, frame: number): Waters {
  if (shot.result !== 'sunk') {
    const effect = { name: shot.result === 'miss' ? 'plume' : 'blast', frame } as const;
    return frame >= 0 && frame < BURST_FRAMES
      ? withRing(waters, shot.cell, frame - 1).with([shot.cell], { effect })
      : waters;
  }
  const wreck = chart.wrecks[shot.ship];
  const cells = wreck ? cellsOf(wreck) : [shot.cell];
  const sinking = frame - LONGEST_FUSE - BURST_FRAMES;
  if (sinking >= BURST_FRAMES) return waters;
  return waters.with(cells, (order) => {
    if (sinking >= 0) return { effect: { name: 'plume', frame: sinking } };
    if (frame >= LONGEST_FUSE) return { effect: { name: 'blast', frame: frame - LONGEST_FUSE } };
    const own = frame - stepsBetween(cells[order]!, shot.cell);
    return own >= 0 && own < BURST_FRAMES
      ? { effect: { name: 'blast', frame: own } }
      : { mark: 'hit' };
  });
}

/** Takes back the wrecks, and the calm water, that would give away shots still in the air. */
function beforeLanding(
  waters: Waters,
  chart: Chart,
  flying: readonly Shot[],
  isOwn: boolean,
): Waters {
  if (flying.length === 0) return waters;
  const isDoomed = (ship: number): boolean =>
    flying.some((shot) => shot.result === 'sunk' && shot.ship === ship);
  const known = {
    ...chart,
    shots: chart.shots.filter(({ cell }) => !flying.some((shot) => sameCell(shot.cell, cell))),
    wrecks: chart.wrecks.map((wreck, ship) => (isDoomed(ship) ? null : wreck)),
  };
  const open = allCells(waters.rules).filter((cell) => !mustBeEmpty(waters.rules, known, cell));
  const hulls = chart.wrecks.flatMap((wreck, ship) =>
    wreck && isDoomed(ship) ? cellsOf(wreck) : [],
  );
  return waters.with(open, { calm: false }).with(hulls, (order) => {
    const { hull } = waters.at(hulls[order]!);
    return { hull: isOwn && hull ? { ...hull, state: 'afloat' } : undefined };
  });
}

function withVolley(
  waters: Waters,
  chart: Chart,
  { volley, frame }: Playing,
  isOwn: boolean,
): Waters {
  const landings = landingsOf(waters.rules, volley);
  const flying = volley.shots.filter((_, order) => frame < landings[order]!);
  const landed = volley.shots.reduce(
    (drawn, shot, order) => withShot(drawn, chart, shot, frame - landings[order]!),
    beforeLanding(waters, chart, flying, isOwn),
  );
  return withWeapon(landed, volley, frame);
}

/** Splashes, blasts and sinkings: drawn over results that are already final, so nothing waits. */
export function useAnimation({ rules, volleys, charts }: GameState): Animation {
  const { animation } = useSettings();
  const [seen, setSeen] = useState(volleys.length);
  const [playing, setPlaying] = useState<readonly Playing[]>([]);
  if (seen !== volleys.length) {
    setSeen(volleys.length);
    const fresh = volleys.slice(seen).map((volley) => ({ volley, frame: 0 }));
    if (animation) setPlaying([...playing, ...fresh]);
  }
  const isPlaying = playing.length > 0;
  useEffect(() => {
    if (!isPlaying) return;
    const advance = (all: readonly Playing[]): Playing[] =>
      all
        .map(({ volley, frame }) => ({ volley, frame: frame + 1 }))
        .filter(({ volley, frame }) => frame < framesOf(rules, volley));
    const timer = setInterval(() => setPlaying(advance), FRAME_MS);
    return () => clearInterval(timer);
  }, [isPlaying, rules]);
  return useMemo(
    (): Animation => ({
      isPlaying,
      draw: (waters, shooter, isOwn = false) =>
        playing
          .filter(({ volley }) => volley.seat === shooter)
          .reduce((drawn, one) => withVolley(drawn, charts[shooter], one, isOwn), waters),
    }),
    [isPlaying, playing, charts],
  );
}
