// Stand-ins for a canvas, which Node lacks.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";

globalThis.OffscreenCanvas = class {
  getContext() {}
};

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
    const putImageData = ({ data, width }) => {
      assert.deepEqual([data.length, width], [4 * across * height, across]);
      this.#hash.update(data);
      this.#rasters++;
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
    assert.equal(this.#rasters, 1);
    return this.#hash.digest("hex");
  }
}
