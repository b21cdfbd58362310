import { goldens, nearmiss } from "./support/binary";
import { expectSameAsNative } from "./support/play";
import { test } from "./support/test";

for (const { name, path } of goldens) {
  test(`${name} gives the same digest in the browser as natively`, async ({ page }) => {
    const [native] = nearmiss("replay", path);
    await expectSameAsNative(page, native);
  });
}
