// Plays the site that `cargo xtask test` has just built from the sources.
import { join } from "node:path";
import { modes, nearmiss, root } from "../support/binary";
import { expectSameAsNative, open, quickRun } from "../support/play";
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
    await expectSameAsNative(page, native, host.url);
  }
  await page.close();
  host.stop();
});
