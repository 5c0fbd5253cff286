// The typed or pasted puzzles back into their message.

import { Outage, Refusal, call, sentence } from "../api.js";
import { find, onSubmit, say } from "../elements.js";
import { Lane } from "../lane.js";
import { t } from "../wording.js";
import { offerShowing } from "./secret.js";
import { shelf, showSlip, source } from "./sheet.js";

/** @import { Slip } from "./sheet.js" */

/** @typedef {{message: string, is_text: boolean, repaired?: Slip}} Revealed */

const passphraseField = find("reveal-passphrase", HTMLInputElement);
const output = find("revealed", HTMLOutputElement);
const lane = new Lane();

export function start() {
  offerShowing("reveal-show", [passphraseField]);
  onSubmit("reveal", () => {
    lane.run(find("reveal-button", HTMLElement), reveal, { passphrase: passphraseField });
  });
  passphraseField.addEventListener("input", () => lane.cancel());
  shelf.addEventListener("change", () => {
    lane.reset();
    clearOutput();
  });
}

function clearOutput() {
  output.hidden = true;
  output.textContent = "";
  say("reveal-slip", "");
}

/** @param {AbortSignal} signal */
async function reveal(signal) {
  lane.clearError();
  clearOutput();
  const reply = await recover(signal);
  output.textContent = reply.is_text ? reply.message || t("revealed-empty") : t("revealed-file");
  output.hidden = false;
  const slip = reply.repaired;
  if (slip) {
    say("reveal-slip", sentence(t("slip-found", { number: slip.puzzle, slip: slip.text })));
    showSlip(slip);
  }
  output.scrollIntoView({ block: "nearest" });
}

/**
 * The search for a mistyped clue can take seconds, so the likely cause of a failure is shown first.
 * @param {AbortSignal} signal
 * @returns {Promise<Revealed>}
 */
async function recover(signal) {
  const request = { ...source(), passphrase: passphraseField.value || null, repair: true };
  try {
    return await call("sudoku/reveal", { ...request, search: false }, signal);
  } catch (error) {
    if (!(error instanceof Refusal) || error instanceof Outage || signal.aborted) throw error;
    say("reveal-slip", t("slip-search", { cause: error.message }));
    signal.addEventListener("abort", () => say("reveal-slip", ""));
  }
  try {
    return await call("sudoku/reveal", request, signal);
  } finally {
    if (!signal.aborted) say("reveal-slip", "");
  }
}
