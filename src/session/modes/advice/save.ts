import * as z from 'zod/mini';
import { FLEET_PRIORS, type UsualPrior } from '../../../ai/computer/priors.js';
import { sameCell } from '../../../game/cell.js';
import type { Report, Shot } from '../../../game/events.js';
import type { GameState } from '../../../game/game.js';
import { sameShip } from '../../../game/ship.js';
import { cellSchema, shipNumber, shipSchema } from '../../schema.js';
import { personAgainst, type CommonSave, type ModeSave } from '../mode-save.js';

/** What is saved of a game on a real board, besides the events that follow from it. */
export interface AdviceRecord {
  readonly expect: UsualPrior;
  /** The player's own ships still afloat, which under `salvo` is the size of a volley. */
  readonly ownShips: number;
  /** As they were said, one for each shot: a correction may change what a later one means. */
  readonly reports: readonly Report[];
}

const reportSchema = z.strictObject({
  cell: cellSchema,
  result: z.enum(['miss', 'hit', 'sunk']),
  ships: z.optional(z.readonly(z.array(shipNumber))),
  wreck: z.optional(shipSchema),
  unknown: z.optional(z.literal(true)),
});

const adviceSchema = z.strictObject({
  expect: z.enum(FLEET_PRIORS),
  ownShips: z.int().check(z.positive()),
  reports: z.readonly(z.array(reportSchema)),
});

function tellsOf({ cell, result, ships, wreck }: Report, shot: Shot): boolean {
  const ship = shot.result === 'miss' ? undefined : shot.ship;
  const shown = shot.result === 'sunk' ? shot.wreck : undefined;
  return (
    sameCell(cell, shot.cell) &&
    result === shot.result &&
    (!ships || (ship !== undefined && ships.includes(ship))) &&
    (!wreck || (shown !== undefined && sameShip(wreck, shown)))
  );
}

function fitsGame(
  { ownShips, reports }: AdviceRecord,
  { fleets }: CommonSave,
  game: GameState,
): boolean {
  const { rules, charts, ready } = game;
  const { shots } = charts[0];
  const isShip = (ship: number): boolean => ship < rules.fleet.length;
  return (
    !ready.includes(false) &&
    !fleets.flat().some(Boolean) &&
    ownShips <= rules.fleet.length &&
    reports.length === shots.length &&
    reports.every((report, at) => tellsOf(report, shots[at]!) && (report.ships ?? []).every(isShip))
  );
}

export const ADVICE_SAVE: ModeSave<AdviceRecord> = {
  schema: adviceSchema,
  seats: personAgainst('board'),
  fitsSetup: (_, { rules }) => !rules.weapons,
  fitsGame,
  fleetPrior: ({ expect }) => expect,
};
