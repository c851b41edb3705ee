import type { Streams } from '../ui/plain/dialogue.js';

/** Plain mode's two ends as ordinary HTML: a log that a screen reader announces, and a text field. */
export function logStreams(): Streams {
  const plain = document.querySelector<HTMLElement>('#plain')!;
  const [log, line] = [plain.querySelector('div')!, plain.querySelector('form')!];
  const lineInput = line.querySelector('input')!;
  const modeLink = document.querySelector<HTMLAnchorElement>('#mode')!;
  const append = (text: string): void => {
    log.appendChild(document.createElement('pre')).textContent = text;
    log.scrollTop = log.scrollHeight;
  };
  const nothing = (): void => {};
  let send: (text: string) => void = nothing;
  const stdin = {
    on: (event: string, listener: typeof send) => event === 'data' && (send = listener),
    isTTY: true,
    isRaw: false,
    setRawMode: (isRaw: boolean) => (stdin.isRaw = isRaw),
    setEncoding: nothing,
    pause: nothing,
    resume: nothing,
    destroy: nothing,
  };
  line.onsubmit = (event) => {
    event.preventDefault();
    const typed = lineInput.value;
    lineInput.value = '';
    // Raw mode is how plain mode keeps a fleet off the screen.
    if (!stdin.isRaw) append(`> ${typed}`);
    send(`${typed}\n`);
  };
  plain.hidden = false;
  lineInput.focus();
  [modeLink.search, modeLink.textContent] = ['', 'The game with pictures'];
  const write = (text: string): void => append(text.replace('\x07', ''));
  return { stdin, stdout: { isTTY: true, writableNeedDrain: false, write, on: nothing } };
}
