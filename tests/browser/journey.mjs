// Runs journeys in headless Chromium, on both transports.
//
// CHROMIUM names the browser, and PATIENCE the seconds to wait for any one thing.
// TRANSPORT, "server" or "site", leaves out the other. With SCREENSHOTS set to a folder, pictures of
// each screen are left there: light and dark, wide, and on a phone upright and sideways.

import axe from "axe-core";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";
import { program, server, staticHost } from "./hosts.mjs";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const SIDEWAYS = { ...PHONE, viewport: { width: 667, height: 340 } };
export const PATIENCE_MILLISECONDS = Number(process.env.PATIENCE ?? 60) * 1000;
const DESKTOP = { viewport: { width: 1100, height: 760 } };
const OWN_ADDRESS = /^(blob:)?http:\/\/127\.0\.0\.1:|^blob:null\//;
/** axe is slow, so it sees each scheme and each width once. The last leaves the page as it was. */
const LOOKS = [
  { colorScheme: "dark", screen: PHONE, runsAxe: true },
  { colorScheme: "light", screen: PHONE, isOnlyForPictures: true },
  { colorScheme: "dark", screen: SIDEWAYS, isOnlyForPictures: true },
  { colorScheme: "light", screen: SIDEWAYS },
  { colorScheme: "dark", screen: DESKTOP, isOnlyForPictures: true },
  { colorScheme: "light", screen: DESKTOP, runsAxe: true },
].filter(({ isOnlyForPictures }) => process.env.SCREENSHOTS || !isOnlyForPictures);
const TRANSPORTS = process.env.TRANSPORT ? [process.env.TRANSPORT] : ["server", "site"];

const hosts = {};
let browser;

before(async () => {
  hosts.server = await server();
  hosts.site = await staticHost();
  const executablePath = process.env.CHROMIUM ?? program("chromium");
  browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
});

after(async () => {
  Object.values(hosts).forEach((host) => host.close());
  await browser?.close();
});

/**
 * Runs `steps` on a tab, and fails on any script error, policy violation or request elsewhere.
 * `only` names one transport, and `storage` holds what the local storage has at the start.
 */
export function journey(name, { tab, only, storage = {}, timeout = 180_000, ...options }, steps) {
  for (const transport of TRANSPORTS.filter((it) => !only || it === only)) {
    test(`${name}, on the ${transport}`, { timeout }, async (t) => {
      const { address } = hosts[transport];
      const storageState = storageStateOf(address, storage);
      const context = await browser.newContext({ ...DESKTOP, storageState, ...options });
      t.after(() => context.close());
      const page = await context.newPage();
      page.setDefaultTimeout(PATIENCE_MILLISECONDS);
      const faults = watchForFaults(page);
      await page.goto(`${address}#${tab}`);
      const look = async (screen) => {
        // The transports show the same screens, so one look at each is enough.
        if (transport === (only ?? "server")) await inspect(page, `${tab.split("?")[0]}-${screen}`);
      };
      await steps({ page, look, t, ...waitsFor(page) });
      assert.deepEqual(faults, []);
    });
  }
}

/** The entries of a local storage, in the form that Playwright takes. */
function storageStateOf(address, storage) {
  const { origin } = new URL(address);
  const localStorage = Object.entries(storage).map(([name, value]) => ({ name, value }));
  return { cookies: [], origins: localStorage.length > 0 ? [{ origin, localStorage }] : [] };
}

/** Gives a list, which grows by each fault of the page from here on. */
function watchForFaults(page) {
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("dialog", (dialog) => {
    faults.push("a script ran");
    return dialog.dismiss();
  });
  page.on("console", (line) => {
    if (line.text().includes("Content Security Policy")) faults.push(line.text());
  });
  page.context().on("request", (request) => {
    if (!OWN_ADDRESS.test(request.url())) faults.push(request.url());
  });
  return faults;
}

/** The things that a journey can wait for. */
function waitsFor(page) {
  return {
    /** An element has this text. */
    shows(selector, text) {
      return page.locator(selector).filter({ hasText: text }).first().waitFor();
    },
    /** A field's value starts with this text. */
    holds(id, text) {
      const startsWith = ({ id, text }) => document.getElementById(id).value.startsWith(text);
      return page.waitForFunction(startsWith, { id, text });
    },
    /** An element lies within the window, from its top to its bottom. */
    inView(selector) {
      return page.waitForFunction((selector) => {
        const { top, bottom } = document.querySelector(selector).getBoundingClientRect();
        return top > -1 && top < bottom && bottom < innerHeight + 1;
      }, selector);
    },
    /** A click on a button has saved a file, whose content this gives. */
    async downloaded(button) {
      const [download] = await Promise.all([page.waitForEvent("download"), page.click(button)]);
      return readFileSync(await download.path(), "latin1");
    },
  };
}

/** Checks that the page fits each width and that axe finds no fault, and takes the pictures. */
async function inspect(page, name) {
  await page.evaluate(axe.source);
  for (const { colorScheme, screen, runsAxe } of LOOKS) {
    const { width } = screen.viewport;
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(screen.viewport);
    await page.evaluate(afterRepaint);
    const fits = await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth);
    assert.ok(fits, `${name} overflows`);
    if (runsAxe) {
      const options = { resultTypes: ["violations"], preload: false };
      const { violations } = await page.evaluate((options) => window.axe.run(options), options);
      const describe = ({ id, nodes: [node] }) =>
        `${name}, ${colorScheme}: ${id}: ${node.html} ${node.failureSummary}`;
      assert.deepEqual(violations.map(describe), []);
    }
    if (process.env.SCREENSHOTS) {
      const path = `${process.env.SCREENSHOTS}/${name}-${colorScheme}-${width}.png`;
      await page.evaluate(() => scrollTo(0, 0));
      await page.screenshot({ path, fullPage: true });
    }
  }
}

/** Runs in the browser. The tray is painted a frame after its room has changed. */
async function afterRepaint() {
  await new Promise(requestAnimationFrame);
  await new Promise((done) => setTimeout(done, 50));
  await new Promise(requestAnimationFrame);
}
