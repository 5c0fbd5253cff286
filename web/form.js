// Elements, and the tasks that controls start: one at a time, with errors beside their fields.

import { Refusal, call } from "./api.js";

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 * @returns {Kind}
 */
export function find(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`the page has no ${kind.name} #${id}`);
  return element;
}

/**
 * @param {string} id
 * @param {string | number} text
 */
export function say(id, text) {
  find(id, HTMLElement).textContent = `${text}`;
}

/**
 * @param {number} number
 * @param {string} noun
 * @returns {string}
 */
export function count(number, noun) {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

/**
 * @param {string} name
 * @returns {string} The value of the checked radio button of that name.
 */
export function chosen(name) {
  const button = document.querySelector(`input[name="${name}"]:checked`);
  return button instanceof HTMLInputElement ? button.value : "";
}

/**
 * Handles a form's submission in the page.
 * @param {string} id
 * @param {() => void} action
 */
export function onSubmit(id, action) {
  find(id, HTMLFormElement).addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

/** Runs tasks of which only the latest matters. A new one cancels the last and clears its error. */
export class Lane {
  #controller = new AbortController();

  /**
   * @param {HTMLElement} control Busy while the task runs, and shows its error.
   * @param {(signal: AbortSignal) => Promise<void>} task
   * @param {Record<string, HTMLElement>} [fields] Where errors about keys of the request belong.
   */
  async run(control, task, fields = {}) {
    this.cancel();
    const { signal } = this.#controller;
    const rest = () => control.removeAttribute("aria-busy");
    signal.addEventListener("abort", rest);
    control.setAttribute("aria-busy", "true");
    try {
      await task(signal);
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Refusal)) throw error;
      signal.addEventListener("abort", showError(fields[error.field ?? ""] ?? control, error.message));
    } finally {
      if (!signal.aborted) rest();
    }
  }

  cancel() {
    this.#controller.abort();
    this.#controller = new AbortController();
  }
}

/**
 * @param {HTMLElement} field
 * @param {string} text
 * @returns {() => void} Takes the error away again.
 */
function showError(field, text) {
  const note = document.createElement("p");
  Object.assign(note, { id: `${field.id}-error`, className: "error", role: "alert", textContent: text });
  document.getElementById(note.id)?.remove();
  (field.closest("label") ?? field).after(note);
  field.setAttribute("aria-invalid", "true");
  field.setAttribute("aria-errormessage", note.id);
  return () => {
    note.remove();
    field.removeAttribute("aria-invalid");
  };
}

/**
 * Fills a menu with a task's families of inputs.
 * @param {string} task
 * @param {HTMLSelectElement} menu
 * @param {AbortSignal} signal
 * @returns {Promise<string>} The statement's first example.
 */
export async function loadTask(task, menu, signal) {
  /** @type {{example: string, families: {name: string, about: string}[]}} */
  const { example, families } = await call("task", { task }, signal);
  menu.replaceChildren(...families.map(({ name, about }) => Object.assign(new Option(name), { title: about })));
  return example;
}

/**
 * @param {{task: string, family: string, rows?: number, cols?: number}} wanted
 * @param {AbortSignal} signal
 * @returns {Promise<string>} A fresh input.
 */
export async function generate(wanted, signal) {
  /** @type {{input: string}} */
  const { input } = await call("generate", { ...wanted, seed: Math.floor(Math.random() * 2 ** 32) }, signal);
  return input;
}
