import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { jest } from '@jest/globals';
import { PRESETS } from '../../src/game/presets.js';
import { cellsOf } from '../../src/game/ship.js';
import { decodeSave } from '../../src/io/storage/save-format.js';
import { Autosave } from '../../src/session/match/autosave.js';
import { dealGame } from '../../src/session/match/new-game.js';
import { remoteMatch } from '../../src/session/modes/battle.js';
import { dailyFleet } from '../../src/session/modes/daily/fleet.js';
import { atHome, inGame, Screens } from './app.js';
import { folderOf, stageGame } from './campaign.js';
import { accept, challengeBy, exchange, inMemory, replyBy } from './challenges.js';
import { KEY } from './full-screen.js';
import { against, cells, CLASSIC_FLEETS, playGame, setup, unwrap } from './games.js';
import { scratchFolder } from './program.js';
import { runJobInline } from './run-job-inline.js';
import { fixture, libraryIn, savesIn } from './saves.js';
import { sail } from './voyage.js';

// Every screen, with words as long as they get.

const results = new Map();

/** Par takes seconds, and many scenes ask the coach about one game. */
const runJob = (job, input, options) => {
  if (job === 'par') return Promise.resolve(41);
  const key = JSON.stringify([job, input]);
  if (!results.has(key)) results.set(key, runJobInline(job, input, { ...options, signal: null }));
  return results.get(key);
};

const ADA = { players: against('hard', 'Ada') };
const LONG_NAMES = {
  players: [
    { kind: 'human', name: 'A twenty-column name' },
    { kind: 'human', name: '山田太郎山田太郎山田' },
  ],
} as const;
const OPENING = 'C3, J1, I8, J8, E5, C2, C3, C1, C4, F6, B10, C10, H2, E2, D2';
const ENDING = 'A10, D10, E10, G10, H10, I10, J10, A8, B8, C8, E8, F8, G8';
const ARMING = 'C3, J1, I8, C2, J8, D2, E5, B2, H2, C3, F6, H9, B10, C1, D4, C4, B6, F5, G4, H6';
const TORPEDO_FLEET = 'B2-B6 K4-O4 F12-F14 R17-S17';
const SALVOS = 'C3 I8 J8 E5 B10, J1 C2 D2 H9';

const classic = (volleys = OPENING, changes = ADA) =>
  playGame(PRESETS.classic, CLASSIC_FLEETS, volleys, changes);
const won = (changes = ADA) => classic(`${OPENING}, ${ENDING}`, changes);
const arsenal = (changes = ADA) => playGame(PRESETS.arsenal, CLASSIC_FLEETS, ARMING, changes);
const placing = (rules = PRESETS.classic, changes = ADA) => dealGame('game', setup(rules, changes));

/** Opens a screen, presses keys on it, and gives every card time to come. */
function scene(open, ...keys: string[]) {
  return async (options) => {
    jest.setSystemTime(new Date('2026-12-25T12:00'));
    const screens: Screens = await open({ runJob, ...options });
    await screens.wait(1500);
    for (const key of keys) {
      if (key.startsWith('click ')) await screens.choose(key.slice('click '.length));
      else await screens.go(key);
      await screens.wait(700);
    }
    return screens;
  };
}

const game = (make, ...keys) => scene((options) => inGame(make(), options), ...keys);
const home = (...keys) => scene((options) => atHome([], options), ...keys);

function records(...keys) {
  const named = (id, { record, game }) => ({ game, record: { ...record, id, startedAt: id } });
  const games = () => [
    named('2026-12-20T10:00:00.000Z', won()),
    named('2026-12-21T10:00:00.000Z', won(LONG_NAMES)),
    named('2026-12-22T10:00:00.000Z', arsenal()),
    stageGame(1),
  ];
  const renamed = (saved, at) => ({ ...saved, record: { ...saved.record, id: `game-${at}` } });
  const open = (options) => atHome(games().map(renamed), options);
  return scene(open, ...keys);
}

function daily(hits: number, ...keys) {
  return scene(
    async (options) => {
      const folder = scratchFolder();
      const player = unwrap(libraryIn(folder, runJob).modes.daily.open([])).person(0);
      const ships = dailyFleet('2026-12-25').flatMap(cellsOf).slice(0, hits);
      for (const at of [...cells('J1 E6 C9'), ...ships]) player.fire([at]);
      const saves = await savesIn(folder);
      const open = ({ modes }) => ({ screen: 'game', match: unwrap(modes.daily.open(saves)) });
      return new Screens(open, { folder, ...options });
    },
    ...keys,
  );
}

function adviser(...keys) {
  const rules = { ...PRESETS.tabletop, sinkings: 'named' };
  const open = ({ modes }) => ({
    screen: 'game',
    match: modes.advice.start({ rules, expect: 'uniform', seed: 1 }),
  });
  return scene((options) => new Screens(open, options), ...keys);
}

const CHAT = ['hello', `first, ${'well played, '.repeat(14)}friend`].map((text, at) => ({
  ...{ number: at + 1, name: 'Ben', text, isOwn: at === 0, volleys: 0 },
}));

/** A host's screen, with the network's part played by its view alone. */
function live(link: string, ...keys) {
  const address = (host) => ({ host, port: 27185 });
  const view = {
    ...{ link, problem: null, verdict: null, rematch: null, publicRelay: 'possible' },
    invitation: {
      code: 'ACDE'.repeat(5),
      address: address('192.168.100.200'),
      otherAddresses: [address('2001:db8::5')],
      relay: null,
    },
    chat: { lines: link === 'inviting' ? [] : CHAT, muted: false },
  };
  const open = (_, store) => {
    const saved = unwrap(decodeSave('host', JSON.parse(fixture('network/host'))));
    const remote = { view: () => view, chat: { say: () => null } };
    return { screen: 'game', match: remoteMatch(new Autosave(store, saved, 'loaded'), remote) };
  };
  return scene((options) => new Screens(open, options), ...keys);
}

function accepting(lineOf, ...keys) {
  return scene(
    async (options) => {
      const folder = scratchFolder();
      const match = unwrap(await accept(libraryIn(folder, runJob), await lineOf(), 'Ben'));
      return new Screens(() => ({ screen: 'game', match }), { folder, ...options });
    },
    ...keys,
  );
}

function unsaved(options) {
  const screens = inGame(classic(), options);
  rmSync(join(screens.folder, 'game.json'));
  mkdirSync(join(screens.folder, 'game.json'));
  return screens;
}

const map = (...keys) =>
  scene(
    (options) =>
      new Screens(() => ({ screen: 'campaign' }), {
        folder: folderOf(stageGame(1), stageGame(2, { misses: 12 })),
        ...options,
      }),
    ...keys,
  );

const voyage = (story: string, ...keys) =>
  scene(
    async (options) => {
      const folder = await sail(story);
      const saves = await savesIn(folder);
      const open = (games) => ({
        screen: 'game',
        match: unwrap(story ? games.openLatest(saves) : games.modes.voyage.begin(7)),
      });
      return new Screens(open, { folder, ...options });
    },
    ...keys,
  );

const pasted = (...keys) =>
  scene(
    (options) => new Screens(() => ({ screen: 'sent', line: challengeBy(inMemory()) }), options),
    ...keys,
  );

/** Each with words that must be on show at every size. */
export const SCENES: Record<string, [(options) => Promise<Screens>, ...(string | RegExp)[]]> = {
  home: [records(), 'New game', 'Adviser', 'Quit'],
  'how to play': [home('?'), 'Keys'],
  'new game': [home('n'), 'Rules', 'Opponent', 'start'],
  'the list of rules': [home('n', ' '), 'classic'],
  'custom rules': [home('n', KEY.left), 'custom'],
  settings: [home('click Settings'), 'Theme'],
  'play a friend': [home('click Play a friend'), 'Send a challenge', 'What a friend sent'],
  'a pasted challenge': [pasted(), 'Your name', 'challenge from Ann'],
  placing: [game(placing, '\r', '\r'), 'rotate', 'fits here'],
  'placing many ships': [game(() => placing(PRESETS.russian, LONG_NAMES), 'z9\r'), 'Esc'],
  curtain: [game(() => placing(PRESETS.classic, LONG_NAMES), '3', '5'), 'take over'],
  'a look at your own fleet': [game(() => classic(OPENING, LONG_NAMES), '6', '\r'), 'hide'],
  battle: [game(classic, KEY.down, KEY.right), 'Aim: B2', '2 scores', '4 quit', 'Esc menu'],
  'the other grid': [game(classic, '\t'), 'Looking at: D2'],
  hint: [game(classic, '5'), 'Likeliest'],
  refusal: [game(() => classic(OPENING, LONG_NAMES), 'h7\r'), 'No ship can be at H7', 'anyway.'],
  arsenal: [game(arsenal), '7 Strike', '8 Bomb', '9 Missile'],
  'an armed missile': [game(arsenal, '9', KEY.right, KEY.right), 'Missile', 'put away'],
  'weapons for two': [game(() => arsenal(LONG_NAMES), '7', '\r'), 'Strike'],
  salvo: [
    game(() => playGame(PRESETS.salvo, CLASSIC_FLEETS, SALVOS, LONG_NAMES), ' '),
    '1 of 5 marked',
  ],
  torpedo: [
    game(() => playGame(PRESETS.torpedo, [TORPEDO_FLEET, TORPEDO_FLEET], 'K4, C9, L4, B3, H8, T2')),
    ...['1 launch torpedo', '2 scores', '3 boards', '4 quit', 'Esc menu'],
  ],
  scores: [game(won, '2', '1'), '1. C3 miss'],
  boards: [game(classic, '3', '1'), '[0]'],
  help: [game(arsenal, '?'), 'Keys'],
  resigning: [game(classic, KEY.escape, 'click Resign'), 'Are you sure?', 'Yes, resign'],
  'a failed save': [scene(unsaved, 'a1\r'), 'Not saved', 'retry'],
  result: [game(won), 'You beat the computer', 'rematch', 'review'],
  'a result for two': [game(() => won(LONG_NAMES)), 'rematch'],
  'both fleets': [game(won, '\r'), 'Ada wins'],
  review: [game(won, '8'), 'You beat the computer', 'Watch the game again'],
  'a move under review': [game(won, '8', '1', '\t'), /Move \d+ of/],
  'the end of a review': [game(won, '8', '1', KEY.end), /End, after \d+ moves/],
  'try again': [game(won, '8', '2'), 'Try again 1 of'],
  'the answer': [game(won, '8', '2', '5'), 'Try again 1 of'],
  daily: [daily(7), 'Aim: A1'],
  "the daily's result": [daily(17), 'You sank the whole fleet'],
  adviser: [adviser('1', '1', '2'), 'Fire at', 'miss'],
  "the adviser's question": [
    adviser('a1 hit\r', 'b1 hit\r', 'c1 sunk\r'),
    'Which ship',
    '0 They wil',
  ],
  'an answer that cannot be': [adviser('a2 miss\r', 'b1 miss\r', 'a1 hit\r'), 'No fleet fits'],
  'a fleet to copy': [adviser('5'), /[A-J]\d+-[A-J]\d+/],
  map: [map(), '▶3◀', 'set sail'],
  story: [map('\r'), 'Enter'],
  'a stage with weapons': [game(() => stageGame(11, { end: 'begun' })), 'Aim: A1'],
  "a stage's battle": [game(() => stageGame(2, { end: 'begun' })), 'Aim: A1'],
  "a stage's result": [game(() => stageGame(2)), 'Victory'],
  'behind the rumour': [game(() => stageGame(2), '\r'), 'Enter'],
  'the open sea': [map('v'), 'The open sea', 'set sail'],
  'old charts': [voyage(''), 'Chart 1', 'place your fleet'],
  'old charts, overlaid': [voyage('', '\t'), 'All ships'],
  "an enemy's habit": [voyage('L'), 'Habit:', 'next enemy'],
  "a voyage's card": [voyage('LLL', '\r'), 'Voyage over', 'new voyage'],
  games: [records('click Records'), 'Games', 'Playing'],
  stats: [records('click Records', '\t'), 'Games won'],
  'stats by rules': [records('click Records', '\t', '\r'), 'game of Classic', 'Games won'],
  'hiding places': [records('click Records', '\t', '\r', '\r'), 'A ship on'],
  dailies: [records('click Records', '\t', '\t'), 'Today'],
  rivals: [records('click Records', '\t', '\t', '\t'), 'A twenty-column name'],
  export: [records('click Records', 'e'), 'File'],
  invitation: [live('inviting'), 'battleship join', 'Waiting for a friend'],
  'a live game': [live('away'), 'not connected'],
  chat: [live('connected', '/', 'g'), 'Say: g', 'friend'],
  'a challenge': [accepting(() => challengeBy(inMemory())), 'Ann has challenged you.'],
  'a reply': [accepting(() => replyBy(inMemory(), challengeBy(inMemory()))), 'Aim'],
  'a line to send': [
    home('click Play a friend', 'click Send a challenge', '\r', '3', '5'),
    'battleship accept',
  ],
  'a result that came': [accepting(async () => (await exchange()).lines[2]), 'skip'],
};
