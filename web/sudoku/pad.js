// The keys with which digits are entered, on the screen and on a keyboard.

import { make } from "../elements.js";
import { DIGITS } from "./cells.js";

/** @typedef {string} PadKey A digit, `SKIP`, `BACKSPACE` or `DELETE`. */

export const SKIP = "0";
export const BACKSPACE = "Backspace";
export const DELETE = "Delete";

/**
 * Replaces the content of `host` with a button for each key.
 * @param {HTMLElement} host
 * @param {PadKey[]} keys
 * @param {(key: PadKey) => void} onPress
 * @returns {HTMLButtonElement[]}
 */
export function fillPad(host, keys, onPress) {
  const buttons = keys.map((key) => {
    const onclick = () => onPress(key);
    const face = key === BACKSPACE ? "⌫" : key;
    const button = make("button", { type: "button", value: key, onclick }, face);
    if (key === BACKSPACE) Translator.bind(button, { label: "pad-erase" });
    if (key === SKIP) Translator.bind(button, { text: "pad-blank" });
    return button;
  });
  host.replaceChildren(...buttons);
  return buttons;
}

/**
 * @param {KeyboardEvent} event
 * @returns {{key: PadKey, isShifted: boolean} | null} The pad's key for a key of the keyboard.
 */
export function padKeyOf({ key, code, shiftKey }) {
  // Some keyboards need Shift for a plain digit.
  if ([...DIGITS, BACKSPACE, DELETE].includes(key)) return { key, isShifted: false };
  // With Shift, `key` is a sign such as "#", and only `code` tells the digit.
  const shiftedDigit = shiftKey ? /^Digit([1-9])$/.exec(code)?.[1] : undefined;
  if (shiftedDigit) return { key: shiftedDigit, isShifted: true };
  return [SKIP, ".", " "].includes(key) ? { key: SKIP, isShifted: false } : null;
}
