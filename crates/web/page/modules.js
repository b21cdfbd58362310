/**
 * Fetches the WebAssembly file that the page links under this id.
 * @param {string} id
 * @returns {Promise<Response>}
 */
export async function fetchModule(id) {
  const { body } = await fetch(/** @type {HTMLLinkElement} */ (document.getElementById(id)).href);
  // Compiling while it downloads needs this type, and many static hosts send another.
  return new Response(body, { headers: { "content-type": "application/wasm" } });
}
