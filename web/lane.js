// Runs the tasks that controls start, and shows each error beside its cause.
//
// A lane holds one task at a time, and a new task cancels the one before. So a slow reply to an
// old request can never overwrite the reply to a newer one. Tasks that must not cancel each other
// go into different lanes.
//
//   time ────────────────────────────────────────────────────►
//   one lane   read "1 2 N" ───────╳ cancelled, shows nothing
//                                  read "1 2 NZ" ──────● shown
//   another         save the PNG ────────────────────────────● saved
//
// A task does its part by passing its signal to `call`, which throws once the signal is aborted.
// The code after the `await` then never runs.

import { Outage, Refusal } from "./api.js";
import { find, make } from "./elements.js";
import { onLanguage, t } from "./wording.js";

/** A button whose task takes longer than this gets an offer to cancel. */
const PATIENCE_MILLISECONDS = 400;

/** Runs tasks of which only the latest matters. An error stays until a task ends without it. */
export class Lane {
  #controller = new AbortController();
  /** Takes away the error that this lane shows, if it shows one. */
  clearError = () => {};

  /**
   * @param {HTMLElement} control Busy while the task runs, and shows its error.
   * @param {(signal: AbortSignal) => Promise<unknown>} task It throws a `Refusal` to show an error.
   * @param {Record<string, HTMLElement>} [fields] Where errors about keys of the request belong.
   */
  async run(control, task, fields = {}) {
    this.cancel();
    const { signal } = this.#controller;
    const clearBusy = showBusy(control, () => this.cancel());
    signal.addEventListener("abort", clearBusy);
    try {
      await task(signal);
      this.clearError();
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Refusal)) throw error;
      const culprit = fields[error.field ?? ""] ?? control;
      const retry = error instanceof Outage ? () => this.run(control, task, fields) : null;
      this.clearError();
      this.clearError = showError(culprit, error.message, retry);
    } finally {
      // After an abort the control may be busy with a newer task.
      if (!signal.aborted) clearBusy();
    }
  }

  /** Cancels the task that is running, if one is. */
  cancel() {
    this.#controller.abort();
    this.#controller = new AbortController();
  }

  /** Cancels, and drops the error too, since what it spoke of has changed. */
  reset() {
    this.cancel();
    this.clearError();
  }
}

/**
 * Marks a control as busy and, if it is a button, offers to cancel after a while.
 * @param {HTMLElement} control
 * @param {() => void} cancel
 * @returns {() => void} Takes the mark and the offer away again.
 */
function showBusy(control, cancel) {
  const cancelButton = make("button", { type: "button", className: "stop" }, t("cancel"));
  cancelButton.addEventListener("click", () => {
    cancel();
    control.focus();
  });
  // It floats, so that no control has to make room for it.
  const offer = make("p", { className: "toast", role: "status" }, t("working"), cancelButton);
  const timer = window.setTimeout(() => {
    const host = control.closest("dialog[open]") ?? find("toasts", HTMLElement);
    if (control instanceof HTMLButtonElement) host.append(offer);
  }, PATIENCE_MILLISECONDS);
  control.setAttribute("aria-busy", "true");
  return () => {
    window.clearTimeout(timer);
    offer.remove();
    control.removeAttribute("aria-busy");
  };
}

/**
 * Puts an error after an element, in the place of any that another lane has put there.
 * @param {HTMLElement} culprit
 * @param {string} text
 * @param {(() => void) | null} retry
 * @returns {() => void} Takes the error away again.
 */
function showError(culprit, text, retry) {
  const note = make("p", { id: `${culprit.id}-error`, className: "error", role: "alert" }, text);
  if (retry) note.append(" ", make("button", { type: "button", onclick: retry }, t("try-again")));
  document.getElementById(note.id)?.remove();
  anchorOf(culprit).after(note);
  culprit.closest("details")?.setAttribute("open", "");
  if (culprit.matches("input, textarea")) {
    culprit.setAttribute("aria-invalid", "true");
    culprit.setAttribute("aria-describedby", note.id);
  }
  note.scrollIntoView({ block: "nearest" });
  const clear = () => {
    if (!note.isConnected) return;
    note.remove();
    culprit.removeAttribute("aria-invalid");
    culprit.removeAttribute("aria-describedby");
  };
  onLanguage(clear, { once: true });
  return clear;
}

/**
 * @param {HTMLElement} culprit
 * @returns {Element} What its error comes after. Tools must stay in place, so theirs goes to the status.
 */
function anchorOf(culprit) {
  const status = culprit.closest(".tools")?.closest(".stage")?.querySelector(".status");
  return status ?? culprit.closest("label") ?? culprit;
}
