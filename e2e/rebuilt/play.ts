// Plays the site that `cargo xtask test` has just built from the sources.
import { join } from "node:path";
import { modes, nearmiss, root } from "../support/binary";
import { advanceUntil } from "../support/frames";
import { open, quickRun } from "../support/play";
import { staticHost } from "../support/static-host";
import { expect, test } from "../support/test";

test("a game plays to its result, and every mode replays to its native digest", async ({
  page,
}) => {
  const host = await staticHost(join(root, "target/test-site"));
  await open(page, `${host.url}#/play/blocks/classic?seed=1`);
  expect(await quickRun(page)).toBeGreaterThan(100);

  for (const { path } of modes) {
    const [native] = nearmiss("replay", path);
    await open(page, `${host.url}#/`);
    await open(page, host.url + native.link.slice(native.link.indexOf("#")));
    await advanceUntil(page, "#seek");
    await page.getByLabel("Timeline").fill(String(native.ticks));
    await advanceUntil(page, "[data-phase=over]");
    await expect(page.locator("#run")).toHaveAttribute("data-digest", native.digest);
  }
  await page.close();
  host.stop();
});
