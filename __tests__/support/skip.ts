/** Ends the running test as skipped, with this reason, where it cannot hold. */
export function skipUnless(canHold: boolean, skipReason: string) {
  if (!canHold) throw Object.assign(new Error(skipReason), { skipReason });
}

export function skipOnWindows(reason: string) {
  skipUnless(process.platform !== 'win32', reason);
}

export const NO_SHELL = 'Windows has no POSIX shell.';
export const NO_SIGNALS = 'Windows cannot send a process a signal that it can catch.';
export const NO_MODES = 'Windows has no file modes.';
export const NO_LINKS = 'Windows lets only an administrator make symbolic links.';
