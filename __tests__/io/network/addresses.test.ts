import { expect, test } from '@jest/globals';
import { reachableAddresses } from '../../../src/io/network/addresses.js';
import { joinLine } from '../../../src/text/network.js';

function hostsOf(bound, adapters) {
  const info = (address) => ({
    address,
    family: address.includes(':') ? 'IPv6' : 'IPv4',
    internal: address === '127.0.0.1',
  });
  const interfaces = Object.entries(adapters).map(([name, all]) => [
    name,
    all.split(' ').map(info),
  ]);
  return reachableAddresses({ host: bound, port: 7 }, Object.fromEntries(interfaces))
    .map(({ host }) => host)
    .join(' ');
}

test.each([
  ['::', { Ethernet: '169.254.3.4', 'Wi-Fi': '192.168.1.20' }, '192.168.1.20 169.254.3.4'],
  ['::', { docker0: '172.17.0.1', wlan0: '10.0.0.5' }, '10.0.0.5 172.17.0.1'],
  ['::', { 'vEthernet (WSL)': '172.29.16.9', en0: '10.0.0.5' }, '10.0.0.5 172.29.16.9'],
  ['::', { 'Ethernet 2': '192.168.56.1', 'Wi-Fi': '10.0.0.5' }, '10.0.0.5 192.168.56.1'],
  ['::', { tailscale0: '100.64.0.7', eth0: '10.0.0.5' }, '10.0.0.5 100.64.0.7'],
  ['::', { eth0: 'fe80::1 2001:db8::5 10.0.0.5' }, '10.0.0.5 2001:db8::5'],
  ['::', { docker0: '172.17.0.1', eth0: '2001:db8::5' }, '2001:db8::5 172.17.0.1'],
  ['0.0.0.0', { eth0: '2001:db8::5 10.0.0.5' }, '10.0.0.5'],
  ['::', { lo: '127.0.0.1' }, '127.0.0.1'],
  ['100.64.0.7', { eth0: '10.0.0.5' }, '100.64.0.7'],
])('bound to %s, with %j, the addresses are %s', (bound, adapters, expected) => {
  expect(hostsOf(bound, adapters)).toBe(expected);
});

const [V4, V6] = ['10.0.0.5', '2001:db8::5'].map((host) => ({ host, port: 7 }));

test.each([
  [{ address: V4 }, 'battleship join 10.0.0.5:7 ACDE-FHJK'],
  [{ address: V6 }, 'battleship join "[2001:db8::5]:7" ACDE-FHJK'],
  [{}, 'battleship join ACDE-FHJK'],
  [{ relay: V6 }, 'battleship join ACDE-FHJK --relay "[2001:db8::5]:7"'],
])('the line for %j suits every shell', (invitation, line) => {
  expect(joinLine({ code: 'ACDEFHJK', ...invitation })).toBe(line);
});
