// The script of the sandboxed frame. It starts and ends workers for ../sandbox.js, and keeps what
// they have compiled, since a WebAssembly module cannot leave its origin.

/** @import { Order } from "../sandbox.js" */

/** @type {Map<string, Worker>} By name. */
const workers = new Map();
/** @type {Map<string, object>} By name. */
const kept = new Map();

/**
 * @param {Order} order
 * @param {MessagePort} port For the worker's reports.
 */
function start({ worker: name, script, job, uses, keeps }, port) {
  const address = URL.createObjectURL(script);
  const worker = workers.get(name) ?? new Worker(address);
  workers.set(name, worker);
  worker.onmessage = ({ data }) => {
    URL.revokeObjectURL(address);
    if (keeps && data.product) kept.set(keeps, data.product);
    port.postMessage(data.report);
  };
  worker.onerror = (event) => port.postMessage({ failure: event.message ?? "" });
  worker.postMessage({ ...job, ...kept.get(uses ?? "") });
}

window.addEventListener("message", ({ source, data, ports }) => {
  if (source !== parent.parent) return;
  if (!data.ends) {
    start(data, ports[0]);
    return;
  }
  workers.get(data.ends)?.terminate();
  workers.delete(data.ends);
});
