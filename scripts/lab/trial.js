import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { PROGRAM } from '../bundle.js';
import { PseudoTerminal } from '../pseudo-terminal.js';
import { Home } from './homes.js';

const GIVE_UP_S = 90;
const SLEEP_S = 20;
const CANCEL_S = 2;

/** The built game, in plain mode, in a home of its own. */
class Player {
  #saves = mkdtempSync(join(tmpdir(), 'battleship-lab-'));
  #read = 0;

  constructor(router, env) {
    this.home = new Home(router);
    this.env = env;
  }

  start(words) {
    const game = [process.execPath, PROGRAM, '--plain', '--saves', this.#saves, ...words];
    this.started = performance.now();
    this.#read = 0;
    this.terminal = new PseudoTerminal('ip', ['netns', 'exec', this.home.name, ...game], {
      env: this.env,
    });
  }

  /** Waits for output past what the last call matched, for longer than a test would. */
  async sees(pattern) {
    for (let waited = 0; waited < GIVE_UP_S * 1000; waited += 20) {
      const match = pattern.exec(this.terminal.output.slice(this.#read));
      if (match) {
        this.#read += match.index + match[0].length;
        return match;
      }
      await setTimeout(20);
    }
    throw new Error(`Gave up waiting for ${pattern}:\n${this.terminal.output}`);
  }

  async answer(prompt, line) {
    await this.sees(prompt);
    this.terminal.send(`${line}\r`);
  }

  async leave() {
    await this.terminal?.kill();
    this.home.remove();
    rmSync(this.#saves, { recursive: true });
  }
}

const secondsSince = (start) => (performance.now() - start) / 1000;

/** What can befall a player in the middle of a game. */
export const UPSETS = {
  moves: (player) => player.home.changeAddress(),
  async sleeps({ terminal }) {
    terminal.process.kill('SIGSTOP');
    await setTimeout(SLEEP_S * 1000);
    terminal.process.kill('SIGCONT');
  },
};

/** What can happen between the invitation and the join. */
const PRELUDES = {
  async 'a join is cancelled'(_host, guest, words) {
    guest.start(words);
    await setTimeout(CANCEL_S * 1000);
    await guest.terminal.kill();
  },
  async 'the waiting host moves'(host) {
    await setTimeout(1000);
    host.home.changeAddress();
    await setTimeout(SLEEP_S * 1000);
  },
};

/**
 * Joins the moment that the invitation shows, and plays to a verified result. The time is from the
 * start of the guest's process to its being connected, or to its message; or from the end of an
 * upset to the answer to the next shot.
 */
export async function trial({ routers, relay, publicRelay, prelude, side, upset }, bootstrap) {
  const game = ['--size', '5', '--fleet', '1', '--names', 'Ann,Ben'];
  const flags = relay ? ['--relay', relay] : [];
  const env = { BATTLESHIP_BOOTSTRAP: bootstrap, BATTLESHIP_PUBLIC_RELAY: publicRelay };
  const [host, guest] = routers.map((router) => new Player(router, env));
  try {
    host.start(['host', '--online', ...game, ...flags]);
    const words = (await host.sees(/^battleship (join .*)\r\n/m))[1].split(' ');
    if (prelude) await PRELUDES[prelude](host, guest, words);
    guest.start(words);
    if (publicRelay) {
      await guest.answer(/Type relay[^]*gives up/, 'relay');
      await host.answer(/type relay/, 'relay');
    }
    const [, failure] = await guest.sees(/Ann is connected\.|(No way to the host.*)\r\n/);
    let seconds = secondsSince(guest.started);
    if (failure) return { seconds, failure };
    await host.answer(/place your/, 'A1');
    await guest.answer(/place your/, 'B2');
    await host.sees(/Ann to fire/);
    if (upset) await UPSETS[upset]({ host, guest }[side]);
    const fired = performance.now();
    host.terminal.send('B2\r');
    await host.sees(/Ann fires at B2/);
    if (upset) seconds = secondsSince(fired);
    for (const player of [host, guest]) await player.sees(/Verified/);
    return { seconds };
  } finally {
    await Promise.all([host.leave(), guest.leave()]);
  }
}
