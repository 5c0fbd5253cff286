// A message into puzzles, and those into a PDF. The puzzles are stored, and the form is not.

import { Refusal, call, download } from "../api.js";
import { find, onClick, onSubmit, say, show } from "../elements.js";
import { Lane } from "../lane.js";
import { onLanguage, t } from "../wording.js";
import { offerList } from "../work/list.js";
import { Shelf } from "../work/shelf.js";
import { Gallery, summarizePuzzles } from "./gallery.js";
import { offerShowing } from "./secret.js";

const messageField = find("message", HTMLTextAreaElement);
const passphraseField = find("hide-passphrase", HTMLInputElement);
const againField = find("hide-again", HTMLInputElement);
const starsMenu = find("hide-stars", HTMLSelectElement);
const spareField = find("hide-spare", HTMLInputElement);
const titleField = find("title", HTMLInputElement);
const gallery = new Gallery(find("hidden-grids", HTMLElement));
const hideLane = new Lane();
const printLane = new Lane();
/** Its text is the puzzles, one to a line. */
const shelf = new Shelf("hide", { text: "" });

/** The puzzles that were made from the form as it stands, or "" if none were. */
let madeFromForm = "";
/** @type {number | null} How many of those are spares, if they are a message with spares. */
let madeSpares = null;
/** The message that the page itself has put into the form, or "". */
let sample = "";

/** @param {(text: string) => void} tryOut Takes puzzles to where they are revealed. */
export function start(tryOut) {
  offerShowing("hide-show", [passphraseField, againField]);
  onSubmit("hide", () => {
    const fields = {
      message: messageField,
      passphrase: passphraseField,
      again: againField,
      spare: spareField,
    };
    hideLane.run(find("hide-button", HTMLElement), hide, fields);
  });
  onSubmit("print", () => {
    printLane.run(find("print-button", HTMLElement), downloadPdf, { title: titleField });
  });
  onClick("try-reveal", () => tryOut(shelf.present.text));
  for (const field of [messageField, passphraseField, againField, starsMenu, spareField]) {
    field.addEventListener("input", formChanged);
  }
  offerList(shelf, () => t("hide-made"), summarizePuzzles);
  shelf.start(draw);
  offerSample();
  onLanguage(offerSample);
}

/** Gives a person who has made and typed nothing yet a message to try. */
function offerSample() {
  if (!shelf.isEmpty || messageField.value !== sample) return;
  sample = t("sample-message");
  messageField.value = sample;
}

function formChanged() {
  hideLane.cancel();
  madeFromForm = "";
  draw();
}

function draw() {
  const { text } = shelf.present;
  const puzzles = text === "" ? [] : text.split("\n");
  show("hidden", puzzles.length > 0);
  // Puzzles for an older message or passphrase must not be taken for the present one's.
  const isEarlier = text !== madeFromForm;
  const count = puzzles.length;
  const sentences = [isEarlier ? t("hide-earlier", { count }) : t("hide-done", { count })];
  if (!isEarlier && madeSpares !== null) {
    sentences.push(t("hide-enough", { count: count - madeSpares }));
  }
  say("hide-status", sentences.join(" "));
  find("hidden", HTMLElement).classList.toggle("earlier", isEarlier);
  gallery.draw(
    puzzles.map((cells, index) => ({
      cells,
      caption: t("number-of", { number: index + 1, count }),
    })),
  );
}

/** @param {AbortSignal} signal */
async function hide(signal) {
  if (passphraseField.value !== againField.value) {
    const advice = againField.value ? t("passphrases-differ") : t("passphrase-again");
    throw new Refusal(advice, "again");
  }
  const request = {
    message: messageField.value,
    stars: [Number(starsMenu.value)],
    passphrase: passphraseField.value || null,
    spare: spareField.value === "" ? null : spareField.valueAsNumber,
  };
  /** @type {{puzzles: string[]}} */
  const { puzzles } = await call("sudoku/hide", request, signal);
  madeFromForm = puzzles.join("\n");
  madeSpares = request.spare;
  shelf.take({ text: madeFromForm }, ({ text }) => text);
}

/** @param {AbortSignal} signal */
function downloadPdf(signal) {
  const request = {
    text: shelf.present.text,
    title: titleField.value || null,
    paper: find("paper", HTMLSelectElement).value,
    per_page: Number(find("per-page", HTMLSelectElement).value),
    solutions: find("solutions", HTMLInputElement).checked,
  };
  return download("sudoku/print", request, t("puzzles-file"), signal);
}
