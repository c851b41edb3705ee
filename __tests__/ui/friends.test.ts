import { describe, expect, it, jest } from '@jest/globals';
import { PRESETS } from '../../src/game/presets.js';
import { fail } from '../../src/game/result.js';
import { lineToSend } from '../../src/text/modes/challenge.js';
import { sendChallenge } from '../../src/ui/forms/start.js';
import { atHome } from '../support/app.js';
import { KEY, savesIn } from '../support/full-screen.js';
import { against, playGame, smallRules, unwrap } from '../support/games.js';
import { scratchFolder } from '../support/program.js';
import { latestIn, libraryIn } from '../support/saves.js';
import { expectLines, script } from '../support/script.js';

const CODE = '3467-9ACD-EFHJ-KMNP-RTWX';
const paste = (text: string) => `\x1b[200~${text}\x1b[201~`;

/** As a chat wraps it. */
function challengeLines() {
  const rules = { ...PRESETS.classic, placement: 'random' } as const;
  const match = unwrap(sendChallenge(libraryIn(scratchFolder()), rules, 'Ann', 1));
  const [, , code] = lineToSend(match, { page: '' })!.line.split(' ');
  return ['battleship accept', ...code!.match(/.{1,15}/g)!];
}

describe('what a friend sent', () => {
  it('contacts nobody until Enter, and then joins under the name that was typed', async () => {
    const screens = atHome();
    const join = jest
      .spyOn(screens.games.network, 'join')
      .mockResolvedValue(fail('Nobody is there.'));
    expect(await screens.go(paste(`Hi! battleship join\n${CODE}\n`))).toContain(
      'sees your address',
    );
    expect(join).not.toHaveBeenCalled();
    screens.type(KEY.down, 'Ben', '\r');
    expect(await screens.wait()).toContain('Nobody is there.');
    expect(join.mock.calls).toMatchObject([[{ code: CODE.replaceAll('-', ''), name: 'Ben' }]]);
  });

  it.each([
    ['a marked paste', (lines: string[]) => [paste(lines.join('\n')), '\r']],
    ['an unmarked one', (lines: string[]) => [`${lines.join('\r')}\r`]],
    [
      '3,000 characters',
      (lines: string[]) => [paste(lines.join('\n').padStart(3000, 'so ')), '\r'],
    ],
  ])('opens a wrapped challenge from %s on home', async (_, keysOf) => {
    const screens = atHome([], { settings: { name: 'Ben' } });
    await screens.go(...keysOf(challengeLines()));
    expect(savesIn(screens.folder)).toMatchObject([
      { players: [{ name: 'Ben' }, { name: 'Ann' }] },
    ]);
    const home = atHome([], { folder: screens.folder });
    home.click('Records');
    expect(await home.wait()).toMatch(/To play +Ann's challenge/);
  });

  it.each([
    ['the name that is set', { name: 'Bob' }, ['\r']],
    ['a name that Enter stops to ask for', {}, ['\r', 'Bob', '\r']],
    ['a name typed after Ctrl+U', { name: 'Cy' }, [KEY.down, '\x15', 'Bob', '\r']],
  ])('opens a challenge under %s', async (_, settings, keys) => {
    const screens = atHome([], { settings });
    await screens.go(paste(challengeLines().join('\n')), ...keys);
    expect(savesIn(screens.folder)).toMatchObject([
      { players: [{ name: 'Bob' }, { name: 'Ann' }] },
    ]);
  });

  it.each([
    ['see you at six', 'There is no invitation or challenge in that.'],
    [`battleship join ${CODE.slice(0, -1)}`, 'A code has 20 characters, not 19.'],
    ['battleship accept', 'There is no challenge in that.'],
  ])('says what is wrong with %j', (text, problem) => {
    const screens = atHome();
    screens.click('Play a friend');
    expect(screens.type(paste(text), '\r')).toContain(problem);
  });

  it('is taken at plain home too, over several lines', async () => {
    jest.useRealTimers();
    const folder = scratchFolder();
    const output = await script(
      '',
      ['settings name Ben Lee', ...challengeLines()].join(';'),
      folder,
    );
    expectLines(output, ['Name: Ben Lee.', 'This is a challenge from Ann.']);
    expect(savesIn(folder)[0].players[0].name).toBe('Ben Lee');
  });
});

it.each([
  ['anywhere', 'More…'],
  ['on this network', 'More…'],
  ['Send a challenge', 'You hide a fleet'],
])('asks a friend by a click on %j, under the one name', (entry, shown) => {
  const screens = atHome([], { settings: { name: 'Ann' } });
  screens.click('Play a friend');
  expect(screens.click(entry)).toMatch(new RegExp(`Your name +Ann[^]*${shown}`));
});

describe('the one name', () => {
  const after = (volleys: string) =>
    playGame(smallRules([2]), ['A1-A2', 'C3-C4'], volleys, { players: against('easy') });
  const OFFER = 'your own name';

  it('is not offered before the first shot', async () => {
    expect(await atHome([after('')]).wait()).not.toContain(OFFER);
  });

  it('is offered once', async () => {
    const screens = atHome([after('E5')]);
    expect(await screens.wait()).toContain(OFFER);
    screens.type('n', KEY.escape);
    expect(await screens.wait()).not.toContain(OFFER);
    expect(await atHome([], { folder: screens.folder }).wait()).not.toContain(OFFER);
  });

  it('is held to the limits, and then names the daily', async () => {
    const screens = atHome([after('E5')]);
    await screens.wait();
    expect(screens.click(OFFER)).toContain('▶ Name');
    expect(screens.type(paste('Ann of Green Gables, Avonlea'), '\r')).toContain(
      'at most 20 columns',
    );
    screens.type('\x15', paste(' Zoë '), '\r');
    expect(libraryIn(screens.folder).settings.current().name).toBe('Zoë');
    const daily = unwrap(screens.games.modes.daily.open([]));
    expect(daily.view().players[0].name).toBe('Zoë');
    daily.close();
  });

  it('names the player of a command, unless a flag says otherwise', async () => {
    jest.useRealTimers();
    const folder = scratchFolder();
    libraryIn(folder).settings.change({ name: 'Ann' });
    for (const [args, names] of [
      ['new --vs easy', ['Ann', 'Computer']],
      ['new --names Cy,Ben', ['Cy', 'Ben']],
      ['new --name2 Ann', ['Player 1', 'Ann']],
      ['advise', ['Ann', 'Real board']],
    ] as const) {
      await script(args, 'random; quit', folder);
      expect(await latestIn(folder)).toMatchObject({
        players: names.map((name) => ({ name })),
      });
    }
  });
});
