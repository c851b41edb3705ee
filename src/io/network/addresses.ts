import { networkInterfaces, type NetworkInterfaceInfo } from 'node:os';
import type { Address } from '../../session/record.js';

type Interfaces = ReturnType<typeof networkInterfaces>;

// Containers' and virtual machines' adapters, which no other machine can reach.
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vbox|lx[cd]|cni|podman|bridge)|virtual|vmware/i;
// Of use only to a friend on the same VPN.
const TUNNEL = /^(u?tun|tap|wg|zt|ppp|ipsec)|tailscale|wireguard|zerotier|vpn/i;

/** The lower, the likelier that a friend can reach it. */
function unlikeliness(adapter: string, { address, family }: NetworkInterfaceInfo): number {
  if (address.startsWith('169.254.')) return 5;
  if (VIRTUAL.test(adapter)) return 4;
  if (family === 'IPv6') return 3;
  if (TUNNEL.test(adapter)) return 2;
  // At home that one is the router's. A machine has it on a network of its own making.
  return address.endsWith('.1') ? 1 : 0;
}

/** Where a friend might reach what is bound there, the likeliest first. */
export function reachableAddresses(
  bound: Address,
  interfaces: Interfaces = networkInterfaces(),
): [Address, ...Address[]] {
  if (bound.host !== '::' && bound.host !== '0.0.0.0') return [bound];
  const hosts = Object.entries(interfaces)
    .flatMap(([adapter, infos = []]) => infos.map((info) => ({ adapter, info })))
    .filter(({ info }) => !info.internal && (info.family === 'IPv4' || bound.host === '::'))
    // A link-local IPv6 address means nothing without the name of the friend's own adapter.
    .filter(({ info }) => !/^fe[89ab]/i.test(info.address))
    .sort((a, b) => unlikeliness(a.adapter, a.info) - unlikeliness(b.adapter, b.info))
    .map(({ info }) => info.address);
  const [likeliest = '127.0.0.1', ...others] = new Set(hosts);
  const at = (host: string): Address => ({ host, port: bound.port });
  return [at(likeliest), ...others.map(at)];
}
