// CodeMirror. The build bundles it into this file, which may therefore import nothing of the page.
//
// The editor has no history of its own. The page's shelf has one, which outlasts a reload.

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, indentWithTab } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { python } from "@codemirror/lang-python";
import * as language from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { highlightSelectionMatches, searchKeymap } from "@codemirror/search";
import { EditorState, Transaction } from "@codemirror/state";
import * as view from "@codemirror/view";
import { tags } from "@lezer/highlight";

/** @import { Language } from "../solve/compilers.js" */
/** @import { Remark } from "./diagnostics.js" */

/**
 * @typedef {object} EditorOptions
 * @property {() => string} label
 * @property {() => Record<string, string>} phrases Translations of CodeMirror's own.
 * @property {(text: string, kind: string) => void} onEdit `kind` is such as "input.type".
 * @property {Record<string, () => void>} keys By CodeMirror's names, such as "Mod-z".
 */

const { EditorView } = view;
const LANGUAGES = { cpp, python };

const COLOURS = language.HighlightStyle.define([
  { tag: [tags.keyword, tags.processingInstruction], color: "var(--code-keyword)" },
  { tag: [tags.typeName, tags.className], color: "var(--accent)" },
  { tag: [tags.string, tags.character], color: "var(--good)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--code-number)" },
  { tag: tags.comment, color: "var(--quiet)", fontStyle: "italic" },
]);
const tint = (/** @type {number} */ percent) =>
  `color-mix(in srgb, var(--accent) ${percent}%, transparent)`;
const THEME = EditorView.theme({
  "&": { height: "100%", color: "var(--ink)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--code-font)", lineHeight: "1.45" },
  ".cm-content": { caretColor: "var(--ink)" },
  ".cm-gutters": { border: "0", background: "var(--ground)", color: "var(--quiet)" },
  ".cm-activeLine, .cm-activeLineGutter": { background: tint(6) },
  ".cm-selectionMatch, &.cm-focused .cm-matchingBracket": { background: tint(20) },
  ".cm-tooltip, .cm-panels": { background: "var(--card)", color: "var(--ink)" },
  ".cm-textfield, .cm-button": { background: "var(--field)", color: "var(--ink)" },
});

export class Editor {
  #view;
  #options;

  /**
   * @param {HTMLElement} host
   * @param {EditorOptions} options
   */
  constructor(host, options) {
    // In a shadow root CodeMirror adds its styles in a way that the page's policy admits.
    const root = host.attachShadow({ mode: "open" });
    this.#view = new EditorView({ root, parent: root });
    this.#options = options;
  }

  /**
   * Shows another source, from its top.
   * @param {{language: Language, text: string}} source
   */
  load(source) {
    const { label, phrases, onEdit, keys } = this.#options;
    const ownKeys = Object.entries(keys).map(([key, action]) => ({
      key,
      run() {
        action();
        return true;
      },
    }));
    const usualKeys = [...closeBracketsKeymap, ...defaultKeymap, ...searchKeymap, indentWithTab];
    const extensions = [
      view.keymap.of([...ownKeys, ...usualKeys]),
      [lintGutter(), view.lineNumbers(), view.highlightActiveLineGutter()],
      [view.highlightActiveLine(), view.highlightSpecialChars(), highlightSelectionMatches()],
      [language.indentUnit.of("    "), language.indentOnInput()],
      [language.bracketMatching(), closeBrackets()],
      [LANGUAGES[source.language](), language.syntaxHighlighting(COLOURS), THEME],
      EditorState.phrases.of(phrases()),
      EditorView.contentAttributes.of({ "aria-label": label(), tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, state, transactions: [first] }) => {
        if (!docChanged || first.annotation(Transaction.remote)) return;
        onEdit(state.doc.toString(), first.annotation(Transaction.userEvent) ?? "");
      }),
    ];
    this.#view.setState(EditorState.create({ doc: source.text, extensions }));
    this.#view.scrollDOM.scrollTo(0, 0);
  }

  /** @param {string} text Another state of the same source. The cursor goes to what differs. */
  follow(text) {
    const old = this.#view.state.doc.toString();
    if (old === text) return;
    const shorter = Math.min(old.length, text.length);
    let head = 0;
    while (head < shorter && old[head] === text[head]) head++;
    let tail = 0;
    while (head + tail < shorter && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
    this.#view.dispatch({
      changes: { from: head, to: old.length - tail, insert: text.slice(head, text.length - tail) },
      selection: { anchor: text.length - tail },
      scrollIntoView: true,
      annotations: Transaction.remote.of(true),
    });
  }

  /** @param {Remark[]} remarks In the place of those before. */
  mark(remarks) {
    const { state } = this.#view;
    const diagnostics = remarks.map((remark) => ({ ...remark, ...this.#rangeOf(remark) }));
    this.#view.dispatch(setDiagnostics(state, diagnostics));
  }

  /** @param {Remark} remark Its line comes into view, and the cursor stays. */
  reveal(remark) {
    this.#view.dispatch({ effects: EditorView.scrollIntoView(this.#rangeOf(remark).from) });
  }

  /** @param {Remark} remark */
  goTo(remark) {
    const anchor = this.#rangeOf(remark).from;
    const effects = EditorView.scrollIntoView(anchor, { y: "center" });
    this.#view.dispatch({ selection: { anchor }, effects });
    this.#view.focus();
  }

  /**
   * @param {Remark} remark
   * @returns {{from: number, to: number}}
   */
  #rangeOf({ line: number, column }) {
    const { state } = this.#view;
    const line = state.doc.line(Math.min(Math.max(number, 1), state.doc.lines));
    if (!column) return { from: line.to - line.text.trimStart().length, to: line.to };
    const from = Math.min(line.from + column - 1, line.to);
    return { from, to: state.wordAt(from)?.to ?? Math.min(from + 1, line.to) };
  }
}
