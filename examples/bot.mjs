// A bot to start from. It hides at random, fires at random, and finishes what it has hit.
//   battleship duel "exec:node examples/bot.mjs" hard
import { createInterface } from 'node:readline';

const name = ({ x, y }) => `${String.fromCharCode(65 + x)}${y + 1}`;
const below = (limit) => Math.floor(Math.random() * limit);
const reply = (message) => console.log(JSON.stringify(message));

/** Drops the ships in the rules' order, and starts again whenever one does not fit. */
function placeFleet({ width, height, fleet, spacing }) {
  const gap = spacing === 'apart' ? 1 : 0;
  const clash = (a, b) => Math.abs(a.x - b.x) <= gap && Math.abs(a.y - b.y) <= gap;
  let ships = [];
  while (ships.length < fleet.length) {
    const [x, y, down] = [below(width), below(height), below(2)];
    const { length } = fleet[ships.length];
    const ship = Array.from({ length }, (_, i) => (down ? { x, y: y + i } : { x: x + i, y }));
    if (ship.some((cell) => cell.x >= width || cell.y >= height)) continue;
    const fits = !ships.flat().some((taken) => ship.some((cell) => clash(cell, taken)));
    ships = fits ? [...ships, ship] : [];
  }
  return ships.map((ship) => `${name(ship[0])}-${name(ship.at(-1))}`);
}

let open = []; // The cells not yet fired at.
let aimed = []; // The last volley.
let hits = [];

function chooseShots(count) {
  const isBesideHit = ({ x, y }) => hits.some((hit) => Math.hypot(hit.x - x, hit.y - y) === 1);
  const scored = open.map((cell) => ({ cell, score: Math.random() + (isBesideHit(cell) ? 1 : 0) }));
  open = scored.sort((a, b) => b.score - a.score).map(({ cell }) => cell);
  return open.splice(0, count);
}

for await (const line of createInterface({ input: process.stdin })) {
  const message = JSON.parse(line);
  if (message.type === 'game') {
    const { width, height } = message.rules;
    open = Array.from({ length: width * height }, (_, i) => ({
      x: i % width,
      y: Math.floor(i / width),
    }));
    hits = [];
    reply({ fleet: placeFleet(message.rules) });
  } else if (message.type === 'fire') {
    aimed = chooseShots(message.count);
    reply({ cells: aimed.map(name) });
  } else if (message.type === 'answers') {
    hits.push(...aimed.filter((_, i) => message.answers[i].result === 'hit'));
  }
}
