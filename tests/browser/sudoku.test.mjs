import assert from "node:assert/strict";
import { command } from "./hosts.mjs";
import { PHONE, SIDEWAYS, journey } from "./journey.mjs";
import { PUZZLE, STUCK } from "./puzzles.mjs";
import { begin, cell, paste, places, settles, shownDigits, shownGame } from "./screen.mjs";

const SOLUTION = command("sudoku solve", PUZZLE).trim();
const BLANKS = PUZZLE.split(".").length - 1;
const R6C4 = 48;

/** Asks for a hint, and for all of it. */
async function askWhy(page, shows) {
  for (const label of ["More", "Why", "Close"]) {
    await page.click("#play-hint");
    await shows("#play-hint", label);
  }
}

journey("a game of Sudoku", { tab: "sudoku" }, async ({ page, shows, look }) => {
  await shows("#play-status", "blanks to go");
  await shows("#play-stars", "★☆☆☆☆");
  await page.click("#play-new");
  await look("new");
  await page.click("#play-level-3");
  await shows("#play-stars", "★★★☆☆");
  await begin(page, "play", "own");
  await page.keyboard.type("55");
  await shows("#play-status", "no solution");
  assert.equal(await page.locator("#own-grid .clash").count(), 2);
  await look("typing");
  await cell(page, 0, "#own-grid").click();
  await page.keyboard.type(`${PUZZLE}\n`);
  await shows("#play-stars", "★★★★★ 7.2");

  await page.click("#play-pencil");
  await page.keyboard.type("18p");
  await page.keyboard.press("Shift+Digit3");
  assert.equal(await cell(page, 0).textContent(), "138");
  await page.keyboard.type("7");
  assert.equal(await page.locator("#play-grid button.alike").count(), 3);
  await page.click("#play-hint");
  await shows("#play-status", "Wrong: the 7 in row 1, column 1");
  await look("wrong");
  await page.reload();
  await shows("#play-status", "to go");
  await page.keyboard.press("Control+Z");
  await shows("#play-grid button", "138");
  await page.click("#play-check");
  await shows("#play-status", "right so far");

  await page.click("#play-hint");
  await shows("#play-words", /^Look /);
  assert.equal(await page.locator("#play-grid .placed").count(), 0);
  await page.click("#play-hint");
  await shows("#play-heading", "Hidden single");
  await page.click("#play-hint");
  assert.ok((await page.locator("#play-grid .forcing").count()) > 0);
  await look("single");
  await page.click("#play-apply");
  await shows("#play-status", `${BLANKS - 1} blanks`);

  const game = await shownGame(page);
  await page.click("#play-solution");
  const { steps } = JSON.parse(command("sudoku explain --json", PUZZLE));
  const chain = steps.findIndex((step) => step.technique === "forcing-chain");
  await page.locator("#walk-step").fill(`${chain}`);
  await shows("#play-status", steps[chain].text);
  assert.equal(await page.locator("#play-grid path").count(), 2 * steps[chain].links.length);
  await look("chain");
  await page.press("#walk-step", "End");
  assert.equal(await shownDigits(page), SOLUTION);
  await cell(page, 0).click();
  await page.keyboard.type(" 5");
  await page.keyboard.press("Escape");
  assert.deepEqual(await shownGame(page), game);

  for (const digit of SOLUTION) {
    await page.keyboard.press(digit);
    await page.keyboard.press("ArrowRight");
  }
  await shows("#play-status", /Solved!\s+Well done: \d+:\d\d, with 1 hint/);
  // In the middle of the wave, digits and cells have little contrast.
  await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
  await look("won");
  await page.click("#play-list");
  await look("games");
});

journey(
  "a hint starts from the player's marks",
  { tab: `sudoku?puzzle=${STUCK}` },
  async ({ page, shows, look }) => {
    await shows("#play-status", "blanks to go");
    await page.click("#play-hint");
    await shows("#play-hint", "More");
    await page.click("#play-hint");
    await look("technique");
    await page.click("#play-hint");
    await look("removal");
    const taught = await page.textContent("#play-words");
    assert.equal(await cell(page, R6C4).locator(".removed").textContent(), "2");

    // Applied in a cell without marks, the removal shows and is not taught again.
    await page.click("#play-apply");
    await page.keyboard.press("Escape");
    assert.match(await cell(page, R6C4).textContent(), /^[^2]+$/);
    await askWhy(page, shows);
    assert.notEqual(await page.textContent("#play-words"), taught);

    // Nor is one that is made by hand, though it leaves no mark to show for it.
    await page.click("#play-restart");
    for (const digit of "22") await cell(page, R6C4).press(`Shift+Digit${digit}`);
    await askWhy(page, shows);
    assert.notEqual(await page.textContent("#play-words"), taught);

    // Nor one that is made without a hint among all marks, and All marks does not take it back.
    await page.click("#play-restart");
    await page.reload();
    await shows("#play-status", "blanks to go");
    await page.click("#play-marks");
    await shows("#play-grid button", /^\d\d+$/);
    await cell(page, R6C4).press("Shift+Digit2");
    await page.click("#play-marks");
    await page.waitForSelector("#play-marks:not([aria-busy])");
    assert.match(await cell(page, R6C4).textContent(), /^[^2]+$/);
    await askWhy(page, shows);
    assert.notEqual(await page.textContent("#play-words"), taught);

    const trueDigit = command("sudoku solve", STUCK)[0];
    await cell(page, 0).press(`Shift+Digit${trueDigit}`);
    await page.click("#play-check");
    await shows("#play-status", "missing from your marks in row 1, column 1");
    await look("lost");
    await page.click("#play-apply");
    assert.match(await cell(page, 0).textContent(), RegExp(trueDigit));

    // Striking from a full list counts in a grid without other marks too, until the cell is bare.
    await page.click("#play-restart");
    for (const digit of "277") await cell(page, R6C4).press(`Shift+Digit${digit}`);
    await page.click("#play-check");
    await shows("#play-status", "missing from your marks in row 6, column 4");
    await page.click("#play-restart");
    for (const digit of "3883") await cell(page, 0).press(`Shift+Digit${digit}`);
    await page.click("#play-check");
    await shows("#play-status", "right so far");
  },
);

journey("typing from paper", { tab: "sudoku", only: "server" }, async ({ page, shows }) => {
  const typed = async () => (await shownDigits(page, "#own-grid")).replace(/\.+$/, "");
  const tap = (key) => page.click(`#own-pad [value="${key}"]`);
  await shows("#play-status", "blanks to go");
  await begin(page, "play", "own");
  for (const key of ["1", "2", "4", "Backspace", "3"]) await page.keyboard.press(key);
  assert.equal(await typed(), "123");
  for (const key of ["8", "Control+Z"]) await page.keyboard.press(key);
  await shows("#play-status", "3 clues so far");
  for (const key of ["0", "9", "Backspace", "5"]) await tap(key);
  assert.equal(await typed(), "123.5");
  await cell(page, 1, "#own-grid").click();
  await tap("Backspace");
  assert.equal(await typed(), "1.3.5");
  await paste(page, "7 0 8\r\n");
  await settles(typed, "17.85");

  await cell(page, 0, "#own-grid").click();
  await page.keyboard.type(`${PUZZLE.replace("5", ".").replace("3", ".")}77`);
  assert.equal((await shownDigits(page, "#own-grid")).at(-1), ".");
  await shows("#play-status", /several solutions: row \d, column \d/);
  await paste(page, STUCK);
  await settles(() => shownDigits(page), STUCK);
});

for (const [held, screen] of Object.entries({ upright: PHONE, sideways: SIDEWAYS })) {
  journey(
    `nothing moves under a finger, ${held}`,
    { tab: `sudoku?puzzle=${STUCK}`, only: "server", ...screen },
    async ({ page, shows, inView }) => {
      await shows("#play-status", "blanks to go");
      for (const part of ["#play-grid", "#play-pad", "#play-words"]) await inView(part);
      const fixed = "#play-grid, #play .tools > button";
      const before = await places(page, fixed);
      const [{ x, y }] = await places(page, "#play-hint");
      for (const label of ["More", "Why", "Close", "Hint"]) {
        await page.touchscreen.tap(x + 10, y + 10);
        await shows("#play-hint", label);
        assert.deepEqual(await places(page, fixed), before);
      }
      assert.equal(await shownDigits(page), STUCK);
      await cell(page, 0).tap();
      await page.tap('#play-pad [value="8"]');
      assert.equal(await cell(page, 0).textContent(), "8");

      for (const [tab, board, status] of [
        ["slime", "#slime-board", "#slime-status"],
        ["sandwich", "#tray", "#tray-status"],
      ]) {
        await page.tap(`#tab-${tab}`);
        await shows(status, "Pick a");
        await inView(board);
      }
    },
  );
}

journey("the timer", { tab: "sudoku", only: "server" }, async ({ page, shows }) => {
  await shows("#play-clock", /0:0[1-9]/);
  await page.click("#play-clock");
  await page.reload();
  await shows("#play-clock", "Timer");
  await page.click("#play-clock");
  assert.notEqual(await page.textContent("#play-clock"), "0:00");
});

journey("a slow first puzzle", { tab: "messages", only: "server" }, async ({ page, shows }) => {
  const held = new Promise((resolve) => page.route("**/api/sudoku/puzzle?*", resolve));
  await page.click("#tab-sudoku");
  const dealing = await held;
  await shows("#play-status", "Loading");
  await page.click('#play-pad [value="5"]', { force: true });
  await page.keyboard.type("5");
  await dealing.continue();
  await shows("#play-status", "blanks to go");
});

journey(
  "a library that cannot be reached",
  { tab: "messages", only: "server" },
  async ({ page, shows }) => {
    await page.route("**/api/**", (route) => route.abort());
    for (const [tab, status, text] of [
      ["sudoku", "play", "blanks"],
      ["slime", "slime", "Pick a piece"],
      ["sandwich", "tray", "2 rows"],
    ]) {
      await page.click(`#tab-${tab}`);
      await shows(`#${status}-status-error`, "does not answer");
      await page.unroute("**/api/**");
      await page.click(`#${status}-status-error button`);
      await shows(`#${status}-status`, text);
      await page.route("**/api/**", (route) => route.abort());
    }
    await page.press("#tray", "f");
    await shows("#tray-status", "no answers");
    await page.goBack();
    await page.locator("#panel-slime").waitFor();
  },
);

journey(
  "a check that overtakes the reading of the game",
  { tab: `sudoku?puzzle=${PUZZLE}`, only: "server" },
  async ({ page, shows }) => {
    await shows("#play-status", "blanks to go");
    const held = new Promise((resolve) => page.route("**/api/sudoku/read?*", resolve));
    const blank = PUZZLE.indexOf(".");
    await cell(page, blank).click();
    await page.keyboard.type(SOLUTION[blank]);
    const reading = await held;
    await page.click("#play-check");
    await shows("#play-status", "right so far");
    await reading.continue();
    await page.locator("#play-status:not([aria-busy])").waitFor();
    assert.match(await page.textContent("#play-status"), /right so far/);
  },
);
