import { runInContext } from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';
import { NO_PUBLIC_NETWORK } from './environment.js';

// Before any sandbox copies it, and for the processes that a test starts with no environment given.
Object.assign(process.env, NO_PUBLIC_NETWORK);
// The React that the game ships with. The other takes several times as long over each frame.
process.env.NODE_ENV = 'production';

const HOT_GLOBALS = 'Array, Float64Array, Int32Array, JSON, Map, Math, Number, Object, Set, String';

/**
 * In jest's sandbox every read of a global is a call out of the engine. Declared as constants they
 * are read directly, and the tests that play thousands of moves take half the time.
 */
export default class QuickEnvironment extends TestEnvironment {
  async setup() {
    await super.setup();
    runInContext(`const { ${HOT_GLOBALS} } = globalThis;`, this.context);
  }

  #reasonsTold = new Set();

  /** Lets a test skip itself from within a helper, which jest cannot: see `skipUnless`. */
  handleTestEvent({ name, test }) {
    const reason = name === 'test_done' && test.errors.flat()[0]?.skipReason;
    if (!reason) return;
    Object.assign(test, { status: 'skip', errors: [] });
    if (!this.#reasonsTold.has(reason)) process.stderr.write(`Skipped: ${reason}\n`);
    this.#reasonsTold.add(reason);
  }
}
