import { errorCode } from './json-file.js';

const CAUSES: Readonly<Record<string, string>> = {
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file would be too large',
  EROFS: 'the disk is read-only',
  ENOTDIR: 'a file is in the way of the folder',
  EEXIST: 'a file is in the way of the folder',
  ENOENT: 'it is not there',
  EIO: 'the disk reports an error',
};

/** Puts a system error into words. Anything else is a fault of ours, and is thrown on. */
export function describeFileError(error: unknown): string {
  const code = errorCode(error);
  if (code === undefined) throw error;
  return CAUSES[code] ?? `the system reports ${code}`;
}
