// Starts the module, and says so plainly if it cannot.
import init, { start } from "nearmiss-bindings";
import { workOffline } from "./offline.js";
import { attachTo, compiled, filesOf, partNames } from "./parts.js";

/**
 * @param {unknown} cause
 * @returns {void}
 */
function fail(cause) {
  document.documentElement.classList.add("failed");
  console.error(cause);
}

/**
 * Only a guess, which saves round trips: the router decides what the address needs.
 * @returns {string[]}
 */
function likelyParts() {
  /** @type {string[]} */
  const names = location.hash.match(/\w+/g) ?? ["menu"];
  if (!["menu", "play", "daily"].includes(names[0])) names.push("extras");
  return partNames().filter((name) => names.includes(name));
}

/** @returns {Promise<void>} */
async function load() {
  // Of all that the page needs, this came last to Firefox.
  if (!("roundRect" in Path2D.prototype)) throw new Error("this browser has no roundRect");
  const module = compiled("first");
  // A chat app has escaped the link's #.
  if (!location.hash) history.replaceState(history.state, "", location.href.replace("%23", "#"));
  for (const name of likelyParts()) filesOf(name).forEach(compiled);
  // The menu shows a date. A browser is slow over its first, so that is done while waiting.
  new Date().toLocaleDateString(undefined, { month: "long", timeZone: "UTC" });
  attachTo(await init({ module_or_path: await module }));
  await new Promise(start);
  document.documentElement.classList.add("started");
}

/**
 * With every part in hand, nothing waits for a network that may be gone, or for a file that an
 * update has removed.
 * @returns {Promise<void>}
 */
async function fetchTheRest() {
  for (const name of partNames()) await compiled(name).catch(() => {});
}

/**
 * A panic, or an error thrown through the module, leaves it in no state to go on.
 * @param {Error | undefined} error
 * @returns {void}
 */
function check(error) {
  if (error?.name === "RuntimeError" || /wasm-function/.test(error?.stack ?? "")) {
    document.documentElement.classList.add("panicked");
    fail(error);
  }
}

addEventListener("error", ({ error }) => check(error));
addEventListener("unhandledrejection", ({ reason }) => check(reason));

// Plain http and private windows have no service workers; the games play all the same.
load().then(
  () =>
    fetchTheRest()
      .then(workOffline)
      .catch(() => {}),
  fail,
);
