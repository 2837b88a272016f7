import { expect } from "vitest";

expect.extend({
  /** Whether a link has these values. Null means that a key is absent. */
  toHaveKeys(link, values) {
    const [keys, names] = [new URLSearchParams(link), Object.keys(values)];
    const by = (value) => Object.fromEntries(names.map((name) => [name, value(name)]));
    const actual = by((name) => keys.get(name));
    const expected = by((name) => values[name]?.toString() ?? null);
    return { pass: this.equals(actual, expected), message: () => `in ${link}`, actual, expected };
  },
});
