// A stand-in for a canvas, which Node lacks.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";

globalThis.ImageData = class {
  constructor(data, width) {
    Object.assign(this, { data, width });
  }
};

/** Records one frame. It refuses a number that a real canvas would drop in silence. */
export class StrictCanvas {
  #hash = createHash("sha1");
  #rasters = 0;

  constructor({ width: across, height }) {
    const putImageData = ({ data, width }, x, y) => {
      // The first is the board, and any others are those of the call stack.
      if (this.#rasters++ === 0)
        assert.deepEqual([data.length, width], [4 * across * height, across]);
      this.#hash.update(data).update(`${x} ${y}`);
    };
    const method =
      (name) =>
      (...args) => {
        const numbers = args.flat().filter((arg) => typeof arg === "number" || arg === undefined);
        assert.ok(numbers.every(Number.isFinite), `${name}(${args})`);
        this.#hash.update(`${name}(${args})`);
      };
    this.context = new Proxy(
      { putImageData },
      {
        get: (own, name) => own[name] ?? method(name),
        set: (own, name, value) => {
          this.#hash.update(`${name}=${value}`);
          return Reflect.set(own, name, value);
        },
      },
    );
  }

  /** Two frames with the same digest look the same. */
  digest() {
    assert.ok(this.#rasters > 0);
    return this.#hash.digest("hex");
  }
}
