// A run's input and output, with the pupil's answer beside ours.

import { saveFile, sentence, withQuotes } from "../api.js";
import { make } from "../elements.js";
import { makeListing, makePair } from "../solve/listing.js";
import { makePlaygroundLink } from "../solve/playground.js";
import { t } from "../wording.js";
import { EXHIBITS } from "./exhibits.js";

/** @import { TaskName } from "../solve/tab.js" */
/** @import { Failure, Trial } from "./judge.js" */

/**
 * @param {Trial} trial
 * @returns {HTMLElement[]} What each run has printed.
 */
export function makeOutputs({ runs }) {
  const titleOf = (/** @type {number} */ run) =>
    runs.length > 1 ? t("output-of-run", { run }) : t("your-output");
  const outputs = runs.map(({ output }, index) => makeListing(titleOf(index + 1), output ?? ""));
  return [makePair(...outputs), ...makeStandardError(runs)];
}

/**
 * @param {TaskName} task
 * @param {Trial} trial
 * @param {Failure} failure
 * @param {(input: string) => void} editInput
 * @param {AbortSignal} signal
 * @returns {Promise<HTMLElement[]>}
 */
export async function makeFailure(task, { row, runs }, failure, editInput, signal) {
  const { input, printed, line, wanted } = failure;
  const reason = withQuotes(sentence(row?.reason ?? ""));
  // A line that the reason names is one of the output, not of the source.
  const subject = row?.verdict === "WA" ? t("in-your-output") : t("your-program");
  const texts = makePair(
    makeListing(t("input"), input),
    makeListing(t("your-output"), printed.at(-1) ?? "", line),
    makeListing(wanted.is_only_answer ? t("only-output") : t("one-output"), wanted.text),
  );
  const picture = await EXHIBITS[task](failure, signal);
  const save = () => saveFile(new Blob([input]), t("failure-file", { task }));
  const actions = make(
    "div",
    { className: "row seldom" },
    make("button", { onclick: () => editInput(input) }, t("use-input")),
    make("button", { onclick: save }, t("save-input")),
    makePlaygroundLink(task, input),
  );
  return [
    make("figure", { className: "reason" }, make("figcaption", {}, subject), reason),
    ...makeStandardError(runs),
    ...picture,
    make("details", { open: picture.length === 0 }, make("summary", {}, t("as-text")), texts),
    actions,
  ];
}

/**
 * @param {Trial["runs"]} runs
 * @returns {HTMLElement[]}
 */
function makeStandardError(runs) {
  const text = runs.map(({ stderr }) => stderr ?? "").join("");
  const lastLine = text.trimEnd().split("\n").length;
  return text.trim() === "" ? [] : [makeListing(t("standard-error"), text, lastLine)];
}
