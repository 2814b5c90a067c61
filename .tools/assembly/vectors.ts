// AssemblyScript, which .tools/build-solver.js puts in the place of the solver's features/vectors.ts. It gives the same
// results with SIMD instructions, eight values at a time. The offsets start at 8, after an array's length.

export const UNITS = 64;

type Shorts = PlainArray<i16, i32>;

export function sumRows(sums: Shorts, base: Shorts, table: Shorts, rows: PlainArray<i32, i32>, count: i32): void {
  // Four sums at a time fit in the registers.
  for (let at: usize = 0; at < <usize>UNITS * 2; at += 64) {
    let first = v128.load(changetype<usize>(base) + at, 8);
    let second = v128.load(changetype<usize>(base) + at, 24);
    let third = v128.load(changetype<usize>(base) + at, 40);
    let fourth = v128.load(changetype<usize>(base) + at, 56);
    for (let index = 0; index < count; index++) {
      const row = changetype<usize>(table) + at + rows[index] * UNITS * 2;
      first = i16x8.add(first, v128.load(row, 8));
      second = i16x8.add(second, v128.load(row, 24));
      third = i16x8.add(third, v128.load(row, 40));
      fourth = i16x8.add(fourth, v128.load(row, 56));
    }
    v128.store(changetype<usize>(sums) + at, first, 8);
    v128.store(changetype<usize>(sums) + at, second, 24);
    v128.store(changetype<usize>(sums) + at, third, 40);
    v128.store(changetype<usize>(sums) + at, fourth, 56);
  }
}

export function weighPositive(values: Shorts, weights: Shorts): i32 {
  let totals = i32x4.splat(0);
  for (let at: usize = 0; at < <usize>UNITS * 2; at += 16) {
    const positive = i16x8.max_s(v128.load(changetype<usize>(values) + at, 8), i16x8.splat(0));
    totals = i32x4.add(totals, i32x4.dot_i16x8_s(positive, v128.load(changetype<usize>(weights) + at, 8)));
  }
  const half = i32x4.extract_lane(totals, 0) + i32x4.extract_lane(totals, 1);
  return half + i32x4.extract_lane(totals, 2) + i32x4.extract_lane(totals, 3);
}
