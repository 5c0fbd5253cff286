// The pupil's programs: a shelf for each task, and the editor that shows its open piece.

import { Refusal, saveFile } from "../api.js";
import { announce } from "../dialogs.js";
import { enable, find, make, onClick } from "../elements.js";
import { Lane } from "../lane.js";
import { t } from "../wording.js";
import { showList } from "../work/list.js";
import { Shelf } from "../work/shelf.js";
import { Editor } from "./editor.js";
import { editorPhrases } from "./phrases.js";
import { starters } from "./starters.js";

/** @import { Language } from "../solve/compilers.js" */
/** @import { TaskName } from "../solve/tab.js" */

/** @typedef {{language: Language, name: string, text: string}} Source `name` is a file's, or "". */

export const LANGUAGES = {
  cpp: { title: "C++", extension: "cpp", files: /\.(cpp|cc|cxx|c)$/i },
  python: { title: "Python", extension: "py", files: /\.py$/i },
};
/** @type {Source} */
const BLANK = { language: "cpp", name: "", text: "" };
const MOST_FILE_KILOBYTES = 256;
/** Edits of one kind that follow each other within this time are undone as one. */
const RUN_MILLISECONDS = 1000;

/** Sends "change" when another source is present, and "open" when that is another program. */
export const sources = new EventTarget();
export const editor = new Editor(find("source", HTMLElement), {
  label: () => t("your-program"),
  phrases: editorPhrases,
  onEdit,
  keys: {
    "Mod-z": () => shelf.go("undo"),
    "Mod-y": () => shelf.go("redo"),
    "Mod-Shift-z": () => shelf.go("redo"),
    "Mod-s": () => find("source-save", HTMLElement).click(),
    "Mod-Enter": () => find("desk-run", HTMLElement).click(),
    "Mod-Shift-Enter": () => find("desk-judge", HTMLElement).click(),
  },
});

const menu = find("source-language", HTMLSelectElement);
const fileLane = new Lane();
/** @type {Map<TaskName, Shelf<Source>>} */
const shelves = new Map();
/** @type {TaskName} */
let task;
/** @type {Shelf<Source>} That task's. */
let shelf;
let lastEdit = { time: 0, run: 0 };

/** @returns {Source} */
export function presentSource() {
  return shelf.present;
}

/** @param {TaskName} name */
export function showSources(name) {
  task = name;
  const known = shelves.get(task);
  const own = known ?? new Shelf(`source-${task}`, BLANK);
  shelf = own;
  if (!known) {
    shelves.set(task, own);
    own.addEventListener("open", () => own === shelf && load());
    own.start(() => own === shelf && follow());
  }
  follow();
  load();
}

/**
 * Opens a file's text as a program of its own.
 * @param {string} name
 * @param {string} text
 * @throws {Refusal}
 */
export function takeSource(name, text) {
  const languages = /** @type {Language[]} */ (Object.keys(LANGUAGES));
  const language = languages.find((it) => LANGUAGES[it].files.test(name));
  if (!language) throw new Refusal(t("source-foreign"), null);
  const source = { language, name, text: text.replace(/\r\n?/g, "\n") };
  shelf.take(source, (it) => `${it.language} ${it.text}`);
  announce(t("source-opened", { file: name }));
}

function follow() {
  if (shelf.isEmpty) begin(/** @type {Language} */ (menu.value));
  editor.follow(shelf.present.text);
  menu.value = shelf.present.language;
  enable("source-undo", shelf.canGo("undo"));
  enable("source-redo", shelf.canGo("redo"));
  sources.dispatchEvent(new Event("change"));
}

function load() {
  fileLane.reset();
  editor.load(shelf.present);
  sources.dispatchEvent(new Event("open"));
}

/** @param {Language} language */
function begin(language) {
  shelf.take({ language, text: starters()[task][language] }, ({ text }) => text);
}

/**
 * @param {string} text
 * @param {string} kind
 */
function onEdit(text, kind) {
  const time = performance.now();
  lastEdit = { time, run: lastEdit.run + Number(time - lastEdit.time > RUN_MILLISECONDS) };
  const isKeystroke = /^(input\.type|delete\.(back|for)ward)/.test(kind);
  shelf.push({ text }, isKeystroke ? `${kind} ${lastEdit.run}` : "");
}

/**
 * @param {File} file
 * @returns {Promise<string>} Windows may have saved it as UTF-16, or in its own code page.
 * @throws {Refusal}
 */
async function readText(file) {
  if (file.size > MOST_FILE_KILOBYTES * 2 ** 10) {
    throw new Refusal(t("source-large", { limit: MOST_FILE_KILOBYTES }), null);
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  const marked = { "255,254": "utf-16le", "254,255": "utf-16be" }[`${bytes.subarray(0, 2)}`];
  let text;
  try {
    text = new TextDecoder(marked ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    text = new TextDecoder("windows-1252").decode(bytes);
  }
  if (text.includes("\0")) throw new Refusal(t("source-binary", { file: file.name }), null);
  return text;
}

/** @param {File | undefined} file */
function openFile(file) {
  if (!file) return;
  fileLane.run(find("source-open", HTMLElement), async (signal) => {
    const text = await readText(file);
    signal.throwIfAborted();
    takeSource(file.name, text);
  });
}

const chooser = make("input", { type: "file", accept: ".cpp,.cc,.cxx,.c,.py" });
chooser.addEventListener("change", () => {
  openFile(chooser.files?.[0]);
  // Otherwise the same file could not be chosen again.
  chooser.value = "";
});
const desk = find("desk", HTMLElement);
desk.addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});
desk.addEventListener(
  "drop",
  (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    event.stopPropagation();
    openFile(event.dataTransfer.files[0]);
  },
  { capture: true },
);
menu.addEventListener("change", () => {
  const language = /** @type {Language} */ (menu.value);
  const newest = shelf.pieces.find(({ state }) => state.language === language);
  if (newest) shelf.open(newest.id);
  else begin(language);
});
onClick("source-undo", () => shelf.go("undo"));
onClick("source-redo", () => shelf.go("redo"));
onClick("source-new", () => begin(shelf.present.language));
onClick("source-open", () => chooser.click());
onClick("source-save", () => {
  const { language, text } = shelf.present;
  saveFile(new Blob([text]), `${task}.${LANGUAGES[language].extension}`);
});
onClick("source-list", () => {
  showList(shelf, t("your-programs"), ({ state: { language, name, text } }) => ({
    title: name || LANGUAGES[language].title,
    detail: t("source-lines", { count: text.trimEnd().split("\n").length }),
  }));
});
