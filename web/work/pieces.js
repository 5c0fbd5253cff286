// Pieces of work in the storage. Each has a key of its own and there is no index, so windows that
// work on different pieces never write to the same key.

import * as storage from "./storage.js";

/** @import { AnyState, Timeline } from "./timeline.js" */

/** @typedef {"play" | "hide" | "reveal" | "word" | "slime" | "tray" | `source-${string}`} Kind */

/**
 * What is known of a game beside its states, and is not undone with them.
 * @typedef {{seconds?: number, hints?: number, stars?: number}} Facts
 */

/**
 * @template {AnyState} State
 * @typedef {{id: string, begun: Date, state: State, facts: Facts}} Piece
 */

const FORMAT = 2;
/** The milliseconds since 1970 at which the piece was begun, and a random part. */
const ID = /^\d+-[0-9a-f]+$/;

let timeOfLastId = 0;

/** @returns {string} An id that sorts after all that this window has made. */
export function newId() {
  timeOfLastId = Math.max(Date.now(), timeOfLastId + 1);
  const [random] = crypto.getRandomValues(new Uint32Array(1));
  return `${timeOfLastId}-${random.toString(16)}`;
}

/**
 * @param {...string} parts Such as a kind and an id.
 * @returns {string}
 */
export function keyOf(...parts) {
  return [FORMAT, ...parts].join(" ");
}

/**
 * @param {any} state
 * @param {AnyState} blank
 * @returns {boolean} Whether it has every key of `blank`, with a value of the same type.
 */
export function fits(state, blank) {
  return Object.keys(blank).every((key) => typeof state?.[key] === typeof blank[key]);
}

/**
 * @template {AnyState} State
 * @param {string | null} text
 * @param {State} blank
 * @returns {Timeline<State> | null} Null unless the text is a timeline of states like `blank`.
 */
export function parseTimeline(text, blank) {
  const { present, undo, redo } = storage.parse(text) ?? {};
  const isSound = fits(present, blank) && Array.isArray(undo) && Array.isArray(redo);
  return isSound ? { present, undo, redo } : null;
}

/**
 * @template {AnyState} State
 * @param {Kind} kind
 * @param {State} blank
 * @returns {Piece<State>[]} The newest first.
 */
export function listPieces(kind, blank) {
  const prefix = keyOf(kind, "");
  const ids = storage
    .keys()
    .filter((key) => key.startsWith(prefix))
    .map((key) => key.slice(prefix.length))
    .filter((id) => ID.test(id));
  const pieces = ids.flatMap((id) => {
    const timeline = parseTimeline(storage.read(keyOf(kind, id)), blank);
    if (!timeline) return [];
    const begun = new Date(parseInt(id));
    return [{ id, begun, state: timeline.present, facts: readFacts(kind, id) }];
  });
  return pieces.sort((one, other) => other.begun.getTime() - one.begun.getTime());
}

/**
 * @param {Kind} kind
 * @param {string} id
 * @returns {Facts}
 */
export function readFacts(kind, id) {
  return storage.parse(storage.read(keyOf(kind, id, "facts"))) ?? {};
}

/**
 * Facts have a key of their own, so that a ticking clock never writes over a move.
 * @param {Kind} kind
 * @param {string} id
 * @param {Facts} facts
 */
export function writeFacts(kind, id, facts) {
  storage.write(keyOf(kind, id, "facts"), JSON.stringify(facts));
}

/**
 * @param {Kind} kind
 * @param {string} id
 */
export function removePiece(kind, id) {
  storage.remove(keyOf(kind, id));
  storage.remove(keyOf(kind, id, "facts"));
}
