import { oneLine } from './safe-text';

interface Property {
  /** In lower case, without spaces, dashes or underscores. */
  readonly key: string;
  readonly value: string;
}

/** Keys that never begin a title, as `Chapter 2: Crates` may. */
const KNOWN_KEY = /^(title|author|collection|set|comment|commentend|copyright|date.*|email|homepage|game|solver|time)$/;

export const isHidden = (text: string): boolean => text.trimStart().startsWith('::');

/** A `Key: value` line, which may stand behind a comment sign; or `;AUTHOR name`, as xsok writes it. */
export function propertyOf(text: string): Property | undefined {
  const match = /^[\s;/]{0,40}([a-z][-\w /]{0,40})[:：]/i.exec(text) ?? /^;(AUTHOR) /.exec(text);
  if (!match) return /^comment[-_ ]?end$/i.test(text) ? { key: 'commentend', value: '' } : undefined;
  return { key: match[1].toLowerCase().replace(/[-_ ]/g, ''), value: text.slice(match[0].length).trim() };
}

export const isKnownProperty = (text: string): boolean => KNOWN_KEY.test(propertyOf(text)?.key ?? '');

/** `7`, `; 7` or `Level 7`. */
export const isNumbering = (text: string): boolean =>
  text.length < 40 && /^[;\s]*(?:(?:level|map|maze|puzzle|stage)\s*)?#?\d+$/i.test(text);

export const SOLUTION_WORD = /solution|save ?game|snapshot|lurd/i;
const SOLUTION_LABEL = new RegExp(`^[;\\s]*(best |my )?(${SOLUTION_WORD.source})`, 'i');

export const isSolutionLabel = (text: string): boolean => SOLUTION_LABEL.test(text);

const withoutCommentSign = (text: string): string => text.replace(/^\s*(;+|\/\/)/, '').trim();
export const isQuoted = (text: string): boolean => /^(['"]).*\1$/s.test(withoutCommentSign(text));

/** A title line without its comment sign and quotes. */
export function titleOf(text: string): string {
  return oneLine(isQuoted(text) ? withoutCommentSign(text).slice(1, -1) : withoutCommentSign(text));
}

/** A rule drawn across the page. */
export const isDivider = (text: string): boolean => text.length > 2 && /^[-_=~*#;:/+.\s]+$/.test(text);
