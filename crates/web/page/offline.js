// Registers the service worker, and switches to a new version between runs.

/** @returns {Promise<void>} */
export async function workOffline() {
  // The single file and the development page have no manifest, and no worker beside them.
  if (!document.querySelector("[rel=manifest]")) return;
  const workers = navigator.serviceWorker;
  let controlled = workers.controller !== null;
  let outdated = false;
  /** @returns {boolean} */
  const isAtMenu = () => document.querySelector(".menu") !== null;
  /** @returns {void} */
  const lookForUpdate = () =>
    void workers.ready.then((registration) => registration.update()).catch(() => {});
  // The page holds all that it needs, so an old one can finish its run in peace.
  workers.addEventListener("controllerchange", () => {
    outdated = controlled;
    controlled = true;
    if (outdated && isAtMenu()) location.reload();
  });
  await workers.register("worker.js");
  new MutationObserver(() => {
    if (!isAtMenu()) return;
    if (outdated) location.reload();
    else lookForUpdate();
  }).observe(/** @type {Element} */ (document.querySelector("main")), { childList: true });
  document.addEventListener("visibilitychange", lookForUpdate);
}
