import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach } from '@jest/globals';
import { Waiter } from '../../../../scripts/waiter.js';
import { formatCell, parseCells } from '../../../../src/game/cell.js';
import { volleySize } from '../../../../src/game/game.js';
import { PRESETS } from '../../../../src/game/presets.js';
import { fleetOfLengths } from '../../../../src/game/rules.js';
import { parseShip } from '../../../../src/game/ship.js';
import { createNetwork } from '../../../../src/io/network/network.js';
import { GameFolder } from '../../../../src/io/storage/game-folder.js';
import type { Match } from '../../../../src/session/match/match.js';
import { seatToAct } from '../../../../src/session/match/view.js';
import { scratchFolder } from '../../../support/program.js';
import { Relay } from './relay.js';
import { LOOPBACK } from './wire.js';

export const RULES = { ...PRESETS.classic, width: 5, height: 5, fleet: fleetOfLengths([2, 1]) };
export const FLEETS = [
  ['A1-B1', 'E5'],
  ['C3-C4', 'A5'],
];
/** Ann sinks Ben's fleet, and he sinks one of her ships, whoever starts. */
export const SHOTS = [
  ['E1', 'C3', 'C4', 'E2', 'A5'],
  ['A1', 'B1', 'D2', 'D3', 'D4'],
];

/** Quick to redial, and never timing out, however busy the machine. */
const PATIENT = {
  handshakeMs: 60_000,
  pingMs: 200,
  silenceMs: 60_000,
  redialMs: 5,
  headStartMs: 0,
  findMs: 60_000,
  searchMs: 60_000,
};

/** Stands in for the real page, which only the browser's tests build. */
export const PAGE = `<!doctype html><title>Battleship</title>${'~'.repeat(1_000_000)}`;
export const loadPage = async () => ({ ok: true, value: PAGE }) as const;

const sides = new Set<Side>();
afterEach(() => {
  for (const side of sides) side.match?.close();
  sides.clear();
});

export function must(result) {
  if (!result.ok) throw new Error(JSON.stringify(result.error));
  return result.value;
}

/** One player's machine, in this process: real files and real sockets. */
export class Side {
  match: Match;
  readonly store: GameFolder;
  /** Each different thing that the link has reported. */
  readonly problems: string[] = [];
  timing = PATIENT;
  private isAutomatic = false;
  private readonly waiter = new Waiter(() => JSON.stringify([this.view.remote, this.saved.events]));

  constructor(
    readonly seat: 0 | 1,
    readonly folder = scratchFolder(),
  ) {
    this.store = new GameFolder(folder);
    sides.add(this);
  }

  get network() {
    return createNetwork(this.store, loadPage, this.timing);
  }

  get view() {
    return this.match.person(this.seat).view();
  }

  get path() {
    return join(this.folder, `${this.view.id}.json`);
  }

  /** The save, as JSON. */
  get saved() {
    return JSON.parse(readFileSync(this.path, 'utf8'));
  }

  /** Every save in the folder, latest first. */
  async saves() {
    return must(await this.store.index());
  }

  async host(rules = RULES, options = { listen: LOOPBACK, port: 0 }) {
    const players = [
      { kind: 'human', name: 'Ann' },
      { kind: 'remote', name: 'Player 2' },
    ] as const;
    const setup = { rules, players, first: 0, seed: null } as const;
    this.sit(await this.network.host(setup, options));
    return this.view.remote.invitation;
  }

  async join(invitation, name = 'Ben') {
    this.sit(await this.network.join({ ...invitation, name }));
  }

  /** Forgets all but the files, and opens a save. */
  async resume(options = {}, id = this.view.id) {
    this.quit();
    const saves = await this.saves();
    this.sit(await this.network.resume(must(this.store.load(id)), saves, options));
  }

  quit() {
    this.match?.close();
  }

  place(ships = FLEETS[this.seat]) {
    const draft = ships.map((ship) => must(parseShip(ship)));
    return (
      this.match.person(this.seat).place({ type: 'arrange', draft }) ??
      this.match.person(this.seat).ready()
    );
  }

  fire(cells: string) {
    return this.match.person(this.seat).fire(must(parseCells(cells)));
  }

  /** Places and fires whenever it can from now on, in rematches and after resuming too. */
  autoplay() {
    this.isAutomatic = true;
    this.act();
  }

  until(condition) {
    return this.waiter.until(() => condition(this.view), condition);
  }

  link(state) {
    return this.until(({ remote }) => remote.link === state);
  }

  turn() {
    return this.until((view) => !view.game.ready.includes(false) && seatToAct(view) === this.seat);
  }

  settled() {
    return this.until(({ game }) => game.outcome && this.saved.network.settled);
  }

  private sit(opened) {
    const match = (this.match = must(opened));
    const close = match.close.bind(match);
    const unsubscribe = match.subscribe(() => {
      const { problem } = this.view.remote;
      if (problem && problem !== this.problems.at(-1)) this.problems.push(problem);
      queueMicrotask(() => this.act());
      this.waiter.check();
    });
    match.close = () => {
      unsubscribe();
      close();
    };
    this.act();
    this.waiter.check();
  }

  private act() {
    const { game, saveProblem } = this.view;
    if (!this.isAutomatic || saveProblem || seatToAct(this.view) !== this.seat) return;
    const fired = game.charts[this.seat].shots.map(({ cell }) => formatCell(cell));
    const left = SHOTS[this.seat].filter((cell) => !fired.includes(cell));
    if (game.ready[this.seat]) this.fire(left.slice(0, volleySize(game, this.seat)).join(' '));
    else this.place();
  }
}

/** Ann hosts, and Ben has joined through a relay. */
export async function seatBoth(rules = RULES, [ann, ben] = [new Side(0), new Side(1)]) {
  const invitation = await ann.host(rules);
  const relay = await Relay.before(invitation);
  await ben.join({ ...invitation, address: relay.address });
  return { ann, ben, relay, invitation };
}

/** Both have placed, and Ann is to fire. */
export async function battle(rules = RULES) {
  const seated = await seatBoth(rules);
  seated.ann.place();
  seated.ben.place();
  await seated.ann.turn();
  await seated.ben.until(({ game }) => game.ready[0]);
  return seated;
}

export async function playOut(...players: Side[]) {
  for (const side of players) side.autoplay();
  await Promise.all(players.map((side) => side.settled()));
}

/** What must be the same in both saves at the end. */
export function ending({ saved: { events, fleets, first, network } }: Side) {
  return { events, fleets, first, verdict: network.verdict };
}
