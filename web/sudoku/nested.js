// The inner steps of a nested chain, as folds beneath its outline. One at a time is open.

import { find, make } from "../elements.js";
import { t } from "../wording.js";
import { outlineOf } from "./lesson.js";

/** @import { InnerStep } from "./lesson.js" */

export class InnerStepList {
  #host = find("play-inner", HTMLElement);
  /** @type {Map<HTMLDetailsElement, InnerStep>} A fold comes after those inside it. */
  #folds = new Map();
  #onChange;

  /** @param {() => void} onChange Called when another step is open, or none. */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** @returns {InnerStep | undefined} The innermost that is open. */
  get opened() {
    return [...this.#folds].find(([fold]) => fold.open)?.[1];
  }

  /** @param {InnerStep[]} steps They are all folded. */
  show(steps) {
    this.#folds.clear();
    this.#host.replaceChildren(...steps.map((step) => this.#makeFold(step)));
    this.#host.hidden = steps.length === 0;
    find("play-lesson", HTMLElement).scrollTop = 0;
  }

  /**
   * @param {InnerStep} step
   * @returns {HTMLDetailsElement}
   */
  #makeFold(step) {
    const { label, title } = step;
    const fold = make(
      "details",
      {},
      make("summary", {}, t("inner-title", { label, title })),
      make("p", {}, outlineOf(step)),
    );
    if (step.given.length > 0) fold.append(make("p", { className: "quiet" }, t("legend-given")));
    fold.append(...step.inner_steps.map((inner) => this.#makeFold(inner)));
    fold.addEventListener("toggle", () => this.#toggled(fold));
    this.#folds.set(fold, step);
    return fold;
  }

  /** @param {HTMLDetailsElement} fold */
  #toggled(fold) {
    for (const other of this.#folds.keys()) {
      const mustClose = fold.open ? !other.contains(fold) : fold.contains(other);
      if (mustClose) other.open = false;
    }
    // A fold above it may have closed, and so have pulled it out of view.
    const frame = find("play-lesson", HTMLElement);
    const distance = fold.getBoundingClientRect().top - frame.getBoundingClientRect().top;
    if (fold.open) frame.scrollTop += distance;
    this.#onChange();
  }
}
