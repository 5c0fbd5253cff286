// The worker for Python. It starts Pyodide once, which takes seconds, and keeps a picture of its
// memory. Each later worker wakes that picture, and so is a fresh process for one run.

import { offerFiles } from "./files.js";
import { takeJobs } from "./jobs.js";
import { MOST_HEAP_BYTES, Meter, isStackOverflow } from "./meter.js";

/** @import { PyodideAPI } from "pyodide" */
/** @import { Launch, Run } from "../programs.js" */
/** @import { Files } from "./files.js" */
/** @import { Ending } from "./meter.js" */

/** @typedef {{files: Files, module: WebAssembly.Module, snapshot?: Uint8Array}} Interpreter */

// Pyodide declines a worker that has this, and Chromium starts no other kind in a sandbox.
Object.assign(self, { importScripts: undefined });

/** @type {WebAssembly.Memory} Pyodide's. */
let memory;

/**
 * @param {Blob} file
 * @returns {Promise<any>}
 */
function importFile(file) {
  return import(URL.createObjectURL(new Blob([file], { type: "text/javascript" })));
}

/**
 * @param {Interpreter} interpreter
 * @returns {Promise<PyodideAPI>}
 */
async function load({ files, module, snapshot }) {
  offerFiles(files);
  // All runs share one module, and with it the machine code that the browser has made so far.
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const instance = await WebAssembly.instantiate(module, imports);
    const shared = [instance.exports.memory, imports?.env.memory];
    memory = /** @type {WebAssembly.Memory} */ (shared.find(Boolean));
    const grow = memory.grow.bind(memory);
    memory.grow = (pages) => {
      const wanted = memory.buffer.byteLength + pages * 2 ** 16;
      if (wanted > MOST_HEAP_BYTES) throw new RangeError("The memory is full.");
      return grow(pages);
    };
    return { module, instance };
  };
  const [loader, core] = await Promise.all(
    ["pyodide.mjs", "pyodide.asm.mjs"].map((name) => importFile(files[name])),
  );
  return loader.loadPyodide({
    indexURL: "files:/",
    createPyodideModule: core.default,
    _makeSnapshot: !snapshot,
    _loadSnapshot: snapshot,
  });
}

/**
 * @param {Files} files
 * @returns {Promise<Interpreter>}
 */
async function boot(files) {
  const module = await WebAssembly.compile(await files["pyodide.asm.wasm"].arrayBuffer());
  const pyodide = await load({ files, module });
  pyodide.runPython(await files["harness.py"].text(), { filename: "harness" });
  return { files, module, snapshot: pyodide.makeMemorySnapshot() };
}

/**
 * @param {PyodideAPI} pyodide
 * @param {string} source
 * @param {Launch} launch
 * @returns {Run}
 */
function run(pyodide, source, launch) {
  /** @param {(bytes: Uint8Array) => void} take */
  const writer = (take) => ({
    /** @param {Uint8Array} bytes */
    write(bytes) {
      take(bytes);
      return bytes.length;
    },
  });
  pyodide.setStdout(writer((bytes) => meter.print(bytes)));
  pyodide.setStderr(writer((bytes) => meter.complain(bytes)));
  const meter = new Meter(launch);
  /** @type {Ending} */
  let ending;
  try {
    ending = JSON.parse(pyodide.globals.get("run")(source, launch.input));
  } catch (error) {
    // `os._exit` leaves with a status.
    const { status } = Object(error);
    ending = Number.isInteger(status) ? { status } : { trap: "abort" };
    if (isStackOverflow(error)) {
      // Pyodide has printed its own report into the program's output.
      return { ...meter.finish({ obstacle: "stack" }, memory.buffer, 0), output: "" };
    }
  }
  return meter.finish(ending, memory.buffer, 0);
}

/** @param {Interpreter & {source?: string, launch?: Launch}} job */
async function work({ source, launch, ...interpreter }) {
  if (source === undefined) return { result: {}, product: await boot(interpreter.files) };
  const pyodide = await load(interpreter);
  if (!launch) {
    const messages = pyodide.globals.get("check")(source);
    return { result: { isCompiled: messages === "", messages } };
  }
  const result = run(pyodide, source, launch);
  if (result.obstacle !== "stack") return { result };
  const deep = await load(interpreter);
  deep.globals.get("cache_without_c")();
  return { result: run(deep, source, launch) };
}

takeJobs(work);
