const CAUSES: Readonly<Record<string, string>> = {
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EBUSY: 'another program has the file open',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file would be too large',
  EROFS: 'the disk is read-only',
  ENOTDIR: 'a file is in the way of the folder',
  ENAMETOOLONG: 'the name is too long',
  ELOOP: 'its links go round in a circle',
  EMFILE: 'too many files are open',
  ENOENT: 'it is not there',
  EIO: 'the disk reports an error',
};

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** On Windows a write fails while another program, such as a virus scanner, has the file open. */
export function isBusy(error: unknown): boolean {
  return process.platform === 'win32' && ['EPERM', 'EBUSY'].includes(errorCode(error)!);
}

/** Puts a system error into words. Anything else is a fault of ours, and is thrown on. */
export function describeFileError(error: unknown, platform = process.platform): string {
  const code = errorCode(error);
  if (code === undefined) throw error;
  // Windows refuses to replace or delete an open file just as it does a read-only one.
  const { syscall = '' } = error as NodeJS.ErrnoException;
  if (platform === 'win32' && code === 'EPERM' && /^(rename|unlink)$/.test(syscall)) {
    return `${CAUSES.EBUSY}, or it is read-only`;
  }
  return CAUSES[code] ?? `the system reports ${code}`;
}
