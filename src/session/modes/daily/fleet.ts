import type { Fleet } from '../../../game/fleet.js';
import type { Ship } from '../../../game/ship.js';

// A date's fleet is a promise to everyone who shares a result, whichever release they play. So this
// file borrows no code and no constant that could be tuned, and none of its arithmetic may change.

const SIDE = 10;
const LENGTHS = [5, 4, 3, 3, 2];

/** Whole numbers below a bound: an FNV-1a hash of the text starts a counter, which is then mixed. */
function drawsFor(text: string): (below: number) => number {
  let counter = 0x811c9dc5;
  for (const letter of text) counter = Math.imul(counter ^ letter.charCodeAt(0), 0x01000193);
  return (below) => {
    counter = (counter + 0x9e3779b9) | 0;
    let word = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
    return ((word ^ (word >>> 16)) >>> 0) % below;
  };
}

function drawShip(draw: (below: number) => number, length: number): Ship {
  const [isAcross, along, line] = [draw(2) === 0, draw(SIDE - length + 1), draw(SIDE)];
  return isAcross
    ? { bow: { col: along, row: line }, length, direction: 'across' }
    : { bow: { col: line, row: along }, length, direction: 'down' };
}

/** Whether `b` starts past the end of `a`, with water between. */
function liesBeyond(a: Ship, b: Ship): boolean {
  const [width, height] = a.direction === 'across' ? [a.length, 1] : [1, a.length];
  return b.bow.col > a.bow.col + width || b.bow.row > a.bow.row + height;
}

/** The `classic` fleet of a date such as `2026-12-25`. Every legal fleet is as likely. */
export function dailyFleet(date: string): Fleet {
  const draw = drawsFor(`battleship daily ${date}`);
  for (;;) {
    const ships = LENGTHS.map((length) => drawShip(draw, length));
    const isLegal = ships.every((a, at) =>
      ships.slice(at + 1).every((b) => liesBeyond(a, b) || liesBeyond(b, a)),
    );
    if (isLegal) return ships;
  }
}
