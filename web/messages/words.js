// A word, its number and its grid, each made from any other. The number is stored, and gives the
// word away, so emptying a field forgets it and all before it.

import { call } from "../api.js";
import { find, say } from "../elements.js";
import { Lane } from "../lane.js";
import { rowsOf } from "../sudoku/cells.js";
import { makeFigure } from "../sudoku/figure.js";
import { presentLanguage, t } from "../wording.js";
import { offerUndo } from "../work/editing.js";
import { Shelf } from "../work/shelf.js";

/** @typedef {"word" | "number" | "grid"} Form One of three ways to write the same thing. */

/** @type {Form[]} */
const FORMS = ["word", "number", "grid"];

const fields = {
  word: find("word", HTMLInputElement),
  number: find("number", HTMLInputElement),
  grid: find("grid", HTMLTextAreaElement),
};
const picture = find("word-grid", HTMLElement);
const lane = new Lane();
const shelf = new Shelf("word", { number: "" });

/** The number of the grid that the fields show, or "" if they show none. */
let shownNumber = "";
/** @type {Form} The field that the others were last made from. */
let lastSource = "word";
let shownLanguage = "";

export function start() {
  for (const form of FORMS) fields[form].addEventListener("input", () => typedInto(form));
  offerUndo(shelf);
  shownLanguage = presentLanguage();
  shelf.start(showPresent);

  if (shelf.isEmpty) convertFrom("word");
}

/** @param {URLSearchParams} link Undo brings back the word that was there. */
export function openLink(link) {
  const word = link.get("word");
  if (!word) return;
  // This ends the run of typing, which is undone as one.
  shelf.open(shelf.id);
  fields.word.value = word;
  convertFrom("word");
  fields.word.focus();
}

/** @param {Form} form */
function typedInto(form) {
  convertFrom(form);
  if (fields[form].value.trim() === "") shelf.remove(...shelf.pieces.map(({ id }) => id));
}

/** Brings the fields into line with the shelf, after a reload, an undo or a redo. */
function showPresent() {
  // A change of the language alone leaves even a faulty word as it is typed.
  const isOtherLanguage = shownLanguage !== presentLanguage();
  shownLanguage = presentLanguage();
  if (isOtherLanguage) convertFrom(lastSource);
  if (isOtherLanguage || shelf.present.number === shownNumber) return;
  fields.number.value = shelf.present.number;
  convertFrom("number");
}

/** @param {Form} source The field to go by, which is left as it is typed. */
function convertFrom(source) {
  lastSource = source;
  lane.run(fields[source], async (signal) => {
    if (fields[source].value.trim() === "") {
      clearOthers(source);
      return;
    }
    const request = { [source]: fields[source].value };
    /** @type {{word: string | null, number: string, grid: string}} */
    const { word, number, grid } = await call("sudoku/grid", request, signal).catch((error) => {
      if (!signal.aborted) clearOthers(source);
      throw error;
    });
    fillOthers(source, { word: word ?? "", number, grid: gridText(grid) });
    if (word === null) say("word-note", t("word-none"));
    else say("word-note", t("word-change"));
    picture.replaceChildren(makeFigure({ cells: grid, caption: "" }));
    // This comes first, so that `showPresent` finds nothing to do when the shelf calls it.
    shownNumber = number;
    if (shelf.isEmpty) shelf.add({ number });
    else shelf.push({ number }, source);
  });
}

/**
 * @param {Form} source
 * @param {Record<Form, string>} values
 */
function fillOthers(source, values) {
  for (const form of FORMS) {
    if (form !== source) fields[form].value = values[form];
  }
}

/** @param {Form} source */
function clearOthers(source) {
  shownNumber = "";
  fillOthers(source, { word: "", number: "", grid: "" });
  picture.replaceChildren();
  say("word-note", "");
}

/**
 * @param {string} cells
 * @returns {string} Three lines, each with the three rows of a band.
 */
function gridText(cells) {
  const rows = rowsOf(cells);
  const bands = [rows.slice(0, 3), rows.slice(3, 6), rows.slice(6)];
  return bands.map((band) => band.join(" ")).join("\n");
}
