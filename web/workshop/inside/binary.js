// As much of WebAssembly's binary format as deepen.js needs: sections, and the lists in them.

/** @typedef {number | Uint8Array | Part[]} Part A byte, or bytes. */
/** @typedef {{parameters: number[], results: number[]}} Signature Each number is a value type. */

export const SECTION = {
  type: 1,
  import: 2,
  function: 3,
  table: 4,
  global: 6,
  export: 7,
  code: 10,
};
export const PREAMBLE = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
export const FUNCTION_TYPE = 0x60;

export class Reader {
  #bytes;
  #at = 0;

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.#bytes = bytes;
  }

  /** @returns {Uint8Array} What is not read yet. */
  get rest() {
    return this.#bytes.subarray(this.#at);
  }

  /** @returns {number} An unsigned LEB128: seven bits a byte, the lowest first. */
  number() {
    let value = 0;
    for (let weight = 1; ; weight *= 0x80) {
      const byte = this.#bytes[this.#at];
      this.#at++;
      value += (byte & 0x7f) * weight;
      if (!(byte & 0x80)) return value;
    }
  }

  /** @returns {Uint8Array} Bytes that follow their count. */
  sized() {
    const length = this.number();
    this.#at += length;
    return this.#bytes.subarray(this.#at - length, this.#at);
  }

  /**
   * @template Item
   * @param {(reader: Reader) => Item} readItem
   * @returns {Item[]}
   */
  list(readItem) {
    return Array.from({ length: this.number() }, () => readItem(this));
  }

  /** @returns {Signature} */
  signature() {
    this.number();
    return { parameters: [...this.sized()], results: [...this.sized()] };
  }
}

/**
 * @param {Uint8Array} module
 * @returns {Map<number, Uint8Array>} By id, in their order.
 */
export function readSections(module) {
  const reader = new Reader(module.subarray(PREAMBLE.length));
  const sections = new Map();
  while (reader.rest.length > 0) sections.set(reader.number(), reader.sized());
  return sections;
}

/**
 * @param {number} value Not negative.
 * @returns {number[]} An LEB128 whose sign bit is clear, so that it serves as signed and unsigned.
 */
export function number(value) {
  return value < 0x40 ? [value] : [(value & 0x7f) | 0x80, ...number(value >>> 7)];
}

/**
 * @param {Part} part
 * @returns {Uint8Array<ArrayBuffer>}
 */
export function joined(part) {
  /** @type {number[]} */
  const bytes = [];
  /** @param {Part} inner */
  const add = (inner) => {
    if (typeof inner === "number") bytes.push(inner);
    else for (const item of inner) add(item);
  };
  add(part);
  return Uint8Array.from(bytes);
}

/**
 * @param {Part} part
 * @returns {Part} Its bytes after their count.
 */
export function sized(part) {
  const bytes = joined(part);
  return [number(bytes.length), bytes];
}

/**
 * @param {Part[]} items
 * @returns {Part}
 */
export function list(items) {
  return [number(items.length), items];
}
