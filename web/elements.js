// Small helpers that every tab uses to find, make, fill and listen to elements.

import { Refusal } from "./api.js";
import { t } from "./wording.js";

/**
 * The element with this id, which must be of this kind.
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
 * Sets an element's text.
 * @param {string} id
 * @param {string | number} text
 */
export function say(id, text) {
  const element = find(id, HTMLElement);
  // A screen reader would repeat a status, and a click on replaced text can get lost.
  if (element.textContent !== `${text}`) element.textContent = `${text}`;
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

/**
 * Handles a button's clicks, except while `enable` has it disabled.
 * @param {string} id
 * @param {(button: HTMLButtonElement) => void} action
 */
export function onClick(id, action) {
  const button = find(id, HTMLButtonElement);
  button.addEventListener("click", () => {
    if (button.ariaDisabled !== "true") action(button);
  });
}

/**
 * Marks a button as enabled or disabled. The attribute `disabled` would drop the focus.
 * @param {string} id
 * @param {boolean} isEnabled
 */
export function enable(id, isEnabled) {
  find(id, HTMLElement).ariaDisabled = `${!isEnabled}`;
}

/**
 * Shows or hides an element.
 * @param {string} id
 * @param {boolean} isShown
 */
export function show(id, isShown) {
  find(id, HTMLElement).hidden = !isShown;
}

/**
 * Sets a field, without moving the caret if it has that value already.
 * @param {HTMLTextAreaElement | HTMLInputElement} field
 * @param {string} value
 */
export function fill(field, value) {
  if (field.value !== value) field.value = value;
}

/**
 * A new element with these properties and children.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * Reads a field for a whole number.
 * @param {string} id
 * @param {string} noun What it holds, as in "the row".
 * @returns {number}
 * @throws {Refusal} About `id`, unless it is within the field's bounds.
 */
export function wholeNumber(id, noun) {
  const field = find(id, HTMLInputElement);
  if (field.validity.valid && field.value !== "") return field.valueAsNumber;
  throw new Refusal(t("whole-number", { what: noun, least: field.min, most: field.max }), id);
}
