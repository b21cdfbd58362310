// Downloads the first module and its parts: each game, and each screen that play does not need.
// The page, not this script, says where the files are, so that an export can move or inline them.

/** @type {Map<string, Promise<WebAssembly.Module>>} */
const modules = new Map();
/** @type {Map<number, Promise<unknown>>} */
const sharedPieces = new Map();
/** @type {WebAssembly.Exports} */
let first;

/** @returns {HTMLLinkElement[]} */
const links = () => Array.from(document.querySelectorAll("link[data-part]"));

/** @returns {string[]} */
export const partNames = () => links().map((link) => link.dataset.part ?? "");

/**
 * @param {string} name
 * @returns {HTMLLinkElement}
 */
const linkOf = (name) => links()[partNames().indexOf(name)];

/**
 * @param {string} name
 * @returns {Promise<WebAssembly.Module>}
 */
async function download(name) {
  const { body } = await fetch(linkOf(name).href);
  // Compiling while it downloads needs this type, and many static hosts send another.
  const headers = { "content-type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(body, { headers }));
}

/**
 * A download that failed is tried again the next time that it is asked for.
 * @param {string} name
 * @returns {Promise<WebAssembly.Module>}
 */
export function compiled(name) {
  const module = modules.get(name) ?? download(name);
  modules.set(name, module);
  module.catch(() => modules.delete(name));
  return module;
}

/**
 * @param {WebAssembly.Exports} exports The first module's memory, table and stack.
 * @returns {void}
 */
export function attachTo(exports) {
  first = exports;
}

/**
 * Code that several parts need is in one or more of their files (see xtask/src/parts.rs), and is
 * added once.
 * @param {string} name
 * @returns {Promise<unknown>}
 */
async function add(name) {
  const lenders = linkOf(name).dataset.borrows?.match(/\w+/g) ?? [];
  const files = await Promise.all([name, "first", ...lenders].map(compiled));
  const sections = files.flatMap((file) => WebAssembly.Module.customSections(file, "shared"));
  const imports = { __wasm_split: first };
  const pieces = sections.map((section) => {
    const number = new DataView(section).getUint16(0, true);
    if (!sharedPieces.has(number)) {
      sharedPieces.set(number, WebAssembly.instantiate(section.slice(2), imports));
    }
    return sharedPieces.get(number);
  });
  return Promise.all([...pieces, WebAssembly.instantiate(files[0], imports)]);
}

/**
 * The function that `#[wasm_split]` calls for a part, with a Rust callback to say how it went.
 * @param {string} name
 * @returns {(callback: number, context: number) => Promise<void>}
 */
export function loaderOf(name) {
  /** @type {Promise<unknown> | undefined} */
  let added;
  return async (callback, context) => {
    added ??= add(name);
    const isLoaded = await added.then(Boolean, () => false);
    if (!isLoaded) added = undefined;
    /** @type {WebAssembly.Table} */ (first.__indirect_function_table).get(callback)(
      context,
      isLoaded,
    );
  };
}
