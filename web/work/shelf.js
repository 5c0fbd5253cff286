// A person's pieces of work of one kind, such as their games, and the one that this window has open.
//
// Two rules keep work from being lost:
// - An edit changes only the open piece, and can be undone. Anything new is added beside it.
// - A window writes only over what it has seen. It follows other windows' edits to its piece, and
//   if it has missed one, as a sleeping window may, it goes on in a copy.
//
// Every state is stored, so nothing secret may go into one.

import { onLanguage } from "../wording.js";
import { migrate } from "./migration.js";
import {
  keyOf,
  listPieces,
  newId,
  parseTimeline,
  readFacts,
  removePiece,
  writeFacts,
} from "./pieces.js";
import * as storage from "./storage.js";
import { extended, moved, startingAt } from "./timeline.js";

/** @import { Facts, Kind, Piece } from "./pieces.js" */
/** @import { AnyState, Direction } from "./timeline.js" */

/**
 * Sends the event "change" whenever another state is present, or the present one must be told in
 * another language, and after it "open" if that is the state of another piece.
 * @template {AnyState} State
 */
export class Shelf extends EventTarget {
  /** Of the open piece, or "" if there is none. */
  id = "";
  #blank;
  #timeline;
  /** @type {string | null} What this window last read or wrote of the open piece. */
  #seen = null;
  /** The run that the last edit belongs to, or "". */
  #run = "";

  /**
   * @param {Kind} kind
   * @param {State} blank A state without work. It shows which keys a state has.
   */
  constructor(kind, blank) {
    super();
    this.kind = kind;
    this.#blank = blank;
    this.#timeline = startingAt(blank);
  }

  /** @returns {State} */
  get present() {
    return this.#timeline.present;
  }

  /** @returns {State} The state that an undo would bring, or else the present. */
  get earlier() {
    return moved(this.#timeline, "undo").present;
  }

  /** @returns {boolean} Whether there is no piece at all. The present is then blank. */
  get isEmpty() {
    return this.id === "";
  }

  /** @returns {Piece<State>[]} The newest first. */
  get pieces() {
    return listPieces(this.kind, this.#blank);
  }

  /** @returns {Facts} Of the open piece. */
  get facts() {
    return readFacts(this.kind, this.id);
  }

  /**
   * Opens the piece that this window had open, or else the one that was last used in any.
   * @param {() => void} onChange
   */
  start(onChange) {
    migrate(this.kind, this.#blank);
    this.addEventListener("change", onChange);
    onLanguage(() => this.#changed(this.#run));
    window.addEventListener("storage", () => this.#follow());
    document.addEventListener("visibilitychange", () => this.#follow());
    this.open(storage.readForWindow(keyOf(this.kind)), storage.read(keyOf(this.kind)));
  }

  /** @param {...(string | null)} ids The first that exists is opened, or else the newest piece. */
  open(...ids) {
    const before = this.id;
    const existing = this.pieces.map(({ id }) => id);
    this.id = [...ids, ...existing].find((id) => id && existing.includes(id)) ?? "";
    this.#seen = this.isEmpty ? null : storage.read(keyOf(this.kind, this.id));
    this.#timeline = parseTimeline(this.#seen, this.#blank) ?? startingAt(this.#blank);
    this.#changed();
    if (this.id !== before) this.dispatchEvent(new Event("open"));
  }

  /**
   * Begins a new piece. A blank one is stored only after its first edit.
   * @param {Partial<State>} state
   */
  add(state) {
    this.id = newId();
    this.#seen = null;
    this.#timeline = startingAt({ ...this.#blank, ...state });
    if (!isSame(this.present, this.#blank)) this.#save();
    this.#changed();
    this.dispatchEvent(new Event("open"));
  }

  /**
   * Opens the piece that has this work already, or else adds it.
   * @param {Partial<State>} state
   * @param {(state: State) => string} identify Gives equal texts for the same work.
   * @returns {boolean} Whether it was added.
   */
  take(state, identify) {
    const wanted = identify({ ...this.#blank, ...state });
    const matches = this.pieces.filter((piece) => identify(piece.state) === wanted);
    if (matches.length === 0) this.add(state);
    else this.open(matches.find(({ id }) => id === this.id)?.id ?? matches[0].id);
    return matches.length === 0;
  }

  /**
   * Edits the open piece. An edit that alters nothing cannot be undone, but still sends "change".
   * @param {Partial<State>} change
   * @param {string} [run] Edits in a row that name the same run are undone as one.
   */
  push(change, run = "") {
    const state = { ...this.present, ...change };
    if (isSame(state, this.present)) {
      this.#changed(this.#run);
      return;
    }
    const continuesRun = run !== "" && run === this.#run;
    this.#timeline = extended(continuesRun ? moved(this.#timeline, "undo") : this.#timeline, state);
    this.#save();
    this.#changed(run);
  }

  /**
   * @param {Direction} direction
   * @returns {boolean}
   */
  canGo(direction) {
    return this.#timeline[direction].length > 0;
  }

  /** @param {Direction} direction */
  go(direction) {
    if (!this.canGo(direction)) return;
    this.#timeline = moved(this.#timeline, direction);
    this.#save();
    this.#changed();
  }

  /** @param {Facts} facts To add to those of the open piece. */
  note(facts) {
    const isStored = storage.read(keyOf(this.kind, this.id)) !== null;
    if (isStored) writeFacts(this.kind, this.id, { ...this.facts, ...facts });
  }

  /** @param {...string} ids Pieces to delete for good, with all their earlier states. */
  remove(...ids) {
    for (const id of ids) removePiece(this.kind, id);
    if (ids.includes(this.id)) this.open();
  }

  #hasMissedAnEdit() {
    return storage.read(keyOf(this.kind, this.id)) !== this.#seen;
  }

  #follow() {
    if (!this.isEmpty && this.#hasMissedAnEdit()) this.open(this.id);
  }

  #save() {
    if (this.isEmpty || this.#hasMissedAnEdit()) {
      const { facts } = this;
      this.id = newId();
      if (Object.keys(facts).length > 0) writeFacts(this.kind, this.id, facts);
    }
    this.#seen = JSON.stringify(this.#timeline);
    storage.write(keyOf(this.kind, this.id), this.#seen);
  }

  /** @param {string} [run] */
  #changed(run = "") {
    this.#run = run;
    if (this.#seen !== null) {
      storage.write(keyOf(this.kind), this.id);
      storage.writeForWindow(keyOf(this.kind), this.id);
    }
    this.dispatchEvent(new Event("change"));
  }
}

/**
 * @param {AnyState} one
 * @param {AnyState} other
 * @returns {boolean}
 */
function isSame(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}
