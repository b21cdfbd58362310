import axe from "axe-core";
import { expect } from "./test";

/** Fails on an axe violation, a target under 44 px or a page wider than the screen. */
export async function audit(page) {
  await page.evaluate(axe.source);
  const faults = await page.evaluate(async () => {
    await Promise.all(
      document
        .getAnimations()
        .filter(({ animationName }) => animationName === "arrive")
        .map(({ finished }) => finished),
    );
    const { violations } = await window.axe.run();
    // A card's title stands for the whole card.
    const controls = document.querySelectorAll("main :is(a, button, input, select):not(h2 a)");
    const small = [...controls].filter((control) => {
      const { width, height } = control.getBoundingClientRect();
      return width > 0 && Math.min(width, height) < 43.5;
    });
    return [
      ...violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`),
      ...small.map((control) => `small: ${control.outerHTML}`),
      ...(document.documentElement.scrollWidth > innerWidth ? ["too wide"] : []),
    ];
  });
  expect(faults, page.url()).toEqual([]);
}
