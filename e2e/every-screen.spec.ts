// What holds on every screen: double taps, room for each control, and the focus.
import { test } from "./support/boards";
import { upright } from "./support/browser";
import { advance, advanceUntil } from "./support/frames";
import { PAD, plug, tap } from "./support/pad";
import { button, centre, expectPhase, hold, open } from "./support/play";
import { join, names, openRoom, phone } from "./support/rooms";
import { CONTROLS, readyCards, scenes, useDevice } from "./support/scenes";
import { expect } from "./support/test";

/** Stops the clock of animations, so that two taps are a double tap however busy the machine is. */
async function stopTime(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Animation.enable");
  await session.send("Animation.setPlaybackRate", { playbackRate: 0 });
}

/** One of each kind of control that shows: of a list of like ones, the first two. */
async function kindsOfControl(page) {
  return page.locator(CONTROLS).evaluateAll((controls) => {
    const seen = new Map();
    return controls.flatMap((control, index) => {
      const kind = [
        control.id.replace(/[\d-]+$/, ""),
        control.className,
        control.parentElement.className,
      ];
      const count = (seen.get(kind.join()) ?? 0) + 1;
      seen.set(kind.join(), count);
      return count <= 2 && control.checkVisibility({ visibilityProperty: true }) ? [index] : [];
    });
  });
}

test.describe("a double tap", () => {
  test.use({ ...upright, deviceScaleFactor: 1, serviceWorkers: "block", reducedMotion: "reduce" });

  for (const [name, reach] of Object.entries(scenes)) {
    test(`presses one thing: ${name}`, async ({ page, context }) => {
      page.on("filechooser", () => {});
      await context.grantPermissions(["clipboard-write"]);
      await context.addInitScript((controls) => {
        window.pressed = [];
        addEventListener("pointerdown", ({ target }) => {
          const control = target.closest(`${controls}, input, select, [data-surface]`);
          if (control) window.pressed.push(control.outerHTML.slice(0, 120));
        });
      }, CONTROLS);
      await useDevice(page);
      // Each visit begins from this save.
      await page.addInitScript(
        (save) => {
          localStorage.clear();
          Object.assign(localStorage, save);
        },
        await page.evaluate(() => ({ ...localStorage })),
      );
      await reach(page);
      for (const index of await kindsOfControl(page)) {
        const control = page.locator(CONTROLS).nth(index);
        // It leads out of the arcade.
        if ((await control.getAttribute("id")) === "big-screen") continue;
        await control.evaluate((it) => it.scrollIntoView({ block: "center", inline: "center" }));
        const repeats = (await control.getAttribute("data-repeats")) !== null;
        const { x, y, width, height } = await control.boundingBox();
        await stopTime(page);
        for (const slip of [0, 8]) {
          await page.touchscreen.tap(x + width / 2, y + height / 2 + slip);
          await advance(page, 0.1);
        }
        const pressed = await page.evaluate(() => window.pressed);
        if (!repeats) expect(pressed).toHaveLength(1);

        await open(page, "#/nothing");
        await page.reload();
        await reach(page);
      }
    });
  }

  test("on Play keeps a run, and a later tap there is heard", async ({ page }) => {
    await open(page, "#/play/monsters");
    await hold(page, "ArrowLeft", 1);
    await open(page, "#/");
    const [x, y] = await centre(page, ".modes a[href='#/play/monsters/deluxe']");
    await page.touchscreen.tap(x, y);
    await advanceUntil(page, "#start-over");
    const isShielded = () =>
      page.evaluate(([x, y]) => !!document.elementFromPoint(x, y).closest("#shield"), [x, y]);
    await expect.poll(isShielded).toBe(false);
    await expect(page.locator("#shield i")).toHaveCSS("animation-delay", "0.4s");
    await expectPhase(page, "paused");
  });

  test("on a free seat seats one player", async ({ page }) => {
    await open(page, "#/versus/blocks");
    await stopTime(page);
    const place = await centre(page, "#by-touch, .seats button >> visible=true >> nth=0");
    for (const _ of [1, 2]) await page.touchscreen.tap(...place);
    await expect(page.locator(".seats .taken")).toHaveCount(1);
  });

  test("that goes on and on starts no round before the podium has shown", async ({ page }) => {
    await open(page, "#/versus/blocks/classic");
    await page.keyboard.press("KeyA");
    await page.locator("#start").press("Enter");
    await advanceUntil(page, ".hall.results");
    await page.locator("#start").scrollIntoViewIfNeeded();
    for (let count = 0; count < 12; count++) {
      await page.touchscreen.tap(...(await centre(page, "#start")));
      await advance(page, 0.4);
    }
    await expect(page.locator(".hall.results")).toHaveAttribute("inert");
    await advance(page, 0.6);
    await page.locator("#start").tap();
    await advanceUntil(page, ".wall");
  });
});

const SMALL = [
  { width: 390, height: 664 },
  { width: 568, height: 280 },
  { width: 320, height: 568 },
];

/** A scene is reached by keys, and the page shows the controls of the device that was used last. */
async function useFinger(page) {
  await page.locator("body").dispatchEvent("pointerdown", { pointerType: "touch" });
  await page.locator("body").dispatchEvent("resize");
}

/** The controls that are not the top element at their own centre. */
function covered(page) {
  return page
    .locator(`${CONTROLS}, main :is(input, select):not([inert] *)`)
    .evaluateAll((controls) =>
      controls.flatMap((control) => {
        if (!control.checkVisibility({ visibilityProperty: true })) return [];
        control.scrollIntoView({ block: "center", inline: "center" });
        const { x, y, width, height } = control.getBoundingClientRect();
        const top = document.elementFromPoint(x + width / 2, y + height / 2);
        // What lies under a pause or a result is meant to be covered.
        const isUnderPanel =
          document.querySelector("#overlay .panel") && !control.closest(".panel");
        if (control.contains(top) || isUnderPanel) return [];
        return [`${control.outerHTML.slice(0, 150)} is under ${top?.outerHTML.slice(0, 80)}`];
      }),
    );
}

for (const locale of ["en-GB", "zh-CN"]) {
  for (const viewport of SMALL) {
    test.describe(`at ${viewport.width} × ${viewport.height} in ${locale}`, () => {
      test.use({ ...upright, deviceScaleFactor: 1, viewport, locale, reducedMotion: "reduce" });

      test("nothing covers a control, and the ready card says all that it must", async ({
        page,
      }) => {
        await useDevice(page);
        for (const [name, reach] of Object.entries(scenes)) {
          await open(page, "#/nothing");
          await reach(page);
          await useFinger(page);
          await page.locator("#toast").evaluate((toast) => toast.replaceChildren());
          expect.soft(await covered(page), name).toEqual([]);
        }
        for (const [name, reach] of Object.entries(readyCards)) {
          await reach(page);
          await useFinger(page);
          expect.soft(await covered(page), name).toEqual([]);
          for (const line of ["h2", ".goal, .perk", ".prompt"]) {
            await expect
              .soft(page.locator(".ready").locator(line).first(), name)
              .toBeInViewport({ ratio: 0.99, timeout: 500 });
          }
          await page.touchscreen.tap(...(await centre(page, ".prompt")));
          await expectPhase(page, "playing");
        }
      });
    });
  }
}

test("the focus and what is being typed outlast a redraw", async ({
  page,
  browser,
  baseURL,
  complaints,
}) => {
  await page.goto("#/rooms");
  const code = await openRoom(page);
  const arrive = async (name, count) => {
    const pupil = await phone(browser, baseURL, complaints);
    await pupil.goto(`#/room/${code}`);
    await join(pupil, name);
    await expect(names(page)).toHaveCount(count);
  };
  await arrive("Bo", 1);
  await button(page, "Rename or remove Bo").focus();
  await arrive("Al", 2);
  await expect(button(page, "Rename or remove Bo")).toBeFocused();

  await page.goto("#/settings");
  await page.locator("#rename input").fill("Ad");
  const other = await page.context().newPage();
  await other.goto("#/settings");
  await button(other, "简体中文").press("Enter");
  await expect(button(other, "简体中文")).toBeFocused();
  await expect(page.locator("#rename button")).toHaveText("改名");
  await page.keyboard.type("a");
  await expect(page.locator("#rename input")).toHaveValue("Ada");
});

test("after a tab of the ready card is chosen, Space, Enter and a pad's A start the run", async ({
  page,
}) => {
  const starts = {
    asteroids: () => page.keyboard.press("Space"),
    monsters: () => page.keyboard.press("Enter"),
    shooter: () => plug(page).then(() => tap(page, PAD.action)),
  };
  for (const [game, start] of Object.entries(starts)) {
    await open(page, `#/play/${game}`);
    await page.getByRole("link", { name: "Classic" }).click();
    await expect(page.getByRole("link", { name: "Classic" })).toBeFocused();
    await start();
    await expectPhase(page, "playing");
  }
});
