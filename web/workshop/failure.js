// A run's input and output, with the pupil's answer beside ours.

import { saveFile, sentence } from "../api.js";
import { make } from "../elements.js";
import { makeListing, makePair } from "../solve/listing.js";
import { makePlaygroundLink } from "../solve/playground.js";
import { EXHIBITS } from "./exhibits.js";

/** @import { TaskName } from "../solve/tab.js" */
/** @import { Failure, Trial } from "./judge.js" */

/**
 * @param {Trial} trial
 * @returns {HTMLElement[]} What each run has printed.
 */
export function makeOutputs({ runs }) {
  const titles =
    runs.length > 1 ? ["Output of the first run", "Output of the second run"] : ["Your output"];
  const outputs = runs.map(({ output }, index) => makeListing(titles[index], output ?? ""));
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
  const reason = sentence(row?.reason ?? "").replace(/`(.+?)`/g, "“$1”");
  // A line that the reason names is one of the output, not of the source.
  const subject = row?.verdict === "WA" ? "In your output" : "Your program";
  const texts = makePair(
    makeListing("Input", input),
    makeListing("Your output", printed.at(-1) ?? "", line),
    makeListing(wanted.is_only_answer ? "The right output" : "One right output", wanted.text),
  );
  const picture = await EXHIBITS[task](failure, signal);
  const save = () => saveFile(new Blob([input]), `${task}-failure.txt`);
  const actions = make(
    "div",
    { className: "row seldom" },
    make("button", { onclick: () => editInput(input) }, "Use as the input for Run"),
    make("button", { onclick: save }, "Save the input"),
    makePlaygroundLink(task, input),
  );
  return [
    make("figure", { className: "reason" }, make("figcaption", {}, subject), reason),
    ...makeStandardError(runs),
    ...picture,
    make("details", { open: picture.length === 0 }, make("summary", {}, "As text"), texts),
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
  return text.trim() === "" ? [] : [makeListing("Standard error", text, lastLine)];
}
