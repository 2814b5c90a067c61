import { once } from 'node:events';
import { InputDecoder } from '../../ui/input';

export interface ScriptStreams {
  readonly input: AsyncIterable<Uint8Array>;
  /** Without it nothing is printed, which is what `--json` wants. */
  readonly output?: NodeJS.WritableStream;
}

/** A script's text as it arrives. PowerShell and Notepad may have saved it as UTF-16, or with a byte-order mark. */
export async function* textOf(input: ScriptStreams['input']): AsyncGenerator<string, void> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const bytes of input) {
    decoder ??= new TextDecoder({ 0xff: 'utf-16le', 0xfe: 'utf-16be' }[bytes[0]] ?? 'utf-8');
    yield decoder.decode(bytes, { stream: true });
  }
}

/** The keys in `start` and then in `rest`, a batch at a time. */
export async function* keysOf(start: string, rest: AsyncIterable<string>): AsyncGenerator<string[]> {
  const decoder = new InputDecoder();
  const keys = (events: ReturnType<InputDecoder['feed']>): string[] =>
    [...events].flatMap((event) => (event.kind === 'key' ? event.key : []));
  yield keys(decoder.feed(start));
  for await (const text of rest) yield keys(decoder.feed(text));
  yield keys(decoder.flush());
}

const BATCH = 32 * 1024;

/** Gathers output into large writes, and lets the script wait for a slow reader. */
export class Printer {
  private text = '';

  constructor(private readonly output: ScriptStreams['output']) {}

  get isFull(): boolean {
    return this.text.length >= BATCH;
  }

  /** `make` is not called when nothing is printed. */
  line(make: () => string): void {
    if (this.output) this.text += `${make()}\n`;
  }

  async flush(): Promise<void> {
    const { text, output } = this;
    this.text = '';
    if (output && text && !output.write(text)) await once(output, 'drain');
  }
}
