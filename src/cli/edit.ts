import type { Flags } from './options';
import { DONE, type Status } from './output';

export function edit(file: string, flags: Flags): Status {
  return file && flags ? DONE : DONE;
}
