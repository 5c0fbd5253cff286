// The front door, reading a task, and the pupil's sources.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { openFile, openTask, shownSource } from "./desk.mjs";
import { journey } from "./journey.mjs";
import { listed, settles, shownBoard } from "./screen.mjs";

journey(
  "the front door leads to a task",
  { tab: "start" },
  async ({ page, shows, holds, look }) => {
    await shows("#door", "Solve a task");
    await look("door");
    await page.focus("#door-slime");
    await page.keyboard.press("Enter");
    await shows("#solve-statement", "A board has 10 rows");
    assert.ok(await page.$eval("#solve-statement img", (image) => image.decode().then(() => true)));
    assert.doesNotMatch(await page.textContent("#solve"), /very last capture|key observation/);

    await page.check("[name=solve-part][value=hints]");
    await page.click("#solve-hint");
    await shows("#solve-hints", "very last capture");
    assert.equal(await page.locator("#solve-hint-list > li").count(), 1);
    await page.check("[name=solve-part][value=editorial]");
    await page.click("#solve-reveal");
    await shows("#solve-editorial", "sweep.py, for all points");
    await page.click("#solve-editorial a");
    assert.match(page.url(), /#solve-slime$/);

    await page.check("[name=solve-part][value=statement]");
    await page.selectOption("#solve-scoring", "steps");
    await shows("#solve-statement", "Subtask 5");
    await page.click(".example a");
    await settles(
      () => shownBoard(page),
      readFileSync("examples/slime.txt", "utf8").replace(/\s/g, ""),
    );
    await page.goBack();
    await page.click("#tab-start");
    await page.click("#door-sandwich");
    await shows("#solve-statement", "A tray has R rows");
    assert.equal(await page.locator("#solve-hint-list > li").count(), 0);
    await page.click(".example a");
    await holds("tray-text", "2 3\nNZN");
    await page.goto(new URL("#messages?word=dawn", page.url()).href);
    await holds("grid", "372485961");
  },
);

journey(
  "without compilers the page says how to judge",
  { tab: "solve-sandwich", only: "server" },
  async ({ page, shows, look }) => {
    await shows("#no-desk", "gridwright judge sandwich sandwich.cpp");
    await shows("#solve-statement", "Example 3");
    await look("statement");
    await page.check("[name=solve-part][value=editorial]");
    await page.click("#solve-reveal");
    await shows("#solve-editorial", "Our programs");
    await look("editorial");
  },
);

journey(
  "a source is never lost",
  { tab: "solve-slime", only: "site" },
  async ({ page, shows, downloaded }) => {
    await shows("#desk-download", /fetches \d+ MB for C\+\+/);
    await page.selectOption("#source-language", "python");
    await page.click("#source .cm-content");
    await page.keyboard.press("Control+A");
    await page.keyboard.insertText("print('WuJie')");
    await page.keyboard.press("Control+A");
    await page.keyboard.press("Delete");
    await page.reload();
    await openTask(page, "slime");
    await page.click("#source .cm-content");
    await page.keyboard.press("Control+Z");
    assert.equal(await shownSource(page), "print('WuJie')");
    await page.keyboard.press("Escape");
    await page.keyboard.press("Tab");
    assert.equal(await page.evaluate(() => document.activeElement.id), "desk-examples");

    await openFile(page, "Mine.CPP", Buffer.from("\ufeff// Größe\r\nint main() {}", "utf16le"));
    assert.equal(await shownSource(page), "// Größe\nint main() {}");
    await openFile(page, "Main.java", "class Main {}");
    await shows("#desk .error", "takes C++");
    assert.deepEqual(await listed(page, "source"), ["Mine.CPP", "Python", "C++"]);
    await openTask(page, "sudoku");
    assert.match(await shownSource(page), /mode/);
    await openTask(page, "slime");
    await page.selectOption("#source-language", "python");
    assert.equal(await downloaded("#source-save"), "print('WuJie')");
  },
);
