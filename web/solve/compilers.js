// The compilers that this copy of the page has. `tools/build-site --compilers` writes their list in
// the place of this file, and adds ../workshop/, which uses them.

/** @typedef {"cpp" | "python"} Language */
/** @typedef {{name: string, path: string, bytes: number}} PackedFile The bytes are those of gzip. */

export const COMPILERS = /** @type {Record<Language, PackedFile[]> | null} */ (null);
