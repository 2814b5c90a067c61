export type InputEvent =
  | { readonly kind: 'key' | 'release'; readonly key: string }
  | { readonly kind: 'paste'; readonly text: string }
  /** The terminal's answer that it speaks the kitty keyboard protocol. */
  | { readonly kind: 'kitty' }
  | {
      readonly kind: 'mouse';
      readonly action: 'down' | 'drag' | 'up';
      readonly button: 'left' | 'right';
      readonly x: number;
      readonly y: number;
    };

const ESC = '\x1b';
const PASTE_START = `${ESC}[200~`;
const PASTE_END = `${ESC}[201~`;
const LONGEST_PASTE = 16 * 1024 * 1024;

/** What follows Esc in a control sequence; the final byte, `$` in rxvt, is missing while it is unfinished. */
const SEQUENCE = /\[([0-?]{0,64})[ -#%-/]{0,8}([$@-~])?|O([@-~])?/y;

/**
 * Two old forms run on past their final byte: a mouse report from a terminal without SGR, and a function key of the
 * Linux console. What follows must not be taken for keys.
 */
const TAILS: Readonly<Record<string, number>> = { '[M': 3, '[[': 1 };

const FINALS: Readonly<Record<string, string>> = {
  A: 'up',
  B: 'down',
  C: 'right',
  D: 'left',
  H: 'home',
  F: 'end',
  Z: 'shift-tab',
};
const TILDES: Readonly<Record<string, string>> = {
  1: 'home',
  3: 'delete',
  4: 'end',
  5: 'pageup',
  6: 'pagedown',
  7: 'home',
  8: 'end',
};
const CODES: Readonly<Record<number, string>> = {
  8: 'backspace',
  9: 'tab',
  10: 'enter',
  13: 'enter',
  27: 'escape',
  32: 'space',
  127: 'backspace',
};

function keyOf(code: number): string | undefined {
  if (CODES[code]) return CODES[code];
  if (code >= 1 && code <= 26) return `ctrl-${String.fromCharCode(code + 96)}`;
  // The kitty protocol reports keys such as Shift as private-use characters.
  const isText = code > 32 && code <= 0x10ffff && !/[\p{Cc}\p{Cf}\p{Co}\p{Cs}]/u.test(String.fromCodePoint(code));
  return isText ? String.fromCodePoint(code) : undefined;
}

function mouseEvent(parameters: string, final: string): InputEvent | undefined {
  const [code, column, row] = parameters.slice(1).split(';').map(Number);
  if (![code, column, row].every(Number.isInteger)) return undefined;
  const button = code & 3;
  if (code & 64)
    return button < 2 && final === 'M' ? { kind: 'key', key: button ? 'wheel-down' : 'wheel-up' } : undefined;
  if (button % 2 === 1 || code & 128) return undefined;
  const action = final === 'm' ? 'up' : code & 32 ? 'drag' : 'down';
  return { kind: 'mouse', action, button: button ? 'right' : 'left', x: column - 1, y: row - 1 };
}

function sequenceEvent(parameters: string, final: string): InputEvent | undefined {
  if (parameters.startsWith('<')) return /m/i.test(final) ? mouseEvent(parameters, final) : undefined;
  if (parameters.startsWith('?')) return final === 'u' ? { kind: 'kitty' } : undefined;
  const [[code, shifted], [modifiers, phase] = []] = parameters.split(';').map((field) => field.split(':').map(Number));
  const held = (modifiers || 1) - 1;
  let key = final === 'u' ? keyOf((held & 1 && shifted) || code) : final === '~' ? TILDES[code] : FINALS[final];
  if (!key) return undefined;
  if (held & 4) key = `ctrl-${key}`;
  else if (held & 1 && key.length > 1 && final !== 'u' && final !== 'Z') key = `shift-${key}`;
  return { kind: phase === 3 ? 'release' : 'key', key };
}

/** Turns what a terminal or a script sends into events, however it is split across reads. */
export class InputDecoder {
  private held = '';
  private pasted: string | undefined;
  private afterReturn = false;

  /** An escape is unfinished: it is either the Esc key or the start of a sequence, and only time can tell. */
  get isHolding(): boolean {
    return this.held !== '' && this.pasted === undefined;
  }

  get isPasting(): boolean {
    return this.pasted !== undefined;
  }

  *feed(chunk: string): Generator<InputEvent> {
    const text = this.held + chunk;
    this.held = '';
    let at = 0;
    while (at < text.length) {
      if (this.pasted !== undefined) at = yield* this.readPaste(text, at, this.pasted);
      else if (text[at] === ESC) at = yield* this.readEscape(text, at);
      else {
        const code = text.codePointAt(at) ?? 0;
        const key = code === 10 && this.afterReturn ? undefined : keyOf(code);
        this.afterReturn = code === 13;
        at += code > 0xffff ? 2 : 1;
        if (key) yield { kind: 'key', key };
      }
    }
  }

  /** Gives up waiting for the rest of an escape or a paste. */
  *flush(): Generator<InputEvent> {
    const { held, pasted } = this;
    [this.held, this.pasted] = ['', undefined];
    if (pasted !== undefined) yield { kind: 'paste', text: pasted + held };
    else if (held === ESC) yield { kind: 'key', key: 'escape' };
  }

  private *readPaste(text: string, at: number, pasted: string): Generator<InputEvent, number> {
    const end = text.indexOf(PASTE_END, at);
    const upTo = end >= 0 ? end : Math.max(at, text.length - PASTE_END.length + 1);
    this.pasted = pasted.length < LONGEST_PASTE ? pasted + text.slice(at, upTo) : pasted;
    if (end < 0) {
      this.held = text.slice(upTo);
      return text.length;
    }
    yield* this.flush();
    return end + PASTE_END.length;
  }

  private *readEscape(text: string, at: number): Generator<InputEvent, number> {
    this.afterReturn = false;
    if (text.startsWith(PASTE_START, at)) {
      this.pasted = '';
      return at + PASTE_START.length;
    }
    SEQUENCE.lastIndex = at + 1;
    const [body = '', parameters = '', controlFinal, shiftFinal] = SEQUENCE.exec(text) ?? [];
    const final = controlFinal ?? shiftFinal;
    const end = at + 1 + body.length + (TAILS[body] ?? 0);
    if (end > text.length || (!final && end === text.length)) this.held = text.slice(at);
    else if (body === '') yield { kind: 'key', key: 'escape' };
    else if (final) {
      const event = sequenceEvent(parameters, final);
      if (event) yield event;
    }
    return end;
  }
}
