import { mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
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
const quickStart = {
  name: 'quick-start',
  setup(build) {
    const quickWidth = join(ROOT, 'scripts', 'quick-string-width.js');
    build.onResolve({ filter: /^string-width$/ }, ({ importer }) =>
      importer === quickWidth ? undefined : { path: quickWidth },
    );
    // Ink's index brings in its live renderer and input handling, which the game does not use.
    build.onResolve({ filter: /^\.\// }, ({ path, importer, resolveDir }) =>
      /ink[\\/]build[\\/]index\.js$/.test(importer)
        ? { path: join(resolveDir, path), sideEffects: false }
        : undefined,
    );
  },
};

/**
 * Each file appears whole, and the entry points come last, so that a build that is interrupted, or
 * that runs beside another as when two terminals start at once, never leaves half a program.
 */
function publish(folder, files) {
  mkdirSync(folder, { recursive: true });
  for (const { path, text } of files) {
    const draft = join(folder, `.${process.pid}`);
    writeFileSync(draft, text, { mode: text.startsWith('#!') ? 0o755 : 0o644 });
    renameSync(draft, join(folder, basename(path)));
  }
  const current = files.map(({ path }) => basename(path));
  for (const name of readdirSync(folder)) {
    if (name.endsWith('.js') && !current.includes(name))
      rmSync(join(folder, name), { force: true });
  }
}

/**
 * Bundles with production React. A few large files start three times as fast as hundreds of small
 * ones, and what is imported on demand (the network, the benchmark) stays in a file of its own.
 */
export async function bundle(entryPoints, outdir, plugins = []) {
  ensureDependencies();
  const { build } = await import('esbuild');
  const { outputFiles, metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints,
    outdir,
    write: false,
    metafile: true,
    bundle: true,
    splitting: true,
    minify: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    jsx: 'automatic',
    define: {
      'process.env.NODE_ENV': '"production"',
      'process.env.DEV': '"false"',
      // Given the chance, Yoga loads all of Node's HTTP client to read its own inlined code.
      fetch: 'undefined',
    },
    // As calls rather than literals, heavy patterns are not compiled before they are needed.
    supported: { 'regexp-set-notation': false },
    // Some dependencies are CommonJS and require Node's own modules.
    banner: {
      js: "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);",
    },
    plugins: [withoutDevtools, ...plugins],
    logLevel: 'warning',
  });
  const isEntry = ({ path }) => basename(path, '.js') in entryPoints;
  publish(resolve(ROOT, outdir), [
    { path: 'licenses.txt', text: licensesOf(Object.keys(metafile.inputs)) },
    ...outputFiles.toSorted((a, b) => isEntry(a) - isEntry(b)),
  ]);
}

export const PROGRAM = join(ROOT, 'dist', 'battleship.js');

export async function buildProgram() {
  const entryPoints = { battleship: 'src/cli/main.ts', 'bench-worker': 'src/bench/worker.ts' };
  await bundle(entryPoints, join(ROOT, 'dist'), [quickStart]);
}
