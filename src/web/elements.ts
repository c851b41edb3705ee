import { BATTLESHIP } from '../text/farewell.js';

// The parts of `page.html`.

const element = <T extends HTMLElement>(selector: string): T =>
  document.querySelector<T>(selector)!;

export const screen = element('#screen');
export const log = element('#log');
export const line = element<HTMLFormElement>('#line');
export const lineInput = element<HTMLInputElement>('#line input');
export const picker = element<HTMLInputElement>('#picker');
export const footer = element('footer');
export const keyBar = element('#keys');
export const modeLink = element<HTMLAnchorElement>('#mode');
export const embeddedCode = element<HTMLMetaElement>('[name=battleship-challenge]').content;
export const workerSource = (): string => element('#worker').textContent;

/** Covers the game with a battleship, until the player comes back. */
export async function showFarewell(): Promise<void> {
  const farewell = element('#farewell');
  const picture = Object.assign(document.createElement('pre'), { ariaHidden: 'true' });
  picture.textContent = BATTLESHIP.join('\n');
  farewell.replaceChildren(picture, 'Fair winds! Tap or press Enter to come back.');
  farewell.hidden = false;
  farewell.focus();
  await new Promise((resolve) => (farewell.onclick = resolve));
  farewell.hidden = true;
}

/** Shows a sentence above the game, as text and never as markup, until it is clicked. */
export function showNotice(text: string | null): void {
  const notice = element('#notice');
  notice.textContent = text;
  notice.hidden = text === null;
  notice.onclick = () => showNotice(null);
}
