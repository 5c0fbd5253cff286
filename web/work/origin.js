// Where a board or a tray is from. It is stored in these words, whatever the page's language.

import { t } from "../wording.js";

export const FROM_EXAMPLE = "The statement's example.";
export const FROM_LINK = "From a link.";
const FROM_FAMILY = /^Family (.+), seed (\d+)\.$/;

/**
 * @param {string} family
 * @param {number} seed
 * @returns {string}
 */
export function fromFamily(family, seed) {
  return `Family ${family}, seed ${seed}.`;
}

/**
 * @param {string} origin As it is stored.
 * @returns {string} As it is shown.
 */
export function describeOrigin(origin) {
  if (origin === FROM_EXAMPLE) return t("origin-example");
  if (origin === FROM_LINK) return t("origin-link");
  const [, family, seed] = FROM_FAMILY.exec(origin) ?? [];
  return family ? t("origin-family", { family, seed }) : origin;
}
