// Which language the page speaks: the one that was chosen in its menu, or else the browser's.

import { find, make } from "./elements.js";
import { setLanguage } from "./wording.js";
import { keyOf } from "./work/pieces.js";
import * as storage from "./work/storage.js";

const LANGUAGE_KEY = keyOf("language");

/**
 * @param {string[]} offered English is the first.
 * @returns {string}
 */
function preferred(offered) {
  const browsers = navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]]);
  const wishes = [storage.read(LANGUAGE_KEY) ?? "", ...browsers];
  return wishes.find((code) => offered.includes(code)) ?? offered[0];
}

/** Gives the page its words, and fills the menu. */
export function offerLanguages() {
  const menu = find("language", HTMLSelectElement);
  for (const [code, messages] of Object.entries(Translator.catalogues)) {
    const name = messages["language-name"]?.join("") ?? code;
    menu.append(make("option", { value: code, lang: code }, name));
  }
  menu.value = preferred(Object.keys(Translator.catalogues));
  setLanguage(menu.value);
  menu.addEventListener("change", () => {
    storage.write(LANGUAGE_KEY, menu.value);
    setLanguage(menu.value);
  });
}
