import '../node-version.js';
import { Buffer } from 'node:buffer';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundle, publishFile, quickStart } from '../bundle.js';
import { ROOT } from '../dependencies.js';
import { licensesOf } from '../licenses.js';

/** The same screens, over the kit in HTML. */
const htmlKit = {
  name: 'html-kit',
  setup(build) {
    build.onResolve({ filter: /\/kit\/index\.js$/ }, () => ({
      path: join(ROOT, 'src', 'web', 'kit', 'index.ts'),
    }));
  },
};

// The oldest browsers that the page names. The build fails on syntax that one of them lacks.
const BROWSER = { platform: 'browser', target: ['safari17.4', 'chrome125', 'firefox125'] };

const PAGE_COLOR = '#0a1322';
const ICON_COLORS = { '.': PAGE_COLOR, a: '#ffcf56', f: '#cf3223', w: '#114070' };
// A phone crops an icon to a circle, so the ship keeps to the middle.
const ICON = [
  ...Array(4).fill('................'),
  '.......aff......',
  '.......a........',
  '......aaaa......',
  '..aaa.aaaa.aaa..',
  '....aaaaaaaa....',
  '..aaaaaaaaaaaa..',
  '...aaaaaaaaaa...',
  ...Array(5).fill('wwwwwwwwwwwwwwww'),
];

async function iconPng(size) {
  const { encode } = await import('fast-png');
  const scale = size / ICON.length;
  const data = Uint8Array.from({ length: size * size * 3 }, (_, at) => {
    const [x, y] = [Math.floor(at / 3) % size, Math.floor(at / 3 / size)];
    const color = ICON_COLORS[ICON[Math.floor(y / scale)][Math.floor(x / scale)]];
    return parseInt(color.slice(1 + 2 * (at % 3)).slice(0, 2), 16);
  });
  return encode({ width: size, height: size, channels: 3, data });
}

const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
const hashOf = ({ text }) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

const [main, worker, serviceWorker, style] = await Promise.all([
  // The policy forbids WebAssembly, which the ciphers would try first.
  bundle('src/web/main.tsx', {
    ...BROWSER,
    plugins: [quickStart, htmlKit],
    define: { WebAssembly: 'undefined' },
  }),
  bundle('src/web/job-worker.ts', { ...BROWSER, format: 'iife' }),
  bundle('src/web/service-worker.ts', { ...BROWSER, format: 'iife' }),
  bundle('src/web/page.css', BROWSER),
]);
// After this, a browser would look further for the script's end than the policy's hash does.
if ([main, worker].some(({ text }) => /<!--|<\/script/i.test(text))) {
  throw new Error('A script holds text that HTML would misread.');
}

/** The game as one HTML file, with no challenge in it. Only a site's may ask for its own files. */
function pageHtml(links, own = '') {
  const policy = [
    "default-src 'none'",
    // `battleship host` lets the page that it serves connect to it.
    "connect-src 'none'",
    `script-src ${hashOf(main)}`,
    `style-src ${hashOf(style)}`,
    `worker-src blob: ${own}`,
    `img-src data: ${own}`,
    `manifest-src ${own || "'none'"}`,
    "base-uri 'none'",
    "form-action 'none'",
  ];
  const licenses = [
    readFileSync(join(ROOT, 'LICENSE'), 'utf8'),
    licensesOf([main, worker].flatMap(({ inputs }) => inputs)),
  ];
  const parts = {
    policy: policy.join('; '),
    links,
    style: `<style>${style.text}</style>`,
    licenses: escaped(licenses.join('\n-----\n\n')),
    scripts: `<script id="worker" type="text/plain">${worker.text}</script><script type="module">${main.text}</script>`,
  };
  const template = readFileSync(join(ROOT, 'src', 'web', 'page.html'), 'utf8');
  return template.replace(/{{(\w+)}}/g, (_, name) => parts[name]);
}

const ICON_SIZES = [192, 512];
const manifest = {
  name: 'Battleship',
  start_url: '.',
  display: 'standalone',
  background_color: PAGE_COLOR,
  theme_color: PAGE_COLOR,
  icons: ICON_SIZES.map((size) => ({
    src: `icon-${size}.png`,
    sizes: `${size}x${size}`,
    type: 'image/png',
    purpose: 'any maskable',
  })),
};
const icon = `<link rel="icon" href="data:image/png;base64,${Buffer.from(await iconPng(32)).toString('base64')}">`;
const siteLinks = `${icon}<link rel="manifest" href="manifest.json"><link rel="apple-touch-icon" href="icon-192.png">`;

// `battleship page --site` writes each file that has this prefix.
for (const size of ICON_SIZES) publishFile(`site-icon-${size}.png`, await iconPng(size));
publishFile('site-manifest.json', JSON.stringify(manifest));
publishFile('site-sw.js', serviceWorker.text);
publishFile('site-index.html', pageHtml(siteLinks, "'self'"));
// Last, since its being there is the sign that all are.
publishFile('page.html', pageHtml(icon));
