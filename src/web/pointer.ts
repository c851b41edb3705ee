import type { Terminal as Xterm } from '@xterm/xterm';
import type { Point } from '../ui/host/geometry.js';
import { screen } from './elements.js';

/** As a terminal numbers them. */
const BUTTONS = { left: 0, right: 2, wheelUp: 64, wheelDown: 65 };

const SWIPE_STEP_PX = 24;

/**
 * Reports clicks, taps and swipes as a terminal does. xterm.js takes a touch for scrolling and
 * cancels its click, so it is shown none, and the browser makes exactly one click of a tap.
 */
export function listenToPointer(
  xterm: Xterm,
  send: (text: string) => void,
  hasMouse: () => boolean,
  onClicked: (cell: Point) => void,
): void {
  const report = (button: number, { clientX, clientY }: MouseEvent): Point => {
    const { left, top, width, height } = screen
      .querySelector('.xterm-screen')!
      .getBoundingClientRect();
    const x = Math.max(0, Math.floor(((clientX - left) * xterm.cols) / width));
    const y = Math.max(0, Math.floor(((clientY - top) * xterm.rows) / height));
    send(`\x1b[<${button};${x + 1};${y + 1}M`);
    return { x, y };
  };
  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    listener: (event: HTMLElementEventMap[Name]) => void,
  ): void => screen.addEventListener(name, listener, { capture: true });
  const take = (event: Event): void => {
    event.preventDefault();
    event.stopPropagation();
  };

  for (const name of ['touchstart', 'touchmove', 'touchend'] as const) {
    on(name, (event) => event.stopPropagation());
  }
  // Where the game leaves the mouse alone, or with Shift, a drag selects text.
  on('mousedown', (event) => {
    xterm.focus();
    if (event.shiftKey || !hasMouse()) return;
    xterm.clearSelection();
    take(event);
  });
  // A browser moves a tap to whatever nearby looks tappable, such as xterm.js's unseen text area.
  let pressed: MouseEvent | undefined;
  on('pointerdown', (event) => (pressed = event));
  on('click', (event) => {
    if (!xterm.hasSelection()) onClicked(report(BUTTONS.left, pressed ?? event));
  });
  on('contextmenu', (event) => {
    if (event.shiftKey || !hasMouse()) return;
    take(event);
    report(BUTTONS.right, event);
  });

  let swipedTo = 0;
  on('pointerdown', (event) => (swipedTo = event.clientY));
  on('pointermove', (event) => {
    const moved = event.clientY - swipedTo;
    if (event.pointerType !== 'touch' || Math.abs(moved) < SWIPE_STEP_PX) return;
    swipedTo = event.clientY;
    report(moved > 0 ? BUTTONS.wheelUp : BUTTONS.wheelDown, event);
  });
}
