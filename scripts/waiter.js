import { clearTimeout, setTimeout } from 'node:timers';

/** Waits on conditions, looking again each time that `check` is called. */
export class Waiter {
  #checks = new Set();
  #describe;
  #giveUpMs;

  /** `describe` says how things stand, for the error when a wait is given up. */
  constructor(describe, giveUpMs = 30_000) {
    this.#describe = describe;
    this.#giveUpMs = giveUpMs;
  }

  check() {
    for (const check of [...this.#checks]) check();
  }

  /** Resolves with the condition's first truthy value. */
  until(condition, what = condition) {
    const failure = new Error(`Gave up waiting for ${what}`);
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        this.#checks.delete(check);
        failure.stack = failure.stack.replace('\n', `\n${this.#describe()}\n`);
        reject(failure);
      }, this.#giveUpMs);
      const check = () => {
        const value = condition();
        if (!value) return;
        clearTimeout(timer);
        this.#checks.delete(check);
        resolve(value);
      };
      this.#checks.add(check);
      check();
    });
  }
}
