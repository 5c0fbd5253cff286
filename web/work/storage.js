// The browser's storage, as far as it belongs to this page.
// Its keys are listed in docs/reference/page-formats.md.
//
// What the browser refuses to store stays in memory, so the page goes on working until it is closed.

import { show } from "../elements.js";

/** Other pages on the same host share the storage. All keys of this one begin so. */
const PREFIX = "gridwright ";

/** @type {Map<string, string>} What could not be stored, by key. */
const unsaved = new Map();

/**
 * @template Result
 * @param {() => Result} access Throws if the browser allows no storage, or if that is full.
 * @returns {Result | null} Null if it threw.
 */
function attempt(access) {
  try {
    return access();
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @returns {string | null}
 */
export function read(key) {
  return unsaved.get(key) ?? attempt(() => localStorage.getItem(PREFIX + key));
}

/**
 * @param {string | null} text
 * @returns {any} The value of a stored text, or null if there is none or it is no JSON.
 */
export function parse(text) {
  return attempt(() => JSON.parse(text ?? "null"));
}

/**
 * @param {string} key
 * @param {string} text
 * @returns {boolean} Whether it will outlast a reload. If not, the page says so.
 */
export function write(key, text) {
  const wasAllSaved = unsaved.size === 0;
  unsaved.set(key, text);
  saveWhatFits();
  if (wasAllSaved && unsaved.size > 0) show("no-storage", true);
  return !unsaved.has(key);
}

/** @param {string} key */
export function remove(key) {
  unsaved.delete(key);
  attempt(() => localStorage.removeItem(PREFIX + key));
  saveWhatFits();
}

function saveWhatFits() {
  for (const [key, text] of unsaved) {
    attempt(() => {
      localStorage.setItem(PREFIX + key, text);
      unsaved.delete(key);
    });
  }
  if (unsaved.size === 0) show("no-storage", false);
}

/** @returns {string[]} */
export function keys() {
  const ours = (attempt(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
  return [...new Set([...ours, ...unsaved.keys()])];
}

/**
 * @param {string} key
 * @returns {string | null} A value that only this window sees, and that outlasts its reloads.
 */
export function readForWindow(key) {
  return attempt(() => sessionStorage.getItem(PREFIX + key));
}

/**
 * @param {string} key
 * @param {string} text
 */
export function writeForWindow(key, text) {
  attempt(() => sessionStorage.setItem(PREFIX + key, text));
}

/** Removes all that this page has stored, in any format. */
export function clear() {
  unsaved.clear();
  for (const key of keys()) remove(key);
  for (const key of attempt(() => Object.keys(sessionStorage)) ?? []) {
    if (key.startsWith(PREFIX)) sessionStorage.removeItem(key);
  }
}
