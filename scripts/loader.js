// The only script that stands in the page as it is. It unpacks and runs the others.

/**
 * Runs in the page, so it uses nothing outside itself. Each script is a CommonJS module in a block of
 * its own, and each block is unpacked when it is first asked for.
 * @param {(packed: string) => Promise<ArrayBuffer>} unpack
 * @param {Record<string, string[]>} needs for each script, itself and all that it imports
 */
export async function start(unpack, needs) {
  const early = new Set(Array.from(document.querySelectorAll("template"), (block) => block.id));
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  /**
   * @template T
   * @param {(name: string) => T} make
   * @returns {(name: string) => T}
   */
  const once = (make) => {
    const made = new Map();
    return (name) => (made.has(name) ? made : made.set(name, make(name))).get(name);
  };
  /** @param {string} tag @param {ArrayBuffer} bytes */
  const add = (tag, bytes) =>
    document.head.appendChild(
      Object.assign(document.createElement(tag), { textContent: new TextDecoder().decode(bytes) }),
    );

  const unpacked = once(async (name) => {
    if (!early.has(name)) await parsed;
    const block = /** @type {HTMLTemplateElement} */ (document.getElementById(name));
    return unpack(block.content.textContent ?? "");
  });
  /** @type {Record<string, (require: unknown, exports: object) => void>} */
  const definitions = {};
  const define = once(async (name) => add("script", await unpacked(name)).remove());
  /** @type {Record<string, object>} */
  const modules = {};
  /** @param {string} path */
  const require = (path) => {
    const name = path.replace("./", "");
    const definition = definitions[name];
    if (!definition) throw new Error(`BUG: ${name} is unpacked before it is required`);
    if (!modules[name]) {
      modules[name] = {};
      definition(require, modules[name]);
    }
    return modules[name];
  };
  /** @param {string} name */
  const importScript = async (name) => {
    await Promise.all((needs[name] ?? []).map(define));
    return require(name);
  };
  // "Save for offline" starts from the page as it is now.
  const pristinePage = document.documentElement.cloneNode(true);
  Object.assign(window, { unpacked, definitions, importScript, pristinePage });

  add("style", await unpacked("page.css"));
  await importScript("page.js");
}
