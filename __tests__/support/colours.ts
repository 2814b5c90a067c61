const SIGNS = '.abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** A letter for each pair of colours in the emulator's cells, with runs counted and equal rows merged, then a legend. */
export function describeColours(xterm) {
  const styles: string[] = [];
  const signOf = (cell) => {
    const foreground = cell.getChars().trim() && !cell.isFgDefault() ? cell.getFgColor() : '';
    const style = `${foreground}/${cell.isBgDefault() ? '' : cell.getBgColor()}${cell.isBold() ? ' bold' : ''}${cell.isInverse() ? ' inverse' : ''}`;
    const index = styles.includes(style) ? styles.indexOf(style) : styles.push(style) - 1;
    return SIGNS[index % SIGNS.length] + "'".repeat(Math.floor(index / SIGNS.length));
  };
  const rows = Array.from({ length: xterm.rows }, (_, y) => {
    const line = xterm.buffer.active.getLine(y);
    const signs = Array.from({ length: xterm.cols }, (_, x) => signOf(line.getCell(x))).join('');
    return signs.replace(/([^'])\1{3,}(?!')/g, (run, sign) => `${run.length}${sign}`);
  });
  const legend = styles.map(
    (style, index) => `${SIGNS[index % SIGNS.length]}${"'".repeat(Math.floor(index / SIGNS.length))}=${style}`,
  );
  return [...rows.map((row, y) => (row === rows[y - 1] ? '"' : row)), legend.join(', ')].join('\n');
}
