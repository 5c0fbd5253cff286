// From a source to a program that can be run, with the time factor of this browser.

import { Refusal } from "../api.js";
import { t } from "../wording.js";
import { obtain } from "./downloads.js";
import { mayCatch } from "./diagnostics.js";
import { Breakdown, Sandbox } from "./sandbox.js";

/** @import { Language } from "../solve/compilers.js" */
/** @import { Order } from "./sandbox.js" */

/**
 * A run that the library asks for.
 * @typedef {{input: string, milliseconds: number, memory_bytes: number, output_bytes: number}} Launch
 */

/** @typedef {"stack" | "memory" | "exception" | "module"} Obstacle What the browser lacks. */

/**
 * How it went. All but the last two keys go back to the library.
 * @typedef {object} Run
 * @property {number} milliseconds
 * @property {string} [output]
 * @property {number} [output_bytes]
 * @property {number} [memory_bytes]
 * @property {number} [status]
 * @property {"memory" | "division" | "abort"} [trap]
 * @property {string} [stderr]
 * @property {Obstacle} [obstacle] If there is one, the run decides nothing.
 */

/**
 * @typedef {object} Program
 * @property {boolean} isCompiled
 * @property {string} messages The compiler's.
 * @property {(launch: Launch, signal: AbortSignal) => Promise<Run>} run
 */

/**
 * @typedef {object} Watcher
 * @property {(done: number, total: number) => void} onDownload
 * @property {(stage: "starting" | "measuring" | "compiling") => void} onStage
 */

/** @typedef {{files: Record<string, Blob>, timeFactor: number}} Toolchain */

/** Each yardstick's time outside a browser, on the machine of docs/methods/browser-judge.md. */
const YARDSTICKS = {
  cpp: { file: "yardstick.cpp", milliseconds: 43 },
  python: { file: "yardstick.py", milliseconds: 53 },
};
/** The fastest counts: the first is slow while the browser optimises, and others may be disturbed. */
const YARDSTICK_RUNS = 3;
const YARDSTICK_LAUNCH = {
  input: "",
  milliseconds: 5000,
  memory_bytes: Infinity,
  output_bytes: Infinity,
};
const MOST_TIME_FACTOR = 10;

/** @type {Sandbox | null} */
let sandbox = null;
/** @type {Map<Language, Toolchain>} Those that are ready in the sandbox. */
const toolchains = new Map();
/** @type {{language: Language, source: string, program: Program} | null} */
let latest = null;
let workerCount = 0;

/**
 * A program from an earlier call can no longer be run.
 * @param {{language: Language, text: string}} source
 * @param {Watcher} watcher
 * @param {AbortSignal} signal
 * @returns {Promise<{program: Program, timeFactor: number}>}
 * @throws {Refusal}
 */
export async function prepare({ language, text }, watcher, signal) {
  const toolchain = toolchains.get(language) ?? (await install(language, watcher, signal));
  if (latest?.language !== language || latest.source !== text) {
    watcher.onStage("compiling");
    const program = await compile(language, toolchain.files, text, signal);
    latest = { language, source: text, program };
  }
  return { program: latest.program, timeFactor: toolchain.timeFactor };
}

/**
 * @param {Language} language
 * @param {Watcher} watcher
 * @param {AbortSignal} signal
 * @returns {Promise<Toolchain>}
 */
async function install(language, watcher, signal) {
  const files = await obtain(language, watcher.onDownload, signal);
  watcher.onStage("starting");
  if (language === "python") {
    await ask({ script: files["python.js"], job: { files }, keeps: language }, signal);
  }
  const { file, milliseconds } = YARDSTICKS[language];
  const yardstick = await compile(language, files, await files[file].text(), signal);
  watcher.onStage("measuring");
  let fastest = Infinity;
  for (let count = 0; count < YARDSTICK_RUNS; count++) {
    fastest = Math.min(fastest, (await yardstick.run(YARDSTICK_LAUNCH, signal)).milliseconds);
  }
  const tenths = Math.ceil((10 * fastest) / milliseconds);
  const toolchain = { files, timeFactor: Math.min(Math.max(tenths / 10, 1), MOST_TIME_FACTOR) };
  toolchains.set(language, toolchain);
  return toolchain;
}

/**
 * @param {Language} language
 * @param {Record<string, Blob>} files
 * @param {string} source
 * @param {AbortSignal} signal
 * @returns {Promise<Program>}
 */
async function compile(language, files, source, signal) {
  latest = null;
  const python = { script: files["python.js"], job: { source }, uses: language };
  const clang = { script: files["clang.js"], job: { files, source }, keeps: language };
  const { compiler, runner } = {
    python: { compiler: python, runner: python },
    cpp: {
      compiler: { ...clang, worker: "clang", stays: true },
      runner: { script: files["wasi.js"], job: {}, uses: language },
    },
  }[language];
  const { isCompiled, messages } = await ask(compiler, signal);
  /** @type {Program["run"]} */
  const run = async (launch, runSignal) => {
    const { milliseconds } = launch;
    const order = { ...runner, job: { ...runner.job, launch }, milliseconds };
    /** @type {Run} */
    const result = (await ask(order, runSignal)) ?? { milliseconds };
    // Without a `catch`, an exception ends the program on any machine.
    const isOwnFault = result.obstacle === "exception" && !mayCatch(source);
    return isOwnFault ? { ...result, obstacle: undefined } : result;
  };
  return { isCompiled, messages, run };
}

/**
 * @param {Omit<Order, "worker"> & {worker?: string}} order It gets a new worker, unless it names one.
 * @param {AbortSignal} signal
 * @returns {Promise<any>}
 * @throws {Refusal}
 */
async function ask(order, signal) {
  sandbox ??= new Sandbox();
  workerCount++;
  try {
    return await sandbox.ask({ worker: `${workerCount}`, ...order }, signal);
  } catch (error) {
    if (!(error instanceof Breakdown)) throw error;
    console.warn(error);
    sandbox.close();
    sandbox = null;
    toolchains.clear();
    latest = null;
    throw new Refusal(t("breakdown"), null);
  }
}
