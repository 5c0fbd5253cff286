// The control that forgets everything, in every window of the page.

import { confirm } from "../dialogs.js";
import { find, onClick, show } from "../elements.js";
import { t } from "../wording.js";
import * as storage from "./storage.js";

export function offerForgetting() {
  const otherWindows = new BroadcastChannel("gridwright forget");
  // They have work on their screens and in their memory.
  otherWindows.addEventListener("message", () => location.reload());
  onClick("forget", () => {
    confirm(t("forget-question"), t("forget"), () => {
      storage.clear();
      otherWindows.postMessage(null);
      location.reload();
    });
  });
  find("no-storage", HTMLElement).addEventListener("click", () => show("no-storage", false));
}
