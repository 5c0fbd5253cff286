// Adds the compilers and the editor to a site that tools/build-site is writing.
//
//   node tools/pack-compilers.mjs SITE
//
// Every file of a compiler is stored with gzip, since not all hosts compress, and some take no file
// above 25 MB. Its name does not end in .gz, which would make some hosts unpack it on the way.

import { build } from "esbuild";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";

const [site] = process.argv.slice(2);
const INSIDE = "web/workshop/inside";
const CLANG = "node_modules/@yowasp/clang";
const PYODIDE = "node_modules/pyodide";
const MOST_FILE_BYTES = 25_000_000;
const RULE = "=".repeat(100);

const within = (folder, names) => names.map((name) => `${folder}/${name}`);
const KITS = {
  cpp: [
    ...within(INSIDE, ["clang.js", "wasi.js", "stdc++.h", "yardstick.cpp"]),
    ...within(`${CLANG}/gen`, readdirSync(`${CLANG}/gen`).sort()).filter((it) => !/\.js$/.test(it)),
  ],
  python: [
    ...within(INSIDE, ["python.js", "harness.py", "yardstick.py"]),
    ...within(PYODIDE, ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"]),
    ...within(PYODIDE, ["python_stdlib.zip", "pyodide-lock.json"]),
  ],
};

/** The folders of the packages that are in the site. */
const packages = new Set([CLANG, PYODIDE]);

/** A script with all that it imports. */
async function bundled(path, format) {
  const { outputFiles, metafile } = await build({
    entryPoints: [path],
    bundle: true,
    format,
    minify: true,
    target: "es2022",
    write: false,
    metafile: true,
    external: ["node:*"],
    // Clang names its files relative to its own address. See inside/files.js.
    define: { "import.meta.url": '"files:/"' },
  });
  for (const input of Object.keys(metafile.inputs)) {
    const [folder] = /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input) ?? [];
    if (folder) packages.add(folder);
  }
  return outputFiles[0].text;
}

async function pack(path) {
  const name = basename(path);
  const isOurScript = path.startsWith(INSIDE) && name.endsWith(".js");
  const content = isOurScript ? await bundled(path, "iife") : readFileSync(path);
  const packed = await promisify(gzip)(content);
  if (packed.length > MOST_FILE_BYTES) throw new Error(`${name} is too large for some hosts`);
  const hash = createHash("sha256").update(packed).digest("hex").slice(0, 16);
  const stored = `compilers/${name.replaceAll("+", "x")}-${hash}.packed`;
  writeFileSync(`${site}/${stored}`, packed);
  return { name, path: stored, bytes: packed.length };
}

function noticeOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
  if (files.length === 0 && ![CLANG, PYODIDE].includes(folder)) {
    throw new Error(`${name} comes without a notice`);
  }
  const texts = files.map((file) => readFileSync(`${folder}/${file}`, "utf8"));
  return [RULE, `${name} ${version} (${license})`, "", ...texts].join("\n");
}

mkdirSync(`${site}/compilers`);
const compilers = {};
for (const [language, paths] of Object.entries(KITS)) {
  compilers[language] = await Promise.all(paths.map(pack));
}
const list = `export const COMPILERS = ${JSON.stringify(compilers)};\n`;
writeFileSync(`${site}/solve/compilers.js`, list);
writeFileSync(`${site}/workshop/editor.js`, await bundled("web/workshop/editor.js", "esm"));

const frame = await bundled(`${INSIDE}/frame.js`, "iife");
const inAttribute = frame.replaceAll("&", "&amp;").replaceAll('"', "&quot;");
const sandbox = readFileSync("web/workshop/sandbox.html", "utf8").split("{{frame}}");
writeFileSync(`${site}/workshop/sandbox.html`, sandbox.join(inAttribute));

const notices = [
  readFileSync("tools/compiler-notices.txt", "utf8"),
  ...[...packages].sort().map(noticeOf),
  `${RULE}\n${readFileSync("LICENSE-APACHE", "utf8")}`,
];
writeFileSync(`${site}/LICENSE-COMPILERS.txt`, notices.join("\n"));
