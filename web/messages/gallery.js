// A gallery of small puzzles.

import { make } from "../elements.js";
import { makeFigure } from "../sudoku/figure.js";
import { t } from "../wording.js";

/** @import { Exhibit } from "../sudoku/figure.js" */
/** @import { Summary } from "../work/list.js" */

/** A puzzle as the page writes it. */
export const PUZZLE_LINE = /^[.1-9]{81}$/;
/** So much of a pasted text is quoted in a list. */
const QUOTED_CHARACTERS = 24;

/**
 * @param {{state: {text: string}}} piece
 * @returns {Summary} For the list of the runs of puzzles.
 */
export function summarizePuzzles({ state: { text } }) {
  const lines = text.trim().split("\n");
  if (!lines.every((line) => PUZZLE_LINE.test(line))) {
    const title = text.trim() === "" ? t("no-puzzles") : t("pasted-text");
    return { title, detail: text.slice(0, QUOTED_CHARACTERS) };
  }
  const picture = makeFigure({ cells: lines[0], caption: "" });
  picture.ariaHidden = "true";
  return { title: t("puzzles", { count: lines.length }), detail: "", picture };
}

/** Shows every puzzle in a frame, and draws again only those that have changed. */
export class Gallery {
  /** @type {string[]} The exhibit in each frame, as JSON. */
  #drawn = [];
  #host;
  #onPick;

  /**
   * @param {HTMLElement} host
   * @param {(index: number) => void} [onPick] Makes the frames buttons.
   */
  constructor(host, onPick) {
    this.#host = host;
    this.#onPick = onPick;
  }

  /** @param {Exhibit[]} exhibits */
  draw(exhibits) {
    const frames = this.#host.children;
    while (frames.length > exhibits.length) this.#host.lastElementChild?.remove();
    const wanted = exhibits.map((exhibit) => JSON.stringify(exhibit));
    exhibits.forEach((exhibit, index) => {
      if (wanted[index] === this.#drawn[index]) return;
      const frame = frames[index] ?? this.#host.appendChild(this.#makeFrame(index));
      frame.replaceChildren(makeFigure(exhibit));
    });
    this.#drawn = wanted;
  }

  /**
   * @param {number} index
   * @returns {HTMLElement}
   */
  #makeFrame(index) {
    const onPick = this.#onPick;
    if (!onPick) return make("div", {});
    return make("button", { type: "button", onclick: () => onPick(index) });
  }
}
