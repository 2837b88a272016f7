// A browser's `localStorage`, which several tabs share and which can be full.

export class SharedStorage {
  #items;
  /** The keys that have been written or removed, in order. */
  changed = [];
  isFull = false;

  constructor(items = {}) {
    this.#items = new Map(Object.entries(items));
  }

  /** The page finds this storage while `work` runs. */
  use(work) {
    Object.defineProperty(window, "localStorage", { value: this, configurable: true });
    return work();
  }

  get length() {
    return this.#items.size;
  }

  key(index) {
    return [...this.#items.keys()][index];
  }

  getItem(key) {
    return this.#items.get(key) ?? null;
  }

  setItem(key, value) {
    if (this.isFull) throw new Error("full");
    this.#items.set(key, value);
    this.changed.push(key);
  }

  removeItem(key) {
    this.#items.delete(key);
    this.changed.push(key);
  }
}
