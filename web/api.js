// Calls to the library, which holds all the rules. For the routes, see docs/reference/api.md.

import { TRANSPORT, send } from "./transport.js";
import { presentLanguage, t } from "./wording.js";

/** The library refuses a longer request. */
const MOST_REQUEST_BYTES = 2 ** 20;

/** How long a file stays in memory, since no event says when the browser has saved it. */
const DOWNLOAD_MILLISECONDS = 60_000;

/** A request that was refused, with a message for the user. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {string | null} field The key of the request that is at fault, if one is.
   * @param {Progress | null} [progress]
   */
  constructor(message, field, progress = null) {
    super(message);
    this.field = field;
    this.progress = progress;
  }
}

/** A request that did not reach the library, and is worth another try. */
export class Outage extends Refusal {}

/**
 * An error as the library reports it.
 * @typedef {object} Fault
 * @property {string} message
 * @property {string | null} help
 * @property {number | null} line
 * @property {number | null} column
 * @property {string | null} field
 * @property {Progress} [progress]
 */

/**
 * How far along the reader of a message with spares is.
 * @typedef {object} Progress
 * @property {number} found
 * @property {number} needed
 * @property {boolean} is_sealed
 * @property {boolean} is_sure One or two ordinary puzzles can look like part of a message.
 * @property {number[]} left_out The puzzles, from 1, that are no part of it.
 */

/**
 * Calls a route that answers with JSON. A call that was cancelled never returns a reply.
 * @template Reply
 * @param {string} route
 * @param {object} request
 * @param {AbortSignal} signal
 * @returns {Promise<Reply>}
 * @throws {Refusal}
 */
export async function call(route, request, signal) {
  return callWithBody(route, asJson(request), signal);
}

/**
 * The same for a request that is a file, or JSON already.
 * @template Reply
 * @param {string} route
 * @param {Blob | string} request
 * @param {AbortSignal} signal
 * @returns {Promise<Reply>}
 * @throws {Refusal}
 */
export async function callWithBody(route, request, signal) {
  const body = await ask(route, request, signal);
  const json = await body.text();
  signal.throwIfAborted();
  return JSON.parse(json);
}

/**
 * Saves the file that a route answers with.
 * @param {string} route
 * @param {object} request
 * @param {string} fileName
 * @param {AbortSignal} signal
 * @throws {Refusal}
 */
export async function download(route, request, fileName, signal) {
  saveFile(await ask(route, asJson(request), signal), fileName);
}

/**
 * @param {Blob} content
 * @param {string} fileName
 */
export function saveFile(content, fileName) {
  const address = URL.createObjectURL(content);
  const link = document.createElement("a");
  link.href = address;
  link.download = fileName;
  link.click();
  window.setTimeout(() => URL.revokeObjectURL(address), DOWNLOAD_MILLISECONDS);
}

/**
 * @param {string} text
 * @returns {string} The text with a capital and a full stop.
 */
export function sentence(text) {
  const fullStop = /[.?]$/.test(text) ? "" : ".";
  return text.charAt(0).toUpperCase() + text.slice(1) + fullStop;
}

/**
 * @param {object} request
 * @returns {string}
 * @throws {Refusal} If it is too long.
 */
function asJson(request) {
  // Half of a surrogate pair, as a cut emoji leaves, is no text.
  const json = JSON.stringify(request, (_, value) =>
    typeof value === "string" ? value.toWellFormed() : value,
  );
  if (new Blob([json]).size > MOST_REQUEST_BYTES) throw tooLong(request);
  return json;
}

/**
 * @param {string} route
 * @param {Blob | string} request
 * @param {AbortSignal} signal
 * @returns {Promise<Blob>} The body of the reply.
 */
async function ask(route, request, signal) {
  signal.throwIfAborted();
  const language = presentLanguage();
  const reply = await send(route, `lang=${language}`, request, signal).catch(() => {
    throw new Outage(t("unreachable", { transport: TRANSPORT }), null);
  });
  if (language !== presentLanguage()) return ask(route, request, signal);
  if (!reply.isRefusal) return reply.body;
  /** @type {Fault} */
  const fault = JSON.parse(await reply.body.text()).error;
  throw new Refusal(describe(fault), fault.field, fault.progress);
}

/**
 * @param {object} request
 * @returns {Refusal} One that blames the request's longest value.
 */
function tooLong(request) {
  const sizes = Object.entries(request).map(([key, value]) => ({ key, size: `${value}`.length }));
  const { key } = sizes.reduce((longest, other) => (other.size > longest.size ? other : longest));
  return new Refusal(t("too-long", { key }), key);
}

/**
 * @param {Fault} fault
 * @returns {string} The fault in plain words, without advice that is for the command line.
 */
function describe({ message, help, line, column }) {
  const parts = [
    line === null || column === null ? message : t("fault-at", { line, column, message }),
  ];
  if (help && !help.includes("--")) parts.push(help);
  return withQuotes(parts.map(sentence).join(" "));
}

/**
 * @param {string} text The library's, which quotes with backticks.
 * @returns {string}
 */
export function withQuotes(text) {
  return text.replace(/`(.+?)`/g, (_, inside) => t("quoted", { text: inside }));
}
