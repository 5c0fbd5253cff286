// The time spent on a game. It counts only while the game is in view, and can be hidden.

import { find, onClick, say } from "../elements.js";
import { t } from "../wording.js";
import { keyOf } from "../work/pieces.js";
import * as storage from "../work/storage.js";

/** @import { Shelf } from "../work/shelf.js" */
/** @import { Game } from "./game.js" */

const TICK_MILLISECONDS = 1000;
/** The key is there while the person wants no timer. */
const HIDDEN_KEY = keyOf("timer-hidden");

/**
 * @param {number} seconds
 * @returns {string} Such as "4:07" or "1:04:07".
 */
function formatTime(seconds) {
  /** @param {number} part */
  const twoDigits = (part) => `${part}`.padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  const lead = hours > 0 ? `${hours}:${twoDigits(minutes % 60)}` : minutes;
  return `${lead}:${twoDigits(seconds % 60)}`;
}

/**
 * @param {number} [seconds]
 * @returns {string | null} The time to show, or null if the person has hidden the timer.
 */
export function shownTime(seconds = 0) {
  return storage.read(HIDDEN_KEY) === null ? formatTime(seconds) : null;
}

/**
 * @param {Shelf<Game>} shelf
 * @param {() => boolean} isUnderWay
 */
export function startClock(shelf, isUnderWay) {
  const button = find("play-clock", HTMLButtonElement);
  const draw = () => {
    const time = shownTime(shelf.facts.seconds);
    say("play-clock", time ?? t("timer"));
    button.ariaLabel = time ? t("timer-hide", { time }) : t("timer-show");
    button.title = button.ariaLabel;
  };
  onClick("play-clock", () => {
    if (storage.read(HIDDEN_KEY) === null) storage.write(HIDDEN_KEY, "true");
    else storage.remove(HIDDEN_KEY);
    draw();
  });
  shelf.addEventListener("change", draw);

  /** If the time is no longer this at the next tick, another window is counting it. */
  let lastSeen = 0;
  window.setInterval(() => {
    const isInView = !document.hidden && button.offsetParent !== null;
    if (!isInView) return;
    const seconds = shelf.facts.seconds ?? 0;
    const counts = isUnderWay() && seconds === lastSeen;
    lastSeen = counts ? seconds + 1 : seconds;
    if (counts) shelf.note({ seconds: lastSeen });
    draw();
  }, TICK_MILLISECONDS);
}
