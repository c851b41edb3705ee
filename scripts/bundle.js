import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { ensureDependencies, ROOT } from './dependencies.js';

/** Ink imports its devtools only in development, and their package is not installed. */
const withoutDevtools = {
  name: 'without-devtools',
  setup(build) {
    build.onLoad({ filter: /ink[\\/]build[\\/]devtools\.js$/ }, () => ({ contents: '' }));
  },
};

/**
 * Bundles with production React. A few large files start three times as fast as hundreds of small
 * ones, and what is imported on demand (the network, the benchmark) stays in a file of its own.
 */
export async function bundle(entryPoints, outdir) {
  ensureDependencies();
  const { build } = await import('esbuild');
  rmSync(outdir, { recursive: true, force: true });
  await build({
    absWorkingDir: ROOT,
    entryPoints,
    outdir,
    bundle: true,
    splitting: true,
    minify: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    define: { 'process.env.NODE_ENV': '"production"', 'process.env.DEV': '"false"' },
    // Some dependencies are CommonJS and require Node's own modules.
    banner: {
      js: "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);",
    },
    plugins: [withoutDevtools],
    logLevel: 'warning',
  });
}

export const PROGRAM = join(ROOT, 'dist', 'battleship.js');

export async function buildProgram() {
  await bundle({ battleship: 'src/cli/main.ts' }, join(ROOT, 'dist'));
}
