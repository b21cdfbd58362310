// Every screen, as it looks on a device that has been used, for tests that walk them all.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { root } from "./binary";
import { advance, advanceUntil } from "./frames";
import { hold, open, quickRun } from "./play";

export const CONTROLS =
  ":is(a[href], button, label.button):not([data-touch], :disabled, [inert] *)";

const [DUEL] = readFileSync(join(root, "crates/client/tests/client/duels-1.txt"), "utf8").split(
  /\s/,
);

/** Gives the device a guest, a named player who is asked about them, two runs in progress and a rival. */
export async function useDevice(page: Page) {
  for (const run of [1, 2]) {
    await open(page, `#/play/blocks/classic?run=${run}`);
    await quickRun(page);
  }
  await page.locator("#submit input").fill("Wolfgang Amadeus");
  await page.keyboard.press("Enter");
  await page.locator("#entry .rank").waitFor();
  for (const address of ["#/play/ratman/classic", "#/play/ratman", "#/play/monsters"]) {
    await open(page, address);
    await hold(page, "ArrowLeft", 1);
  }
  await open(page, DUEL);
  await advanceUntil(page, ".challenger");
  await open(page, "#/");
}

const at = (address: string, mark: string) => async (page: Page) => {
  await open(page, address);
  await advanceUntil(page, mark);
};

const then = (first, control: string, mark: string) => async (page: Page) => {
  await first(page);
  await page.locator(control).first().press("Enter");
  await advanceUntil(page, mark);
};

async function result(page: Page) {
  await open(page, "#/play/blocks/classic");
  await quickRun(page);
}

async function podium(page: Page) {
  await open(page, "#/versus/blocks/classic");
  for (const key of ["KeyA", "ArrowLeft"]) await page.keyboard.press(key);
  await page.locator("#start").press("Enter");
  await advance(page, 10, 10);
  await page.keyboard.press("KeyP");
  await advanceUntil(page, "#end");
  await page.locator("#end").dispatchEvent("click");
  await advanceUntil(page, ".hall.results:not([inert])");
}

const settings = at("#/settings", ".bindings");

/** The cards before a run, each with something more on it. */
export const readyCards = {
  asteroids: at("#/play/asteroids", ".ready"),
  shooter: at("#/play/shooter", ".ready"),
  "classic monsters": at("#/play/monsters/classic", ".ready"),
  blocks: at("#/play/blocks/classic", ".ready"),
  daily: at("#/daily/ratman", ".ready"),
  duel: at(DUEL, ".challenger"),
  "changed game": at("#/play/blocks/classic?set=gravity:200", ".ready"),
  "own maze": then(at("#/editor", "#board"), "#deluxe", ".ready"),
};

export const scenes = {
  menu: at("#/", ".continue"),
  "menu, choosing a player": then(at("#/", ".menu"), "#switch", "#new-player"),
  ready: readyCards.blocks,
  "ready on a maze": readyCards["own maze"],
  "kept run": at("#/play/monsters", "#start-over"),
  result,
  "result, choosing a player": then(result, "#switch", "#new-player"),
  sharing: then(result, "#share", "#made img"),
  challenge: then(result, "#challenge", "#duel-name"),
  replay: then(result, "#watch", "#seek"),
  progress: at("#/progress/blocks/classic", ".runs"),
  boards: at("#/boards/blocks/classic", ".ranks"),
  settings,
  "settings, removing a player": then(settings, "[id^=remove-]", "#export-first"),
  editor: at("#/editor", "#board"),
  workshop: at("#/workshop/blocks", ".numbers"),
  rooms: at("#/rooms", ".ways"),
  lobby: then(at("#/rooms", ".ways"), "#open", "#game-all"),
  "side by side": at("#/versus/blocks", ".seats"),
  podium,
  refusal: at("#/nowhere", ".message"),
};
