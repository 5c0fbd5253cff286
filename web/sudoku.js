// The Sudoku tab: words and numbers as grids, and messages as puzzles.

import { call, download } from "./api.js";
import { Lane, count, find, onSubmit, say } from "./form.js";

/** @typedef {{cells: string, clashes: number[]}} ReadPuzzle 81 characters, and the cells that clash. */

/** The most puzzles that a gallery draws. */
const GALLERY_SIZE = 120;

const puzzlesField = find("puzzles", HTMLTextAreaElement);
const revealed = find("revealed", HTMLOutputElement);

export function start() {
  startWords();
  startHiding();
  startRevealing();
}

function startWords() {
  const lane = new Lane();
  const fields = {
    word: find("word", HTMLInputElement),
    number: find("number", HTMLInputElement),
    grid: find("grid", HTMLTextAreaElement),
  };
  /** @param {keyof typeof fields} source */
  const convert = (source) =>
    lane.run(fields[source], async (signal) => {
      if (fields[source].value.trim() === "") return;
      /** @type {{word: string | null, number: string, grid: string}} */
      const { word, number, grid } = await call("sudoku/grid", { [source]: fields[source].value }, signal);
      if (source !== "word") fields.word.value = word ?? "";
      if (source !== "number") fields.number.value = number;
      if (source !== "grid") fields.grid.value = grid.replace(/.{9}/g, "$& ").replace(/(.{29}) /g, "$1\n").trim();
      say("word-note", word === null ? "This grid, like three in four, holds no word." : "Change any one of the three.");
      find("word-grid", HTMLElement).replaceChildren(figure({ cells: grid, clashes: [] }, ""));
    });
  for (const source of /** @type {const} */ (["word", "number", "grid"])) {
    fields[source].addEventListener("input", () => convert(source));
  }
  convert("word");
}

function startHiding() {
  const [hiding, printing] = [new Lane(), new Lane()];
  const message = find("message", HTMLTextAreaElement);
  const passphrase = find("hide-passphrase", HTMLInputElement);
  const title = find("title", HTMLInputElement);
  const result = find("hidden", HTMLElement);
  let text = "";

  /** @param {AbortSignal} signal */
  async function hide(signal) {
    const difficulty = find("level", HTMLSelectElement).value;
    const request = { message: message.value, difficulty, passphrase: passphrase.value || null };
    /** @type {{puzzles: string[]}} */
    const { puzzles } = await call("sudoku/hide", request, signal);
    text = puzzles.join("\n");
    fillGallery("hidden-grids", puzzles.map((cells) => ({ cells, clashes: [] })));
    result.hidden = false;
  }

  /** @param {AbortSignal} signal */
  function print(signal) {
    const request = {
      text,
      title: title.value || null,
      paper: find("paper", HTMLSelectElement).value,
      per_page: Number(find("per-page", HTMLSelectElement).value),
      solutions: find("solutions", HTMLInputElement).checked,
    };
    return download("sudoku/print", request, "puzzles.pdf", signal);
  }

  onSubmit("hide", () => hiding.run(find("hide-button", HTMLElement), hide, { message, passphrase }));
  onSubmit("print", () => printing.run(find("print-button", HTMLElement), print, { title }));
  // Puzzles for an older message or passphrase must not be taken for the present one's.
  find("hide", HTMLFormElement).addEventListener("input", () => {
    hiding.cancel();
    result.hidden = true;
  });
  find("try-reveal", HTMLElement).addEventListener("click", () => {
    puzzlesField.value = text;
    puzzlesField.dispatchEvent(new Event("input"));
    find("reveal-passphrase", HTMLElement).focus();
  });
}

function startRevealing() {
  const [reading, revealing] = [new Lane(), new Lane()];
  const passphrase = find("reveal-passphrase", HTMLInputElement);

  /** @param {AbortSignal} signal */
  async function read(signal) {
    fillGallery("read-grids", []);
    if (puzzlesField.value.trim() === "") return;
    /** @type {{puzzles: ReadPuzzle[]}} */
    const { puzzles } = await call("sudoku/read", { text: puzzlesField.value }, signal);
    fillGallery("read-grids", puzzles);
  }

  /** @param {AbortSignal} signal */
  async function reveal(signal) {
    revealed.hidden = true;
    /** @type {{message: string, is_text: boolean}} */
    const reply = await call("sudoku/reveal", { text: puzzlesField.value, passphrase: passphrase.value || null }, signal);
    const binary = "(This message is a file, not text. “gridwright sudoku reveal” saves it.)";
    revealed.textContent = reply.is_text ? reply.message || "(The message is empty.)" : binary;
    revealed.hidden = false;
  }

  puzzlesField.addEventListener("input", () => {
    revealing.cancel();
    revealed.hidden = true;
    reading.run(puzzlesField, read);
  });
  onSubmit("reveal", () => revealing.run(find("reveal-button", HTMLElement), reveal, { text: puzzlesField, passphrase }));
}

/**
 * @param {string} id
 * @param {ReadPuzzle[]} puzzles
 */
function fillGallery(id, puzzles) {
  const figures = puzzles.slice(0, GALLERY_SIZE).map((puzzle, index) => {
    const clashes = puzzle.clashes.length > 0 ? `: ${count(puzzle.clashes.length, "clue")} clash` : "";
    return figure(puzzle, `${index + 1} of ${puzzles.length}${clashes}`);
  });
  find(id, HTMLElement).replaceChildren(...figures);
}

/**
 * @param {ReadPuzzle} puzzle
 * @param {string} caption
 * @returns {HTMLElement}
 */
function figure({ cells, clashes }, caption) {
  const table = document.createElement("table");
  for (let start = 0; start < cells.length; start += 9) {
    const row = table.insertRow();
    for (let index = start; index < start + 9; index++) {
      const cell = Object.assign(row.insertCell(), { textContent: cells[index].replace(".", "") });
      cell.classList.toggle("clash", clashes.includes(index));
    }
  }
  const whole = Object.assign(document.createElement("figure"), { className: "sudoku" });
  whole.append(Object.assign(document.createElement("figcaption"), { textContent: caption }), table);
  return whole;
}
