// A task to solve: what there is to read, and beside it the desk, where this copy has compilers.

import { call } from "../api.js";
import { chosen, find, onClick, say, show } from "../elements.js";
import { Lane } from "../lane.js";
import { onLanguage } from "../wording.js";
import { keyOf } from "../work/pieces.js";
import * as storage from "../work/storage.js";
import { COMPILERS } from "./compilers.js";
import { offerEditor, resetEditorial } from "./editorial.js";
import { makeStatement } from "./statement.js";

/** @import { Statement } from "./statement.js" */

/** @typedef {"sudoku" | "slime" | "sandwich"} TaskName */
/** @typedef {{task: TaskName, scoring: string}} Contest As the routes take it. */

const PARTS = ["statement", "hints", "editorial"];
const SCORING_KEY = keyOf("scoring");

const lane = new Lane();
const scoringMenu = find("solve-scoring", HTMLSelectElement);

/** @type {TaskName | undefined} */
let task;

/** @param {TaskName} name A task that is shown already stays as it is. */
export function showTask(name) {
  if (name === task) return;
  task = name;

  say("solve-command", `gridwright judge ${task} ${task}.cpp`);
  find("solve-statement", HTMLElement).replaceChildren();
  find("solve-first-part", HTMLInputElement).checked = true;
  showPart();
  resetEditorial(task);
  show("desk", false);
  load(task);
}

function showPart() {
  for (const part of PARTS) show(`solve-${part}`, part === chosen("solve-part"));
}

/** @param {TaskName} name */
function load(name) {
  say("solve-title", find(`door-${name}`, HTMLElement).textContent ?? "");
  const contest = { task: name, scoring: scoringMenu.value };
  const status = find("solve-status", HTMLElement);
  status.hidden = false;
  lane.run(status, async (signal) => {
    const loading = COMPILERS && import("../workshop/desk.js").catch(() => null);
    /** @type {Statement} */
    const statement = await call("task/statement", contest, signal);
    find("solve-statement", HTMLElement).replaceChildren(...makeStatement(name, statement));
    status.hidden = true;
    if (!loading) return;
    const desk = await loading;
    signal.throwIfAborted();
    // Browsers try a script that has failed only after a reload.
    show("solve-missing", !desk);
    if (!desk) return;
    show("desk", true);
    desk.showDesk(contest, statement);
    offerEditor((file, source) => {
      desk.takeSource(file, source);
      goToDesk();
    });
  });
}

function goToDesk() {
  find(COMPILERS ? "desk" : "no-desk", HTMLElement).focus();
}

show("no-desk", !COMPILERS);
if (storage.read(SCORING_KEY) === "steps") scoringMenu.value = "steps";
scoringMenu.addEventListener("change", () => {
  storage.write(SCORING_KEY, scoringMenu.value);
  if (task) load(task);
});
find("solve-parts", HTMLElement).addEventListener("change", showPart);
onLanguage(() => task && load(task));
onClick("solve-to-desk", goToDesk);
