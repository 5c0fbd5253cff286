// The words of the editor itself, as in its panel for Ctrl+F.

import { t } from "../wording.js";

/** @returns {Record<string, string>} By their English, which is how CodeMirror asks for them. */
export function editorPhrases() {
  return {
    Find: t("editor-find"),
    Replace: t("editor-replace-with"),
    next: t("editor-next"),
    previous: t("editor-previous"),
    all: t("editor-all"),
    "match case": t("editor-case"),
    regexp: t("editor-regexp"),
    "by word": t("editor-by-word"),
    replace: t("editor-replace"),
    "replace all": t("editor-replace-all"),
    close: t("editor-close"),
    "current match": t("editor-match"),
    "on line": t("editor-on-line"),
    "replaced match on line $": t("editor-replaced-one"),
    "replaced $ matches": t("editor-replaced-all"),
    "Go to line": t("editor-go-to-line"),
    go: t("editor-go"),
    "Control character": t("editor-control"),
    "Selection deleted": t("editor-deleted"),
  };
}
