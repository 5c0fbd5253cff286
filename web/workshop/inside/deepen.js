// Recursion beyond the browser's stack, which holds only some thousand calls of WebAssembly.
//
// With JavaScript Promise Integration, each call through `WebAssembly.promising` gets a stack of its
// own. So a program can hop to a fresh stack whenever one is nearly full. For that, each function f
// becomes three, and the guard takes its index, so that no call in the program has to change:
//
//   guard(arguments)   room -= the size of f's frame, by a generous estimate
//                      if room >= 0, call body(arguments)
//                      else put the arguments into globals, hop(f), and take the result from one
//                      room += that size
//   body(arguments)    f as it was
//   landing()          call body with those globals, and put its result into one
//
// `hop` is JavaScript, and waits for the landing on a new stack. The guards cost time, so a program
// runs like this only after it has overflowed the stack.

import { FUNCTION_TYPE, PREAMBLE, Reader, SECTION } from "./binary.js";
import { joined, list, number, readSections, sized } from "./binary.js";

/** @import { Part, Signature } from "./binary.js" */

const { promising, Suspending } = /** @type {any} */ (WebAssembly);
export const canDeepen = promising !== undefined;

/** Of a stack, so much is used. */
const ROOM_BYTES = 400 * 2 ** 10;
const MOST_STACKS = 1024;
/** The frames of a guard and a body take this much, and `VALUE_BYTES` for each of their values. */
const FRAME_BYTES = 160;
const VALUE_BYTES = 8;

const OP = {
  if: 0x04,
  else: 0x05,
  end: 0x0b,
  call: 0x10,
  callIndirect: 0x11,
  localGet: 0x20,
  globalGet: 0x23,
  globalSet: 0x24,
  constant: 0x41,
  isLess: 0x48,
  add: 0x6a,
  subtract: 0x6b,
};
const I32 = 0x7f;
const NO_RESULT = 0x40;
const NO_LOCALS = 0;
const MUTABLE = 1;
/** Of functions, with room for one. */
const HOP_TABLE = [0x70, 0, 1];
const EXPORT = { function: 0, table: 1, global: 3 };
/** The four types of numbers, each with the instruction for its zero. */
const ZEROS = new Map([
  [I32, [0x41, 0]],
  [0x7e, [0x42, 0]],
  [0x7d, [0x43, ...new Uint8Array(4)]],
  [0x7c, [0x44, ...new Uint8Array(8)]],
]);
const HOP_TYPE = [FUNCTION_TYPE, list([I32]), list([])];
const LANDING_TYPE = [FUNCTION_TYPE, list([]), list([])];

/**
 * The indices of what is added.
 * @typedef {object} Layout
 * @property {number} firstBody
 * @property {number} hopType
 * @property {number} hopTable
 * @property {number} room A global. Those for the arguments follow it.
 */

/**
 * @param {Uint8Array<ArrayBuffer>} module As the linker writes it: it imports only functions.
 * @returns {Uint8Array<ArrayBuffer>}
 */
export function deepened(module) {
  /** @type {Map<number, Uint8Array>} */
  const sections = readSections(module);
  const reader = (/** @type {number} */ id) => new Reader(sections.get(id) ?? Uint8Array.of(0));
  /** @type {(id: number, items: Part[]) => void} */
  const append = (id, items) => {
    const old = reader(id);
    sections.set(id, joined([number(old.number() + items.length), old.rest, items]));
  };
  const signatures = reader(SECTION.type).list((it) => it.signature());
  const types = reader(SECTION.function).list((it) => it.number());
  const bodies = reader(SECTION.code).list((it) => it.sized());
  const imported = WebAssembly.Module.imports(new WebAssembly.Module(module)).length;
  const layout = {
    firstBody: imported + bodies.length,
    hopType: signatures.length,
    hopTable: reader(SECTION.table).number(),
    room: reader(SECTION.global).number(),
  };

  const places = Math.max(1, ...signatures.map(({ parameters }) => parameters.length));
  const globalOf = (/** @type {number} */ type) => [type, MUTABLE, ZEROS.get(type) ?? [], OP.end];
  const slots = Array.from({ length: places }, () => [...ZEROS.keys()].map(globalOf));
  append(SECTION.global, [globalOf(I32), ...slots.flat()]);
  append(SECTION.type, [HOP_TYPE, LANDING_TYPE]);
  append(SECTION.table, [HOP_TABLE]);
  append(SECTION.function, [...types, ...types.map(() => layout.hopType + 1)].map(number));
  const firstLanding = layout.firstBody + bodies.length;
  append(SECTION.export, [
    [name("room"), EXPORT.global, number(layout.room)],
    [name("hop"), EXPORT.table, number(layout.hopTable)],
    ...bodies.map((_, f) => [name(`landing ${f}`), EXPORT.function, number(firstLanding + f)]),
  ]);
  const guards = bodies.map((body, f) => guard(f, signatures[types[f]], body, layout));
  const landings = bodies.map((_, f) => landing(f, signatures[types[f]], layout));
  sections.set(SECTION.code, joined(list([...guards, ...bodies, ...landings].map(sized))));
  return joined([PREAMBLE, [...sections].map(([id, bytes]) => [id, sized(bytes)])]);
}

/**
 * Runs a deepened program.
 * @param {any} exports
 * @returns {Promise<void>}
 */
export function startDeep(exports) {
  let stacks = 1;
  /** @param {number} f */
  const hop = async (f) => {
    if (stacks === MOST_STACKS) throw new RangeError("The last call stack is full.");
    const left = exports.room.value;
    stacks++;
    exports.room.value = ROOM_BYTES;
    // Otherwise the hops would nest on JavaScript's own stack.
    await null;
    await promising(exports[`landing ${f}`])();
    exports.room.value = left;
    stacks--;
  };
  exports.hop.set(0, asWebAssembly(new Suspending(hop)));
  exports.room.value = ROOM_BYTES;
  return promising(exports._start)();
}

/**
 * @param {Function} hop
 * @returns {unknown} The same in the form that a table takes: imported, and exported again.
 */
function asWebAssembly(hop) {
  const relay = joined([
    PREAMBLE,
    [SECTION.type, sized(list([HOP_TYPE]))],
    [SECTION.import, sized(list([[name("page"), name("hop"), EXPORT.function, 0]]))],
    [SECTION.export, sized(list([[name("hop"), EXPORT.function, 0]]))],
  ]);
  return new WebAssembly.Instance(new WebAssembly.Module(relay), { page: { hop } }).exports.hop;
}

/**
 * @param {number} f
 * @param {Signature} signature
 * @param {Uint8Array} body
 * @param {Layout} layout
 * @returns {Part}
 */
function guard(f, { parameters, results }, body, layout) {
  const localGroups = new Reader(body).list((it) => ({ count: it.number(), type: it.number() }));
  const values = localGroups.reduce((sum, { count }) => sum + count, 2 * parameters.length);
  const size = [OP.constant, number(FRAME_BYTES + VALUE_BYTES * values)];
  const room = number(layout.room);
  const argument = (/** @type {number} */ place) => [OP.localGet, number(place)];
  return [
    NO_LOCALS,
    [OP.globalGet, room, size, OP.subtract, OP.globalSet, room],
    [OP.globalGet, room, OP.constant, 0, OP.isLess, OP.if, results[0] ?? NO_RESULT],
    parameters.map((type, place) => [argument(place), OP.globalSet, slot(place, type, layout)]),
    [OP.constant, number(f), OP.constant, 0],
    [OP.callIndirect, number(layout.hopType), number(layout.hopTable)],
    results.map((type) => [OP.globalGet, slot(0, type, layout)]),
    OP.else,
    parameters.map((_, place) => argument(place)),
    [OP.call, number(layout.firstBody + f), OP.end],
    [OP.globalGet, room, size, OP.add, OP.globalSet, room, OP.end],
  ];
}

/**
 * @param {number} f
 * @param {Signature} signature
 * @param {Layout} layout
 * @returns {Part}
 */
function landing(f, { parameters, results }, layout) {
  return [
    NO_LOCALS,
    parameters.map((type, place) => [OP.globalGet, slot(place, type, layout)]),
    [OP.call, number(layout.firstBody + f)],
    results.map((type) => [OP.globalSet, slot(0, type, layout)]),
    OP.end,
  ];
}

/**
 * @param {number} place Among the arguments.
 * @param {number} type
 * @param {Layout} layout
 * @returns {Part} The index of the global that carries such a value across a hop.
 */
function slot(place, type, { room }) {
  return number(room + 1 + place * ZEROS.size + [...ZEROS.keys()].indexOf(type));
}

/**
 * @param {string} text
 * @returns {Part}
 */
function name(text) {
  return sized(new TextEncoder().encode(text));
}
