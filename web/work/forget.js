// The control that forgets everything, in every window of the page.

import { confirm } from "../dialogs.js";
import { find, onClick, show } from "../elements.js";
import * as storage from "./storage.js";

const QUESTION =
  "Forget all programs, games, puzzles, words, boards and trays that this browser keeps for the page? " +
  "This cannot be undone.";

export function offerForgetting() {
  const otherWindows = new BroadcastChannel("gridwright forget");
  // They have work on their screens and in their memory.
  otherWindows.addEventListener("message", () => location.reload());
  onClick("forget", () => {
    confirm(QUESTION, "Forget everything", () => {
      storage.clear();
      otherWindows.postMessage(null);
      location.reload();
    });
  });
  find("no-storage", HTMLElement).addEventListener("click", () => show("no-storage", false));
}
