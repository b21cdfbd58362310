// Keeps the big screen live: asks for the page again, and swaps in the panels that have changed.
const EVERY_MILLISECONDS = 2000;
const PAGE_MILLISECONDS = 6000;
const PAD_B = 1;
const notice = /** @type {HTMLElement} */ (document.getElementById("offline"));

/** @returns {Promise<void>} */
async function refresh() {
  const address = new URL(location.href);
  // Sweden writes dates as the server reads them.
  address.searchParams.set("today", new Date().toLocaleDateString("sv"));
  const response = await fetch(address, { signal: AbortSignal.timeout(10_000) });
  if (!response.ok) throw new Error(response.statusText);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const panels = page.querySelectorAll(".wall > *");
  document.querySelectorAll(".wall > *").forEach((shown, index) => {
    if (!panels[index] || shown.isEqualNode(panels[index])) return;
    const top = shown.querySelector("ol")?.scrollTop;
    shown.replaceWith(panels[index]);
    panels[index].querySelector("ol")?.scrollTo({ top });
  });
}

/** @returns {Promise<void>} */
async function keepLive() {
  notice.hidden = await refresh().then(
    () => true,
    () => false,
  );
  setTimeout(keepLive, EVERY_MILLISECONDS);
}

/** @returns {void} */
const leave = () => location.assign("./#/boards");

/**
 * Nobody stands at a projector, so a list that is too long for it turns its own pages.
 * @returns {void}
 */
function turnPages() {
  for (const list of document.querySelectorAll(".everyone ol")) {
    const isAtEnd = list.scrollTop + list.clientHeight >= list.scrollHeight - 1;
    list.scrollTop = isAtEnd ? 0 : list.scrollTop + list.clientHeight * 0.9;
  }
}

keepLive();
setInterval(turnPages, PAGE_MILLISECONDS);
addEventListener("keydown", ({ key }) => key === "Escape" && leave());
setInterval(() => {
  // Over plain http, some browsers have no gamepads.
  if (navigator.getGamepads?.().some((pad) => pad?.buttons[PAD_B]?.pressed)) leave();
}, 50);
