/** Input that cannot be used. The message is for the user, and names the file, level, line and cause. */
export class InputError extends Error {
  override readonly name = 'InputError';
}

/** Runs `read`, and puts `where` (a file's name, say) in front of any complaint about its input. */
export function within<T>(where: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${where}: ${error.message}`) : error;
  }
}
