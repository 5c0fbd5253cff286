// The worker that runs a compiled C++ program once.

import { Fd, File, OpenFile, WASI, WASIProcExit, wasi } from "@bjorn3/browser_wasi_shim";
import { startDeep } from "./deepen.js";
import { takeJobs } from "./jobs.js";
import { Meter, STACK_BYTES, isStackOverflow } from "./meter.js";

/** @import { Launch, Run } from "../programs.js" */
/** @import { Ending } from "./meter.js" */

/** What the library prints where it would throw. */
const LIBRARY_THROW = /was thrown in -fno-exceptions mode/;

class Thrown extends Error {}

/** Standard output or error. It poses as a file, since C flushes a terminal at every line. */
class Sink extends Fd {
  #write;

  /** @param {(bytes: Uint8Array) => void} write */
  constructor(write) {
    super();
    this.#write = write;
  }

  fd_fdstat_get() {
    return { ret: 0, fdstat: new wasi.Fdstat(wasi.FILETYPE_REGULAR_FILE, 0) };
  }

  /** @param {Uint8Array} bytes */
  fd_write(bytes) {
    this.#write(bytes);
    return { ret: 0, nwritten: bytes.length };
  }
}

/**
 * @param {unknown} error What has ended the program.
 * @param {string} stderr
 * @returns {Ending}
 */
function endingOf(error, stderr) {
  if (error instanceof WASIProcExit) return { status: error.code };
  if (isStackOverflow(error)) return { obstacle: "stack" };
  if (/bad_alloc|bad_array_new_length/.test(stderr)) return { obstacle: "memory" };
  if (error instanceof Thrown || LIBRARY_THROW.test(stderr)) {
    return { trap: "abort", obstacle: "exception" };
  }
  const message = `${error}`;
  if (/by zero/i.test(message)) return { trap: "division" };
  return { trap: /unreachable/i.test(message) ? "abort" : "memory" };
}

/**
 * @param {WebAssembly.Module} module
 * @param {Launch} launch
 * @param {(exports: any) => unknown} start
 * @returns {Promise<Run>}
 */
async function runOnce(module, launch, start) {
  const streams = [
    new OpenFile(new File(new TextEncoder().encode(launch.input))),
    new Sink((bytes) => meter.print(bytes)),
    new Sink((bytes) => meter.complain(bytes)),
  ];
  const system = new WASI(["main"], [], streams, { debug: false });
  const raise = () => {
    throw new Thrown();
  };
  const { exports } = await WebAssembly.instantiate(module, {
    wasi_snapshot_preview1: system.wasiImport,
    env: { __cxa_allocate_exception: raise, __cxa_throw: raise, __cxa_rethrow: raise },
  });
  const memory = /** @type {WebAssembly.Memory} */ (exports.memory);
  system.inst = { exports: { memory } };
  const meter = new Meter(launch);
  /** @type {Ending} */
  let ending = {};
  try {
    await start(exports);
  } catch (error) {
    ending = endingOf(error, meter.stderr);
  }
  return meter.finish(ending, memory.buffer, STACK_BYTES);
}

/** @param {{plain: WebAssembly.Module, deep: WebAssembly.Module | null, launch: Launch}} job */
async function run({ plain, deep, launch }) {
  const result = await runOnce(plain, launch, (exports) => exports._start());
  if (result.obstacle !== "stack" || !deep) return { result };
  return { result: await runOnce(deep, launch, startDeep) };
}

takeJobs(run);
