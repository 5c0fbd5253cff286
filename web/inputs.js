// A task's example and its families of generated inputs, for the slime and sandwich tabs.

import { call } from "./api.js";
import { closeDialogs, openDialog } from "./dialogs.js";
import { find, onClick } from "./elements.js";
import { Lane } from "./lane.js";
import { onLanguage } from "./wording.js";
import { FROM_EXAMPLE, fromFamily } from "./work/origin.js";

/** @import { Shelf } from "./work/shelf.js" */

/** A seed that the page picks is below this, and so is short enough to copy by hand. */
const RANDOM_SEED_LIMIT = 1_000_000;

/**
 * Connects the dialog KIND-dialog, with its menu of families and its way back to the example. An
 * empty shelf gets the example too.
 * @template {{text: string, origin: string}} State
 * @param {string} task
 * @param {Shelf<State>} shelf
 */
export function offerInputs(task, shelf) {
  const { kind } = shelf;
  const menu = find(`${kind}-family`, HTMLSelectElement);
  const lane = new Lane();
  /** @param {AbortSignal} signal */
  const loadExample = async (signal) => {
    const text = await loadTask(task, menu, signal);
    return /** @type {State} */ ({ text, origin: FROM_EXAMPLE });
  };
  onClick(`${kind}-new`, () => {
    openDialog(`${kind}-dialog`);
    if (menu.length === 0) lane.run(menu, loadExample);
  });
  onClick(`${kind}-example`, (button) => {
    lane.run(button, async (signal) => {
      shelf.take(await loadExample(signal), (state) => JSON.stringify(state));
      closeDialogs();
    });
  });
  // The families are described in the language in which they were fetched.
  onLanguage(() => menu.replaceChildren());
  const firstLane = new Lane();
  shelf.addEventListener("change", () => {
    if (!shelf.isEmpty) firstLane.reset();
    else {
      const status = find(`${kind}-status`, HTMLElement);
      firstLane.run(status, async (signal) => shelf.add(await loadExample(signal)));
    }
  });
}

/**
 * Fills a menu with a task's families of inputs, unless it has them.
 * @param {string} task
 * @param {HTMLSelectElement} menu
 * @param {AbortSignal} signal
 * @returns {Promise<string>} The statement's first example.
 */
async function loadTask(task, menu, signal) {
  /** @type {{example: string, families: {name: string, about: string}[]}} */
  const { example, families } = await call("task", { task }, signal);
  const options = families.map(({ name, about }) => {
    const option = new Option(name);
    option.title = about;
    return option;
  });
  if (menu.length === 0) menu.append(...options);
  return example;
}

/**
 * @param {{task: string, family: string, rows?: number, cols?: number, seed?: number}} wanted
 * @param {AbortSignal} signal
 * @returns {Promise<{text: string, origin: string}>} A fresh input, and how to make it again.
 */
export async function generate(wanted, signal) {
  const seed = wanted.seed ?? Math.floor(Math.random() * RANDOM_SEED_LIMIT);
  /** @type {{input: string}} */
  const { input } = await call("generate", { ...wanted, seed }, signal);
  return { text: input, origin: fromFamily(wanted.family, seed) };
}
