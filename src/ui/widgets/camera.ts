/**
 * Where a view of `seen` tiles starts, along one side of a board of `total`. It stays at `from` until the focus comes
 * within a margin of its edge, so that most steps repaint two tiles and not the whole pane.
 */
export function follow(
  from: number | undefined,
  focus: number,
  seen: number,
  total: number,
  isCentred: boolean,
): number {
  const margin = Math.floor(seen * 0.35);
  const isNear = from !== undefined && focus >= from && focus < from + seen;
  const wanted =
    isCentred || !isNear ? focus - (seen >> 1) : Math.min(focus - margin, Math.max(from, focus + margin + 1 - seen));
  return Math.max(0, Math.min(total - seen, wanted));
}
