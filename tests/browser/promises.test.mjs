// Work that the page has stored, and links that it has made, must open whole in every format.
//
// The files in tests/promises/ were taken from the page in a browser, and never change.
// page-storage*.json are its local storage, byte for byte. page-links*.json have each link beside
// what the page showed when it made the link.

import LinkifyIt from "linkify-it";
import { marked } from "marked";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { openTask, shownSource } from "./desk.mjs";
import { command } from "./hosts.mjs";
import { journey } from "./journey.mjs";
import { PUZZLE } from "./puzzles.mjs";
import { listed, openListed, settles, shownBoard, shownGame, shownPuzzles } from "./screen.mjs";

const pinned = (name) => JSON.parse(readFileSync(`tests/promises/${name}.json`, "utf8"));
const storage = pinned("page-storage");

/**
 * Undoes the stored timeline `name` down to its first state, and redoes it up to its last.
 * At each state, `read()` must give `expected(state)`.
 */
async function retrace(page, name, { length, read, expected }) {
  const { states } = JSON.parse(storage[`gridwright ${name}`]);
  assert.equal(states.length, length);
  await settles(read, expected(states.at(-1)));
  // The second visit reads what the first has migrated.
  await page.reload();
  await settles(read, expected(states.at(-1)));
  assert.equal(await page.evaluate((name) => localStorage[`gridwright ${name}`], name), undefined);
  for (const [button, way] of [
    [`#${name}-undo`, states.toReversed()],
    [`#${name}-redo`, states],
  ]) {
    for (const state of way.slice(1)) {
      await page.click(button);
      await settles(read, expected(state));
    }
    assert.equal(await page.getAttribute(button, "aria-disabled"), "true");
  }
}

journey("a stored Sudoku opens", { tab: "sudoku", storage }, async ({ page, shows }) => {
  await shows("#play-status", "to go");
  const { clues, cells, marks } = await shownGame(page);
  assert.equal(clues, PUZZLE);
  assert.equal(cells, `${command("sudoku solve", PUZZLE)[0]}${PUZZLE.slice(1, -1)}7`);
  assert.equal(marks[1], "167");
  await retrace(page, "play", {
    length: 13,
    read: () => shownGame(page),
    expected: ({ clues, cells, notes, isSetUp }) => {
      const marks = notes.map((marks, cell) => (cells[cell] === "." ? marks : ""));
      return { clues, cells, marks, isSetUp };
    },
  });
});

journey("stored messages open", { tab: "messages", storage }, async ({ page, shows, holds }) => {
  const [, older, newer] = JSON.parse(storage["gridwright hide"]).states;
  await settles(() => shownPuzzles(page, "#hidden-grids"), newer.text);
  assert.deepEqual(await listed(page, "hide"), ["5 puzzles", "4 puzzles"]);
  await openListed(page, "hide", 1);
  assert.equal(await shownPuzzles(page, "#hidden-grids"), older.text);
  await retrace(page, "reveal", {
    length: 7,
    read: () => page.inputValue("#puzzles"),
    expected: ({ text }) => text,
  });
  await page.fill("#reveal-passphrase", "open sesame");
  await page.click("#reveal-button");
  await shows("#revealed", "At dawn");
  assert.equal(await shownPuzzles(page, "#read-grids"), await page.inputValue("#puzzles"));

  await holds("word", "dusk");
  await retrace(page, "word", {
    length: 4,
    read: async () => {
      await page.waitForSelector("#number:not([aria-busy])");
      return page.inputValue("#number");
    },
    expected: ({ number }) => number,
  });
  for (let edit = 0; edit < 2; edit++) await page.click("#word-undo");
  await holds("word", "dawn");
  await holds("grid", "372485961");
});

journey("a stored slime game opens", { tab: "slime", storage }, async ({ page, shows }) => {
  await shows("#slime-count", /^3$/);
  assert.equal(await page.locator("#slime-board .is-moved").count(), 2);
  await retrace(page, "slime", {
    length: 7,
    read: async () => ({
      start: await page.inputValue("#slime-text"),
      origin: await page.textContent("#slime-origin"),
      played: Number(await page.textContent("#slime-count")),
      board: await shownBoard(page),
    }),
    expected: ({ text, origin, played, last }) => {
      const rows = last[0]?.rows ?? text.split("\n");
      return { start: text, origin, played, board: rows.join("") };
    },
  });
});

journey("a stored tray opens", { tab: "sandwich", storage }, async ({ page, shows }) => {
  await shows("#tray-status", "3 rows and 5 columns");
  await retrace(page, "tray", {
    length: 5,
    read: async () => ({
      text: await page.inputValue("#tray-text"),
      origin: await page.textContent("#tray-origin"),
      isSolved: await page.isEnabled("#tray-save"),
    }),
    expected: ({ text, origin }) => ({ text, origin, isSolved: !text.includes("X") }),
  });
});

journey(
  "stored programs open",
  { tab: "solve-slime", only: "site", storage: pinned("page-storage-sources") },
  async ({ page }) => {
    await openTask(page, "slime");
    assert.equal(await page.inputValue("#solve-scoring"), "steps");
    assert.equal(await page.inputValue("#source-language"), "python");
    assert.equal(await shownSource(page), 'print("WuJie")\n# Größe');
    await page.click("#source-redo");
    assert.equal(await shownSource(page), 'print("WuJie")\n# Größe\n');
    for (let edit = 0; edit < 2; edit++) await page.click("#source-undo");
    assert.equal(await shownSource(page), 'print("WuJie")\n');
    assert.deepEqual(await listed(page, "source"), ["zoë.py", "C++"]);
    await openTask(page, "sandwich");
    assert.equal(await shownSource(page), "int main() {}\n");
  },
);

/** For each tab, what a link has opened there. */
const OPENED = {
  sudoku: async (page) => (await shownGame(page)).clues,
  slime: shownBoard,
  sandwich: async (page) => (await page.inputValue("#tray-text")).trim(),
};
const LINK_CONTROLS = { sudoku: "play", slime: "slime", sandwich: "tray" };

/** The addresses that chat programs make of a link in a text. */
function detected(text) {
  const byLinkify = new LinkifyIt().match(text)?.[0].url;
  const byMarked = marked.lexer(text)[0].tokens.find(({ type }) => type === "link")?.href;
  return [byLinkify, byMarked];
}

const newLinks = pinned("page-links-2");

for (const [format, links] of [pinned("page-links"), newLinks].entries()) {
  journey(`links of format ${format + 1} open`, { tab: "messages" }, async ({ page }) => {
    for (const { link, opens } of links) {
      const [tab] = link.slice(1).split("?");
      await page.goto(new URL(link, page.url()).href);
      await settles(() => OPENED[tab](page), opens);
      // The button works once the library has accepted the work, and gives today's link to it.
      await page.click(`#${LINK_CONTROLS[tab]}-share`);
      const made = await page.inputValue(`#${LINK_CONTROLS[tab]}-link`);
      assert.equal(new URL(made).hash, newLinks.find((it) => it.opens === opens).link);
      const published = `https://example.org/gridwright/${new URL(made).hash}`;
      for (const address of [made, published]) {
        for (const text of [address, `Try ${address}.`, `Try this (${address}), will you?`]) {
          assert.deepEqual(detected(text), [address, address]);
        }
      }
    }
  });
}
