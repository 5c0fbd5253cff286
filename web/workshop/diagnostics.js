// What a compiler, a traceback and the source itself say about a line.

import { t } from "../wording.js";

/** @import { Language } from "../solve/compilers.js" */
/** @import { Verdict } from "./judge.js" */

/**
 * @typedef {object} Remark
 * @property {number} line From 1.
 * @property {number} [column] From 1. Without one it is about the whole line.
 * @property {"error" | "warning"} severity
 * @property {string} message
 */

const CLANG_LINE = /^(.+?):(\d+):(\d+): (?:fatal )?(error|warning|note): (.*)/;
const PYTHON_PLACE = /File "main\.py", line (\d+)/g;
/** What GCC on Linux has, and Clang in a browser lacks, as Clang's errors name it. */
const MISSING_FEATURES = [
  /'((?:ext|bits|sys|tr\d)\/[^']+|\w*intrin\.h|execution)' file not found/,
  /error: .*\b(__gnu_pbds|__gnu_cxx|_Find_first|_Find_next|__builtin_ia32_\w+|setrlimit)\b/,
  /error: .*\b(pthread_\w+|__cxa_\w+|setjmp|Setjmp|mmap|signal support|x86)\b/,
];
const COMMENT_OR_STRING = /\/\/.*|\/\*[^]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'/g;
/** The type, or a number such as `1L`. */
const PLAIN_LONG = /(?<!\blong\s+)\blong\b(?!\s+(long|double)\b)|\b\d+[uU]?[lL]\b/;

/**
 * @param {Language} language
 * @param {string} messages The compiler's, or a traceback.
 * @returns {Remark[]}
 */
export function remarksIn(language, messages) {
  if (language === "cpp") return clangRemarks(messages);
  const place = [...messages.matchAll(PYTHON_PLACE)].at(-1);
  const message = messages.trim().split("\n").at(-1) ?? "";
  return place ? [{ line: Number(place[1]), severity: "error", message }] : [];
}

/**
 * A fault inside a header belongs to the line of the source that a later note names.
 * @param {string} messages
 * @returns {Remark[]}
 */
function clangRemarks(messages) {
  /** @type {Remark[]} */
  const remarks = [];
  /** @type {Pick<Remark, "severity" | "message"> | null} */
  let unplaced = null;
  for (const text of messages.split("\n")) {
    const [, file, line, column, kind, message] = CLANG_LINE.exec(text) ?? [];
    if (kind === "error" || kind === "warning") unplaced = { severity: kind, message };
    if (file !== "main.cpp" || !unplaced) continue;
    remarks.push({ ...unplaced, line: Number(line), column: Number(column) });
    unplaced = null;
  }
  return remarks;
}

/**
 * @param {string} messages Clang's.
 * @returns {string | undefined} The name of what the source needs, if only the browser lacks it.
 */
export function missingFeature(messages) {
  return MISSING_FEATURES.map((pattern) => pattern.exec(messages)?.[1]).find(Boolean);
}

/**
 * @param {string} source C++.
 * @returns {boolean}
 */
export function mayCatch(source) {
  return /\bcatch\b/.test(codeOf(source));
}

/**
 * What in a source may fail here and pass on a judge, though no run can show that it did.
 * @param {{language: Language, text: string}} source
 * @param {Verdict | null} verdict
 * @returns {Remark[]}
 */
export function doubtsAbout({ language, text }, verdict) {
  if (verdict === null || verdict === "AC") return [];
  if (language === "python") {
    const needsPyPy = verdict === "TLE" && /^#!.*pypy/.test(text);
    return needsPyPy ? [{ line: 1, severity: "warning", message: t("no-pypy") }] : [];
  }
  return codeOf(text)
    .split("\n")
    .flatMap((code, index) =>
      PLAIN_LONG.test(code)
        ? [{ line: index + 1, severity: "warning", message: t("short-long") }]
        : [],
    );
}

/**
 * @param {string} source C++.
 * @returns {string} The same lines, without comments and strings.
 */
function codeOf(source) {
  return source.replace(COMMENT_OR_STRING, (text) => text.replace(/[^\n]/g, " "));
}
