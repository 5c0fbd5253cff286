// The present state of a piece of work, with the ways back and forth from it. It is a plain value,
// and is stored as it is: see docs/reference/page-formats.md.
//
//   A ◄── B ◄── [C] ──► D        Only the present, C, is kept whole. Each arrow is a patch, so a
//     undo  undo    redo         flip in a tray of 160,000 cells takes a few characters.

/** @typedef {Record<string, string | number | boolean | object>} AnyState */

/**
 * For each key that changes, a splice into the JSON text of its value: where it starts, how many
 * characters go, and what comes in their place.
 * @typedef {Record<string, [start: number, length: number, text: string]>} Patch
 */

/**
 * @template {AnyState} State
 * @typedef {object} Timeline
 * @property {State} present
 * @property {Patch[]} undo The last applies to the present.
 * @property {Patch[]} redo Likewise.
 */

/** @typedef {"undo" | "redo"} Direction */

const MOST_UNDOS = 500;

/**
 * @template {AnyState} State
 * @param {State} present
 * @returns {Timeline<State>}
 */
export function startingAt(present) {
  return { present, undo: [], redo: [] };
}

/**
 * @template {AnyState} State
 * @param {Timeline<State>} timeline
 * @param {State} state The new present. What could be redone is dropped.
 * @returns {Timeline<State>}
 */
export function extended({ present, undo }, state) {
  return { present: state, undo: [...undo, diff(state, present)].slice(-MOST_UNDOS), redo: [] };
}

/**
 * @template {AnyState} State
 * @param {Timeline<State>} timeline
 * @param {Direction} direction
 * @returns {Timeline<State>} The same, if there is no state in that direction.
 */
export function moved(timeline, direction) {
  const patch = timeline[direction].at(-1);
  if (!patch) return timeline;
  const present = patched(timeline.present, patch);
  const opposite = direction === "undo" ? "redo" : "undo";
  return {
    ...timeline,
    present,
    [direction]: timeline[direction].slice(0, -1),
    [opposite]: [...timeline[opposite], diff(present, timeline.present)],
  };
}

/**
 * @param {AnyState} from
 * @param {AnyState} to
 * @returns {Patch}
 */
function diff(from, to) {
  /** @type {Patch} */
  const patch = {};
  for (const key of Object.keys(to)) {
    const old = JSON.stringify(from[key]);
    const wanted = JSON.stringify(to[key]);
    if (old === wanted) continue;
    const shorter = Math.min(old.length, wanted.length);
    let head = 0;
    while (head < shorter && old[head] === wanted[head]) head++;
    let tail = 0;
    while (head + tail < shorter && old.at(-1 - tail) === wanted.at(-1 - tail)) tail++;
    patch[key] = [head, old.length - head - tail, wanted.slice(head, wanted.length - tail)];
  }
  return patch;
}

/**
 * @template {AnyState} State
 * @param {State} state
 * @param {Patch} patch
 * @returns {State}
 */
function patched(state, patch) {
  const changes = Object.entries(patch).map(([key, [start, length, text]]) => {
    const old = JSON.stringify(state[key]);
    return [key, JSON.parse(old.slice(0, start) + text + old.slice(start + length))];
  });
  return { ...state, ...Object.fromEntries(changes) };
}
