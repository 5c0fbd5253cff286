// Run and Judge: from the source in the editor to a report below it.

import { call } from "../api.js";
import { find, make, onClick, say } from "../elements.js";
import { Lane } from "../lane.js";
import { onLanguage, t } from "../wording.js";
import { doubtsAbout, remarksIn } from "./diagnostics.js";
import { makeFailure, makeOutputs } from "./failure.js";
import { Judge, hasFailed, verdictOf } from "./judge.js";
import { prepare } from "./programs.js";
import * as progress from "./progress.js";
import * as report from "./report.js";
import { editor, presentSource, showSources, sources } from "./sources.js";
import { makeScore, makeStrip, makeTable } from "./standing.js";

export { takeSource } from "./sources.js";

/** @import { Statement } from "../solve/statement.js" */
/** @import { Contest, TaskName } from "../solve/tab.js" */
/** @import { Remark } from "./diagnostics.js" */
/** @import { Standing, Trial } from "./judge.js" */
/** @import { Source } from "./sources.js" */

/**
 * One press of Run or Judge.
 * @typedef {object} Sitting
 * @property {Source} source
 * @property {Judge} judge
 * @property {Remark[]} warnings
 * @property {number} timeFactor
 * @property {AbortSignal} signal
 */

const lane = new Lane();
const inputField = find("desk-input", HTMLTextAreaElement);
const inputMenu = find("desk-examples", HTMLSelectElement);
const results = find("desk-report", HTMLElement);
/** @type {Map<TaskName, string>} What the field for the input held last. */
const inputs = new Map();

/** @type {Contest} */
let contest;
/** @type {Statement} */
let statement;
/** Shows what is known of a suite that was stopped. */
let presentSoFar = () => {};

/**
 * @param {Contest} shown
 * @param {Statement} itsStatement
 */
export function showDesk(shown, itsStatement) {
  contest = shown;
  statement = itsStatement;
  const options = statement.examples.map(
    ({ runs }, index) => new Option(t("example", { number: index + 1 }), runs[0].input),
  );
  inputMenu.replaceChildren(...options, new Option(t("own-input"), ""));
  setInput(inputs.get(contest.task) ?? options[0].value);
  showSources(contest.task);
}

/** @param {string} input */
function setInput(input) {
  inputs.set(contest.task, input);
  if (inputField.value !== input) inputField.value = input;
  inputMenu.value = input;
  if (inputMenu.selectedIndex < 0) inputMenu.value = "";
}

/** @param {string} input */
function editInput(input) {
  setInput(input);
  find("desk-input-fold", HTMLDetailsElement).open = true;
  inputField.focus();
}

/**
 * Compiles the source, and goes on with `work` if it compiles.
 * @param {(sitting: Sitting) => Promise<void>} work
 * @param {(signal: AbortSignal) => Promise<unknown>} [check] Refuses before anything is compiled.
 */
function sit(work, check) {
  lane.reset();
  /** @param {AbortSignal} signal */
  const task = async (signal) => {
    const source = presentSource();
    presentSoFar = () => {};
    results.replaceChildren();
    editor.mark([]);
    progress.begin();
    try {
      await check?.(signal);
      const prepared = await prepare(source, progress, signal);
      const { program, timeFactor } = prepared;
      const remarks = remarksIn(source.language, program.messages);
      mark(source, remarks);
      if (!program.isCompiled) {
        present(report.makeCompileError(program.messages, remarks));
        const first = remarks.find(({ severity }) => severity === "error");
        if (first && source.text === presentSource().text) editor.reveal(first);
        return;
      }
      const judge = new Judge(contest, prepared, signal);
      await work({ source, judge, warnings: remarks, timeFactor, signal });
    } finally {
      if (!signal.aborted) progress.end();
    }
  };
  lane.run(find("desk-progress", HTMLElement), task, { input: inputField });
}

/**
 * @param {Source} source
 * @param {Remark[]} remarks They are dropped if the pupil has typed on meanwhile.
 */
function mark(source, remarks) {
  if (source.text === presentSource().text) editor.mark(remarks);
}

/** @param {HTMLElement[]} parts The first is the verdict. */
function present(parts) {
  results.replaceChildren(...parts);
  say("desk-announcement", parts[0].innerText);
  // Whoever is typing keeps the editor in view.
  const isTyping = document.activeElement?.id === "source";
  (isTyping ? parts[0] : results).scrollIntoView({ block: "nearest" });
}

/**
 * @param {Sitting} sitting
 * @param {Trial} trial A failed or undecided one.
 * @returns {Promise<HTMLElement[]>}
 */
async function examine({ source, judge, warnings, signal }, trial) {
  const crash = remarksIn(source.language, trial.runs.at(-1)?.stderr ?? "");
  const remarks = [...crash, ...doubtsAbout(source, verdictOf(trial)), ...warnings];
  mark(source, remarks);
  const failure = trial.row && (await judge.explain(trial));
  const shown = failure && (await makeFailure(contest.task, trial, failure, editInput, signal));
  return [...(shown ?? makeOutputs(trial)), ...report.makeRemarks(remarks)];
}

/** @param {Sitting} sitting */
async function runOnce(sitting) {
  const { source, judge, warnings } = sitting;
  progress.tell(t("stage-running"));
  const trial = await judge.test({ input: inputField.value });
  const details =
    trial.row?.verdict === "AC"
      ? [...makeOutputs(trial), ...report.makeRemarks(warnings)]
      : await examine(sitting, trial);
  const verdict = report.makeRunVerdict(trial, doubtsAbout(source, verdictOf(trial)));
  present([verdict, ...report.makeObstacles([trial]), ...details]);
}

/**
 * @param {Sitting} sitting
 * @param {Standing} standing
 * @param {Trial[]} trials
 * @returns {HTMLElement} The place for the failing input, which is still hidden.
 */
function presentSuite({ source, timeFactor }, standing, trials) {
  const failure = make("div", { className: "fields", id: "desk-failure", hidden: true });
  present([
    report.makeSuiteVerdict(standing, trials, doubtsAbout(source, standing.verdict)),
    makeStrip(standing.tests, trials),
    ...report.makeObstacles(trials),
    failure,
    ...makeScore(standing),
    makeTable(standing.tests, trials),
    report.makeSpeedNote(statement.seconds, timeFactor, trials),
  ]);
  return failure;
}

/** @param {Sitting} sitting */
async function judgeAll(sitting) {
  const { judge } = sitting;
  const { standing, trials } = await judge.suite((soFar, done) => {
    const { tests, next, verdict } = soFar;
    const index = tests.findIndex(({ name }) => name === next);
    progress.tell(
      t("stage-test", { number: index + 1, count: tests.length }),
      index / tests.length,
    );
    results.replaceChildren(makeStrip(tests, done));
    if (verdict) presentSoFar = () => presentSuite(sitting, soFar, done);
  });
  presentSoFar = () => {};
  const failure = presentSuite(sitting, standing, trials);
  const failed = trials.find(hasFailed);
  if (!failed) return;
  progress.tell(t("stage-shrinking"));
  const details = await examine(sitting, await judge.shrink(failed));
  failure.append(make("h3", {}, t("smallest-failure")), ...details);
  failure.hidden = false;
}

/** @param {AbortSignal} signal */
function checkInput(signal) {
  const request = { ...contest, input: inputField.value };
  return call("judge/test", request, signal).catch((error) => {
    find("desk-input-fold", HTMLDetailsElement).open = true;
    throw error;
  });
}

function clearReport() {
  lane.reset();
  results.replaceChildren();
  say("desk-announcement", "");
  progress.end();
}

sources.addEventListener("open", clearReport);
onLanguage(clearReport);
inputField.addEventListener("input", () => setInput(inputField.value));
inputMenu.addEventListener("change", () => {
  if (inputMenu.value) setInput(inputMenu.value);
  else find("desk-input-fold", HTMLDetailsElement).open = true;
});
onClick("desk-run", () => sit(runOnce, checkInput));
onClick("desk-judge", () => sit(judgeAll));
onClick("desk-stop", () => {
  lane.cancel();
  progress.end();
  presentSoFar();
});
