import type { ThemeName } from '../session/settings.js';
import { THEME_SHADES } from '../ui/theme/colors.js';

/** Gives the style sheet and the pictures a variable for each colour. */
export function applyTheme(theme: ThemeName): void {
  const { style } = document.documentElement;
  const shades = THEME_SHADES[theme];
  for (const [name, [hex]] of Object.entries(shades)) style.setProperty(`--${name}`, `#${hex}`);
  style.colorScheme = theme === 'light' ? 'light' : 'dark';
  document.querySelector<HTMLMetaElement>('[name=theme-color]')!.content = `#${shades.page[0]}`;
}
