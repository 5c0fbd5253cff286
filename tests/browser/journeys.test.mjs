// One whole journey per tab, in headless Chromium, against the real server.
//
// GRIDWRIGHT names the binary and CHROMIUM the browser. With SCREENSHOTS set to a folder, pictures of
// each tab are left there: light and dark, wide and at phone width.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";

const binary = process.env.GRIDWRIGHT ?? "target/debug/gridwright";
let server, address, browser;

before(async () => {
  server = spawn(binary, ["serve", "--port", "0"], { stdio: ["ignore", "pipe", "ignore"] });
  address = `${(await once(server.stdout, "data"))[0]}`.trim();
  const executablePath = process.env.CHROMIUM ?? `${execFileSync("sh", ["-c", "command -v chromium"])}`.trim();
  browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
});

after(async () => {
  server.kill();
  await browser?.close();
});

/** Runs `steps` on a tab, and fails on any script error, policy violation or request elsewhere. */
function journey(tab, steps) {
  test(tab, async () => {
    const page = await browser.newPage({ viewport: { width: 1100, height: 760 } });
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("dialog", (dialog) => (faults.push("a script ran"), dialog.dismiss()));
    page.on("console", (line) => line.text().includes("Content Security Policy") && faults.push(line.text()));
    page.on("request", (request) => request.url().includes(address) || faults.push(request.url()));
    const shows = (selector, text) => page.locator(selector).filter({ hasText: text }).first().waitFor();
    const holds = (id, text) => page.waitForFunction(([id, text]) => document.getElementById(id).value.startsWith(text), [id, text]);
    await page.goto(address);
    await page.click(`#tab-${tab}`);
    await steps({ page, shows, holds, look: (name) => look(page, `${tab}-${name}`) });
    assert.deepEqual(faults, []);
    await page.close();
  });
}

/** Checks that the page fits a phone as it now stands, and takes the pictures. */
async function look(page, name) {
  for (const [colorScheme, width] of [["dark", 360], ["light", 360], ["dark", 1100], ["light", 1100]]) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 760 });
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), `${name} overflows`);
    const folder = process.env.SCREENSHOTS;
    if (folder) await page.screenshot({ path: `${folder}/${name}-${colorScheme}-${width}.png`, fullPage: true });
  }
}

async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(button)]);
  return readFileSync(await download.path(), "latin1");
}

journey("sudoku", async ({ page, shows, holds, look }) => {
  await holds("grid", "139245678 628137459");
  const number = await page.inputValue("#number");
  await page.fill("#word", "no1");
  await shows("#word-error", "1");
  assert.equal(await page.inputValue("#word"), "no1");
  await page.fill("#number", number);
  await holds("word", "sudoku");
  await page.fill("#word", "");
  await page.press("#grid", "End");
  await page.keyboard.type(" ");
  await holds("word", "sudoku");
  assert.equal(await page.locator(".error").count(), 0);

  const message = "<script>alert(1)</script> für dich";
  await page.fill("#message", message);
  await page.fill("#hide-passphrase", "open sesame");
  await page.press("#hide-passphrase", "Enter");
  await shows("#hidden-grids", "1 of");
  await page.fill("#title", "<script>alert(2)</script>");
  assert.ok((await downloaded(page, "#print-button")).startsWith("%PDF"));

  await page.click("#try-reveal");
  await page.keyboard.type("wrong\n");
  await shows("#reveal .error", "passphrase");
  await page.fill("#reveal-passphrase", "open sesame");
  await page.click("#reveal-button");
  await shows("#revealed", message);
  await look("revealed");

  await page.fill("#puzzles", "55" + ".".repeat(78));
  await shows("#puzzles-error", "80");
  await page.fill("#puzzles", "55" + ".".repeat(79));
  await shows("#read-grids", "2 clues clash");
  assert.equal(await page.locator("#read-grids .clash").count(), 2);
  await look("clash");
});

journey("slime", async ({ page, shows, look }) => {
  const square = (row, column) => page.locator("#slime-board .slime-cell").nth(9 * (row - 1) + column - 1);
  await shows("#slime-left", /^1$/);
  // A rook's capture leaves a slime on the square it came from.
  await square(1, 4).click();
  await square(1, 5).hover();
  assert.match(await page.locator("#slime-board .is-preview").getAttribute("aria-label"), /^Row 1, column 4/);
  await look("picked");
  await square(1, 5).click();
  await shows("#slime-count", /^1$/);
  await page.click("#slime-undo");
  await page.click("#slime-hint");
  await shows("#slime-status", "Hint: The knight on (2, 7) captures on (1, 5)");
  await square(2, 7).focus();
  for (const key of ["Enter", "ArrowUp", "ArrowLeft", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await shows("#slime-status", "clear after 1 action");

  await page.click("#slime-restart");
  await page.check("#slime-tools [value='.']");
  await square(2, 7).click();
  await shows("#slime-status", "knight");
  await shows("#slime-length", "–");
  await page.check("#slime-tools [value='']");

  await page.click("#panel-slime summary");
  await page.fill("#slime-text", "MMX");
  await shows("#slime-text-error", "Line 1");
  await page.click("#slime-generate");
  await page.locator("#slime-text-error").waitFor({ state: "detached" });
  await page.fill("#slime-text", readFileSync("examples/slime-3.txt", "utf8"));
  await page.waitForSelector("#slime-text:not([aria-busy])");
  await page.click("#panel-slime summary");
  await page.click("#slime-watch");
  await shows("#slime-verdict", /wins from here in \d+ actions/);
  assert.ok(Number(await page.textContent("#slime-bound")) <= Number(await page.textContent("#slime-length")));
  await page.keyboard.press("Home");
  for (let step = 0; step < 5; step++) await page.keyboard.press("ArrowRight");
  await look("planned");
  await page.keyboard.press("End");
  await shows("#slime-replay", "That was the last slime");
});

journey("sandwich", async ({ page, shows, holds, look }) => {
  await shows("#tray-status", "2 rows and 3 columns");
  await look("example");
  await page.click("#tray", { position: { x: 200, y: 200 } });
  await shows("#tray-status", "Row 2, column 2 is empty after 6 triangles");
  await shows("#tray-caption", "Step 6 of 6: the top left triangle of row 2, column 2");

  await page.click("#panel-sandwich summary");
  await page.fill("#tray-text", "2 2\nNZ\nZX");
  await shows("#tray-text-error", "Line 3, column 2");
  await page.fill("#tray-text", "2 2\nzz\nzn");
  await shows("#tray-status", "2 rows and 2 columns");
  await page.press("#tray", "f");
  await holds("tray-text", "2 2\nNZ\nZN");
  await shows("#tray-status", "Row 1, column 1 can never be emptied");
  await page.press("#tray", "Enter");
  await shows("#tray-status", "loop");
  await look("blocked");

  await page.click("#panel-sandwich summary");
  await page.click("#tray-generate");
  await shows("#tray-status", "10 rows and 12 columns");
  await look("generated");
  await page.click("#tray");
  await page.locator("#tray-step").fill("1");
  await look("order");

  await page.fill("#tray-rows", "401");
  await page.click("#tray-generate");
  await shows("#tray-generate-error", "400");
  await page.fill("#tray-rows", "400");
  await page.fill("#tray-cols", "400");
  await page.click("#tray-generate");
  await shows("#tray-status", "400 rows and 400 columns");
  await page.check("#tray-tools [value=flip]");
  await page.click("#tray");
  await shows("#tray-status", /Row 20\d, column 20\d/);
  await look("large");
  assert.ok((await downloaded(page, "#tray-save")).startsWith("\x89PNG"));
});
