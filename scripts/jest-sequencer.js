import TestSequencer from '@jest/test-sequencer';

// Until it has timed them, jest starts the longest files first. These are short and slow.
const SLOW = /(layout|whole-games|cut-link|online|install)\.test\.ts$/;

export default class SlowFirst extends TestSequencer {
  async sort(tests) {
    const sorted = await super.sort(tests);
    return sorted.toSorted((a, b) => SLOW.test(b.path) - SLOW.test(a.path));
  }
}
