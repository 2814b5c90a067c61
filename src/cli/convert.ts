import { within } from '../core/errors';
import { formatCollection, type Target } from '../games/sokoban/formats/format';
import { readCollection } from '../io/level-files';
import { DONE, print, type Status, warn } from './output';

export function convert(file: string, options: { readonly to: Target; readonly encoding?: string }): Status {
  const collection = readCollection(file, options.encoding);
  const { text, warnings } = within(file, () => formatCollection(collection, options.to));
  for (const warning of warnings) warn(`warning: ${file}: ${warning}`);
  print(text);
  return DONE;
}
