import { beforeEach, describe, expect, it, jest } from '@jest/globals';
import { fail } from '../../src/game/result.js';
import { decodeSave } from '../../src/io/storage/save-format.js';
import { Autosave } from '../../src/session/match/autosave.js';
import { remoteMatch } from '../../src/session/modes/battle.js';
import { Screens } from '../support/app.js';
import { unwrap } from '../support/games.js';
import { HAS_ZBAR, isLight, scan } from '../support/qr.js';
import { fixture } from '../support/saves.js';
import { skipUnless } from '../support/skip.js';

const CODE = 'ACDE'.repeat(5);
const at = (host) => ({ host, port: 27185 });

/** A host's screen, with the network's part played by its view alone. */
function inviting(invitation, problem = null, options = {}, link = 'inviting') {
  const view = {
    ...{ link, problem, verdict: null, rematch: null },
    invitation: { code: CODE, address: null, otherAddresses: [], relay: null, ...invitation },
    chat: { lines: [], muted: false },
  };
  return new Screens((_, store) => {
    const saved = unwrap(decodeSave('host', JSON.parse(fixture('network/host'))));
    const match = remoteMatch(new Autosave(store, saved, 'loaded'), { view: () => view });
    return { screen: 'game', match };
  }, options);
}

it('offers each address in turn, and copies the one on show', async () => {
  const screens = inviting({ address: at('10.0.0.5'), otherAddresses: [at('2001:db8::5')] });
  expect(screens.text).toMatch(/join 10\.0\.0\.5:27185[^]*Tab address 1 of 2/);
  expect(screens.text).not.toContain('public network');
  screens.type('\t', 'c');
  expect(await screens.wait()).toContain('Copied');
  expect(screens.copied).toEqual([
    'battleship join "[2001:db8::5]:27185" ACDE-ACDE-ACDE-ACDE-ACDE',
  ]);
  expect(screens.press('\t')).toContain('join 10.0.0.5');
  expect(screens.text).not.toContain('Copied');
  screens.hasClipboard = false;
  screens.press('c');
  expect(await screens.wait()).toContain('asked to copy');
  expect(screens.text).not.toMatch(/copied/i);
});

it('keeps the whole line, who sees what and the failed step on the smallest terminal', () => {
  const problem =
    'The relay relay.example:4001 cannot be reached (ECONNREFUSED). Check its address.';
  const screens = inviting({ relay: { host: 'relay.example', port: 4001 } }, problem, {
    width: 40,
    height: 16,
  });
  const text = screens.text.replace(/\s+/g, ' ');
  expect(text).toContain('battleship join ACDE-ACDE-ACDE-ACDE-ACDE --relay relay.example:4001');
  expect(text).toContain('sees your address, and never the game.');
  expect(text).toContain(problem);
});

const GROUPED = 'ACDE-ACDE-ACDE-ACDE-ACDE';
const LONGEST_IPV6 = '2001:db8a:1234:5678:9abc:def0:1234:5678';

/** With no colour, the terminal's own are taken to suit the theme. */
function scanned({ frame }: Screens, { theme = 'dark', color = true } = {}) {
  const isLit = (code: string) => isLight(code.split(';').slice(2).map(Number));
  const cellOf = ({ char, foreground, background }) => ({
    char,
    isInkLight: color && foreground ? isLit(foreground) : theme !== 'light',
    isPaperLight: color && background ? isLit(background) : theme === 'light',
  });
  // A reader mends a code that has lost its last rows, so its margin is checked too.
  const paper = frame.map((row) => row.filter((one) => one.background === '48;2;255;255;255'));
  const rows = paper.filter((row) => row.length > 0);
  if (color) expect(rows).toHaveLength(Math.ceil(rows[0].length / 2));
  return scan(frame.map((row) => row.map(cellOf)));
}

describe('the QR code at 80x24, read by zbarimg', () => {
  beforeEach(() => skipUnless(HAS_ZBAR, 'zbarimg is not installed.'));

  it.each(
    ['dark', 'light', 'colorblind'].flatMap((theme) => [
      { theme, color: true },
      { theme, color: false },
    ]),
  )('follows the address that Tab chooses, with %j', (settings) => {
    const addresses = { address: at('192.168.100.200'), otherAddresses: [at(LONGEST_IPV6)] };
    const screens = inviting(addresses, null, { settings });
    expect(scanned(screens, settings)).toBe(`http://192.168.100.200:27185/#${GROUPED}`);
    expect(screens.text).toContain(`Or open: http://192.168.100.200:27185/#${GROUPED}`);
    expect(screens.text).toMatch(/nobody arrives[^]*network[^]*Wi-Fi[^]*firewall/);
    screens.press('\t');
    expect(scanned(screens, settings)).toBe(`http://[${LONGEST_IPV6}]:27185/#${GROUPED}`);
  });

  it("holds a tunnel's long link", () => {
    const url = 'https://seasonal-deck-organisms-telephone.tunnel.example/battleship/';
    const screens = inviting({ address: at('10.0.0.5'), url });
    expect(scanned(screens)).toBe(`${url}#${GROUPED}`);
    expect(screens.text).toMatch(/nobody arrives[^]*WebSockets/);
  });

  it('is in the menu for a guest who has lost it', () => {
    const screens = inviting({ address: at('10.0.0.5') }, 'The link dropped.', {}, 'away');
    screens.press('\x1b');
    screens.click('Show the invitation');
    expect(scanned(screens)).toBe(`http://10.0.0.5:27185/#${GROUPED}`);
  });
});

it.each([{ settings: { ascii: true } }, { width: 70, height: 18 }])(
  'gives the link alone, to copy, with %j',
  async (options) => {
    const screens = inviting({ address: at('10.0.0.5') }, null, options);
    expect(screens.text).toContain(`Or open: http://10.0.0.5:27185/#${GROUPED}`);
    expect(screens.text).not.toContain('scans this');
    screens.press('l');
    expect(await screens.wait()).toContain('Copied');
    expect(screens.copied).toEqual([`http://10.0.0.5:27185/#${GROUPED}`]);
  },
);

it('New game hosts for a friend on their phone', async () => {
  const screens = new Screens(() => ({ screen: 'setup' }), { settings: { name: 'Ann' } });
  const host = jest
    .spyOn(screens.games.network, 'host')
    .mockResolvedValue(fail('No port is free.'));
  screens.press('\x1b[B');
  expect(screens.click('phone')).toContain('A friend on their phone');
  expect(await screens.go('\r')).toContain('No port is free.');
  expect(host.mock.calls[0][0].players).toEqual([
    { kind: 'human', name: 'Ann' },
    { kind: 'remote', name: 'Player 2' },
  ]);
});
