import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8';

// Left alone, V8 takes 32 MB for young objects. With 2 MB, a key costs twice the time.
const YOUNG_BYTES = 8 * 2 ** 20;

/** Little outlives a frame, yet over a long game V8 would let its heap grow by 40 to 70 MB. */
export function keepHeapSmall(): void {
  setFlagsFromString('--optimize-for-size --heap-growing-percent=10');
}

let isCapped = false;

/** Call for each frame. Once V8 is running there is no cap to set, but growth can be stopped. */
export function capYoungObjects(): void {
  const young = getHeapSpaceStatistics().find((space) => space.space_name === 'new_space');
  const isFull = (young?.space_size ?? 0) >= YOUNG_BYTES;
  if (isFull === isCapped) return;
  isCapped = isFull;
  setFlagsFromString(`--semi-space-growth-factor=${isFull ? 1 : 2}`);
}
