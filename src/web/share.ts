import { useState } from 'react';
import type { Kit } from './kit/props.js';

/** A laptop may have a share sheet too, but there people expect to paste. */
const HAS_SHEET = 'share' in navigator && matchMedia('(pointer: coarse)').matches;

/** Over plain HTTP there is no clipboard to write to, and only a selection can be copied. */
function copySelected(text: string): boolean {
  const area = Object.assign(document.createElement('textarea'), { value: text, readOnly: true });
  document.body.append(area);
  area.select();
  const isCopied = document.execCommand('copy');
  area.remove();
  return isCopied;
}

/** Gives what to tell the player, if anything. */
async function send(text: string): Promise<string | null> {
  try {
    if (HAS_SHEET) return await navigator.share({ text }).then(() => null);
    await navigator.clipboard.writeText(text);
  } catch (error) {
    if (error instanceof DOMException && error.name === 'AbortError') return null;
    if (!copySelected(text)) return `This browser would not copy it. Select it by hand:\n${text}`;
  }
  return 'Copied. Paste it into a message.';
}

export const useClipboard: Kit['useClipboard'] = (text) => {
  const [sent, setSent] = useState<{ text: string; remark: string | null } | null>(null);
  return {
    keys: ['c', '1'],
    label: HAS_SHEET ? 'share' : 'copy',
    when: text !== null,
    remark: sent?.text === text ? sent.remark : null,
    run: () => text && send(text).then((remark) => setSent({ text, remark })),
  };
};
