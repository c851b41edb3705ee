import fs from 'node:fs';
import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { fixture, folderWith, reopen } from '../../support/saves.js';

const { platform } = process;
const runOn = (value: string) => Object.defineProperty(process, 'platform', { value });

/** Resigns on Windows, while a virus scanner holds the save. */
function resignWhileHeld() {
  const folder = folderWith({ 'g.json': fixture('save-1-playing') });
  const match = reopen(folder, 'g');
  runOn('win32');
  const wait = jest.spyOn(Atomics, 'wait').mockReturnValue('ok');
  const rename = jest.spyOn(fs, 'renameSync').mockImplementation(() => {
    throw Object.assign(new Error(), { code: 'EPERM', syscall: 'rename' });
  });
  match.person(0).resign();
  wait.mockClear();
  return { match, wait, letGo: () => rename.mockRestore() };
}

beforeEach(() => void jest.useFakeTimers());
afterEach(() => {
  runOn(platform);
  jest.restoreAllMocks();
  jest.useRealTimers();
});

test('the move is saved by itself when the file is let go, and no key waits meanwhile', () => {
  const { match, wait, letGo } = resignWhileHeld();
  jest.advanceTimersByTime(3000);
  expect(match.view().saveProblem).toContain('another program has the file open');
  expect(wait).not.toHaveBeenCalled();
  letGo();
  jest.advanceTimersByTime(300);
  expect(match.view()).toMatchObject({ saveProblem: null, game: { outcome: { winner: 1 } } });
});

test.each([
  ['after some seconds', () => jest.advanceTimersByTime(6000)],
  ['when the game is closed', (match) => match.close()],
])('the tries end %s', (_, end) => {
  end(resignWhileHeld().match);
  expect(jest.getTimerCount()).toBe(0);
});
