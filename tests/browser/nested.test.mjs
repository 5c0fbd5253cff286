// Nested chains in hints and in the walk through a solution.

import assert from "node:assert/strict";
import { journey } from "./journey.mjs";
import { NESTED } from "./puzzles.mjs";
import { places, settles } from "./screen.mjs";

const hasArrows = ({ links }) => links.length > 0;
/** An arrow has a shaft and a head. */
const PATHS_PER_ARROW = 2;

journey(
  "a nested step shows its outline, and each inner step when it is opened",
  { tab: `sudoku?puzzle=${NESTED}`, only: "server", locale: "de" },
  async ({ page, shows, look }) => {
    const arrows = async () => (await page.locator("#play-grid path").count()) / PATHS_PER_ARROW;
    const marks = (accent) => page.locator(`#play-grid .${accent}`).count();
    await shows("#play-stars", /10,8$/);
    const address = new URL("api/sudoku/explain?lang=de", page.url()).href;
    const { steps } = await (await page.request.post(address, { data: { puzzle: NESTED } })).json();
    await page.click("#play-solution");
    const index = steps.findIndex((step) => step.inner_steps.some(hasArrows));
    const step = steps[index];
    await page.locator("#walk-step").fill(`${index}`);
    assert.equal(await page.textContent("#play-words"), step.text.split("\n")[0]);
    assert.equal(
      await page.locator("#play-inner > details:not([open])").count(),
      step.inner_steps.length,
    );
    assert.equal(await arrows(), step.links.length);
    const touched = [...step.assumed, ...step.links.flatMap(({ from, to }) => [from, to])];
    assert.equal(await marks("premise"), new Set(touched.map((it) => JSON.stringify(it))).size);

    const controls = "#play-grid, #play .tools, #walk, #play .seldom";
    const before = await places(page, controls);
    const summaries = page.locator("#play-inner > details > summary");
    const at = step.inner_steps.findIndex(hasArrows);
    const inner = step.inner_steps[at];
    await summaries.nth(at).click();
    await settles(arrows, inner.links.length);
    await settles(() => marks("given"), inner.given.length);
    assert.deepEqual(await places(page, controls), before);
    await look("de-nested");
    await summaries.nth(at).click();
    await settles(arrows, step.links.length);
  },
);

journey(
  "the search for nested chains can be cancelled, and the game goes on",
  { tab: `sudoku?puzzle=${NESTED}`, only: "server" },
  async ({ page, shows }) => {
    await shows("#play-words", "60 blanks");
    // The reply is held back, since a fast machine finds it before Cancel is offered.
    await page.route("**/api/sudoku/explain?*", () => {});
    await page.click("#play-solution");
    await page.click(".stop");
    await page.waitForSelector("#play-solution:not([aria-busy])");
    assert.ok(await page.isHidden("#walk"));
    await page.click("#play-hint");
    for (const label of ["More", "Why"]) {
      await shows("#play-hint", label);
      await page.click("#play-hint");
    }
    await page.locator("#walk-step").press("End");
    await shows("#play-heading", /step (\d+) of \1/);
  },
);
