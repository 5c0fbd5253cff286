import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { binary, command, site, staticHost } from "./hosts.mjs";
import { journey } from "./journey.mjs";
import { cell, settles, shownDigits, shownGame } from "./screen.mjs";

const PHOTO = "examples/photo.jpg";
const MOST_BYTES_OF_READER = 1_000_000;
const [READ] = JSON.parse(command(`sudoku scan --json ${PHOTO}`)).grids;
const CELLS = [...READ.clues].map((it, at) => (it === "." ? READ.entries[at] : it)).join("");

async function choose(page, button, files) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.click(button)]);
  await chooser.setFiles(files);
}

/** Pastes or drops a file. */
function hand(page, kind, bytes) {
  const send = ({ kind, bytes }) => {
    const data = new DataTransfer();
    data.items.add(new File([new Uint8Array(bytes)], "page.png"));
    const options = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
    document.body.dispatchEvent(new (kind === "drop" ? DragEvent : ClipboardEvent)(kind, options));
  };
  return page.evaluate(send, { kind, bytes: [...bytes] });
}

function printed(puzzles) {
  const flags = "sudoku print --paper a5 --out target/photographed.png --force".split(" ");
  execFileSync(binary, flags, { input: puzzles, stdio: "pipe" });
  return readFileSync("target/photographed.png");
}

journey("a photo becomes a game", { tab: "sudoku" }, async ({ page, shows, look }) => {
  await choose(page, "#play-photo", "Cargo.toml");
  await shows("#photo .error", "Cargo.toml: This is neither a JPEG nor a PNG");
  await page.keyboard.press("Escape");

  await choose(page, "#play-photo", PHOTO);
  await shows("#photo-status", "Compare 1 cell");
  assert.equal(await shownDigits(page, "#photo-grid"), CELLS);
  await look("photo");
  const doubt = 9 * (READ.doubtful[0].row - 1) + READ.doubtful[0].col - 1;
  assert.match(await cell(page, doubt, "#photo-grid").getAttribute("class"), /doubtful.* selected/);
  await page.keyboard.press("Enter");
  await shows("#photo-status", "No cell is in doubt");

  const clue = READ.clues.search(/\d/);
  await cell(page, clue, "#photo-grid").click();
  await page.keyboard.press(READ.clues.match(/\d/g)[1]);
  await shows("#photo-status", "no solution");
  assert.equal(await page.getAttribute("#photo-take", "aria-disabled"), "true");
  await page.click(`#photo-pad [value="${READ.clues[clue]}"]`);
  await shows("#photo-status", "exactly one solution");
  await page.click("#photo-take");
  const { clues, cells } = await shownGame(page);
  assert.deepEqual([clues, cells], [READ.clues, CELLS]);
  await page.click("#play-hint");
  await shows("#play-status", "wrong");
  await settles(() => page.$eval("#photo-picture", (canvas) => canvas.width), 0);
});

journey("photos give their message", { tab: "messages" }, async ({ page, shows, look }) => {
  const puzzles = command("sudoku hide --stars 2", "Meet me under the clock.").trim().split("\n");
  await hand(page, "drop", printed([puzzles[0], READ.clues, puzzles[1]].join("\n")));
  await shows("#photo-heading", "Grid 1 of 3");
  await page.click("#photo-next");
  await page.uncheck("#photo-wanted");
  await shows("#photo-take", "Add 2");
  await look("photo");
  await page.click("#photo-take");
  await hand(page, "paste", printed(puzzles.slice(2).join("\n")));
  await shows("#photo-heading", "Grid 1 of 2");
  await page.click("#photo-take");
  await page.click("#reveal-button");
  await shows("#revealed", "under the clock");
});

journey(
  "the reader is small, comes on first use, and then works without the host",
  { tab: "", only: "site" },
  async ({ page, shows }) => {
    const host = await staticHost();
    const readerFiles = () => [...host.served].filter((name) => name.startsWith("photos/"));
    try {
      await page.goto(`${host.address}#sudoku`);
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      assert.deepEqual(readerFiles(), []);
      await choose(page, "#play-photo", PHOTO);
      await shows("#photo-status", "exactly one solution");
      const isKept = async () => (await caches.match("photos/engine_bg.wasm")) !== undefined;
      await settles(() => page.evaluate(isKept), true);
    } finally {
      host.close();
    }
    const sizes = readerFiles().map((name) => gzipSync(readFileSync(`${site}/${name}`)).length);
    assert.ok(sizes.reduce((sum, size) => sum + size) < MOST_BYTES_OF_READER, `${sizes} bytes`);
    await page.reload();
    await choose(page, "#play-photo", PHOTO);
    await shows("#photo-status", "exactly one solution");
  },
);
