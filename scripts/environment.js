const KEPT = ['PATH', 'Path', 'HOME', 'TMPDIR', 'TEMP', 'SystemRoot', 'USERPROFILE'];

/** The environment of an ordinary colour terminal, whatever the caller's own says. */
export function cleanEnvironment(changes = {}) {
  const kept = Object.entries(process.env).filter(([name]) => KEPT.includes(name));
  const terminal = { TERM: 'xterm-256color', COLORTERM: 'truecolor', LANG: 'C.UTF-8' };
  return { ...Object.fromEntries(kept), ...terminal, ...changes };
}
