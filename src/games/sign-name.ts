/** A character from a file, as an error names it: in quotes, or by its code point when it would not show. */
export function nameSign(sign: string): string {
  if (/^[\p{L}\p{N}\p{P}\p{S}]$/u.test(sign)) return `"${sign}"`;
  return `U+${(sign.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;
}
