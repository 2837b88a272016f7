import { beforeAll, expect, test } from "vitest";
import { init, Tiling } from "../../lib/index.js";
import { recursion } from "../support/reference";

beforeAll(() => init());

test("it agrees with a plain recursion", () => {
  const tiling = new Tiling(4, 3, 5);
  expect(tiling.count).toBe(85n);
  expect(tiling.numberAt(3, 5)).toBe(0n);
  expect(tiling.piece(1n, "depth")).toEqual({ row: 8, col: 8, gap: "tl", level: 1 });
  expect(tiling.piece(5, "level")).toEqual({ row: 12, col: 12, gap: "tl", level: 2 });
  recursion(4, 4, 6).forEach(({ elbow: [row, col], gap }, index) => {
    expect(tiling.piece(index + 1)).toMatchObject({ row: row - 1, col: col - 1, gap });
    expect(tiling.numberAt(row - 1, col - 1)).toBe(BigInt(index + 1));
  });
});

test("a bad argument throws, and never wraps", () => {
  const tiling = new Tiling(30, 0, 0);
  for (const [call, kind, message] of [
    [() => new Tiling(31, 0, 0), RangeError, "k is 31, but must be from 1 to 30"],
    [() => new Tiling(2 ** 32 + 3, 0, 0), RangeError, "k is 4294967299"],
    [() => new Tiling(3, -1, 0), RangeError, "row is -1"],
    [() => new Tiling(3, 0, 1.5), RangeError, "col is 1.5"],
    [() => new Tiling(3, 0, 8), RangeError, "from 0 to 7"],
    [() => new Tiling("3", 0, 0), TypeError, "k must be a number"],
    [() => new Tiling(3), TypeError, "row must be a number"],
    [() => tiling.piece(0n), RangeError, "there is no piece 0"],
    [() => tiling.piece(2n ** 64n + 1n), RangeError, "18446744073709551617"],
    [() => tiling.piece(2 ** 55), RangeError, "the number is"],
    [() => tiling.piece(1n, "wide"), TypeError, "wide"],
    [() => tiling.numberAt(Number.NaN, 0), RangeError, "row is NaN"],
  ]) {
    expect(call).toThrow(kind);
    expect(call).toThrow(message);
  }
  expect(tiling.piece(tiling.count).level).toBe(30);
});
