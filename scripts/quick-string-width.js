import { isSimple, STYLE_CODE } from '../src/ui/host/simple-text.ts';

/**
 * Stands in front of string-width in the bundle. Its emoji patterns take longer to compile than the
 * first frame takes to draw, so it is loaded only for text that needs it, such as a name.
 */
export default function stringWidth(text, options) {
  const bare = text.replace(STYLE_CODE, '');
  // eslint-disable-next-line @typescript-eslint/no-require-imports, no-undef
  return !options && isSimple(bare) ? bare.length : require('string-width').default(text, options);
}
