import { goldens, nearmiss } from "./support/binary";
import { advanceUntil } from "./support/frames";
import { figure, open } from "./support/play";
import { expect, test } from "./support/test";

for (const { name, path } of goldens) {
  test(`${name} gives the same digest in the browser as natively`, async ({ page }) => {
    const [native] = nearmiss("replay", path);
    await open(page, native.link);
    await advanceUntil(page, "#seek");
    await page.getByLabel("Timeline").fill(String(native.ticks));
    await advanceUntil(page, "[data-phase=over]");
    await expect(page.locator("#run")).toHaveAttribute("data-digest", native.digest);
    expect(await figure(page, "score")).toBe(native.score);
  });
}
