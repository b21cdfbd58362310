// Keeps the big screen live: asks for the page again, and swaps in the boards that have changed.
const EVERY_MILLISECONDS = 2000;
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
  const boards = page.querySelectorAll(".live");
  document.querySelectorAll(".live").forEach((shown, index) => {
    if (boards[index] && !shown.isEqualNode(boards[index])) shown.replaceWith(boards[index]);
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

keepLive();
addEventListener("keydown", ({ key }) => key === "Escape" && leave());
setInterval(() => {
  // Over plain http, some browsers have no gamepads.
  if (navigator.getGamepads?.().some((pad) => pad?.buttons[PAD_B]?.pressed)) leave();
}, 50);
