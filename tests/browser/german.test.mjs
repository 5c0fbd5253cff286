// The page in German, and the switch between languages.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { openFile, openTask, press, shownSource } from "./desk.mjs";
import { command, loadCatalogues } from "./hosts.mjs";
import { journey } from "./journey.mjs";
import { STUCK } from "./puzzles.mjs";
import { begin, cell, settles, square } from "./screen.mjs";

const GERMAN = { locale: "de-AT" };
/** They give away the library's English, and any that has no message. */
const ENGLISH_WORDS = /\b(the|and|of|is|to|with|your?|row|cell|not|has)\b/i;

const { catalogues } = await loadCatalogues();
const textsOf = (pattern) =>
  pattern.flatMap((it) => (it.variable ? Object.values(it.variants ?? {}).flatMap(textsOf) : it));
const wordsOf = (text) => text.match(/\p{L}{3,}/gu) ?? [];
const vocabularyOf = (language) =>
  new Set(Object.values(catalogues[language]).flatMap(textsOf).flatMap(wordsOf));
const german = vocabularyOf("de");
/** A statement has these in German too. */
const SHARED_WORDS = ["also", "was", "will", "all", "fast", "Name", "Test", "Tests", "Limit"];
const onlyEnglish = new Set(
  [...vocabularyOf("en")].filter((word) => !german.has(word) && !SHARED_WORDS.includes(word)),
);

/** Runs in the browser. Gives every text of the page, hidden or not, but for code and names. */
function allTexts() {
  const exempt = "noscript, script, pre, code, samp, svg, .cm-content, #language, #desk-tests td";
  const roots = [document, document.getElementById("source")?.shadowRoot ?? []].flat();
  const elements = roots.flatMap((root) => [...root.querySelectorAll(":not(style)")]);
  return elements.flatMap((element) => {
    if (element.closest(exempt)) return [];
    const isName = element.matches("[id$=-family] option");
    const own = [...element.childNodes].filter((node) => node instanceof Text && !isName);
    const title = element.closest(".strip") ? "" : element.title;
    return [...own.map(({ data }) => data), element.ariaLabel, element.placeholder, title];
  });
}

async function findsNoEnglish(page) {
  const isEnglish = (text) =>
    ENGLISH_WORDS.test(text) || wordsOf(text).some((word) => onlyEnglish.has(word));
  await settles(async () => (await page.evaluate(allTexts)).filter(Boolean).filter(isEnglish), []);
  assert.equal(await page.getAttribute("html", "lang"), "de");
}

journey(
  "a German browser gets every tab in German",
  { tab: `sudoku?puzzle=${STUCK}`, only: "server", ...GERMAN },
  async ({ page, shows, look }) => {
    const check = async (screen) => {
      await findsNoEnglish(page);
      await look(`de-${screen}`);
    };
    await shows("#play-stars", /\d,\d/);
    for (const label of ["Mehr", "Warum", "Ende"]) {
      await page.click("#play-hint");
      await shows("#play-hint", label);
    }
    await check("hint");
    await page.click("#play-list");
    await shows("#list", /\d\d\.\d\d\.\d{4}/);
    await page.keyboard.press("Escape");
    await page.click("#play-new");
    await page.fill("#play-text", "123");
    await page.click("#play-load");
    await page.waitForSelector("#play-text-error");
    await check("new-game");
    await page.keyboard.press("Escape");

    await page.click("#tab-messages");
    await page.click("#hide-button");
    await page.click("#try-reveal");
    await page.click("#reveal-button");
    await shows("#revealed", "Wir treffen uns am Turm.");
    await check("messages");

    await page.click("#tab-slime");
    await shows("#slime-status", "Wähle eine Figur");
    await page.click("#slime-watch");
    await shows("#slime-verdict", "Der Planer gewinnt");
    await check("slime");

    await page.click("#tab-sandwich");
    await begin(page, "tray", "example");
    await shows("#tray-status", "Wähle ein Feld");
    await page.locator("#tray").press("Enter");
    await shows("#tray-status", "Das Feld in Zeile 1, Spalte 1");
    await check("sandwich");

    await page.click("#tab-start");
    await check("door");
  },
);

journey(
  "the switch keeps all work, and leaves no English",
  { tab: "slime" },
  async ({ page, shows }) => {
    const stored = () => page.evaluate(() => ({ ...localStorage }));
    await shows("#slime-status", "Pick a piece");
    await page.click("#slime-hint");
    await shows("#slime-status", "Hint:");
    const [from, to] = (await page.textContent("#slime-status")).matchAll(/(\d+)\D+(\d+)/g);
    await square(page, Number(from[1]), Number(from[2])).click();
    await square(page, Number(to[1]), Number(to[2])).click();
    await shows("#slime-count", "1");
    await page.click("#tab-sandwich");
    await shows("#tray-status", "Pick a cell");
    await page.evaluate((puzzle) => location.assign(`#sudoku?puzzle=${puzzle}`), STUCK);
    await shows("#play-stars", /\d\.\d/);
    await cell(page, 0).click();
    await page.keyboard.press("h");
    await shows("#play-hint", "More");
    await page.click("#tab-messages");
    await page.fill("#message", "<b>{ $psst }</b>");
    await page.fill("#hide-passphrase", "sesame");
    await shows("#word-note", "Change any");
    await page.fill("#word", "n0");
    await page.waitForSelector("#word-error");
    const before = await stored();

    await page.selectOption("#language", "de");
    await shows("#word-error", /\S/);
    await findsNoEnglish(page);
    assert.equal(await page.inputValue("#message"), "<b>{ $psst }</b>");
    assert.equal(await page.inputValue("#hide-passphrase"), "sesame");
    assert.equal(await page.inputValue("#word"), "n0");
    assert.deepEqual(await stored(), { ...before, "gridwright 2 language": "de" });

    await page.reload();
    await page.click("#tab-slime");
    await shows("#slime-status", /^Der (Turm|Springer) auf/);
    await shows("#slime-origin", "Beispiel der Aufgabe.");
  },
);

journey(
  "a task is judged in German, and a photo is refused in it",
  { tab: "", only: "site" },
  async ({ page, shows, look }) => {
    const source = "print(7)";
    await openTask(page, "sandwich");
    await page.check("[name=solve-part][value=hints]");
    await page.click("#solve-hint");
    await shows("#solve-hint-list", "Hint 1 of");
    await openFile(page, "mein.py", source);

    await page.selectOption("#language", "de");
    await shows("#solve-hint-list", "Tipp 1 von");
    await shows("#desk-examples", "Beispiel 1");
    assert.equal(await shownSource(page), source);
    await page.check("[name=solve-part][value=statement]");
    assert.match((await press(page, "run")).text, /Falsche Antwort/);
    await page.locator("#source .cm-content").press("Control+f");
    await shows("#source .cm-search", "alle ersetzen");
    await findsNoEnglish(page);
    await page.locator("#source .cm-search [name=close]").click();
    await look("de-verdict");

    await page.click("#tab-sudoku");
    const chooser = page.waitForEvent("filechooser");
    await page.click("#play-photo");
    await (
      await chooser
    ).setFiles({ name: "a.png", mimeType: "image/png", buffer: Buffer.from("?") });
    await shows("#photo .error", "a.png: ");
    await findsNoEnglish(page);
  },
);

journey(
  "a replay's page follows --lang",
  { tab: "", only: "server" },
  async ({ page, shows, t }) => {
    const folder = mkdtempSync(`${tmpdir()}/replay-`);
    t.after(() => rmSync(folder, { recursive: true }));
    const board = "examples/slime-3.txt";
    const plan = command(`slime plan --time 0 ${board}`);
    command(`slime replay ${board} - --lang de --out ${folder}/replay.html`, plan);
    const body = readFileSync(`${folder}/replay.html`);
    await page.route("**/replay.html", (route) =>
      route.fulfill({ body, contentType: "text/html" }),
    );
    await page.goto(new URL("replay.html", page.url()).href);
    await page.click(".slime-next");
    await shows(".slime-count", "Schritt 1 von");
    assert.equal(await page.title(), "Schleimschach: Wiedergabe");
    await findsNoEnglish(page);
  },
);
