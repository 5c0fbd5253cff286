// Plays a list of frames on a SlimeBoard (board.js), with buttons, a slider and keys.
//
// Like board.js this is a plain script, which `slime replay` pastes into its own page.

"use strict";

/**
 * @typedef {object} SlimeFrame
 * @property {string[]} rows The board after the action.
 * @property {SlimeAction | null} action
 * @property {"start" | "move" | "capture" | "swap" | "illegal"} kind
 * @property {SlimeSquare[]} spawned
 * @property {number} slimes How many are on the board.
 * @property {string} caption
 */

class SlimeReplay {
  /** Actions a second. */
  static SPEEDS = [1, 2, 5, 15];
  static #FIRST_SPEED = 2;

  /** @type {SlimeFrame[]} */
  #frames = [];
  /** The index of the frame that is shown. */
  #step = 0;
  /** @type {number | undefined} The timer for the next frame. None while paused. */
  #timer;
  #board;
  #stepLabel = SlimeBoard.element("span", "slime-count");
  #slimesLabel = SlimeBoard.element("span", "slime-left");
  #caption = SlimeBoard.element("p", "slime-caption");
  #slider = SlimeBoard.element("input", "slime-slider");
  #speedMenu = SlimeBoard.element("select", "slime-speed");
  #backButton = Translator.bind(SlimeBoard.element("button", "slime-back"), { text: "back" });
  #playButton = Translator.bind(SlimeBoard.element("button", "slime-play"), { text: "play" });
  #nextButton = Translator.bind(SlimeBoard.element("button", "slime-next"), { text: "next" });

  /**
   * Replaces the content of `host` with a player. Call `load` to give it something to show.
   * @param {HTMLElement} host
   */
  constructor(host) {
    const stage = SlimeBoard.element("div", "slime-stage");
    this.#board = new SlimeBoard(stage);

    this.#slider.type = "range";
    this.#slider.min = "0";
    Translator.bind(this.#slider, { label: "step" });
    this.#slider.addEventListener("input", () => this.seek(this.#slider.valueAsNumber));
    Translator.bind(this.#speedMenu, { label: "replay-speed" });
    for (const speed of SlimeReplay.SPEEDS) {
      this.#speedMenu.append(new Option(`${speed} / s`, `${speed}`));
    }
    this.#speedMenu.value = `${SlimeReplay.#FIRST_SPEED}`;
    this.#backButton.addEventListener("click", () => this.seek(this.#step - 1));
    this.#nextButton.addEventListener("click", () => this.seek(this.#step + 1));
    this.#playButton.addEventListener("click", () => this.toggle());

    const status = SlimeBoard.element("div", "slime-status");
    status.append(this.#stepLabel, this.#slimesLabel);
    const controls = SlimeBoard.element("div", "slime-controls");
    controls.append(this.#backButton, this.#playButton, this.#nextButton, this.#speedMenu);
    const keys = Translator.bind(SlimeBoard.element("p", "slime-keys"), { text: "replay-keys" });
    const panel = SlimeBoard.element("div", "slime-panel");
    panel.append(status, this.#slider, controls, this.#caption, keys);

    /** The player itself, which takes the keys while it or a part of it has the focus. */
    this.element = SlimeBoard.element("div", "slime-replay");
    this.element.tabIndex = 0;
    this.element.role = "group";
    Translator.bind(this.element, { label: "replay" });
    this.element.addEventListener("keydown", (event) => this.press(event));
    this.element.append(stage, panel);
    host.replaceChildren(this.element);
  }

  /**
   * Shows the first of `frames`, paused.
   * @param {SlimeFrame[]} frames At least one.
   */
  load(frames) {
    this.#frames = frames;
    this.#slider.max = `${frames.length - 1}`;
    const isStill = frames.length === 1;
    this.#slider.disabled = isStill;
    this.#playButton.disabled = isStill;
    this.seek(0);
  }

  /**
   * Pauses on the frame nearest to `step`.
   * @param {number} step
   */
  seek(step) {
    this.pause();
    this.#show(step);
  }

  pause() {
    window.clearTimeout(this.#timer);
    this.#timer = undefined;
    Translator.bind(this.#playButton, { text: "play" });
    this.#caption.ariaLive = "polite";
  }

  /** Plays or pauses. At the last frame it plays from the start. */
  toggle() {
    const isPlaying = this.#timer !== undefined;
    if (isPlaying || this.#frames.length <= 1) {
      this.pause();
      return;
    }
    Translator.bind(this.#playButton, { text: "pause" });
    // A screen reader could not keep up with the captions.
    this.#caption.ariaLive = "off";
    this.#playFrom((this.#step + 1) % this.#frames.length);
  }

  /**
   * Obeys a key, unless a control has its own use for it.
   * @param {KeyboardEvent} event
   */
  press(event) {
    const { target, key } = event;
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    const pressesButton = key === " " && target instanceof HTMLButtonElement;
    if (target === this.#speedMenu || pressesButton) return;
    /** @type {Record<string, number>} */
    const destinations = {
      ArrowLeft: this.#step - 1,
      ArrowRight: this.#step + 1,
      Home: 0,
      End: Infinity,
    };
    if (key === " ") this.toggle();
    else if (key in destinations) this.seek(destinations[key]);
    else return;
    event.preventDefault();
  }

  /** @param {number} step */
  #playFrom(step) {
    this.#show(step);
    if (step === this.#frames.length - 1) {
      this.pause();
      return;
    }
    const milliseconds = 1000 / Number(this.#speedMenu.value);
    this.#timer = window.setTimeout(() => this.#playFrom(step + 1), milliseconds);
  }

  /** @param {number} step */
  #show(step) {
    const last = this.#frames.length - 1;
    if (last < 0) return;
    this.#step = Math.max(0, Math.min(step, last));
    const frame = this.#frames[this.#step];
    this.#board.draw(frame.rows, frame);
    this.#slider.value = `${this.#step}`;
    this.#stepLabel.textContent = Translator.say("replay-step", { step: this.#step, last });
    this.#slimesLabel.textContent = Translator.say("slimes", { count: frame.slimes });
    this.#caption.textContent = frame.caption;
    this.#caption.dataset.kind = frame.kind;
    // A button that is disabled outright would drop the focus, and the keys with it.
    this.#backButton.ariaDisabled = `${this.#step === 0}`;
    this.#nextButton.ariaDisabled = `${this.#step === last}`;
  }
}

// The page that `slime replay` writes carries its frames with it.
{
  const frames = document.getElementById("slime-page-frames");
  const host = document.getElementById("slime-page-player");
  if (frames && host) {
    const replay = new SlimeReplay(host);
    replay.load(JSON.parse(frames.textContent ?? ""));
    document.addEventListener("keydown", (event) => replay.press(event));
  }
}
