import { scramble } from './random';

/** Sixteen hex digits that identify a text. Saved files are keyed by them, so the function must never change. */
export function fingerprint(text: string): string {
  let high = 0x811c9dc5;
  let low = 0x2545f491;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    high = Math.imul(high ^ code, 0x01000193);
    low = scramble(low + code);
  }
  return [scramble(high), low].map((half) => half.toString(16).padStart(8, '0')).join('');
}
