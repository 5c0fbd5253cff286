// The worker that compiles C++. It stays between programs, with its precompiled header.

import { offerFiles } from "./files.js";
import { commands } from "@yowasp/clang";
import { canDeepen, deepened } from "./deepen.js";
import { takeJobs } from "./jobs.js";
import { MOST_HEAP_BYTES, STACK_BYTES } from "./meter.js";

/** @import { Tree } from "@yowasp/clang" */
/** @import { Files } from "./files.js" */

const FLAGS = [
  // Those of `judge`.
  ...["-std=gnu++20", "-O2", "-DONLINE_JUDGE", "-Wall", "-Wno-sign-compare"],
  // What GCC takes without a word, or with only a warning.
  ...["-Wno-vla-cxx-extension", "-Wno-unknown-pragmas", "-Wno-error=c++11-narrowing"],
  "-Wno-error=register",
  // The library is built without exceptions. So `try` compiles, and `throw` ends the program.
  "-fignore-exceptions",
  ...["-isystem", "include", "-D_WASI_EMULATED_PROCESS_CLOCKS"],
];
const LINKER_FLAGS = [
  "-lwasi-emulated-process-clocks",
  "-lc-printscan-long-double",
  // An overflow of the stack then leaves the memory, and cannot damage the program's data.
  `-Wl,--stack-first,-z,stack-size=${STACK_BYTES},--max-memory=${STACK_BYTES + MOST_HEAP_BYTES}`,
  "-Wl,--allow-undefined-file=imports.txt,--export-table,--strip-all",
];
/** What wasi.js supplies. */
const IMPORTS = ["__cxa_allocate_exception", "__cxa_throw", "__cxa_rethrow"];
/** Nothing but comments and pragmas may come first, or the header could mean something else. */
const STARTS_WITH_BITS =
  /^(\s|\/\/.*\n|\/\*([^*]|\*(?!\/))*\*\/|#pragma.*\n)*#\s*include\s*[<"]bits\/stdc\+\+\.h/;
const MOST_MESSAGE_CHARACTERS = 32 * 2 ** 10;

/** @type {Tree[string] | undefined} It takes as long to make as to read the header once. */
let precompiled;

/**
 * @param {string[]} words
 * @param {Tree} tree
 * @returns {Promise<{made: Uint8Array<ArrayBuffer> | null, messages: string}>}
 */
async function clang(words, tree) {
  const decoder = new TextDecoder();
  let messages = "";
  /** @param {Uint8Array | null} bytes */
  const note = (bytes) => {
    if (!bytes || messages.length > MOST_MESSAGE_CHARACTERS) return;
    messages += decoder.decode(bytes, { stream: true });
  };
  const options = { stdout: note, stderr: note, decodeASCII: false };
  try {
    const after = await commands["clang++"]([...FLAGS, ...words, "-o", "made"], tree, options);
    return { made: /** @type {Uint8Array<ArrayBuffer>} */ (after?.made), messages };
  } catch (error) {
    // An exit status means that Clang has had its say. Anything else is a crash of Clang itself.
    if (error instanceof Error && "code" in error) return { made: null, messages };
    throw error;
  }
}

/** @param {{files: Files, source: string}} job */
async function compile({ files, source }) {
  offerFiles(files);
  await commands["clang++"](undefined, {}, { fetchProgress() {} });
  /** @type {Tree} */
  const tree = {
    include: { bits: { "stdc++.h": await files["stdc++.h"].text() } },
    "imports.txt": IMPORTS.join("\n"),
    "main.cpp": source,
  };
  const words = ["main.cpp", ...LINKER_FLAGS];
  if (STARTS_WITH_BITS.test(source)) {
    const header = ["-xc++-header", "include/bits/stdc++.h", "-fpch-instantiate-templates"];
    precompiled ??= (await clang([...header, "-Xclang", "-fno-pch-timestamp"], tree)).made ?? "";
    tree["bits.pch"] = precompiled;
    words.push("-include-pch", "bits.pch");
  }
  const { made, messages } = await clang(words, tree);
  if (!made) return { result: { isCompiled: false, messages } };
  const product = {
    plain: await WebAssembly.compile(made),
    deep: canDeepen ? await WebAssembly.compile(deepened(made)) : null,
  };
  return { result: { isCompiled: true, messages }, product };
}

takeJobs(compile);
