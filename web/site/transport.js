// How a request reaches the library on the static site: WebAssembly, in workers.
// tools/build-site puts this file in the place of ../transport.js.

/** @import { Reply } from "../transport.js" */

export const TRANSPORT = "site";

/** @type {Record<string, string>} The routes that need the fonts, or the reader. */
const LARGE_ENGINES = {
  "sudoku/print": "pictures",
  "sandwich/draw": "pictures",
  "task/statement": "pictures",
  "task/editorial": "pictures",
  "sudoku/scan": "photos",
};
/** A worker gets this long to finish a cancelled request, since a new worker would cost more. */
const GRACE_MILLISECONDS = 150;
/** For each engine. */
const MOST_IDLE_WORKERS = 2;

/** @type {Record<string, Worker[]>} By engine. */
const idleWorkers = { core: [], tasks: [], pictures: [], photos: [] };

/**
 * Each request has a worker to itself, so a search holds up nothing and can be ended.
 * @param {string} route
 * @param {string} query Such as "lang=de".
 * @param {Blob | string} request A file, or JSON.
 * @param {AbortSignal} signal
 * @returns {Promise<Reply>} Rejects if the library was not reached.
 */
export function send(route, query, request, signal) {
  const engine = LARGE_ENGINES[route] ?? (route.startsWith("sudoku/") ? "core" : "tasks");
  const idle = idleWorkers[engine];
  const worker =
    idle.pop() ?? new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  return new Promise((resolve, reject) => {
    let graceTimer = 0;
    const cancel = () => {
      graceTimer = window.setTimeout(() => worker.terminate(), GRACE_MILLISECONDS);
      reject(signal.reason);
    };
    /** @param {Reply | null} reply Null if the engine failed. */
    const finish = (reply) => {
      window.clearTimeout(graceTimer);
      signal.removeEventListener("abort", cancel);
      if (!reply) {
        worker.terminate();
        reject(new Error("the engine failed"));
        return;
      }
      if (idle.length < MOST_IDLE_WORKERS) idle.push(worker);
      else worker.terminate();
      resolve(reply);
      keepOffline(engine);
      if (route === "task/statement") keepOffline("solve");
    };
    signal.addEventListener("abort", cancel);
    worker.onmessage = (event) => finish(event.data);
    worker.onerror = () => finish(null);
    worker.postMessage({ engine, route, query, request });
  });
}

/**
 * Asks the service worker to keep a part of the site that a first visit does without.
 * @param {string} part An engine, or "solve".
 */
async function keepOffline(part) {
  const registration = await navigator.serviceWorker?.ready;
  registration?.active?.postMessage(part);
}

// Browsers offer service workers only over HTTPS and on localhost.
navigator.serviceWorker?.register("offline.js").catch(() => {
  // Without one the site still works, online.
});
for (const type of ["click", "keydown"]) {
  window.addEventListener(type, () => ["tasks", "pictures"].forEach(keepOffline), { once: true });
}
