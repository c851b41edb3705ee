import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { ROOT } from './dependencies.js';

function notice(folder) {
  const read = (name) => readFileSync(resolve(ROOT, folder, name), 'utf8');
  const { name, version, license } = JSON.parse(read('package.json'));
  const file = readdirSync(resolve(ROOT, folder)).find((entry) => /^licen[cs]e/i.test(entry));
  return `${name} ${version} (${license})\n\n${file ? read(file).trim() : ''}\n`;
}

/** The notices of the packages that these bundled files come from, which must travel with them. */
export function licensesOf(inputs) {
  const folders = inputs.flatMap((path) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
  return [...new Set(folders)].sort().map(notice).join('\n-----\n\n');
}
