export type ColorDepth = 'none' | '16' | '256' | 'true';

/** Libraries that decide this switch colour off whenever `CI` is set, even on a real terminal. */
export function colorDepthOf(env: NodeJS.ProcessEnv, platform: NodeJS.Platform): ColorDepth {
  const { TERM = '', COLORTERM = '' } = env;
  if (/^(truecolor|24bit)$/i.test(COLORTERM) || /direct|kitty|ghostty|wezterm/.test(TERM)) {
    // GNU screen passes these on from the terminal outside it, and then drops full colour.
    return env.STY || (TERM.startsWith('screen') && !env.TMUX) ? '256' : 'true';
  }
  // The Windows console sets no TERM, and has had full colour for longer than Node 20 has run on it.
  if (TERM === '' && platform === 'win32') return 'true';
  if (/256|alacritty|foot/.test(TERM)) return '256';
  return /^vt\d|mono|-m$/.test(TERM) ? 'none' : '16';
}
