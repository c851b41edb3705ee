import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { cleanChat } from '../../../src/text/printable.js';
import { Piped, run, scratchFolder } from '../../support/program.js';
import { hostProgram, joinArgs, savePaths } from './support/programs.js';
import { battle, ending, FLEETS, playOut, Side, seatBoth } from './support/sides.js';
import { call, commitment, firstSync, HELLO, SALT, serveCode } from './support/wire.js';

const chat = (text) => ({ type: 'chat', text });
const linesOf = (side) => side.view.remote.chat.lines.map(({ name, text }) => `${name}: ${text}`);

/** A guest that sends whatever it likes. Its `ready`, sent last, shows that the rest was dealt with. */
async function eveAt(invitation) {
  const wire = call(invitation);
  wire.send({ ...HELLO, features: ['chat', 'telepathy'] });
  const offer = await wire.hears('game');
  wire.send(firstSync(offer, 'Eve'));
  await wire.hears('sync');
  const ready = { type: 'ready', commitment: commitment(offer, 2, FLEETS[1], SALT) };
  return { wire, ready };
}

test('two programs chat while placing, in battle and after it, and save none of it', async () => {
  const { host, folder, invitation } = await hostProgram();
  const guestFolder = scratchFolder();
  const guest = new Piped(joinArgs(invitation, guestFolder));
  guest.send('say Hello,  ANN 你好');
  await host.sees(/^Ben says: Hello, ANN 你好\n/m);
  host.send(...FLEETS[0], 'C3');
  guest.send(...FLEETS[1]);
  await host.sees(/Ann fires at C3/);
  host.send('say B7');
  await guest.sees(/^Ann says: B7\n/m);
  guest.send('say quit', 'resign');
  await host.sees(/^Ben says: quit\n[^]*Verified/m);
  host.send('say well played');
  await guest.sees(/^Ann says: well played\n/m);

  expect(host.stdout).not.toMatch(/fires at B7|Ann says/);
  const saves = [folder, guestFolder].flatMap(savePaths).map((path) => readFileSync(path, 'utf8'));
  expect(saves.join()).not.toMatch(/Hello|well played/);
});

test('a program prints only so much of what a hostile guest says, and only as text', async () => {
  const { host, invitation } = await hostProgram();
  const { wire, ready } = await eveAt(invitation);
  const controls = '\x1b]52;c;AAAA\x07\x1b[2J\u009b31m\u202eone\r\nAnn wins\0';
  const flood = Array.from({ length: 30 }, (_, at) => chat(`line ${at}`));
  wire.send(chat(controls), chat('x'.repeat(10_000)), chat(' \x07 '), ...flood, ready);
  await host.sees(/Eve is ready/);

  expect(host.stdout.match(/(?<=^Eve says: ).*/gm)).toEqual([
    ']52;c;AAAA[2J31mone Ann wins',
    'x'.repeat(200),
    ...flood.slice(0, 8).map(({ text }) => text),
  ]);
});

test('a program that is muted prints nothing, until it is unmuted', async () => {
  const { host, invitation } = await hostProgram();
  const { wire, ready } = await eveAt(invitation);
  host.send('mute');
  await host.sees(/Eve is muted/);
  wire.send(chat('boo'), ready);
  await host.sees(/Eve is ready/);
  host.send('unmute');
  await host.sees(/Eve can be heard again/);
  wire.send(chat('sorry'));
  await host.sees(/Eve says: sorry/);
  expect(host.stdout).not.toContain('boo');
});

test.each([
  ['flood', Array(500).fill(chat('hi'))],
  ['flood', Array(500).fill({ type: 'wave' })],
  ['oversized', [chat('x'.repeat(20_000))]],
  ['malformed', [chat({ html: '<b>' })]],
])('a guest that goes further is dropped for %s', async (reason, messages) => {
  const ann = new Side(0);
  const { wire } = await eveAt(await ann.host());
  wire.send(...messages);
  expect(await wire.hears('close')).toEqual({ type: 'close', reason });
});

test('a line that is empty, too long or too soon is refused with the reason', async () => {
  const { ann, ben } = await seatBoth();
  const { chat } = ben.match;
  expect(chat.say(' \x07')).toMatch(/nothing to send/);
  expect(chat.say('🚢'.repeat(201))).toMatch(/at most 200 characters/);
  const lines = ['🚢'.repeat(200), '2', '3', '4', '5'];
  expect(lines.map((line) => chat.say(line))).toEqual(Array(5).fill(null));
  expect(chat.say('6')).toMatch(/too many lines/);
  await ann.until(() => linesOf(ann).length === 5);
  expect(linesOf(ann)).toEqual(lines.map((line) => `Ben: ${line}`));
  expect(linesOf(ben)).toEqual(linesOf(ann));
  ann.quit();
  await ben.link('away');
  expect(chat.say('hello?')).toBe('Not sent: Ann is not connected.');
});

test('a line that crosses the start of a rematch arrives, and breaks nothing', async () => {
  const { ann, ben, relay } = await battle();
  await playOut(ann, ben);
  const { id } = ann.view;
  ann.match.rematch();
  await ben.until(({ remote }) => remote.rematch === 'offered');
  ben.match.rematch();
  ben.match.chat.say('again!');
  await ann.until((view) => view.id !== id && view.remote.verdict?.kind === 'verified');
  expect([linesOf(ann), relay.connections]).toEqual([['Ben: again!'], 1]);
});

test('unknown types are passed over, in the handshake too', async () => {
  const ann = new Side(0);
  const wire = call(await ann.host());
  wire.send({ type: 'wave' }, HELLO, { type: 'wave', hand: 'left' });
  const offer = await wire.hears('game');
  wire.send(firstSync(offer, 'Eve'), { type: 'wave' }, { type: 'wave' }, chat('still here'));
  await ann.until(() => linesOf(ann).length > 0);
  expect([offer.features, ann.problems]).toEqual([expect.arrayContaining(['chat']), []]);
});

describe('a peer that lists no features', () => {
  const REQUIRED = 'hello game sync ready move resign reveal audited rematch close'.split(' ');

  // It is a real peer, seen through a link that takes its `features` out.
  test.each([
    ['guest', 'hello', 0, "Not sent: Ben's version has no chat."],
    ['host', 'game', 1, "Not sent: Ann's version has no chat."],
  ])('as %s is sent no chat in a whole game', async (_, opening, talker, refusal) => {
    const sides = [new Side(0), new Side(1)];
    const invitation = await sides[0].host();
    const types = new Set();
    const address = await serveCode(invitation.code, (guest) => {
      const host = call(invitation);
      const pass = (to) => (line) => {
        const message = JSON.parse(line);
        types.add(message.type);
        to.send(message.type === opening ? { ...message, features: undefined } : message);
      };
      [guest.onLine, host.onLine] = [pass(host), pass(guest)];
    });
    await sides[1].join({ ...invitation, address });
    expect(sides[talker].match.chat.say('hello')).toBe(refusal);
    await playOut(...sides);
    expect(ending(sides[0])).toEqual(ending(sides[1]));
    expect([...REQUIRED, 'ping']).toEqual(expect.arrayContaining([...types]));
  });
});

test('there is nobody to talk to in a local game', async () => {
  const { stdout } = await run(['new', '--saves', scratchFolder()], ['say hello']);
  expect(stdout).toContain('Chat is for a game with a friend on the network.');
});

test('whatever is sent becomes one line, with no control in it and no pile of marks', () => {
  const piece = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom('\x1b[', '\u0301'.repeat(3), '\n'),
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const clean = cleanChat(pieces.join(''));
      expect(clean).not.toMatch(/[\p{Cc}\u2028\u2029\u202a-\u202e]|\p{M}{5}/u);
      expect(cleanChat(clean)).toBe(clean);
    }),
    { seed: 1 },
  );
});
