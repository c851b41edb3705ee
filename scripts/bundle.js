import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { basename, join } from 'node:path';
import { cacheName, compileAhead } from './code-cache.js';
import { ensureDependencies, ROOT } from './dependencies.js';
import { licensesOf } from './licenses.js';

/** Ink imports its devtools only in development, and their package is not installed. */
const withoutDevtools = {
  name: 'without-devtools',
  setup(build) {
    build.onLoad({ filter: /ink[\\/]build[\\/]devtools\.js$/ }, () => ({ contents: '' }));
  },
};

/** What the game's start can do without. */
export const quickStart = {
  name: 'quick-start',
  setup(build) {
    const quickWidth = join(ROOT, 'scripts', 'quick-string-width.js');
    build.onResolve({ filter: /^string-width$/ }, ({ importer }) =>
      importer === quickWidth ? undefined : { path: quickWidth },
    );
    // Given the chance, Yoga loads all of Node's HTTP client to read its own inlined code.
    build.onLoad({ filter: /yoga-wasm-base64-esm\.js$/ }, ({ path }) => ({
      contents: `const fetch = undefined; ${readFileSync(path, 'utf8')}`,
    }));
  },
};

/** A script cannot import, so Node's own modules come through `require`, each when first needed. */
const requiredBuiltins = {
  name: 'required-builtins',
  setup(build) {
    build.onResolve({ filter: /^(node:)?[\w/]+$/ }, ({ path, kind }) =>
      isBuiltin(path) && kind !== 'require-call' ? { path, namespace: 'builtin' } : undefined,
    );
    build.onLoad({ filter: /./, namespace: 'builtin' }, ({ path }) => ({
      contents: `module.exports = require('${path}');`,
    }));
  },
};

/** One file with every library in it, and production React. */
export async function bundle(entryPoint, { plugins = [], define = {}, ...options } = {}) {
  ensureDependencies();
  const { build } = await import('esbuild');
  const { outputFiles, metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: [entryPoint],
    outdir: 'dist',
    write: false,
    metafile: true,
    bundle: true,
    minify: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    jsx: 'automatic',
    define: {
      'process.env.NODE_ENV': '"production"',
      'process.env.DEV': '"false"',
      ...define,
    },
    plugins: [withoutDevtools, ...plugins],
    logLevel: 'warning',
    ...options,
  });
  const { path, text } = outputFiles.find((file) => !file.path.endsWith('.map'));
  const map = outputFiles.find((file) => file.path.endsWith('.map'))?.text;
  return { name: basename(path), text, map, inputs: Object.keys(metafile.inputs) };
}

// Beside each bundle, for `src/cli/crash.ts`. Nothing reads them until there is a crash.
const SOURCE_MAP = { sourcemap: 'external', sourcesContent: false };

const DIST = join(ROOT, 'dist');

export const PROGRAM = join(DIST, 'battleship.js');

/**
 * The file appears whole, so that a build that is interrupted, or that runs beside another as when
 * two terminals start at once, never leaves half a program.
 */
export function publishFile(name, contents) {
  mkdirSync(DIST, { recursive: true });
  const draft = join(DIST, `.${process.pid}`);
  writeFileSync(draft, contents, { mode: name === basename(PROGRAM) ? 0o755 : 0o644 });
  renameSync(draft, join(DIST, name));
}

/** In the order given. Whatever else is there goes, a page built from older source included. */
function publish(files) {
  for (const [name, contents] of Object.entries(files)) publishFile(name, contents);
  for (const name of readdirSync(DIST)) {
    if (!name.startsWith('.') && !(name in files)) rmSync(join(DIST, name), { force: true });
  }
}

export async function buildProgram() {
  // Node 20 can keep the compiled code of a script but not of a module, so the program is wrapped
  // as one function for the launcher to call. What it imports on demand still runs only then.
  const program = await bundle('src/cli/main.ts', {
    // V8 tells a stale cache by the source's length alone, so the name must tell the rest.
    entryNames: 'program-[hash]',
    banner: { js: '(async(require,programUrl)=>{"use strict";' },
    footer: { js: '})' },
    define: { 'import.meta.url': 'programUrl' },
    alias: {
      '@alcalzone/ansi-tokenize': './scripts/quick-ansi-tokenize.js',
      // Native code cannot be bundled. The page gets this same stand-in by the package's own rule.
      'sodium-native': 'sodium-javascript',
    },
    plugins: [quickStart, requiredBuiltins],
    ...SOURCE_MAP,
  });
  const worker = await bundle('src/cli/job-worker.ts', { format: 'cjs', ...SOURCE_MAP });
  const launcher = await bundle('scripts/launcher.js', {
    format: 'cjs',
    // An old Node must get as far as the sentence that asks for a newer one.
    target: 'node10',
    define: { PROGRAM_SCRIPT: JSON.stringify(program.name) },
  });
  const bundles = [worker, program];
  publish({
    // Node starts a CommonJS file sooner than a module.
    'package.json': '{ "type": "commonjs" }\n',
    'licenses.txt': licensesOf(bundles.flatMap(({ inputs }) => inputs)),
    ...Object.fromEntries(bundles.map(({ name, text }) => [name, text])),
    ...Object.fromEntries(bundles.map(({ name, map }) => [`${name}.map`, map])),
    [cacheName(program.name)]: compileAhead(program.text, program.name),
    [basename(PROGRAM)]: launcher.text,
  });
}
