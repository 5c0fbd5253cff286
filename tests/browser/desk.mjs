// What journeys do at the desk of a task. They need a site that was built with --compilers.

import { readFileSync } from "node:fs";

/** Compiling and a whole suite take far longer than anything else on the page. */
const JUDGING_MILLISECONDS = 600_000;

export const solution = (path) => readFileSync(`packages/solutions/${path}`, "utf8");

export async function openTask(page, task) {
  await page.evaluate((task) => location.assign(`#solve-${task}`), task);
  await page.waitForFunction((task) => {
    const command = document.getElementById("solve-command").textContent;
    return command.includes(task) && !document.getElementById("desk").hidden;
  }, task);
}

/** Opens a file with this name and content. */
export async function openFile(page, name, content) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.click("#source-open"),
  ]);
  await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
  await page.waitForSelector("#source-open:not([aria-busy])");
}

/** Presses "run" or "judge". Gives the verdict's code and text, and the seconds until it came. */
export async function press(page, button) {
  const timeout = JUDGING_MILLISECONDS;
  const started = performance.now();
  await page.click(`#desk-${button}`);
  await page.waitForSelector("#verdict, #desk .error", { timeout });
  const seconds = (performance.now() - started) / 1000;
  await page.waitForSelector("#desk-progress", { state: "hidden", timeout });
  const banner = page.locator("#verdict, #desk .error");
  return {
    code: await banner.getAttribute("data-verdict"),
    text: await banner.innerText(),
    seconds,
  };
}

/** Runs a source on the present input. Gives the verdict's code, and the text of the whole report. */
export async function run(page, name, source) {
  await openFile(page, name, source);
  const { code, text } = await press(page, "run");
  return { code, text: text + (await page.textContent("#desk-report")) };
}

/** The editor's text, if it is short enough to be drawn whole. */
export async function shownSource(page) {
  return (await page.locator("#source .cm-line").allTextContents()).join("\n");
}
