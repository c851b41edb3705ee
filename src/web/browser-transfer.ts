import { ok, type Result } from '../game/result.js';
import { EXPORT_NAME, exportGames, type Belongings } from '../io/storage/export-games.js';
import { importGames } from '../io/storage/import-games.js';
import { DamagedFile, MEGABYTE } from '../io/storage/json-text.js';
import type { Transfer } from '../session/store.js';

function download(text: () => Iterable<string>): Result<string, never> {
  const href = URL.createObjectURL(new Blob([...text()], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: EXPORT_NAME }).click();
  return ok(`your downloads, as ${EXPORT_NAME}`);
}

function pickFile(): Promise<File | undefined> {
  return new Promise((resolve) => {
    const picker = Object.assign(document.createElement('input'), { type: 'file' });
    picker.onchange = picker.oncancel = () => resolve(picker.files?.[0]);
    picker.click();
  });
}

async function* chunksOf(file: File): AsyncIterable<Uint8Array> {
  for (let at = 0; at < file.size; at += MEGABYTE) {
    const chunk = await file
      .slice(at, at + MEGABYTE)
      .arrayBuffer()
      .catch(() => null);
    if (!chunk) throw new DamagedFile('cannot be read');
    yield new Uint8Array(chunk);
  }
}

/** Out by a download, and in by the file picker. */
export function browserTransfer(belongings: Belongings): Transfer {
  return {
    suggestedPath: null,
    export: (_, options) => exportGames(belongings, download, options),
    async import(_, options) {
      const file = await pickFile();
      return file ? importGames(belongings, file.name, chunksOf(file), options) : null;
    },
  };
}
