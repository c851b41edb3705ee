import { useEffect, useMemo, useState } from 'react';
import { allCells, areNeighbours, sameCell, stepsBetween, type Cell } from '../../game/cell.js';
import { mustBeEmpty, type Chart } from '../../game/chart.js';
import type { Shot } from '../../game/events.js';
import type { GameState, Volley } from '../../game/game.js';
import type { Rules } from '../../game/rules.js';
import type { Seat } from '../../game/seat.js';
import { cellsOf } from '../../game/ship.js';
import { footprintOf } from '../../game/weapons.js';
import { useSettings } from '../context.js';
import type { CellStyle } from './cell-style.js';
import type { Waters } from './waters.js';

const FRAME_MS = 70;

// All in frames.
const BETWEEN_STRIKES = 3;
const BETWEEN_RINGS = 2;
const LONGEST_FUSE = 6;

type Look = Partial<CellStyle>;

/** From a frame on, the cells take each look in turn. A later cue is drawn over an earlier one. */
type Cue = readonly [cells: readonly Cell[], from: number, looks: readonly Look[]];

const looksOf = (name: NonNullable<Look['effect']>['name'], frames: number[]): Look[] =>
  frames.map((frame) => ({ effect: { name, frame } }));

const PLUME = looksOf('plume', [0, 1, 2, 3]);
const BLAST = looksOf('blast', [0, 1, 2, 3]);
const FLASH = looksOf('blast', [1, 2]);
const RING = looksOf('ring', [0, 1]);
const FALLING = looksOf('falling', [0, 1, 2]);

const held = (look: Look, frames: number): Look[] => new Array<Look>(frames).fill(look);

/** The frame in which a shot lands: a strike's one by one, and the others' from the aim outwards. */
function landingOf({ weapon, cells, shots }: Volley, cell: Cell): number {
  const far = stepsBetween(cells[0]!, cell);
  if (weapon === 'bomb') return FALLING.length + far * BETWEEN_RINGS;
  if (weapon === 'missile') return 1 + far;
  return weapon ? 1 + shots.findIndex((shot) => sameCell(shot.cell, cell)) * BETWEEN_STRIKES : 0;
}

/** A sinking runs along the ship from the last shot; then all of it blows up, and the sea closes over. */
function shotCues(rules: Rules, chart: Chart, shot: Shot, lands: number): Cue[] {
  if (shot.result !== 'sunk') {
    const around = allCells(rules).filter((cell) => areNeighbours(shot.cell, cell));
    return [
      [around, lands + 1, RING],
      [[shot.cell], lands, shot.result === 'miss' ? PLUME : BLAST],
    ];
  }
  const wreck = chart.wrecks[shot.ship];
  const cells = wreck ? cellsOf(wreck) : [shot.cell];
  const fuse = cells.filter((cell) => stepsBetween(shot.cell, cell) < LONGEST_FUSE);
  return [
    [cells, 0, held({ mark: 'hit' }, lands + LONGEST_FUSE)],
    ...fuse.map((cell): Cue => [[cell], lands + stepsBetween(shot.cell, cell), BLAST]),
    [cells, lands + LONGEST_FUSE, [...BLAST, ...PLUME]],
  ];
}

/** The weapon itself, on its way. */
function weaponCues(rules: Rules, volley: Volley): Cue[] {
  const { weapon, cells, shots, direction: heading } = volley;
  const lands = (cell: Cell): number => landingOf(volley, cell);
  if (weapon === 'strike')
    return shots.map(({ cell }) => [[cell], lands(cell) - 1, FALLING.slice(-1)]);
  if (weapon === 'bomb') {
    return [[cells, 0, FALLING], ...shots.map(({ cell }): Cue => [[cell], lands(cell), FLASH])];
  }
  if (!heading) return [];
  const struck = shots.find(({ result }) => result !== 'miss');
  const path = footprintOf(rules, volley);
  const flown = struck ? path.slice(0, stepsBetween(cells[0]!, struck.cell) + 1) : path;
  const missile: Look = { effect: { name: 'missile', frame: 0 }, heading };
  return flown.map((cell, far) => [[cell], far, [missile]]);
}

function cuesOf({ rules, charts }: GameState, volley: Volley): Cue[] {
  const lands = ({ cell }: Shot): number => landingOf(volley, cell);
  // What is yet to land must not show its answer, and a missile must not show where it will stop.
  const awaited: Look = { mark: volley.direction ? undefined : 'marked', effect: undefined };
  return [
    ...volley.shots.flatMap((shot) => shotCues(rules, charts[volley.seat], shot, lands(shot))),
    ...volley.shots.map((shot): Cue => [[shot.cell], 0, held(awaited, lands(shot))]),
    ...weaponCues(rules, volley),
  ];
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

interface Playing {
  readonly volley: Volley;
  readonly cues: readonly Cue[];
  readonly frame: number;
}

function withVolley(waters: Waters, chart: Chart, playing: Playing, isOwn: boolean): Waters {
  const { volley, cues, frame } = playing;
  const flying = volley.shots.filter(({ cell }) => frame < landingOf(volley, cell));
  const isOpen = (cell: Cell): boolean => {
    const { mark, hull, heat } = waters.at(cell);
    return !mark && !hull && !heat;
  };
  let drawn = beforeLanding(waters, chart, flying, isOwn);
  for (const [cells, from, looks] of cues) {
    const look = looks[frame - from];
    // A ring passes through open water only: it must never cover a result.
    if (look) drawn = drawn.with(looks === RING ? cells.filter(isOpen) : cells, look);
  }
  return drawn;
}

function advance(all: readonly Playing[]): Playing[] {
  return all
    .map((one) => ({ ...one, frame: one.frame + 1 }))
    .filter(({ cues, frame }) => cues.some(([, from, looks]) => frame < from + looks.length));
}

export interface Animation {
  readonly isPlaying: boolean;
  /** Over the waters that this player fires at. `isOwn` if the ships afloat there are on show. */
  readonly draw: (waters: Waters, shooter: Seat, isOwn?: boolean) => Waters;
}

/** Splashes, blasts and sinkings: drawn over results that are already final, so nothing waits. */
export function useAnimation(game: GameState): Animation {
  const { volleys, charts } = game;
  const { animation } = useSettings();
  const [seen, setSeen] = useState(volleys.length);
  const [playing, setPlaying] = useState<readonly Playing[]>([]);
  if (seen !== volleys.length) {
    setSeen(volleys.length);
    const fresh = volleys
      .slice(seen)
      .map((volley) => ({ volley, cues: cuesOf(game, volley), frame: 0 }));
    if (animation) setPlaying([...playing, ...fresh]);
  }
  const isPlaying = playing.length > 0;
  useEffect(() => {
    if (!isPlaying) return;
    const timer = setInterval(() => setPlaying(advance), FRAME_MS);
    return () => clearInterval(timer);
  }, [isPlaying]);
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
