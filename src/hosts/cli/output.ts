import { InputError } from '../../core/errors';
import { printable } from '../../core/text';
import { causeOf } from '../../io/causes';

/** Exit statuses. They are part of the public interface. */
export const DONE = 0;
export const NO = 1;
export const UNUSABLE = 2;
export type Status = typeof DONE | typeof NO | typeof UNUSABLE;

/** Results. Text from a file must have been through `printable`. */
export function print(text: string): void {
  process.stdout.write(text.endsWith('\n') ? text : `${text}\n`);
}

export function printJson(value: unknown): void {
  // JSON.stringify escapes the other control characters.
  print(JSON.stringify(value).replace(/[\x7f-\x9f]/g, (sign) => `\\u00${sign.charCodeAt(0).toString(16)}`));
}

/** Errors and warnings. */
export function warn(message: string): void {
  process.stderr.write(`sokoban: ${printable(message)}\n`);
}

/** Replaces the line of progress that a terminal shows on standard error; the empty string clears it. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY)
    process.stderr.write(`\r\x1b[K${printable(text).slice(0, (process.stderr.columns || 80) - 1)}`);
}

/** An error is a line on standard error, never a stack trace, unless SOKOBAN_DEBUG asks for one. */
export function reportFailure(error: unknown): Status {
  warn(error instanceof InputError ? error.message : `unexpected error: ${causeOf(error)}`);
  if (process.env.SOKOBAN_DEBUG) console.error(error);
  return UNUSABLE;
}
