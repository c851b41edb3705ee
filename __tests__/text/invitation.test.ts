import { describe, expect, test } from '@jest/globals';
import { parseInvitation } from '../../src/text/invitation.js';

const CODE = '3467-9ACD-EFHJ-KMNP-RTWX';
const code = CODE.replaceAll('-', '');

const WRAPPINGS = [
  '%',
  'battleship join %',
  '$ npm start -- join %',
  'battleship join %.',
  'battleship join % see you',
  'battleship join %, see you at 10:30!',
  'Battleship Join % - when you can join us',
  '`battleship join %`',
  '```sh\nbattleship join %\n```',
  '“battleship join %”',
  '«%»',
  "'%'",
  '(%)',
  '<%>',
  '**battleship join %**',
  '_%_',
  '> [10:31] Ann: come and join me with: battleship join % 🚢',
  'Send your friend this line:\r\nbattleship\u00a0join\u00a0%\u200b\r\n',
];

describe.each([
  [`192.168.1.5:27185 ${CODE}`, { address: { host: '192.168.1.5', port: 27185 } }],
  [`"[fe80::1%eth0]:80" ${CODE}`, { address: { host: 'fe80::1%eth0', port: 80 } }],
  [`my-box.local:80 ${code.toLowerCase()}`, { address: { host: 'my-box.local', port: 80 } }],
  [`box:80 ${CODE.replaceAll('-', ' ')}`, { address: { host: 'box', port: 80 } }],
  [`box:80 ${CODE.replace('-KM', '-\nKM')}`, { address: { host: 'box', port: 80 } }],
  [`http://192.168.1.5:27185/#${CODE}`, { url: 'http://192.168.1.5:27185/' }],
  [`http://[::1]:80/#${code.toLowerCase()}`, { url: 'http://[::1]/' }],
  [`box:80 ${CODE}\nOr open: https://a.example/Sea#${CODE}`, { url: 'https://a.example/Sea' }],
  [CODE, {}],
  [CODE.replaceAll('-', '–'), {}],
  [`${CODE} --relay relay.example:4001`, { relay: { host: 'relay.example', port: 4001 } }],
  [`${CODE} —relay="[::1]:4001"`, { relay: { host: '::1', port: 4001 } }],
])('the invitation %j', (line, parts) => {
  test('is found whatever wraps it', () => {
    for (const wrapping of WRAPPINGS) {
      const pasted = wrapping.replace('%', line);
      expect([pasted, parseInvitation(pasted).value]).toEqual([pasted, { code, ...parts }]);
    }
  });
});

test.each([
  `address box:80, code ${CODE}`,
  `${CODE} at box:80`,
  `http://box:80/ ${CODE}`,
  `ｂｏｘ：８０\u3000${CODE}`,
  `join box:80 ${CODE} (or other:80)`,
])('%j names box:80', (pasted) => {
  expect(parseInvitation(pasted).value).toEqual({ address: { host: 'box', port: 80 }, code });
});

test.each([
  ['', /Give both parts/],
  ['box:80', /20 characters, not 0/],
  [`box:80 ${CODE.slice(0, -5)} when you can`, /20 characters, not 16/],
  [`box:80 ${CODE}A`, /20 characters, not 21/],
  [`box:80 ${CODE.replace('3', 'O')}.`, /never holds "O"/],
  [`box:80 ${CODE.replace('A', 'А')}`, /never holds "А"/],
  [`battleship join box ${CODE}`, /"box" is not an ADDRESS:PORT/],
  [`192.168.1.5 ${CODE}`, /"192.168.1.5" is not an ADDRESS:PORT/],
  [`fe80::a:80 ${CODE}`, /not an ADDRESS:PORT/],
  [`box:99999 ${CODE}`, /not an ADDRESS:PORT/],
  [`${CODE} --relay`, /stops after --relay/],
  [`box:80 ${CODE} or box:81 ${CODE.replace('3', '4')}`, /more than one invitation/],
])('%j is refused with its cause', (pasted, cause) => {
  expect(parseInvitation(pasted).error).toMatch(cause);
});
