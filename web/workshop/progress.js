// What the desk is busy with, and what the next run would have to fetch.

import { find, say, show } from "../elements.js";
import { t } from "../wording.js";
import { missingBytes } from "./downloads.js";
import { LANGUAGES, presentSource } from "./sources.js";

const bar = find("desk-bar", HTMLProgressElement);

/** @param {number} bytes */
const megabytes = (bytes) => Math.round(bytes / 1e6);

export function begin() {
  onStage("compiling");
  show("desk-progress", true);
  find("desk-progress", HTMLElement).scrollIntoView({ block: "nearest" });
}

export function end() {
  const hasFocus = document.activeElement?.id === "desk-stop";
  show("desk-progress", false);
  if (hasFocus) find("desk-judge", HTMLElement).focus({ preventScroll: true });
  tellOfDownload();
}

/**
 * @param {string} text
 * @param {number} [share] Of the work, if that is known.
 */
export function tell(text, share) {
  say("desk-stage", text);
  if (share === undefined) bar.removeAttribute("value");
  else bar.value = share;
}

/** @param {"starting" | "measuring" | "compiling"} stage */
export function onStage(stage) {
  tell(t("stage", { stage }));
}

/**
 * @param {number} done
 * @param {number} total
 */
export function onDownload(done, total) {
  tell(t("stage-fetching", { done: megabytes(done), total: megabytes(total) }), done / total);
}

async function tellOfDownload() {
  const { language } = presentSource();
  const size = megabytes(await missingBytes(language));
  const { title } = LANGUAGES[language];
  const note = t("download-note", { size, language: title });
  if (language === presentSource().language) say("desk-download", size > 0 ? note : "");
}
