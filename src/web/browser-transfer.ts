import { fail, ok } from '../game/result.js';
import {
  EXPORT_NAME,
  exportGames,
  importGames,
  MOST_EXPORT_BYTES,
} from '../io/storage/export-format.js';
import type { GameStore } from '../session/store.js';
import type { Transfer } from '../session/transfer.js';
import { quoted } from '../text/printable.js';
import { picker } from './elements.js';

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
}

function pickFile(): Promise<File | undefined> {
  return new Promise((resolve) => {
    picker.value = '';
    picker.onchange = picker.oncancel = () => resolve(picker.files?.[0]);
    picker.click();
  });
}

/** Out by a download, and in by the file picker. */
export function browserTransfer(store: GameStore): Transfer {
  return {
    suggestedPath: null,
    export() {
      const exported = exportGames(store);
      if (!exported.ok) return Promise.resolve(exported);
      download(EXPORT_NAME, exported.value.text);
      return Promise.resolve(ok(exported.value.report(`your downloads, as ${EXPORT_NAME}`)));
    },
    async import() {
      const file = await pickFile();
      if (!file) return null;
      // One byte too many is enough to refuse it by.
      const bytes = await file
        .slice(0, MOST_EXPORT_BYTES + 1)
        .arrayBuffer()
        .catch(() => null);
      if (!bytes) return fail(`The file ${quoted(file.name)} cannot be read.`);
      return importGames(store, file.name, new Uint8Array(bytes));
    },
  };
}
