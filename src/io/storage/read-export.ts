import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { JSONParser, TokenizerError, TokenParserError } from '@streamparser/json';
import { EXPORT_VERSION } from './export-games.js';
import { asJsonObject, DamagedFile, MEGABYTE, NOT_JSON } from './json-text.js';

/** No save is half so large, however it is laid out. */
const MOST_MEGABYTES_A_GAME = 4;

/** Not yet checked. A game should be `{ id, save }`. */
type ExportPart = { readonly game: unknown } | { readonly settings: unknown };

/**
 * The parts of an export, or one save by itself under this ID, as they come: a file of any size
 * takes little memory. Throws `DamagedFile` where it can read no further.
 */
export async function* readExport(
  id: string,
  chunks: AsyncIterable<Uint8Array>,
): AsyncIterable<ExportPart> {
  const parser = new JSONParser({ paths: ['$', '$.version', '$.settings', '$.games.*'] });
  const parts: ExportPart[] = [];
  let root: object | undefined;
  let isNewer = false;
  let bytesHeld = 0;
  parser.onValue = ({ value, key, parent, stack }) => {
    if (stack.length === 0) root = asJsonObject(value);
    else if (key === 'version') isNewer = Number(value) > EXPORT_VERSION;
    else if (key === 'settings') parts.push({ settings: value });
    else if (Array.isArray(parent)) {
      parts.push({ game: parent.pop() });
      bytesHeld = 0;
    }
  };
  const refuseNewer = (): void => {
    if (isNewer)
      throw new DamagedFile('comes from a newer release. Update Battleship to import it');
  };
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const chunk of chunks) {
    decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? 'utf-8');
    bytesHeld += chunk.length;
    if (bytesHeld > MOST_MEGABYTES_A_GAME * MEGABYTE)
      throw new DamagedFile(
        `holds something of over ${MOST_MEGABYTES_A_GAME} MB, which no game is`,
      );
    let isBroken = false;
    try {
      parser.write(decoder.decode(chunk, { stream: true }));
    } catch (error) {
      if (!(error instanceof TokenizerError || error instanceof TokenParserError)) throw error;
      isBroken = true;
    }
    // A save has a version too, so this waits until the file is known to be an export.
    if (parts.length > 0) refuseNewer();
    yield* parts.splice(0);
    if (isBroken) throw new DamagedFile(NOT_JSON);
  }
  if (!root) throw new DamagedFile(decoder ? NOT_JSON : 'is empty');
  if ('events' in root) yield { game: { id, save: root } };
  else if ('games' in root && Array.isArray(root.games)) refuseNewer();
  else throw new DamagedFile('holds no Battleship games');
}
