// Calls to the server, which holds all the rules. The routes are described in docs/page.md.

/** A request that the server refused, or that did not reach it. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {string | null} field The key of the request that is at fault, if one is.
   */
  constructor(message, field) {
    super(message);
    this.field = field;
  }
}

/**
 * @typedef {object} Fault
 * @property {string} message
 * @property {string | null} help
 * @property {number | null} line
 * @property {number | null} column
 * @property {string | null} field
 */

/**
 * @param {string} route
 * @param {object} body
 * @param {AbortSignal} signal
 * @returns {Promise<Response>}
 */
async function post(route, body, signal) {
  const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body), signal };
  const response = await fetch(`/api/${route}`, request).catch(() => {
    throw new Refusal("The server does not answer. Is “gridwright serve” still running?", null);
  });
  if (response.ok) return response;
  /** @type {Fault} */
  const { message, help, line, column, field } = (await response.json()).error;
  const text = (line === null ? "" : `line ${line}, column ${column}: `) + message;
  throw new Refusal([text, help].flatMap((part) => (part ? [sentence(part)] : [])).join(" "), field);
}

/**
 * @template Reply
 * @param {string} route
 * @param {object} body
 * @param {AbortSignal} signal
 * @returns {Promise<Reply>}
 */
export async function call(route, body, signal) {
  const reply = await (await post(route, body, signal)).json();
  signal.throwIfAborted();
  return reply;
}

/**
 * Saves the file that a route answers with.
 * @param {string} route
 * @param {object} body
 * @param {string} name
 * @param {AbortSignal} signal
 */
export async function download(route, body, name, signal) {
  const href = URL.createObjectURL(await (await post(route, body, signal)).blob());
  Object.assign(document.createElement("a"), { href, download: name }).click();
  window.setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {string} text
 * @returns {string} The text with a capital and a full stop.
 */
export function sentence(text) {
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.?]$/.test(text) ? "" : ".");
}
