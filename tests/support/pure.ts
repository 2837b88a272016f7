// Running the page's pure part in Node.

import assert from "node:assert/strict";
import { runnerImport } from "vite";
import config from "../../vite.config.js";

const noStyles = {
  name: "no-styles",
  enforce: "pre",
  resolveId: (id) => (id.endsWith(".css") ? "\0no-styles" : null),
  load: (id) => (id === "\0no-styles" ? "" : null),
};

export async function loadModel() {
  const { plugins } = config({ mode: "library", command: "build" });
  const oxc = { jsx: { runtime: "automatic", importSource: "preact" } };
  const { module: model } = await runnerImport("./tests/support/model.ts", {
    plugins: [...plugins, noStyles],
    oxc,
  });
  await model.loadCore();
  return {
    ...model,
    /** Gives the answer that the worker would, if one is wanted. */
    answer(state) {
      const job = model.modeNamed(state.mode).worker?.job(state);
      const answer = job && { ...job, result: model.perform(job) };
      return answer ? model.update(state, { type: "answer", answer }) : state;
    },
  };
}

globalThis.OffscreenCanvas = class {
  getContext() {}
};

globalThis.ImageData = class {
  constructor(data, width) {
    Object.assign(this, { bytes: data.length, width });
  }
};

/** Stands in for a canvas. It refuses a number that a real one would drop in silence. */
export function strictContext({ width: across, height }) {
  const context = {
    frames: 0,
    putImageData({ bytes, width }) {
      assert.deepEqual([bytes, width], [4 * across * height, across]);
      context.frames++;
    },
  };
  const method =
    (name) =>
    (...args) => {
      const numbers = args.flat().filter((arg) => typeof arg === "number" || arg === undefined);
      assert.ok(numbers.every(Number.isFinite), `${name}(${args})`);
    };
  return new Proxy(context, { get: (_, name) => context[name] ?? method(name) });
}

export function deepFreeze(value) {
  if (typeof value !== "object" || Object.isFrozen(value) || ArrayBuffer.isView(value))
    return value;
  Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}
