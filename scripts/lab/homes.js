import { execFileSync } from 'node:child_process';

// This process's own namespace is the internet. Each player has two more: a router and a home.
// The outside addresses are from the ranges kept for documentation.

const run = (words, input) => execFileSync('ip', words.split(' '), { input });
const filter = (namespace, rules) =>
  run(`netns exec ${namespace} nft -f -`, `flush ruleset\n${rules}`);

/** An ordinary router keeps a sender's port. */
export const ROUTERS = {
  ordinary: { nat: 'masquerade', forward: '' },
  random: { nat: 'masquerade random', forward: '' },
  'no UDP': { nat: 'masquerade', forward: 'meta l4proto udp drop;' },
};

export function buildInternet(serverAddresses) {
  execFileSync('mount', ['-t', 'tmpfs', 'none', '/run']);
  run('link set lo up');
  for (const address of serverAddresses) run(`address add ${address}/32 dev lo`);
  execFileSync('sysctl', ['-qw', 'net.ipv4.ip_forward=1']);
  // A real path is longer than five hops, and hyperdht's first probes are meant to die on the way.
  const input =
    'table ip net { chain path { type filter hook forward priority 0; ip ttl < 6 drop; }; }';
  execFileSync('nft', ['-f', '-'], { input });
}

let homes = 0;

/** A new home behind a new router, which remembers no earlier trial. */
export class Home {
  name = `home${++homes}`;
  #router = `router${homes}`;
  #subnet = (homes % 32) * 8;

  constructor(kind) {
    const [home, router] = [this.name, this.#router];
    for (const namespace of [home, router]) {
      run(`netns add ${namespace}`);
      run(`-n ${namespace} link set lo up`);
    }
    run(`link add ${router} up type veth peer name wan netns ${router}`);
    run(`address add ${this.#outside(1)}/29 dev ${router}`);
    run(`-n ${router} link set wan up`);
    this.#takeAddress(2);
    run(`-n ${router} link add lan up type veth peer name eth0 netns ${home}`);
    run(`-n ${router} address add 192.168.1.1/24 dev lan`);
    run(`-n ${home} address add 192.168.1.20/24 dev eth0`);
    run(`-n ${home} link set eth0 up`);
    run(`-n ${home} route add default via 192.168.1.1`);
    run(`netns exec ${router} sysctl -qw net.ipv4.ip_forward=1`);
    const { nat, forward } = ROUTERS[kind];
    const dropUnasked = 'iifname wan ct state new drop;';
    filter(
      router,
      `table ip router {
        chain out { type nat hook postrouting priority 100; oifname wan ${nat}; }
        chain through { type filter hook forward priority 0; ${dropUnasked} ${forward} }
        chain itself { type filter hook input priority 0; ${dropUnasked} }
      }`,
    );
  }

  /** As when a provider hands out another address. Nothing in the home is told. */
  changeAddress() {
    run(`-n ${this.#router} address flush dev wan`);
    this.#takeAddress(3);
  }

  remove() {
    run(`link delete ${this.#router}`);
    for (const namespace of [this.name, this.#router]) run(`netns delete ${namespace}`);
  }

  #outside(number) {
    return `198.51.100.${this.#subnet + number}`;
  }

  #takeAddress(number) {
    run(`-n ${this.#router} address add ${this.#outside(number)}/29 dev wan`);
    run(`-n ${this.#router} route add default via ${this.#outside(1)}`);
  }
}
