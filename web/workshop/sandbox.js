// Where programs are compiled and run, out of reach of the network and the stored work.
//
//   the page ──► sandbox.html ──► a sandboxed frame ──► a worker for each run
//                whose policy     with an origin        that the frame can
//                admits no        of its own, and       end at any time
//                address          so no storage
//
// The frame in the middle is a file of the site, so that it works offline and has its own policy.

import { make } from "../elements.js";

/**
 * @typedef {object} Order
 * @property {string} worker A name. If that worker is still there, it gets the job.
 * @property {Blob} script For a new one.
 * @property {object} job
 * @property {string} [uses] The name of an earlier job's product, which is added to this job.
 * @property {string} [keeps] The name for this job's product.
 * @property {boolean} [stays] Whether the worker waits for another job.
 * @property {number} [milliseconds] The limit from the moment at which the worker reports its start.
 */

/** For a job until it starts a program. A slow machine compiles for a minute. */
const PATIENCE_MILLISECONDS = 180_000;
/** A program starts again if it needs a deeper stack. */
const MOST_STARTS = 2;

/** A worker has crashed, or does not answer. */
export class Breakdown extends Error {}

export class Sandbox {
  #frame = make("iframe", { hidden: true, src: new URL("sandbox.html", import.meta.url).href });
  #loaded = new Promise((resolve) => this.#frame.addEventListener("load", resolve));

  constructor() {
    document.body.append(this.#frame);
  }

  /** Ends all workers, and forgets all products. */
  close() {
    this.#frame.remove();
  }

  /**
   * @template Result
   * @param {Order} order
   * @param {AbortSignal} signal
   * @returns {Promise<Result | null>} Null if the order's time has run out.
   * @throws {Breakdown}
   */
  async ask(order, signal) {
    await this.#loaded;
    signal.throwIfAborted();
    const { port1, port2 } = new MessageChannel();
    let timer = 0;
    let starts = 0;
    let isDone = false;
    let cancel = () => {};
    try {
      return await new Promise((resolve, reject) => {
        timer = window.setTimeout(() => reject(new Breakdown("timeout")), PATIENCE_MILLISECONDS);
        cancel = () => reject(signal.reason);
        signal.addEventListener("abort", cancel);
        port1.onmessage = ({ data: report }) => {
          if (report?.result) {
            isDone = true;
            resolve(report.result);
          } else if (report?.hasStarted && starts < MOST_STARTS) {
            starts++;
            window.clearTimeout(timer);
            timer = window.setTimeout(() => resolve(null), order.milliseconds);
          } else reject(new Breakdown(`${report?.failure}`));
        };
        this.#post(order, [port2]);
      });
    } finally {
      window.clearTimeout(timer);
      signal.removeEventListener("abort", cancel);
      port1.close();
      if (!(isDone && order.stays)) this.#post({ ends: order.worker }, []);
    }
  }

  /**
   * @param {object} message
   * @param {MessagePort[]} ports
   */
  #post(message, ports) {
    // An opaque origin has no name to address it by.
    this.#frame.contentWindow?.[0]?.postMessage(message, "*", ports);
  }
}
