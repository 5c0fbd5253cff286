// Clang and Pyodide fetch their own files, and the sandbox has no network. So `fetch` answers from
// the files that the page has handed in. Clang takes hold of `fetch` as it loads: import this first.

/** @typedef {Record<string, Blob>} Files By name. */

/** @type {Files} */
let offered = {};

/** @param {Files} files */
export function offerFiles(files) {
  offered = files;
}

self.fetch = async (address) => {
  const name = `${address}`.split("/").at(-1) ?? "";
  if (!(name in offered)) throw new TypeError("A program has no network here.");
  const type = name.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
  return new Response(offered[name], { headers: { "Content-Type": type } });
};
