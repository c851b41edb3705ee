import { runInContext } from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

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
}
