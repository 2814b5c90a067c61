/** A priority queue of whole numbers, lowest key first. */
export class MinHeap {
  private readonly keys: number[] = [];
  private readonly items: number[] = [];

  push(key: number, item: number): void {
    const { keys, items } = this;
    let at = keys.length;
    for (let above = (at - 1) >> 1; at > 0 && keys[above] > key; at = above, above = (at - 1) >> 1) {
      keys[at] = keys[above];
      items[at] = items[above];
    }
    keys[at] = key;
    items[at] = item;
  }

  pop(): number | undefined {
    const { keys, items } = this;
    const size = keys.length - 1;
    if (size < 0) return undefined;
    const first = items[0];
    let at = 0;
    for (let below = 1; below < size; at = below, below = at * 2 + 1) {
      if (below + 1 < size && keys[below + 1] < keys[below]) below++;
      if (keys[below] >= keys[size]) break;
      keys[at] = keys[below];
      items[at] = items[below];
    }
    keys[at] = keys[size];
    items[at] = items[size];
    keys.pop();
    items.pop();
    return first;
  }
}
