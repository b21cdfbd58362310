// A room as a teacher uses it: shared tablets, a proxy, poor Wi-Fi and another class next hour.
import { readFileSync } from "node:fs";
import { audit } from "./support/audit";
import { advance } from "./support/frames";
import { button, download, figure, open } from "./support/play";
import { proxy } from "./support/proxy";
import { join, names, openRoom, phone, playTo, results } from "./support/rooms";
import { expect, test } from "./support/test";

async function hostBlocks(host, site = "") {
  await open(host, `${site}#/rooms`);
  const code = await openRoom(host);
  // With no pause between them.
  await host.locator("#game-blocks").click();
  await host.getByLabel("Mode").selectOption("classic");
  await host.getByLabel("Length").selectOption("1");
  await expect(host.locator(".next")).toHaveText("Next · Classic · 1 minDodge the Blocks");
  return code;
}

/** Plays frames, while the room's clock goes on, until an element has this text in it. */
function advanceTo(page, selector: string, text: string) {
  return expect(async () => {
    await advance(page, 0.25);
    expect((await page.locator(selector).allTextContents()).join()).toContain(text);
  }).toPass({ intervals: [20] });
}

/** Nobody presses anything, so each square falls for the same score. */
async function shortRound(host, players) {
  await button(host, "Start round").click();
  for (const page of players) await advanceTo(page, "#standing", "Best 111");
  await button(host, "End round").click();
  for (const page of [host, ...players]) await results(page);
}

async function table(host) {
  const lines = readFileSync(await download(host, "Download results"), "utf8").split("\n");
  return lines.slice(1, -1).map((line) => line.split(","));
}

/** Notes all that a screen reader is told, and each wake lock. */
function watchBrowser(page) {
  return page.addInitScript(() => {
    Object.assign(window, { announced: [], locks: [] });
    addEventListener("DOMContentLoaded", () => {
      const announcer = document.getElementById("announcer");
      const note = () => window.announced.push(announcer.textContent);
      new MutationObserver(note).observe(announcer, { childList: true });
    });
    navigator.wakeLock.request = async () => {
      const lock = { released: false, release: () => Object.assign(lock, { released: true }) };
      window.locks.push(lock);
      return lock;
    };
  });
}

const heldLocks = (page) => page.evaluate(() => window.locks.filter((it) => !it.released).length);

test("a round is played through a proxy that strips Upgrade", async ({
  page: host,
  browser,
  arcade,
  complaints,
}) => {
  const school = await proxy(arcade, { stripsUpgrade: true });
  const code = await hostBlocks(host, school.url);
  const ada = await phone(browser, school.url, complaints);
  await open(ada, `#/room/${code}`);
  await join(ada, "Ada");
  await button(host, "Start round").click();
  await playTo(ada, 100);
  const score = await figure(ada, "score");
  await advanceTo(host, ".standings .score", `${score}`);
  await button(host, "End round").click();
  for (const page of [host, ada]) await results(page);
  await expect(ada.locator(".yours")).toHaveText("You came #1 of 1");
  expect((await table(host)).map((row) => row.slice(6, 8))).toEqual([["Ada", `${score}`]]);
  expect(complaints.splice(0)).toEqual([expect.stringMatching(/^WebSocket connection .* failed/)]);
  await Promise.all([ada.context().close(), host.close()]);
  school.stop();
});

test("a phone that is offline claims no place, and both screens say what happened", async ({
  page: host,
  browser,
  arcade,
  complaints,
}) => {
  const wifi = await proxy(arcade);
  const code = await hostBlocks(host);
  const ada = await phone(browser, wifi.url, complaints);
  await open(ada, `#/room/${code}`);
  await join(ada, "Ada");
  await button(host, "Start round").click();
  await playTo(ada, 60);
  const score = await figure(ada, "score");
  await advanceTo(host, ".standings .score", `${score}`);
  await expect(ada.locator("#standing")).toContainText("You lead!");
  wifi.setDown(true);
  await expect(ada.locator("#line")).toHaveText("Offline. Play on!");
  await playTo(ada, 120);
  await expect(ada.locator("#standing")).toHaveText(`Best ${await figure(ada, "score")}`);
  await button(host, "End round").click();
  await results(host);
  await expect(host.locator(".mishap")).toHaveText(/^Offline at the end.*: Ada$/);
  wifi.setDown(false);
  await expect(ada.locator(".mishap")).toContainText("You were offline when the round ended.");
  expect((await table(host))[0].slice(6)).toEqual(
    `Ada,${score},points,1,1,1,,offline at the end`.split(","),
  );
  await ada.context().close();
  wifi.stop();
});

test("a tablet passes to the next class, whose host changes nothing of the last", async ({
  page: host,
  browser,
  baseURL,
  complaints,
}) => {
  const code = await hostBlocks(host);
  const tablet = await phone(browser, baseURL, complaints);
  const other = await phone(browser, baseURL, complaints);
  const long = "Wolfgang Amadeus Moz";
  for (const page of [tablet, other]) {
    await watchBrowser(page);
    await open(page, `#/room/${code}`);
    await join(page, long);
  }
  await shortRound(host, [tablet, other]);
  const verdict = `${long} and ${long} (2) tie for the round!`;
  await expect(host.locator("#podium h2")).toHaveText(verdict);
  await expect(host.locator(".steps bdi")).toHaveCount(2);
  const cut = await names(other)
    .last()
    .evaluate((name) => [name.firstChild, name].map((it) => it.scrollWidth > it.clientWidth));
  expect(cut, "the name is cut, and its number is not").toEqual([true, false]);
  expect(await tablet.evaluate(() => window.announced.filter(Boolean))).toEqual([
    ...["3", "2", "1", "Time!"],
    `${verdict} You came #1 of 2`,
  ]);

  await button(host, "Finish match").click();
  await expect(tablet.locator("#podium h2")).toContainText("tie for the match!");
  await results(host);
  const before = await table(host);
  await button(host, "Room options").click();
  await audit(host);
  await host.getByLabel("Label").fill("Class 7B");
  await host.keyboard.press("Enter");
  await button(host, "Close room").click();
  await expect(tablet.getByRole("alert")).toContainText("This room is closed.");
  await expect.poll(() => heldLocks(tablet)).toBe(0);
  await host.getByRole("link", { name: "Back" }).click();
  await expect(host.locator("#hosted p")).toHaveText(/^Class 7B.*\d:\d\d.* · Players: 2 · Closed$/);
  await audit(host);

  // "Delete for good" appears under the pointer.
  await button(host, "Delete room").dblclick();
  await button(host, "Cancel").click();
  await host.locator("#hosted a").click();
  await button(host, "Reopen room").click();
  await expect(tablet.locator(".door h2")).toHaveText(`Are you still ${long}?`);
  await audit(tablet);
  await button(tablet, "Switch player").click();
  await audit(tablet);
  await button(tablet, "New player").click();
  await join(tablet, "Bea");
  await button(other, "Yes, that’s me").click();
  await button(host, `Rename or remove ${long} (2)`).click();
  for (const name of ["Remove", "Remove for good"]) await button(host, name).click();
  await expect(names(host)).toHaveText(["Bea"]);
  await expect.poll(() => heldLocks(tablet)).toBe(1);
  await shortRound(host, [tablet]);
  const after = await table(host);
  expect([after.slice(0, 2), after.slice(2).map((row) => row[6])]).toEqual([before, ["Bea"]]);

  // It is put down for a quarter of an hour.
  await tablet.evaluate(() => {
    const { now } = Date;
    Date.now = () => now() + 15 * 60_000;
  });
  await expect(tablet.locator(".door h2")).toHaveText("Are you still Bea?");
  for (const page of [tablet, other]) await page.context().close();
});

test("the host locks the room in mid-round, and then carries on from another browser", async ({
  page: host,
  context,
  browser,
  baseURL,
  complaints,
}) => {
  await context.grantPermissions(["clipboard-read"]);
  await watchBrowser(host);
  const code = await hostBlocks(host);
  await expect(host.locator(".qr")).toHaveAttribute("viewBox", /^-4 -4 /);
  await expect.poll(() => heldLocks(host)).toBe(1);
  // As the browser does when the page is hidden for a moment.
  await host.evaluate(() => window.locks[0].release());
  await expect.poll(() => heldLocks(host)).toBe(1);
  const rude = await phone(browser, baseURL, complaints);
  await open(rude, `#/room/${code}`);
  await join(rude, "Rude");
  await button(host, "Start round").click();
  await playTo(rude, 60);
  await button(host, "Lock room").click();
  await advance(host, 1);
  for (const name of ["Rename or remove Rude", "Remove", "Remove for good"])
    await button(host, name).click();
  await button(rude, "Try again").click();
  await expect(rude.getByRole("alert")).toHaveText("The host has locked this room.");
  await button(host, "End round").click();
  await results(host);
  await expect(host.locator("#podium h2")).toHaveText("Nobody scored.");

  // Plain http on a school's network has no such clipboard.
  await host.evaluate(() => {
    navigator.clipboard.writeText = undefined;
  });
  await button(host, "Room options").click();
  await button(host, "Host from another browser").click();
  await expect(host.locator("#toast")).toContainText("Link copied.");
  const link = await host.evaluate(() => navigator.clipboard.readText());
  const [, secret] = link.match(/#\/room\/\w{6}\?host=(\w{32})$/);
  expect(await host.content()).not.toContain(secret);
  const laptop = await phone(browser, baseURL, complaints, {});
  await open(laptop, link);
  await expect(button(laptop, "Room options")).toBeVisible();
  expect(laptop.url()).not.toContain(secret);
  await expect(host.locator("#toast")).toHaveText("Another browser is now the host of this room.");
  await expect(button(host, "Room options")).toHaveCount(0);
  await open(rude, link);
  await expect(rude.locator("#toast")).toContainText("That link has been used");
  await open(host, "#/rooms");
  await expect(host.locator("#hosted")).toBeEmpty();
  expect(await heldLocks(host)).toBe(0);
  for (const page of [rude, laptop]) await page.context().close();
});
