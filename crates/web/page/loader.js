// Starts the module, says so plainly if it cannot, and switches to a new version between runs.
import init, { preload, start } from "nearmiss-bindings";
import { fetchModule } from "./modules.js";

/** @param {unknown} cause */
function fail(cause) {
  document.documentElement.classList.add("failed");
  console.error(cause);
}

/** @returns {Promise<void>} */
async function load() {
  await init({ module_or_path: await fetchModule("module") });
  start();
  document.documentElement.classList.add("started");
}

/** @returns {Promise<void>} */
async function workOffline() {
  // The single file has no manifest, and no worker beside it.
  if (!document.querySelector("[rel=manifest]")) return;
  const workers = navigator.serviceWorker;
  let controlled = workers.controller !== null;
  let outdated = false;
  if (controlled) preload();
  // The page holds all that it needs, so an old one can finish its run in peace.
  workers.addEventListener("controllerchange", () => {
    outdated = controlled;
    controlled = true;
    if (!outdated) preload();
    if (outdated && document.querySelector(".menu")) location.reload();
  });
  await workers.register("worker.js");
  /** @returns {void} */
  const lookForUpdate = () =>
    void workers.ready.then((registration) => registration.update()).catch(() => {});
  addEventListener("hashchange", () => {
    if (!document.querySelector(".menu")) return;
    if (outdated) location.reload();
    else lookForUpdate();
  });
  document.addEventListener("visibilitychange", lookForUpdate);
}

// A panic, or an error thrown through the module, leaves it in no state to go on.
addEventListener("error", ({ error }) => {
  if (error?.name === "RuntimeError" || /wasm-function/.test(error?.stack)) fail(error);
});

// Plain http and private windows have no service workers; the games play all the same.
load().then(() => workOffline().catch(preload), fail);
