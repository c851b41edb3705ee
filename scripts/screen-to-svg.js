const CELL = { width: 10, height: 20 };
const MARGIN = 14;
const DEFAULT = { foreground: '#d0d0d0', background: '#000000' };
// prettier-ignore
const BASIC = [
  '000000', 'cd3131', '0dbc79', 'c5a500', '1f4fb0', 'bc3fbc', '11a8cd', 'c8c8c8',
  '666666', 'f14c4c', '23d18b', 'f5f543', '3b8eea', 'd670d6', '29d8eb', 'ffffff',
];

// Blocks and lines are drawn as shapes, so that they meet exactly whatever fonts the reader has.
const BLOCKS = { '▌': [0, 0, 0.5, 1], '▐': [0.5, 0, 0.5, 1] };
[...'▁▂▃▄▅▆▇█'].forEach((bar, at) => (BLOCKS[bar] = [0, 1 - (at + 1) / 8, 1, (at + 1) / 8]));
const STROKES = {
  '─━': 'm0 10h10',
  '│┃': 'm5 0v20',
  '╭┏': 'm5 20v-6q0-4 5-4',
  '╮┓': 'm5 20v-6q0-4-5-4',
  '╰┗': 'm5 0v6q0 4 5 4',
  '╯┛': 'm5 0v6q0 4-5 4',
};

function indexed(index) {
  if (index < 16) return `#${BASIC[index]}`;
  const level = (step) => (step === 0 ? 0 : 55 + 40 * step);
  const cube = [36, 6, 1].map((place) => level(Math.floor((index - 16) / place) % 6));
  return `rgb(${index < 232 ? cube : new Array(3).fill(8 + 10 * (index - 232))})`;
}

function colorOf(isDefault, isRgb, value, fallback) {
  if (isDefault) return fallback;
  return isRgb ? `#${value.toString(16).padStart(6, '0')}` : indexed(value);
}

function drawCharacter(char, x, y, foreground, bold, columns) {
  const { width, height } = CELL;
  if (BLOCKS[char]) {
    const [left, top, across, down] = BLOCKS[char];
    return `<rect x="${x + left * width}" y="${y + top * height}" width="${across * width}" height="${down * height}" fill="${foreground}"/>`;
  }
  const [pair, path] = Object.entries(STROKES).find(([chars]) => chars.includes(char)) ?? [];
  if (pair) {
    return `<path d="M${x} ${y}${path}" stroke="${foreground}" stroke-width="${pair[0] === char ? 1 : 2.5}"/>`;
  }
  const escaped = char.replace('&', '&amp;').replace('<', '&lt;');
  return `<text x="${x + (columns * width) / 2}" y="${y + 15}" fill="${foreground}"${bold ? ' font-weight="bold"' : ''}>${escaped}</text>`;
}

/** A path for each colour but that of the page. */
function drawPixels(pixels, page) {
  const paths = new Map();
  for (const [y, colors] of pixels.entries()) {
    for (let x = 0, end = 0; x < colors.length; x = end) {
      while (colors[end] === colors[x]) end++;
      paths.set(colors[x], `${paths.get(colors[x]) ?? ''}M${x} ${y}H${end}v1H${x}z`);
    }
  }
  paths.delete(page);
  const scale = `scale(${CELL.width} ${CELL.height / 2})`;
  return [...paths].map(
    ([fill, d]) =>
      `<path transform="${scale}" fill="${fill}" shape-rendering="crispEdges" d="${d}"/>`,
  );
}

/** A picture of exactly what a terminal emulator's screen holds. */
export function screenToSvg(screen) {
  const { active } = screen.buffer;
  // Each row of text is two rows of pixels, which makes pixel art a few paths.
  const pixels = Array.from({ length: 2 * screen.rows }, () => []);
  const characters = [];
  for (let row = 0; row < screen.rows; row++) {
    for (let column = 0; column < screen.cols; column++) {
      const cell = active.getLine(active.baseY + row).getCell(column);
      const [x, y] = [column * CELL.width, row * CELL.height];
      const background = colorOf(
        cell.isBgDefault(),
        cell.isBgRGB(),
        cell.getBgColor(),
        DEFAULT.background,
      );
      const foreground = colorOf(
        cell.isFgDefault(),
        cell.isFgRGB(),
        cell.getFgColor(),
        DEFAULT.foreground,
      );
      const char = cell.getChars().trim() || ' ';
      pixels[2 * row].push('▀█'.includes(char) ? foreground : background);
      pixels[2 * row + 1].push('▄█'.includes(char) ? foreground : background);
      if (!' ▀▄█'.includes(char))
        characters.push(drawCharacter(char, x, y, foreground, cell.isBold(), cell.getWidth()));
    }
  }
  // The top row may start with a badge, but it ends in the colour of the page.
  const page = pixels[0].at(-1);
  const width = screen.cols * CELL.width + 2 * MARGIN;
  const height = screen.rows * CELL.height + 2 * MARGIN;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">`,
    '<style>g rect{shape-rendering:crispEdges}path[stroke]{fill:none}</style>',
    `<rect width="${width}" height="${height}" rx="10" fill="${page}"/>`,
    `<g transform="translate(${MARGIN} ${MARGIN})" font-family="'DejaVu Sans Mono',Menlo,Consolas,monospace" font-size="16" text-anchor="middle">`,
    ...drawPixels(pixels, page),
    ...characters,
    '</g></svg>\n',
  ].join('\n');
}
