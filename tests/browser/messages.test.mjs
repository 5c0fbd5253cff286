import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { command } from "./hosts.mjs";
import { PHONE, journey } from "./journey.mjs";
import { cell, openListed, paste, settles, shownPuzzles } from "./screen.mjs";
import { PUZZLE, STUCK } from "./puzzles.mjs";

journey("words and numbers", { tab: "messages" }, async ({ page, shows, holds }) => {
  await holds("grid", "139245678 628137459");
  const number = await page.inputValue("#number");
  await page.fill("#word", "no1");
  await shows("#word-error", "“1”");
  assert.deepEqual([await page.inputValue("#word"), await page.inputValue("#number")], ["no1", ""]);
  await page.fill("#number", number);
  await holds("word", "sudoku");
  await page.fill("#word", "dawn");
  await holds("grid", "372485961");
  await page.reload();
  await holds("word", "dawn");
  await page.click("#word-undo");
  await holds("word", "sudoku");
});

journey(
  "a sealed message",
  { tab: "messages" },
  async ({ page, shows, holds, downloaded, look }) => {
    const message = "<script>alert(1)</script> für dich";
    await page.fill("#message", "x".repeat(2 ** 20));
    await page.click("#hide-button");
    await shows("#message-error", "2048 bytes");
    await page.fill("#message", message);
    await page.fill("#hide-passphrase", "open sesame");
    await page.press("#hide-passphrase", "Enter");
    await shows("#hide-again-error", "once more");
    await page.check("#hide-show");
    assert.equal(await page.getAttribute("#hide-passphrase", "type"), "text");
    await page.fill("#hide-again", "open sesame");
    await page.click("#hide-button");
    await shows("#hidden-grids", "8 of 8");
    await page.fill("#title", "<script>alert(2)</script>");
    assert.ok((await downloaded("#print-button")).startsWith("%PDF"));

    await page.fill("#puzzles", "half typed");
    await shows("#puzzles-error", "");
    await page.click("#try-reveal");
    await page.keyboard.type("wrong\n");
    await shows("#reveal .error", "passphrase");
    await page.fill("#reveal-passphrase", "open sesame");
    await page.click("#reveal-button");
    await shows("#revealed", message);
    await look("revealed");
    writeFileSync("target/passphrase.txt", "open sesame");
    assert.equal(
      command(
        "sudoku reveal --passphrase-file target/passphrase.txt",
        await page.inputValue("#puzzles"),
      ),
      message,
    );
    assert.doesNotMatch(
      await page.evaluate(() => JSON.stringify([localStorage, sessionStorage, location.href])),
      /sesame|dich/,
    );

    await page.reload();
    await shows("#hide-status", "Made earlier");
    await openListed(page, "reveal", 1);
    await holds("puzzles", "half typed");
    await page.fill(
      "#puzzles",
      command("sudoku hide --passphrase-file target/passphrase.txt", "y".repeat(1200)),
    );
    await shows("#read-grids", "138 of 138: one solution");
    await page.fill("#reveal-passphrase", "open sesame");
    await page.click("#reveal-button");
    await shows("#revealed", "y".repeat(1200));
  },
);

journey("printed puzzles typed with a slip", { tab: "messages" }, async ({ page, shows, look }) => {
  const [first, second] = command("sudoku hide --stars 1", "psst").split("\n");
  await page.locator("#reveal-grid button").first().click();
  await page.keyboard.type(first);
  await shows("#reveal-status", "exactly one solution");
  await page.keyboard.press("Enter");
  await page.keyboard.type(second.replace(/\d/, (digit) => (digit % 9) + 1));
  await shows("#reveal-status", "no solution");
  await page.click("#reveal-button");
  await shows("#revealed", "psst");
  await shows("#reveal-slip", `should be ${second.match(/\d/)}`);
  assert.match(
    await page.getAttribute("#reveal-grid .wrong", "aria-label"),
    RegExp(`column ${(second.search(/\d/) % 9) + 1}`),
  );
  await look("slip");
});

journey("a message on a phone", { tab: "messages", ...PHONE }, async ({ page, shows, inView }) => {
  await page.tap("#hide-button");
  await shows("#hide-status", "4 puzzles");
  await inView("#hide-status");
  await page.tap("#try-reveal");
  await page.tap("#reveal-button");
  await shows("#revealed", "under the clock");
  await inView("#revealed");
});

journey("puzzles in a row", { tab: "messages", only: "server" }, async ({ page, shows }) => {
  const EMPTY = ".".repeat(81);
  const has = (...puzzles) => settles(() => shownPuzzles(page, "#read-grids"), puzzles.join("\n"));
  await cell(page, 0, "#reveal-grid").click();
  await page.keyboard.type(`${PUZZLE}7`);
  const seven = `7${EMPTY.slice(1)}`;
  await has(PUZZLE, seven);
  await page.dblclick("#reveal-next");
  await has(PUZZLE, seven, EMPTY);
  await shows("#read-grids", "3 of 3: empty");
  await paste(page, STUCK);
  await has(PUZZLE, seven, STUCK);
  await page.click("#reveal-earlier");
  await page.click("#reveal-insert");
  await has(PUZZLE, EMPTY, STUCK, seven);
  await page.click("#reveal-button");
  await shows("#reveal .error", "Puzzle 2 is empty");
  await page.click("#reveal-remove");
  await page.click("#reveal-later");
  await has(PUZZLE, seven, STUCK);

  // Each puzzle with its solution below it, and no line end after the last.
  const made = command("sudoku hide --stars 1", "psst").trim().split("\n");
  const lines = made.flatMap((puzzle) => [puzzle, command("sudoku solve", puzzle).trim()]);
  await page.fill("#puzzles", lines.join("\n"));
  await has(...made);
  await page.click("#reveal-button");
  await shows("#revealed", "psst");
  await page.click("#reveal-earlier");
  await page.click("#reveal-button");
  await shows("#reveal .error", /order|swapped/);
});

journey(
  "a wrong passphrase is named before the search for a slip",
  { tab: "messages", only: "server" },
  async ({ page, shows }) => {
    await page.fill("#message", "psst");
    for (const id of ["#hide-passphrase", "#hide-again"]) await page.fill(id, "open sesame");
    await page.click("#hide-button");
    await page.click("#try-reveal");
    await page.route("**/api/sudoku/reveal?*", (route) => {
      if (route.request().postDataJSON().search === false) route.continue();
    });
    await page.keyboard.type("wrong\n");
    await shows("#reveal-slip", /passphrase.*Looking for a mistyped clue/);
    await page.click(".toast .stop");
    assert.equal(await page.textContent("#reveal-slip"), "");
  },
);

journey("a message with spares, day by day", { tab: "messages" }, async ({ page, shows, look }) => {
  await page.fill("#hide-spare", "253");
  await page.click("#hide-button");
  await shows("#hide-spare-error", "252 spares");
  await page.fill("#hide-spare", "3");
  await page.click("#hide-button");
  await shows("#hide-status", "7 puzzles. A reader needs any 4 of them");
  await look("spares made");

  const days = command("sudoku hide --stars 2 --spare 3", "Meet me under the clock.").split("\n");
  await settles(() => shownPuzzles(page, "#hidden-grids"), days.join("\n").trim());
  await page.fill("#puzzles", days[5]);
  await shows("#reveal-progress", "If this is a message with spares, you have 1 of the 4");
  await page.fill("#puzzles", [days[5], PUZZLE, days[0], days[5], days[6]].join("\n"));
  await shows("#reveal-progress", "3 of the 4 puzzles that it takes, and need any 1 more");
  await shows("#read-grids", "2 of 5: left out");
  assert.equal(await page.$eval("#reveal-bar", (bar) => bar.position), 0.75);
  await page.click("#reveal-button");
  await shows("#reveal .error", "1 more puzzle is needed");
  await look("spares lacking");

  await page.click("#reveal-next");
  await page.keyboard.type(days[2]);
  await shows("#reveal-progress", "a whole message");
  await page.click("#reveal-button");
  await shows("#revealed", "under the clock");
  await page.click("#reveal-new");
  await settles(() => page.textContent("#reveal-progress"), "");
});
