// The network's arithmetic. In WebAssembly, .tools/assembly/vectors.ts takes the place of this file.

/** The length of every vector, and of a table's rows. */
export const UNITS = 64;

/** Sets `sums` to `base` plus the first `count` of `rows`, which are numbers of rows in `table`. */
export function sumRows(sums: Int16Array, base: Int16Array, table: Int16Array, rows: Int32Array, count: i32): void {
  for (let unit = 0; unit < UNITS; unit++) {
    let sum = base[unit];
    for (let index = 0; index < count; index++) sum += table[rows[index] * UNITS + unit];
    sums[unit] = sum;
  }
}

/** The sum of the positive values, each times its weight. */
export function weighPositive(values: Int16Array, weights: Int16Array): i32 {
  let total = 0;
  for (let unit = 0; unit < UNITS; unit++) total += Math.max(0, values[unit]) * weights[unit];
  return total;
}
