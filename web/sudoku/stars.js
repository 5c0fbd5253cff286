// A puzzle's difficulty: one to five stars, which are bands of its rating.

import { call } from "../api.js";
import { find, make } from "../elements.js";
import { Lane } from "../lane.js";
import { decimal, presentLanguage, t } from "../wording.js";

/** @import { Shelf } from "../work/shelf.js" */
/** @import { Game } from "./game.js" */

const MOST_STARS = 5;

/**
 * @param {number} stars
 * @returns {string} Such as "★★☆☆☆".
 */
export function starSigns(stars) {
  return "★".repeat(stars).padEnd(MOST_STARS, "☆");
}

/**
 * Keeps the stars and the rating of the open game above its grid.
 * @param {Shelf<Game>} shelf
 */
export function showStars(shelf) {
  const host = find("play-stars", HTMLElement);
  const lane = new Lane();
  /** The language, the game and the clues that are rated, or on their way. */
  let rated = "";
  shelf.addEventListener("change", () => {
    const { clues, isSetUp } = shelf.present;
    const wanted = isSetUp ? `${presentLanguage()} ${shelf.id} ${clues}` : "";
    if (wanted === rated) return;
    rated = wanted;
    lane.reset();
    host.replaceChildren();
    if (!isSetUp) return;
    lane.run(find("play-status", HTMLElement), async (signal) => {
      /** @type {{stars: number, rating: number, is_lower_bound: boolean}} */
      const { stars, rating, is_lower_bound } = await call(
        "sudoku/rate",
        { puzzle: clues },
        signal,
      );
      shelf.note({ stars });
      const properties = {
        className: "stars",
        role: "img",
        ariaLabel: t("stars", { count: stars }),
      };
      const figure = `${decimal(rating, 1)}${is_lower_bound ? "+" : ""}`;
      host.replaceChildren(
        make("span", properties, starSigns(stars)),
        make("span", { className: "quiet", title: t("rating") }, ` ${figure}`),
      );
    });
  });
}
