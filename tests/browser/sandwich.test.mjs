import assert from "node:assert/strict";
import { command } from "./hosts.mjs";
import { PHONE, journey } from "./journey.mjs";
import { begin, places } from "./screen.mjs";

journey("sandwich trays", { tab: "sandwich" }, async ({ page, shows, holds, downloaded, look }) => {
  await shows("#tray-status", "2 rows and 3 columns");
  await page.click("#tray", { position: { x: 240, y: 320 } });
  await shows("#tray-status", "Row 2, column 2 is empty after 6 triangles");
  await shows("#tray-caption", "Step 6 of 6: the top left triangle of row 2, column 2");

  await page.click("#panel-sandwich summary");
  await page.fill("#tray-text", "2 2\nNZ\nZX");
  await shows("#tray-text-error", "Line 3, column 2");
  await page.press("#tray", "f");
  await page.reload();
  await shows("#tray-text-error", "Line 3, column 2");
  await page.fill("#tray-text", "2 2\nzz\nzn");
  await shows("#tray-status", "2 rows and 2 columns");
  await page.press("#tray", "f");
  await holds("tray-text", "2 2\nNZ\nZN");
  await page.click("#panel-sandwich summary");
  await shows("#tray-status", "Row 1, column 1 can never be emptied");
  await page.press("#tray", "Enter");
  await shows("#tray-status", "loop");
  await page.press("#tray-step", "End");
  await shows("#tray-caption", "The second trail is back at");
  await look("blocked");

  await page.fill("#tray-row", "9");
  await page.click("#tray-go");
  await shows("#tray-row-error", "from 1 to 2");
  await page.click("#tray-new");
  await look("new");
  await page.fill("#tray-seed", "7");
  await page.click("#tray-generate");
  await shows("#tray-origin", "Family grown, seed 7");
  await holds("tray-text", command("gen sandwich --family grown --seed 7 --rows 10 --cols 12"));
  await shows("#tray-status", "10 rows");
  assert.equal(await page.locator("#tray-row-error").count(), 0);
  await look("generated");
  await page.click("#tray");
  await page.locator("#tray-step").fill("1");
  await look("order");
  await page.click("#tray-share");
  const link = await page.inputValue("#tray-link");
  const text = await page.inputValue("#tray-text");

  await page.click("#tray-new");
  for (const rows of ["401", "1.5", "0"]) {
    await page.fill("#tray-rows", rows);
    await page.click("#tray-generate");
    await shows("#tray-rows-error", "whole number from 1 to 400");
  }
  await page.fill("#tray-rows", "400");
  await page.fill("#tray-cols", "400");
  await page.click("#tray-generate");
  await shows("#tray-status", "400 rows and 400 columns");
  assert.equal(await page.locator(".error:visible").count(), 0);
  await shows("#tray-zoom-note", "Zoom in");
  await page.fill("#tray-row", "300");
  await page.fill("#tray-col", "120");
  await page.click("#tray-go");
  await shows("#tray-status", "Row 300, column 120");
  await shows("#tray-row-numbers", "300");
  await shows("#tray-column-numbers", "120");
  await look("large");

  // A drag by three cells of 40 pixels, and a zoom about the pointer, keep their place.
  await page.check("#tray-tools [value=flip]");
  await page.click("#tray-go");
  const box = await page.locator("#tray").boundingBox();
  const x = box.x + box.width / 2;
  const y = box.y + box.height / 2;
  await page.mouse.move(x - 120, y);
  await page.mouse.down();
  await page.mouse.move(x + 100, y, { steps: 3 });
  await page.mouse.up();
  await page.mouse.wheel(0, 300);
  await page.mouse.click(x + 100, y);
  await shows("#tray-status", "Row 300, column 117");
  assert.ok((await downloaded("#tray-save")).startsWith("\x89PNG"));
  await page.goto(link);
  await holds("tray-text", text.trim());
});

journey("a tray on a phone", { tab: "sandwich", ...PHONE }, async ({ page, shows, inView }) => {
  await shows("#tray-status", "2 rows");
  const before = await places(page, "#tray-stage .tools");
  await begin(page, "tray", "generate");
  await shows("#tray-status", "10 rows");
  assert.deepEqual(await places(page, "#tray-stage .tools"), before);
  await inView("#tray");
  await page.tap("#tray");
  await shows("#tray-status", "is empty after");
  await inView("#tray-status");
});

journey(
  "a tray that is still being solved",
  { tab: "sandwich", only: "server" },
  async ({ page, shows }) => {
    await shows("#tray-status", "2 rows");
    const held = new Promise((resolve) => page.route("**/api/sandwich/solve?*", resolve));
    await page.evaluate(() => location.assign("#sandwich?rows=1&cols=1&cuts=0"));
    const solving = await held;
    assert.equal(await page.getAttribute("#tray-share", "aria-disabled"), "true");
    await solving.continue();
    await page.click("#tray-share");
    assert.match(await page.inputValue("#tray-link"), /rows=1&cols=1&cuts=0$/);
  },
);

journey(
  "a narrow tray, and one without cells",
  { tab: "sandwich?rows=12&cols=1&cuts=000", only: "server" },
  async ({ page, shows, holds }) => {
    await shows("#tray-status", "12 rows");
    await page.check("#tray-tools [value=flip]");
    await page.click("#tray", { position: { x: 20, y: 20 } });
    assert.equal(await page.getAttribute("#tray-undo", "aria-disabled"), "true");
    await page.click("#tray", { position: { x: 245, y: 20 } });
    await holds("tray-text", "12 1\nZ\nN");
    await page.click("#panel-sandwich summary");
    await page.fill("#tray-text", "0 0");
    await shows("#tray-text-error", /\b400\b/);
  },
);

journey("a long loop", { tab: "sandwich", only: "server" }, async ({ page, shows }) => {
  await page.click("#panel-sandwich summary");
  // Four quarters, whose cuts make rings around the middle.
  const half = (left, right) => `${left.repeat(60)}${right.repeat(60)}\n`.repeat(60);
  await page.fill("#tray-text", `120 120\n${half("N", "Z")}${half("Z", "N")}`);
  await shows("#tray-status", "120 rows");
  await page.press("#tray", "Enter");
  await shows("#tray-status", "loop");
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.click("#tray-play");
  await page.clock.runFor(2000);
  assert.equal(await page.inputValue("#tray-step"), "4");
});
