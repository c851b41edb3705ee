import { Waiter } from '../../../../scripts/waiter.js';
import { call, serveCode, type Wire } from './wire.js';

/** Stands between a guest and a host, with their code, so that it can count, hold and cut. */
export class Relay {
  address;
  /** Every message that got through, other than pings. */
  readonly passed = [];
  pings = 0;
  connections = 0;
  /** Runs after each message has been passed on. */
  afterEach = () => {};

  private wires: Wire[] = [];
  private held: (() => void)[] | null = null;
  private readonly waiter = new Waiter(() => JSON.stringify(this.passed));

  static async before(invitation) {
    const relay = new Relay();
    relay.address = await serveCode(invitation.code, (guest) =>
      relay.link(guest, call(invitation)),
    );
    return relay;
  }

  /** What was passed on arrives; what comes after it is lost. */
  cut() {
    for (const wire of this.wires.splice(0)) wire.socket.end();
  }

  /** Passes nothing more on the connections that are open, and does not hang up either. */
  fallSilent() {
    this.wires = [];
  }

  hold() {
    this.held = [];
  }

  release() {
    const held = this.held;
    this.held = null;
    for (const pass of held) pass();
  }

  until(condition) {
    return this.waiter.until(condition);
  }

  private link(guest: Wire, host: Wire) {
    this.connections++;
    this.wires.push(guest, host);
    this.pipe(guest, host);
    this.pipe(host, guest);
  }

  private pipe(source: Wire, target: Wire) {
    source.socket.on('close', () => this.wires.includes(source) && target.socket.end());
    source.onLine = (line) => {
      const pass = () => {
        if (!this.wires.includes(source)) return;
        target.send(line);
        const message = JSON.parse(line);
        if (message.type === 'ping') this.pings++;
        else {
          this.passed.push(message);
          this.afterEach();
        }
        this.waiter.check();
      };
      if (this.held) this.held.push(pass);
      else pass();
    };
  }
}
