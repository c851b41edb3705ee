import { describe, expect, test } from '@jest/globals';
import { run } from '../../support/program.js';
import { hostProgram, joinArgs } from './support/programs.js';
import { FLEETS, RULES, Side } from './support/sides.js';
import {
  answer,
  call,
  fire,
  firstSync,
  HELLO,
  move,
  SALT,
  serveCode,
  sha256,
  sitDown,
} from './support/wire.js';

const MISS = { result: 'miss' };
const CODE = 'ACDE'.repeat(5);
const OFFER = {
  type: 'game',
  protocol: 1,
  game: 'c'.repeat(64),
  follows: null,
  rules: RULES,
  first: 1,
  names: ['Eve', 'Ben'],
};

/** Ann has missed, and Eve, on a bare wire, is to make move 3. */
async function evesTurn() {
  const ann = new Side(0);
  const invitation = await ann.host();
  const { wire, ready, offer } = await sitDown(invitation, FLEETS[1]);
  ann.place();
  await ann.turn();
  ann.fire('E1');
  wire.send(answer(2, 2, MISS));
  await ann.until(({ game }) => game.turn === 1);
  return { ann, wire, ready, offer, invitation };
}

/** A host that answers each connection with the next of these lists of messages. */
async function fakeHost(...replies) {
  const wires = [];
  const address = await serveCode(CODE, (wire) => wire.send(...replies[wires.push(wire) - 1]));
  return { address, code: CODE, wires };
}

describe('a host drops the link, says why and keeps its save', () => {
  const SAID = {
    malformed: 'a malformed message',
    oversized: 'an oversized message',
    flood: 'too many messages',
    repeated: 'a repeated message',
    'out-of-turn': 'a message out of turn',
    'illegal-move': 'a move that the rules refuse',
  };

  test.each([
    ['text that is no JSON', 'malformed', ['fire!']],
    ['an empty line', 'malformed', ['']],
    ['deep nesting', 'malformed', ['['.repeat(8000) + ']'.repeat(8000)]],
    ['a type that is no text', 'malformed', [{ type: 7 }]],
    ['a cell that is none', 'malformed', [fire(3, 2, '\x1b[2J')]],
    ['a disqualification as a move', 'malformed', [move(3, { type: 'disqualify', seat: 1 })]],
    ['a long line', 'oversized', [{ type: 'ping', padding: 'x'.repeat(20_000) }]],
    ['a storm of pings', 'flood', Array(500).fill({ type: 'ping' })],
    ['its last move again', 'repeated', [answer(2, 2, MISS)]],
    ['a move with an old number', 'repeated', [fire(1, 2, 'A1')]],
    ['a second commitment', 'repeated', [{ type: 'ready', commitment: SALT }]],
    ['a move from the future', 'out-of-turn', [fire(4, 2, 'A1')]],
    ["a move in the host's name", 'out-of-turn', [fire(3, 1, 'A1')]],
    ['an answer to no shot', 'out-of-turn', [answer(3, 2, MISS)]],
    ['a resignation from before its own move', 'out-of-turn', [{ type: 'resign', moves: 1 }]],
    ['a resignation from the future', 'out-of-turn', [{ type: 'resign', moves: 3 }]],
    ['an early reveal', 'out-of-turn', [{ type: 'reveal', salt: SALT, fleet: FLEETS[1] }]],
    ['an early audit', 'out-of-turn', [{ type: 'audited' }]],
    ['an early rematch', 'out-of-turn', [{ type: 'rematch' }]],
    ['a second hello', 'out-of-turn', [HELLO]],
    ['a shot off the grid', 'illegal-move', [fire(3, 2, 'F1')]],
    ['two shots for one', 'illegal-move', [fire(3, 2, 'A1', 'A2')]],
  ])('over %s', async (_, reason, messages) => {
    const { ann, wire } = await evesTurn();
    const before = ann.saved;
    wire.send(...messages);
    expect(await wire.hears('close')).toEqual({ type: 'close', reason });
    expect(ann.view.remote.link).toBe('away');
    expect(ann.view.remote.problem).toContain(`Eve sent ${SAID[reason]}`);
    expect(ann.saved).toEqual(before);
  });

  test('over a line that never ends', async () => {
    const { wire } = await evesTurn();
    wire.socket.write('x'.repeat(20_000));
    expect(await wire.hears('close')).toMatchObject({ reason: 'oversized' });
  });

  test('over more moves than could have crossed its resignation', async () => {
    const { ann, wire } = await evesTurn();
    ann.match.person(0).resign();
    wire.send(...[3, 4, 5].map((number) => fire(number, 2, 'A1')));
    expect(await wire.hears('close')).toMatchObject({ reason: 'out-of-turn' });
  });

  test.each([
    ['diverged', { moves: 99 }],
    ['diverged', { moves: 2, digest: sha256(['E2']) }],
    ['other-game', { game: SALT }],
  ])('as %s, over a sync with %j', async (reason, changes) => {
    const { offer, invitation } = await evesTurn();
    const again = call(invitation);
    again.send(HELLO, { ...firstSync(offer, 'Eve'), ...changes });
    expect(await again.hears('close')).toMatchObject({ reason });
  });
});

test('a message may come in pieces, and may have keys that this version does not know', async () => {
  const { ann, wire } = await evesTurn();
  for (const char of `${JSON.stringify({ ...fire(3, 2, 'D2'), taunt: 'é' })}\n`) {
    await new Promise((resolve) => wire.socket.write(char, resolve));
  }
  await ann.turn();
  expect(ann.saved.events.at(-2)).toEqual({ type: 'fire', seat: 2, cells: ['D2'] });
});

describe('a guest', () => {
  test.each([
    [{ ...OFFER, rules: { ...RULES, width: 1e9 } }, /host sent rules that are past the limits/],
    [{ ...OFFER, first: 3 }, /host sent a malformed message/],
    [{ type: 'audited' }, /host sent a message out of turn/],
    [{ type: 'close', reason: '\x1b[2J' }, /^The link dropped\. .*join again\.$/],
  ])('makes no save of a bad offer (%#)', async (offer, error) => {
    const ben = new Side(1);
    expect((await ben.network.join(await fakeHost([offer]))).error).toMatch(error);
    expect(await ben.saves()).toEqual([]);
  });

  test('does not leave a script waiting on a link that has closed', async () => {
    const host = await fakeHost([OFFER, firstSync(OFFER, 'Eve'), 'nonsense']);
    const { status, stdout } = await run(joinArgs(host), ['random', 'A1']);
    expect(stdout).toMatch(/Eve sent a malformed message[^]*The link is closed\. To try again/);
    expect(status).toBe(0);
  });

  test('does not dial again after a breach', async () => {
    const ben = new Side(1);
    await ben.join(await fakeHost([OFFER, firstSync(OFFER, 'Eve'), 'nonsense']));
    await ben.link('closed');
    expect(ben.view.remote.problem).toMatch(/Eve sent a malformed message/);
  });

  test.each([
    [{ rules: { ...RULES, shots: 'single' } }, /saves disagree/],
    [{ first: 2 }, /saves disagree/],
    [{ game: SALT, follows: OFFER.game }, /another game open/],
  ])('refuses a host that comes back with a changed game (%#)', async (changes, problem) => {
    const ben = new Side(1);
    const host = await fakeHost([OFFER, firstSync(OFFER, 'Eve')], [{ ...OFFER, ...changes }]);
    await ben.join(host);
    const before = ben.saved;
    host.wires[0].socket.end();
    await ben.link('closed');
    expect(ben.view.remote.problem).toMatch(problem);
    expect(ben.saved).toEqual(before);
  });
});

describe('another version is named', () => {
  test('by a host, which waits on', async () => {
    const { host, invitation } = await hostProgram();
    const wire = call(invitation);
    wire.send({ type: 'greetings', protocol: 2 });
    expect(await wire.hears('close')).toMatchObject({ reason: 'version' });
    await host.sees(/speaks another version of the protocol\. Update/);
    await sitDown(invitation, FLEETS[1]);
    await host.sees(/Eve is connected/);
  });

  test.each([
    { ...OFFER, protocol: 2 },
    { type: 'close', reason: 'version' },
  ])('by a guest that hears $type', async (message) => {
    const joined = await new Side(1).network.join(await fakeHost([message]));
    expect(joined.error).toMatch(/The host speaks another version/);
  });
});

describe('a name is only ever text', () => {
  test.each([
    ['\x1b]0;x\x07E\r\nve\u202e\x9b', ']0;xE ve'],
    ['船'.repeat(500), '船'.repeat(10)],
    ['\u200b \u0301', 'Player 2'],
    ['Ann', 'Ann (2)'],
  ])('from a guest (%#)', async (sent, shown) => {
    const ann = new Side(0);
    await sitDown(await ann.host(), FLEETS[1], sent);
    expect(ann.saved.players[1].name).toBe(shown);
  });

  test('from a host, whose ships have names too', async () => {
    const hostile = '\x1b[2J\x07Eve\u2028';
    const rules = { ...RULES, fleet: [{ name: hostile, length: 2 }] };
    const offer = { ...OFFER, rules, names: [hostile, `${hostile}!`] };
    const { stdout } = await run(joinArgs(await fakeHost([offer, firstSync(offer, hostile)])));
    expect(stdout).toContain('[2JEve vs [2JEve!');
    expect(stdout.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Zl}]/u);
  });
});
