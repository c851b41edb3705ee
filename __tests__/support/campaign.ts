import { characterFleet } from '../../src/ai/computer/character.js';
import { allCells } from '../../src/game/cell.js';
import { markAt } from '../../src/game/chart.js';
import { volleySize } from '../../src/game/game.js';
import { randomFleet } from '../../src/game/random-fleet.js';
import { seededRandom } from '../../src/game/random.js';
import { covers, formatShip } from '../../src/game/ship.js';
import { GameFolder } from '../../src/io/storage/game-folder.js';
import { withEvent } from '../../src/session/match/controls.js';
import { STAGES } from '../../src/session/modes/campaign/stages.js';
import type { GameWithRecord } from '../../src/session/record.js';
import { playGame, unwrap } from './games.js';
import { scratchFolder } from './program.js';

/** Looks at the save: the next volley of the side to move, at ships first or at water first. */
export function peekingVolley({ record, game }: GameWithRecord, at: 'ships' | 'water') {
  const { rules, turn, charts } = game;
  const open = allCells(rules).filter((cell) => markAt(rules, charts[turn], cell) === 'unknown');
  const ships = record.fleets[1 - turn]!.toReversed().flatMap((ship) =>
    open.filter((cell) => covers(ship!, cell)),
  );
  const water = open.filter((cell) => !ships.includes(cell));
  const order = at === 'ships' ? [...ships, ...water] : [...water, ...ships];
  return order.slice(0, volleySize(game, turn));
}

interface Story {
  /** `begun` has both fleets placed, and no shot. */
  end?: 'won' | 'lost' | 'begun';
  /** The player's first turns miss. */
  misses?: number;
  /** The enemy hits until it has sunk so many. */
  shipsLost?: number;
  hinted?: boolean;
}

let dealt = 0;

/** A game of the stage that goes as told. Each is later than the one before. */
export function stageGame(number: number, story: Story = {}): GameWithRecord {
  const { end = 'won', misses = 0, shipsLost = 0, hinted = false } = story;
  const { id, name, rules, enemy, par, afloat } = STAGES[number - 1]!;
  const random = seededRandom(++dealt);
  const fleets = [randomFleet(rules, random), characterFleet(enemy, rules, random)];
  const [ours, theirs] = fleets.map((fleet) => fleet.map(formatShip).join(' '));
  const players = [
    { kind: 'human', name: 'Player 1' },
    { kind: 'computer', name, level: enemy.level },
  ] as const;
  let saved = playGame(rules, [ours!, theirs!], '', { players });
  const isOn = ({ outcome, turnsTaken }) =>
    end === 'won' ? !outcome : end === 'lost' && turnsTaken[0] < misses;
  while (isOn(saved.game)) {
    const { turn, turnsTaken, charts } = saved.game;
    const sunk = charts[1].shots.filter(({ result }) => result === 'sunk').length;
    const hits = turn === 0 ? turnsTaken[0] >= misses : sunk < shipsLost;
    const cells = peekingVolley(saved, hits ? 'ships' : 'water');
    saved = unwrap(withEvent(saved, { type: 'fire', seat: turn, cells }));
  }
  if (end === 'lost') saved = unwrap(withEvent(saved, { type: 'resign', seat: 0 }));
  const at = new Date(Date.UTC(2026, 0, 1, 0, dealt)).toISOString();
  const record = { ...saved.record, id: `stage-${dealt}`, startedAt: at, playedAt: at, hinted };
  return {
    ...saved,
    record: { ...record, mode: 'campaign', campaign: { stage: id, par, afloat } },
  };
}

export function folderOf(...games: GameWithRecord[]) {
  const folder = scratchFolder();
  for (const { record } of games) new GameFolder(folder).save(record, null);
  return folder;
}
