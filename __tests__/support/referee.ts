// The person across the table. It shares no code with the game, so that it can judge it.

const cellName = (col: number, row: number) => `${String.fromCharCode(65 + col)}${row}`;
const partsOf = (cell: string) => [cell.charCodeAt(0) - 65, Number(cell.slice(1))] as const;

function cellsBetween(place: string) {
  const [[left, top], [right, bottom] = [left, top]] = place.split('-').map(partsOf);
  const length = right - left + bottom - top + 1;
  return Array.from({ length }, (_, at) =>
    right > left ? cellName(left + at, top) : cellName(left, top + at),
  );
}

export class Referee {
  readonly fired: string[] = [];
  private readonly ships;

  /** Takes ships as in `Battleship A1-A4, Patrol Boat C1-D1`. */
  constructor(fleet: string) {
    this.ships = fleet.split(', ').map((ship) => {
      const [, name, place] = /^(.*) (\S+)$/.exec(ship)!;
      return { name, place, cells: cellsBetween(place) };
    });
  }

  get isBeaten() {
    return this.ships.every((ship) => this.isSunk(ship));
  }

  /** Whether the cell touches a wreck, by a side or a corner. */
  isBesideWreck(cell: string) {
    const isNear = (part: string) =>
      partsOf(part).every((value, axis) => Math.abs(value - partsOf(cell)[axis]) <= 1);
    return this.ships.some((ship) => this.isSunk(ship) && ship.cells.some(isNear));
  }

  hasShipAt(cell: string) {
    return this.ships.some(({ cells }) => cells.includes(cell));
  }

  answer(cell: string) {
    if (this.fired.includes(cell)) throw new Error(`${cell} was fired at twice.`);
    this.fired.push(cell);
    const ship = this.ships.find(({ cells }) => cells.includes(cell));
    if (!ship) return { result: 'miss' };
    const { name, place, cells } = ship;
    return { result: this.isSunk(ship) ? 'sunk' : 'hit', name, place, length: cells.length };
  }

  private isSunk({ cells }) {
    return cells.every((cell) => this.fired.includes(cell));
  }
}

/** Ships that lie side by side and end to end, so that which hits make a wreck stays open. */
export const HUDDLED =
  'Aircraft Carrier C3-G3, Battleship C4-F4, Submarine G4-G6, Destroyer D5-F5, Patrol Boat H3-I3';
