// The tray on the screen: the cursor, the zoom, and the reason that is being played.
//
//   tray, cursor, explanation, slider ──► scene.js ──► a scene ──┐
//                                                                ├──► painter.js ──► the canvas
//   gestures, keys, buttons ────────────► camera.js ─────────────┘
//
// A change along the upper path composes a new scene. A move of the camera only paints again.

import { enable, find, onClick, say } from "../elements.js";
import { onLanguage, t } from "../wording.js";
import { Camera } from "./camera.js";
import { LEAST_SIZE_FOR_ARROWHEADS, Painter, isLegible, legibleSize } from "./painter.js";
import { drawRulers } from "./rulers.js";
import { compose, stations } from "./scene.js";
import { cellIndex } from "./tray.js";

/** @import { Explanation } from "./scene.js" */
/** @import { Cell, Tray } from "./tray.js" */

/** A reason plays at this pace. An order, which needs no following, speeds up to end in time. */
const STEP_MILLISECONDS = 450;
const LONGEST_PLAY_MILLISECONDS = 7000;
/** A jump to a cell shows it at least this large, in pixels. */
const LEAST_SIZE_AFTER_JUMP = 40;
/** For one press of a button or a key. */
const ZOOM_FACTOR = 1.6;

export class TrayView {
  /** @type {Tray} Without answers, it is drawn in grey. */
  tray = { rows: ["N"], answers: [], palette: [] };
  /** @type {Cell | null} */
  cursor = null;
  /** @type {Explanation | null} Null while all answers are shown. */
  explanation = null;
  #scene = compose(this.tray, null, 0, null);
  #slider = find("tray-step", HTMLInputElement);
  #paceMenu = find("tray-pace", HTMLSelectElement);
  #camera;
  #painter;
  /** @type {number | null} The animation frame that is waiting. None while paused. */
  #animation = null;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {(cell: Cell) => void} onPick
   */
  constructor(canvas, onPick) {
    this.#camera = new Camera(canvas, () => this.#paint(), onPick);
    this.#painter = new Painter(canvas, this.#camera);
    this.#slider.addEventListener("input", () => this.#pause());
    onClick("tray-play", () => {
      if (this.#animation === null) this.play();
      else this.#pause();
    });
    onClick("tray-in", () => this.zoomIn());
    onClick("tray-out", () => this.zoomOut());
    onClick("tray-fit", () => this.#camera.showWhole());
    this.#paceMenu.addEventListener("change", () => {
      if (this.#animation !== null) this.play();
    });
    // A hidden tray is painted, with this note, only once it is shown.
    onLanguage(() => say("tray-zoom-note", ""));
    new ResizeObserver(() => this.#resize()).observe(canvas);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.#resize());
  }

  /**
   * Shows all answers of a tray. The cursor and the zoom stay if it has the shape of the last.
   * @param {Tray} tray
   */
  load(tray) {
    if (!hasShape(this.tray, tray.rows.length, tray.rows[0].length)) this.cursor = null;
    this.tray = tray;
    this.explanation = null;
    // Resizing paints, so the scene must be the new tray's by then.
    this.#compose();
    this.#resize();
    this.showAnswers();
  }

  showAnswers() {
    this.#show(this.cursor, null);
  }

  /**
   * Shows the reason for a cell's answer, paused before its first step.
   * @param {Cell} cell
   * @param {Explanation} explanation
   */
  explain(cell, explanation) {
    this.#show(cell, explanation);
  }

  /**
   * Moves the cursor, and the camera only as far as it must.
   * @param {Cell} cell
   */
  moveTo(cell) {
    this.#show(cell, null);
    this.#camera.keepInView(cell);
  }

  /**
   * Moves the cursor, and zooms in on it until the numbers can be read.
   * @param {Cell} cell
   */
  jumpTo(cell) {
    this.#show(cell, null);
    this.#camera.centerOn(cell, Math.max(LEAST_SIZE_AFTER_JUMP, legibleSize(this.#scene)));
  }

  zoomIn() {
    this.#zoom(ZOOM_FACTOR);
  }

  zoomOut() {
    this.#zoom(1 / ZOOM_FACTOR);
  }

  /** Plays the reason on from the slider's step, or from the start if that is the last. */
  play() {
    const lastStep = Number(this.#slider.max);
    const firstStep = this.#slider.valueAsNumber % lastStep;
    const isTrail = this.#scene.trails.length > 0;
    const longestStep = isTrail ? Infinity : LONGEST_PLAY_MILLISECONDS / lastStep;
    const stepMilliseconds =
      Math.min(STEP_MILLISECONDS, longestStep) / Number(this.#paceMenu.value);
    if (this.#animation !== null) cancelAnimationFrame(this.#animation);
    if (isTrail && this.#camera.cellSize < LEAST_SIZE_FOR_ARROWHEADS) {
      this.#camera.centerOn(stations(this.explanation)[firstStep], LEAST_SIZE_AFTER_JUMP);
    }
    // The clock gives the step, so a long order skips steps between frames and is not held up.
    const timeOfStepZero = performance.now() - firstStep * stepMilliseconds;
    const advance = () => {
      const shownStep = this.#slider.valueAsNumber;
      const elapsed = performance.now() - timeOfStepZero;
      const step = Math.min(lastStep, Math.floor(elapsed / stepMilliseconds));
      this.#slider.valueAsNumber = step;
      if (step === lastStep) {
        this.#pause();
        return;
      }
      this.#animation = requestAnimationFrame(advance);
      if (step !== shownStep) this.#update();
    };
    say("tray-play", t("pause"));
    advance();
  }

  /**
   * @param {Cell | null} cursor
   * @param {Explanation | null} explanation
   */
  #show(cursor, explanation) {
    this.cursor = cursor;
    this.explanation = explanation;
    this.#slider.max = `${stations(explanation).length}`;
    this.#slider.value = "0";
    this.#slider.disabled = explanation === null;
    if (!explanation) say("tray-caption", "");
    for (const id of ["tray-play", "tray-all"]) enable(id, explanation !== null);
    say("tray-status", this.#status());
    this.#pause();
  }

  /**
   * Zooms about the cursor if that is in view, and otherwise about the middle.
   * @param {number} factor
   */
  #zoom(factor) {
    const point = this.cursor && this.#camera.centerOf(this.cursor);
    if (point && this.#camera.contains(point)) this.#camera.zoom(factor, point);
    else this.#camera.zoom(factor);
  }

  /** Stops playing, and shows the slider's step. */
  #pause() {
    if (this.#animation !== null) cancelAnimationFrame(this.#animation);
    this.#animation = null;
    say("tray-play", t("play"));
    this.#update();
  }

  #compose() {
    this.#scene = compose(this.tray, this.explanation, this.#slider.valueAsNumber, this.cursor);
  }

  /** Composes and paints. The camera follows a trail, and paints as it moves. */
  #update() {
    this.#compose();
    if (this.#scene.followed) this.#camera.keepInView(this.#scene.followed);
    else this.#paint();
  }

  #resize() {
    this.#camera.resize(this.tray.rows.length, this.tray.rows[0].length);
  }

  #paint() {
    const { width, cellSize, rows, cols, isWhole } = this.#camera;
    // While the tab is hidden the camera has no room to measure, and so lags behind the tray.
    if (width === 0 || !hasShape(this.tray, rows, cols)) return;
    this.#painter.paint(this.#scene);
    drawRulers(this.#camera);
    say("tray-zoom-note", isLegible(this.#scene, cellSize) ? "" : t("zoom-note"));
    for (const id of ["tray-out", "tray-fit"]) enable(id, !isWhole);
  }

  /** @returns {string} */
  #status() {
    const { tray, cursor } = this;
    if (tray.answers.length === 0) {
      return t("tray-unread");
    }
    if (!cursor) return t("tray-pick", { rows: tray.rows.length, cols: tray.rows[0].length });
    const { row, col } = cursor;
    const answer = tray.answers[cellIndex(tray, cursor)];
    if (answer >= 0) return t("cell-emptied", { row, col, count: answer });
    const verdict = t("cell-never", { row, col });
    return this.explanation ? `${verdict} ${t("cell-loops")}` : verdict;
  }
}

/**
 * @param {Tray} tray
 * @param {number} rows
 * @param {number} cols
 * @returns {boolean}
 */
function hasShape(tray, rows, cols) {
  return tray.rows.length === rows && tray.rows[0].length === cols;
}
