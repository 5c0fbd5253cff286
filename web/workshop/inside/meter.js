// What one run of a program prints and uses.

import { reportEarly, reportStart } from "./jobs.js";

/** @import { Launch, Obstacle, Run } from "../programs.js" */

/** @typedef {{status?: number, trap?: Run["trap"], obstacle?: Obstacle}} Ending */

/** Every right output is far shorter. */
const KEPT_OUTPUT_BYTES = 4 * 2 ** 20;
/** Of standard error, so much is kept of each end. */
const KEPT_ERROR_CHARACTERS = 8 * 2 ** 10;
/** A system gives memory to a program in such pages, when it first writes to them. */
const PAGE_BYTES = 4096;
/** A program may reserve this much beside its stack, so that it can be seen to pass the limit. */
export const MOST_HEAP_BYTES = 768 * 2 ** 20;
/** A program has a stack as large as its memory limit, as under `judge`. */
export const STACK_BYTES = 256 * 2 ** 20;

export class Meter {
  #launch;
  #output = new Uint8Array(KEPT_OUTPUT_BYTES);
  #outputBytes = 0;
  #errorDecoder = new TextDecoder();
  #errorStart = "";
  #errorEnd = "";
  #started = performance.now();

  /** @param {Launch} launch The clock runs from here. */
  constructor(launch) {
    this.#launch = launch;
    reportStart();
  }

  /** @returns {string} */
  get stderr() {
    const isCut = this.#errorEnd.length > KEPT_ERROR_CHARACTERS;
    return this.#errorStart + (isCut ? "\n…\n" : "") + this.#errorEnd.slice(-KEPT_ERROR_CHARACTERS);
  }

  /** @param {Uint8Array} bytes For standard output. */
  print(bytes) {
    const before = this.#outputBytes;
    const room = KEPT_OUTPUT_BYTES - before;
    if (room > 0) this.#output.set(bytes.subarray(0, room), before);
    this.#outputBytes += bytes.length;
    const limit = this.#launch.output_bytes;
    if (before <= limit && this.#outputBytes > limit) reportEarly(this.#soFar());
  }

  /** @param {Uint8Array} bytes For standard error. */
  complain(bytes) {
    const text = this.#errorDecoder.decode(bytes, { stream: true });
    const room = KEPT_ERROR_CHARACTERS - this.#errorStart.length;
    this.#errorStart += text.slice(0, room);
    this.#errorEnd += text.slice(room);
    if (this.#errorEnd.length > 4 * KEPT_ERROR_CHARACTERS) {
      this.#errorEnd = this.#errorEnd.slice(-2 * KEPT_ERROR_CHARACTERS);
    }
  }

  /**
   * A judge counts the memory that a program has written to, and a browser shows only what it has
   * reserved. Pages that hold anything but zeros were written to. So the truth lies between the
   * two, and if the limit does too, this run decides nothing.
   * @param {Ending} ending
   * @param {ArrayBufferLike} memory
   * @param {number} heapStart
   * @returns {Run}
   */
  finish(ending, memory, heapStart) {
    const run = { ...this.#soFar(), ...ending, memory_bytes: memory.byteLength - heapStart };
    const limit = this.#launch.memory_bytes;
    if (run.memory_bytes <= limit) return run;
    const written = writtenBytes(new Int32Array(memory, heapStart));
    if (written <= limit) return { ...run, obstacle: "memory" };
    return { ...run, memory_bytes: written, obstacle: undefined };
  }

  /** @returns {Run} */
  #soFar() {
    return {
      milliseconds: Math.round(performance.now() - this.#started),
      output: new TextDecoder().decode(this.#output.subarray(0, this.#outputBytes)),
      output_bytes: this.#outputBytes,
      stderr: this.stderr,
    };
  }
}

/**
 * @param {unknown} error
 * @returns {boolean} Whether the browser's own stack was full. Firefox has a name of its own for it.
 */
export function isStackOverflow(error) {
  return error instanceof Error && /call stack|too much recursion/i.test(error.message);
}

/**
 * @param {Int32Array} words
 * @returns {number}
 */
function writtenBytes(words) {
  const wordsPerPage = PAGE_BYTES / words.BYTES_PER_ELEMENT;
  let bytes = 0;
  for (let page = 0; page < words.length; page += wordsPerPage) {
    let at = page;
    while (at < page + wordsPerPage && words[at] === 0) at++;
    if (at < page + wordsPerPage) bytes += PAGE_BYTES;
  }
  return bytes;
}
