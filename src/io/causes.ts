const CAUSES: Readonly<Record<string, string>> = {
  EACCES: 'permission was denied',
  EPERM: 'permission was denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file would be too large',
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'its folder is a file',
  EEXIST: 'its folder is a file',
  EISDIR: 'it is a folder',
};

export function codeOf(error: unknown): string {
  return typeof error === 'object' && error !== null && 'code' in error ? String(error.code) : '';
}

/** Why a file operation failed, in plain words. */
export function causeOf(error: unknown): string {
  return (
    CAUSES[codeOf(error)] ??
    (typeof error === 'object' && error !== null && 'message' in error ? String(error.message) : String(error))
  );
}

/** For tidying up and the like, where failure changes nothing that matters. */
export function tryQuietly(action: () => void): void {
  try {
    action();
  } catch {
    // The caller has no use for the reason.
  }
}
