import { beforeEach, jest } from '@jest/globals';
import stringWidth from 'string-width';
import Ink from '../../node_modules/ink/build/ink.js';
import squashTextNodes from '../../node_modules/ink/build/squash-text-nodes.js';
import wrapText from '../../node_modules/ink/build/wrap-text.js';
import { placeOf } from '../../src/ui/host/geometry.js';
import { STYLE_CODE } from '../../src/ui/host/simple-text.js';
import type { Screens } from './app.js';

// A frame cannot tell what it has lost. So this compares it with the text in Ink's own tree.

let rendering;
beforeEach(() => void (rendering ??= jest.spyOn(Ink.prototype, 'render')));

/** Everything on show, in the order in which Ink draws it. */
function nodesUnder(node) {
  if (node.style.display === 'none') return [];
  const children = node.nodeName === 'ink-text' ? [] : node.childNodes;
  return [node, ...children.flatMap(nodesUnder)];
}

/** As Ink wraps or shortens them. */
function linesOf(node, width: number): string[] {
  const text = squashTextNodes(node).replace(STYLE_CODE, '');
  const fits = text.split('\n').every((line) => stringWidth(line) <= width);
  return (fits ? text : wrapText(text, width, node.style.textWrap ?? 'wrap')).split('\n');
}

const overlaps = (box, { x, y, width }) =>
  y >= box.y && y < box.y + box.height && x < box.x + box.width && x + width > box.x;

/** The text of the latest application that is overprinted, cut in silence or off the window. */
export function layoutFaults({ frame, text: shown }: Screens): string[] {
  const nodes = nodesUnder(rendering.mock.contexts.at(-1).rootNode);
  const places = new Map();
  const saysMore = /[↑↓] more|\d+-\d+ of \d+/.test(shown);
  return nodes.flatMap((node, order) => {
    if (node.nodeName !== 'ink-text') return [];
    const place = placeOf(node, places)!;
    // What is left out whole is kept far below the window, to be measured.
    if (place.y > 10 * frame.length) return [];
    const covers = nodes
      .slice(order)
      .flatMap((later) => (later.style.backgroundColor ? placeOf(later, places) : []));
    return linesOf(node, place.width).flatMap((line, row) => {
      const at = { x: place.x, y: place.y + row, width: stringWidth(line.trimEnd()) };
      const words = line.trim();
      // Pictures have no letters. A dialog may cover what is behind it, but a footer only another.
      const isCover = (box) => overlaps(box, at) && (box.y < frame.length - 2 || place.y >= box.y);
      if (!/[\p{L}\d]/u.test(words) || covers.some(isCover)) return [];
      if (at.y < place.top || at.y >= place.bottom) return saysMore ? [] : `cut: ${words}`;
      if (at.x < 0 || at.x + at.width > frame[0]!.length || !frame[at.y])
        return `off the window: ${words}`;
      const drawn = frame[at.y]!.slice(at.x, at.x + at.width).map(({ char }) => char);
      return row < place.height && drawn.join('').trim() === words ? [] : `overprinted: ${words}`;
    });
  });
}
