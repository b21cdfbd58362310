// Downloads the first module and its parts: each game, and each screen that play does not need.
// The page, not this script, says where the files are, so that an export can move or inline them.

/** @type {Map<string, Promise<WebAssembly.Module>>} */
const modules = new Map();
/** @type {Map<string, Promise<unknown>>} */
const instances = new Map();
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
 * Puts a file's code and data in the first module's table and memory. A second time would reset
 * its variables.
 * @param {string} name
 * @param {WebAssembly.Module} module
 * @returns {Promise<unknown>}
 */
function instantiateOnce(name, module) {
  const instance = instances.get(name) ?? WebAssembly.instantiate(module, { __wasm_split: first });
  instances.set(name, instance);
  return instance;
}

/**
 * Code that several parts need may be in another part's file: see xtask/src/parts.rs.
 * @param {string} name
 * @returns {string[]}
 */
export function filesOf(name) {
  const lenders = linkOf(name).dataset.borrows?.match(/\w+/g) ?? [];
  return [name, ...lenders];
}

/**
 * @param {string} name
 * @returns {Promise<unknown>}
 */
async function add(name) {
  const files = filesOf(name);
  return Promise.all(files.map(async (file) => instantiateOnce(file, await compiled(file))));
}

/**
 * The function that `#[wasm_split]` calls for a part, with a Rust callback to say how it went.
 * @param {string} name
 * @returns {(callback: number, context: number) => Promise<void>}
 */
export function loaderOf(name) {
  return async (callback, context) => {
    const isLoaded = await add(name).then(Boolean, () => false);
    /** @type {WebAssembly.Table} */ (first.__indirect_function_table).get(callback)(
      context,
      isLoaded,
    );
  };
}
