import '../node-version.js';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundle, publishFile, QUICK_START } from '../bundle.js';
import { ROOT } from '../dependencies.js';
import { licensesOf } from '../licenses.js';

const STAND_INS = join(ROOT, 'scripts', 'page', 'node-stand-ins.js');

const ICON = `<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 8 8'><path fill='#14233b' d='M0 0h8v8H0z'/><path fill='#ffcf56' d='M3 2h2v2h3L7 6H1L0 4h3z'/></svg>`;

/** Ink uses these libraries only on a real terminal. */
const IDLE_LIBRARIES = /^(signal-exit|terminal-size|patch-console|cli-cursor)$/;

const withoutNode = {
  name: 'without-node',
  setup(build) {
    build.onResolve({ filter: /^node:(process|os|fs|stream|buffer)$/ }, () => ({
      path: STAND_INS,
    }));
    build.onResolve({ filter: IDLE_LIBRARIES }, ({ path }) => ({ path, namespace: 'idle' }));
    build.onLoad({ filter: /ink[\\/]build[\\/]ink\.js$/ }, ({ path }) => ({
      contents: `const setImmediate = setTimeout; ${readFileSync(path, 'utf8')}`,
    }));
    // It reads the source from disk. The error itself still reaches the page.
    build.onLoad({ filter: /ink[\\/]build[\\/]components[\\/]ErrorOverview\.js$/ }, () => ({
      contents: 'export default () => null;',
    }));
    build.onLoad({ filter: /./, namespace: 'idle' }, () => ({
      contents: 'export default Object.assign(() => () => {}, { show() {}, hide() {} });',
    }));
  },
};

const BROWSER = { platform: 'browser', target: 'es2023' };

const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/** The game as one HTML file, with no challenge in it. */
async function pageHtml() {
  const [main, worker, style] = await Promise.all([
    bundle('src/web/main.ts', {
      ...BROWSER,
      alias: { ...QUICK_START.alias, 'node:events': 'events' },
      plugins: [...QUICK_START.plugins, withoutNode],
    }),
    bundle('src/web/job-worker.ts', { ...BROWSER, format: 'iife' }),
    bundle('src/web/page.css', BROWSER),
  ]);
  // After this, a browser would look further for the script's end than the policy's hash does.
  if ([main, worker].some(({ text }) => /<!--|<\/script/i.test(text))) {
    throw new Error('A script holds text that HTML would misread.');
  }
  const policy = [
    "default-src 'none'",
    // Ink's layout engine is WebAssembly.
    `script-src 'sha256-${createHash('sha256').update(main.text).digest('base64')}' 'wasm-unsafe-eval'`,
    'worker-src blob:',
    // xterm.js writes style sheets as it goes.
    "style-src 'unsafe-inline'",
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ];
  const licenses = [
    readFileSync(join(ROOT, 'LICENSE'), 'utf8'),
    licensesOf([main, worker].flatMap(({ inputs }) => inputs)),
  ];
  const parts = {
    policy: policy.join('; '),
    icon: `data:image/svg+xml,${encodeURIComponent(ICON)}`,
    style: `<style>${style.text}</style>`,
    licenses: escaped(licenses.join('\n-----\n\n')),
    scripts: `<script id="worker" type="text/plain">${worker.text}</script><script type="module">${main.text}</script>`,
  };
  const template = readFileSync(join(ROOT, 'src', 'web', 'page.html'), 'utf8');
  return template.replace(/{{(\w+)}}/g, (_, name) => parts[name]);
}

publishFile('page.html', await pageHtml());
