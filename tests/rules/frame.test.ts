import { expect, test } from "vitest";
import { frameOf, squareAt } from "../../www/board/frame";
import { wholeView } from "../../www/model/camera";
import { sizeOfK } from "../../www/model/maths";

test("a board of any size takes most of its room, and never more", () => {
  for (let k = 1; k <= 30; k++) {
    for (let pixels = 200; pixels < 1200; pixels += 13) {
      const size = sizeOfK(k);
      const frame = frameOf(size, wholeView(size), { pixels, ratio: 1 });
      const { width } = frame.viewport;
      const share = width / frame.ratio / pixels;
      expect(share > 0.799 && share < 1.001, `k = ${k} in ${pixels}: ${share}`).toBe(true);
      expect(squareAt(frame, { x: width / 2, y: 0 })).toEqual({ row: 0, col: size.cols / 2 });
    }
  }
});
