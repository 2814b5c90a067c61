import { EventEmitter } from 'node:events';

/** The two ends of a terminal. Whatever is written waits until the test takes it. */
export function fakeStreams({ width, height }: { width: number; height: number }) {
  const nothing = () => undefined;
  const input = Object.assign(new EventEmitter(), {
    isTTY: true,
    setRawMode: nothing,
    setEncoding: nothing,
    resume: nothing,
    pause: nothing,
  });
  const written: string[] = [];
  const output = Object.assign(new EventEmitter(), {
    isTTY: true,
    columns: width,
    rows: height,
    write: (text: string) => written.push(text) > 0,
    take: () => written.splice(0).join(''),
    resize(columns: number, rows: number) {
      Object.assign(output, { columns, rows }).emit('resize');
    },
  });
  return { input, output };
}
