const KEPT = ['PATH', 'Path', 'HOME', 'TMPDIR', 'TEMP', 'SystemRoot', 'USERPROFILE'];

/** Online play would otherwise use the public DHT and relay. Whatever needs one names its own. */
export const NO_PUBLIC_NETWORK = { BATTLESHIP_BOOTSTRAP: 'none', BATTLESHIP_PUBLIC_RELAY: 'none' };

/** The environment of an ordinary colour terminal, whatever the caller's own says. */
export function cleanEnvironment(changes = {}) {
  const kept = Object.entries(process.env).filter(([name]) => KEPT.includes(name));
  const terminal = { TERM: 'xterm-256color', COLORTERM: 'truecolor', LANG: 'C.UTF-8' };
  const environment = { ...Object.fromEntries(kept), ...terminal, ...changes };
  // Last, so that not even a change to `undefined` lifts them.
  for (const [name, value] of Object.entries(NO_PUBLIC_NETWORK)) environment[name] ??= value;
  return environment;
}
