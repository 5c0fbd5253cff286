// All that checks a game or gives some of it away: Check, Hint, Apply, All marks, and the walk
// through the solution. Each starts from the player's digits and pencil marks.

import { call } from "../api.js";
import { enable, find, onClick, say, show } from "../elements.js";
import { Lane } from "../lane.js";
import { t } from "../wording.js";
import { cellOf } from "./cells.js";
import { findFault } from "./check.js";
import { apply } from "./game.js";
import { Detail, lastIndex, pictureOf, wordsOf } from "./lesson.js";
import { InnerStepList } from "./nested.js";

/** @import { Shelf } from "../work/shelf.js" */
/** @import { Finding, Hint } from "./check.js" */
/** @import { Game } from "./game.js" */
/** @import { GridView } from "./grid.js" */
/** @import { Lesson, Step, Words } from "./lesson.js" */

/**
 * @param {Lesson | null} lesson
 * @returns {string} The Hint button's label. Its last press changes nothing in the game.
 */
function hintLabel(lesson) {
  if (!lesson) return t("hint");
  return [t("hint-more"), t("hint-why"), t("hint-close")][lesson.detail];
}

export class Coach {
  /** @type {Lesson | null} */
  #lesson = null;
  /** @type {Finding | null} */
  #finding = null;
  /** @type {Set<string>} The removals that hints have taught in this window, by `#keyOf`. */
  #taught = new Set();
  #lane = new Lane();
  #slider = find("walk-step", HTMLInputElement);
  #innerSteps = new InnerStepList(() => this.#onChange());
  #shelf;
  #onChange;

  /**
   * @param {Shelf<Game>} shelf
   * @param {() => void} onChange
   */
  constructor(shelf, onChange) {
    this.#shelf = shelf;
    this.#onChange = onChange;
    onClick("play-check", (button) => this.#ask(button, () => this.#confirm()));
    onClick("play-hint", () => this.hint());
    onClick("play-apply", () => this.apply());
    onClick("play-marks", (button) => this.#lane.run(button, (signal) => this.#markAll(signal)));
    onClick("play-solution", (button) => this.#lane.run(button, (signal) => this.#walk(signal)));
    onClick("walk-back", () => this.turnBy(-1));
    onClick("walk-next", () => this.turnBy(1));
    this.#slider.addEventListener("input", () => this.#turnTo(this.#slider.valueAsNumber));
  }

  /** @returns {boolean} Whether the grid shows the way to the solution, and not the game. */
  get hidesGame() {
    return Boolean(this.#lesson?.solution);
  }

  /** @returns {boolean} Whether there are steps to go back and forth in. */
  get isStepping() {
    return this.#lesson?.detail === Detail.REASON && lastIndex(this.#lesson) > 0;
  }

  /** @returns {Words | null} */
  get words() {
    return this.#lesson ? wordsOf(this.#lesson) : this.#finding;
  }

  /**
   * @param {GridView} view Of the game.
   * @returns {GridView} What to draw in its place.
   */
  overlay(view) {
    if (this.#lesson) return pictureOf(this.#lesson, view, this.#innerSteps.opened);
    return { ...view, shading: { ...view.shading, wrong: this.#finding?.cells ?? [] } };
  }

  /**
   * @param {number} cell
   * @param {string} digit
   * @returns {boolean} Whether a hint on this puzzle has removed that candidate.
   */
  hasRuledOut(cell, digit) {
    return this.#taught.has(this.#keyOf(cell, digit));
  }

  /** Drops all that is shown or on its way. */
  close() {
    this.#lane.reset();
    this.#show(null);
  }

  /** Gives a hint, or more of it, or closes it once all is told. */
  hint() {
    const lesson = this.#lesson;
    if (!lesson) this.#ask(find("play-hint", HTMLElement), (hint) => this.#nudge(hint));
    else if (lesson.detail === Detail.NUDGE) this.#show({ ...lesson, detail: Detail.TECHNIQUE });
    else if (lesson.detail === Detail.REASON) this.close();
    else this.#show({ ...lesson, index: 0, detail: Detail.REASON });
  }

  /** Repairs what a check has found, or carries out a hint up to the step that is shown. */
  apply() {
    const lesson = this.#lesson;
    if (this.#finding?.repaired) this.#shelf.push(this.#finding.repaired);
    if (!lesson || !this.#canApply) return;
    const done = lesson.steps.slice(0, lesson.index + 1);
    const steps = lesson.steps.slice(lesson.index + 1);
    this.#shelf.push(done.reduce(apply, this.#shelf.present));
    if (steps.length > 0) this.#show({ ...lesson, steps, index: 0 });
  }

  /** @param {number} distance In steps. */
  turnBy(distance) {
    this.#turnTo((this.#lesson?.index ?? 0) + distance);
  }

  /** @returns {boolean} */
  get #canApply() {
    if (!this.#lesson) return Boolean(this.#finding?.repaired);
    return this.#lesson.detail === Detail.REASON && !this.hidesGame;
  }

  /**
   * @param {number} cell
   * @param {string} digit
   * @returns {string} Names a candidate of the present puzzle.
   */
  #keyOf(cell, digit) {
    return `${this.#shelf.present.clues} ${cell} ${digit}`;
  }

  /** @param {number} index */
  #turnTo(index) {
    const lesson = this.#lesson;
    if (lesson && index >= 0 && index <= lastIndex(lesson)) this.#show({ ...lesson, index });
  }

  /**
   * @param {Lesson | null} lesson
   * @param {Finding | null} [finding]
   */
  #show(lesson, finding = null) {
    this.#lesson = lesson;
    this.#finding = finding;
    say("play-hint", hintLabel(lesson));
    const told = lesson?.detail === Detail.REASON ? lesson.steps[lesson.index] : undefined;
    this.#innerSteps.show(told?.inner_steps ?? []);
    enable("play-apply", this.#canApply);
    show("walk", this.isStepping);
    if (lesson) {
      this.#slider.max = `${lastIndex(lesson)}`;
      this.#slider.value = `${lesson.index}`;
      enable("walk-back", lesson.index > 0);
      enable("walk-next", lesson.index < lastIndex(lesson));
    }
    this.#onChange();
  }

  /**
   * @param {AbortSignal} signal
   * @returns {Promise<Hint>}
   */
  #fetchHint(signal) {
    const { clues, cells, notes, struck } = this.#shelf.present;
    return call("sudoku/hint", { puzzle: clues, attempt: cells, marks: notes, struck }, signal);
  }

  /**
   * Shows the game's faults, if it has any, and otherwise passes the hint on.
   * @param {HTMLElement} button
   * @param {(hint: Hint) => void} onSound
   */
  #ask(button, onSound) {
    this.#lane.run(button, async (signal) => {
      const hint = await this.#fetchHint(signal);
      const finding = findFault(this.#shelf.present, hint);
      if (finding) this.#show(null, finding);
      else if (hint.steps.length > 0) onSound(hint);
    });
  }

  #confirm() {
    this.#show(null, { text: t("all-right"), cells: [], repaired: null });
  }

  /** @param {Hint} hint */
  #nudge({ steps, stuck_on }) {
    for (const candidate of steps.flatMap(({ removed }) => removed)) {
      this.#taught.add(this.#keyOf(cellOf(candidate), `${candidate.digit}`));
    }
    this.#shelf.note({ hints: (this.#shelf.facts.hints ?? 0) + 1 });
    this.#show({ steps, index: stuck_on ?? 0, detail: Detail.NUDGE, solution: null });
  }

  /** @param {AbortSignal} signal */
  async #markAll(signal) {
    const { candidates } = await this.#fetchHint(signal);
    this.#shelf.push({ notes: candidates });
  }

  /** @param {AbortSignal} signal */
  async #walk(signal) {
    /** @type {{steps: Step[], solution: string}} */
    const { steps, solution } = await call(
      "sudoku/explain",
      { puzzle: this.#shelf.present.clues },
      signal,
    );
    this.#show({ steps, index: 0, detail: Detail.REASON, solution });
    find("play-grid", HTMLElement).scrollIntoView({ block: "nearest" });
  }
}
