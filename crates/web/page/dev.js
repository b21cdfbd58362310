// Only under `cargo xtask dev`: reloads the page when it has been rebuilt, and shows why it has not.

const ASK_EVERY_MILLISECONDS = 200;
const ownVersion = document.currentScript?.dataset.version;

// It has its own styles, because the page's may be what failed to build.
const notice = Object.assign(document.createElement("pre"), { id: "build-error", role: "alert" });
notice.style.cssText = `position: fixed; inset: 0 0 auto; z-index: 99; max-height: 70vh; margin: 0;
  padding: 16px; overflow: auto; border-bottom: 3px solid #ff5470; background: #1b1020;
  color: #fff; font: 14px/1.4 monospace; white-space: pre-wrap; user-select: text`;

/**
 * @param {string | null} error
 * @returns {void}
 */
function show(error) {
  if (error === null) notice.remove();
  // Writing the same text again would clear a selection in it.
  else if (!notice.isConnected || notice.textContent !== error) {
    notice.textContent = error;
    document.body.append(notice);
  }
}

/**
 * Asking, unlike an open stream, holds none of the six connections that all tabs share.
 * @returns {Promise<void>}
 */
async function ask() {
  try {
    /** @type {{ version: string, error: string | null }} */
    const { version, error } = await (await fetch("dev.json", { cache: "no-store" })).json();
    if (version !== ownVersion) return location.reload();
    show(error);
    setTimeout(ask, ASK_EVERY_MILLISECONDS);
  } catch {
    show("`cargo xtask dev` has stopped. This page carries on when it is back.");
    setTimeout(ask, 10 * ASK_EVERY_MILLISECONDS);
  }
}

ask();
