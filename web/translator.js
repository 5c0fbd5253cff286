// Formats the messages of languages/*/page/, in the language that the document's `lang` names.
//
// languages/build/ compiles them to catalogues.js, which sets `Translator.catalogues`.
// Like board.js this is a plain script, because `slime replay` pastes it into its own page.

/* exported Translator */
"use strict";

/** @typedef {(string | Placeable)[]} Pattern */

/**
 * @typedef {object} Placeable
 * @property {string} variable
 * @property {boolean} [capital] Whether its value begins a sentence.
 * @property {Record<string, Pattern>} [variants] By a value, or a plural category. "*" is the default.
 */

/** @typedef {Record<string, string | number>} MessageArguments */

class Translator {
  /** @type {Record<string, Record<string, Pattern>>} By language, and then by id. */
  static catalogues = {};

  /** For each key of an element's `dataset` that names a message, the property that it fills. */
  static #PROPERTIES = { text: "textContent", label: "ariaLabel", placeholder: "placeholder" };

  /** @returns {string} */
  static get language() {
    return document.documentElement.lang;
  }

  /**
   * @param {string} id
   * @param {MessageArguments} [values] They are never read as a message, or as markup.
   * @returns {string} In English, if the language lacks the message.
   */
  static say(id, values = {}) {
    const { catalogues, language } = Translator;
    return Translator.#format(catalogues[language][id] ?? catalogues.en[id], values);
  }

  /**
   * Gives an element messages that follow the language, as `data-text` and its like do in HTML.
   * @template {HTMLElement} Kind
   * @param {Kind} element
   * @param {{text?: string, label?: string}} ids
   * @returns {Kind}
   */
  static bind(element, ids) {
    Object.assign(element.dataset, ids);
    Translator.#fill(element);
    return element;
  }

  /** @param {string} language The document and all its bound elements change to it. */
  static use(language) {
    document.documentElement.lang = language;
    const bound = Object.keys(Translator.#PROPERTIES).map((key) => `[data-${key}]`);
    for (const element of document.querySelectorAll(bound.join())) {
      if (element instanceof HTMLElement || element instanceof SVGElement) {
        Translator.#fill(element);
      }
    }
  }

  /** @param {HTMLElement | SVGElement} element */
  static #fill(element) {
    for (const [key, property] of Object.entries(Translator.#PROPERTIES)) {
      const id = element.dataset[key];
      if (id) Object.assign(element, { [property]: Translator.say(id) });
    }
  }

  /**
   * @param {Pattern} pattern
   * @param {MessageArguments} values
   * @returns {string}
   */
  static #format(pattern, values) {
    const { language } = Translator;
    const parts = pattern.map((part) => {
      if (typeof part === "string") return part;
      const { variable, variants, capital } = part;
      const value = values[variable];
      const isNumber = typeof value === "number";
      if (variants) {
        const category = isNumber ? new Intl.PluralRules(language).select(value) : "*";
        return Translator.#format(variants[value] ?? variants[category] ?? variants["*"], values);
      }
      if (isNumber) return value.toLocaleString(language);
      return capital ? value.charAt(0).toLocaleUpperCase(language) + value.slice(1) : value;
    });
    return parts.join("");
  }
}
