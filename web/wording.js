// The page's words and numbers in its present language.
//
// The language can change at any time, so no module keeps a translated text in a constant. An id is
// always written out in the call, where the test of the catalogues finds it.

const changes = new EventTarget();

/** The message of this id, with these arguments. */
export const t = Translator.say;

/** @returns {string} Its code, such as "de". */
export function presentLanguage() {
  return Translator.language;
}

/** @param {string} language */
export function setLanguage(language) {
  Translator.use(language);
  changes.dispatchEvent(new Event("change"));
}

/**
 * @param {() => void} redraw Called after each change of the language.
 * @param {AddEventListenerOptions} [options]
 */
export function onLanguage(redraw, options) {
  changes.addEventListener("change", redraw, options);
}

/**
 * @param {number} number
 * @param {number} digits After the decimal mark.
 * @returns {string}
 */
export function decimal(number, digits) {
  const options = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return number.toLocaleString(presentLanguage(), options);
}
