// What only the static site does.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import puppeteer from "puppeteer-core";
import { command, program, site, staticHost } from "./hosts.mjs";
import { journey } from "./journey.mjs";
import { settles } from "./screen.mjs";

const MOST_BYTES_OF_FIRST_VISIT = 1_000_000;

journey(
  "a small first visit, and a second without the host",
  { tab: "", only: "site" },
  async ({ page, shows, downloaded, t }) => {
    const host = await staticHost();
    try {
      await page.goto(host.address);
      await shows("#door", "Solve a task");
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      let bytes = 0;
      for (const name of host.served) bytes += gzipSync(readFileSync(`${site}/${name}`)).length;
      assert.ok(bytes < MOST_BYTES_OF_FIRST_VISIT, `${bytes} bytes`);
      t.diagnostic(`the first visit takes ${bytes} bytes`);
      await page.click("#tab-messages");
      const isKept = async (engine) => Boolean(await caches.match(`${engine}/engine_bg.wasm`));
      for (const engine of ["pictures", "tasks"]) {
        await settles(() => page.evaluate(isKept, engine), true);
      }
    } finally {
      host.close();
    }
    await page.reload();
    await page.click("#hide-button");
    assert.ok((await downloaded("#print-button")).startsWith("%PDF"));
    await page.click("#tab-slime");
    await shows("#slime-status", "Pick a piece");
    await page.selectOption("#language", "de");
    await page.reload();
    await shows("#slime-status", "Wähle eine Figur");
  },
);

journey("a returning visitor gets a new version", { tab: "", only: "site" }, async ({ page }) => {
  let isNew = false;
  const host = await staticHost((name, body) => {
    if (!isNew || !/\.(html|js)$/.test(name)) return body;
    return `${body}`.replace("<title>", "<title>New ").replace('version: "', 'version: "new ');
  });
  try {
    await page.goto(host.address);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    isNew = true;
    await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
    const isWaiting = async () => (await navigator.serviceWorker.ready).waiting !== null;
    await settles(() => page.evaluate(isWaiting), true);
    const titleOnReturn = async () => {
      await page.goto("about:blank");
      await page.goto(host.address);
      return page.title();
    };
    await settles(titleOnReturn, "New Gridwright");
  } finally {
    host.close();
  }
});

journey(
  "long work can be cancelled",
  { tab: "messages", only: "site" },
  async ({ page, shows, holds }) => {
    await page.click("#tab-slime");
    await shows("#slime-status", "Pick a piece");
    await page.click("#panel-slime summary");
    await page.fill("#slime-text", readFileSync("examples/slime-3.txt", "utf8"));
    await page.waitForSelector("#slime-status:not([aria-busy])");
    // The click is made in the page, since the search lasts only a second.
    await page.evaluate(() => {
      const observer = new MutationObserver(() => document.querySelector(".stop")?.click());
      observer.observe(document.body, { childList: true, subtree: true });
    });
    await page.click("#slime-watch");
    await page.waitForSelector("#slime-watch:not([aria-busy])");
    assert.ok(await page.isHidden("#slime-solution"));
    await page.click("#tab-messages");
    await page.fill("#word", "dawn");
    await holds("grid", "372485961");
  },
);

test("Firefox plays, hides and reveals", { timeout: 180_000 }, async (t) => {
  const host = await staticHost();
  t.after(host.close);
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? program("firefox-esr"),
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  const shows = async (id, text) => {
    while (!(await page.$eval(id, (element) => element.textContent)).includes(text)) {
      t.signal.throwIfAborted();
      await new Promise((done) => setTimeout(done, 50));
    }
  };
  const click = (id) => page.$eval(id, (element) => element.click());
  await page.goto(`${host.address}#sudoku`);
  await shows("#play-status", "blanks to go");
  await click("#play-hint");
  await shows("#play-status", "Look at");
  await click("#tab-slime");
  await shows("#slime-status", "Pick a piece");
  await click("#tab-sandwich");
  await shows("#tray-status", "2 rows");
  await click("#tab-messages");
  await click("#hide-button");
  await shows("#hide-status", "4 puzzles");
  await click("#try-reveal");
  await click("#reveal-button");
  await shows("#revealed", "under the clock");
  assert.equal(
    command("sudoku reveal", await page.$eval("#puzzles", (field) => field.value)),
    "Meet me under the clock.",
  );
  assert.deepEqual(faults, []);
});
