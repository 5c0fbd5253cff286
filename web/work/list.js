// The list of a shelf's pieces, in which a person opens or deletes one.

import { confirm, openDialog } from "../dialogs.js";
import { find, make, onClick, say, show } from "../elements.js";
import { presentLanguage, t } from "../wording.js";

/** @import { Piece } from "./pieces.js" */
/** @import { Shelf } from "./shelf.js" */
/** @import { AnyState } from "./timeline.js" */

/** @typedef {{title: string, detail: string, picture?: HTMLElement}} Summary */

const DATE_FORMAT = /** @type {const} */ ({ dateStyle: "medium", timeStyle: "short" });

const dialog = find("list", HTMLDialogElement);
const rows = find("list-rows", HTMLElement);

/**
 * Makes the button KIND-list show the list.
 * @template {AnyState} State
 * @param {Shelf<State>} shelf
 * @param {() => string} heading
 * @param {(piece: Piece<State>) => Summary} summarize
 */
export function offerList(shelf, heading, summarize) {
  onClick(`${shelf.kind}-list`, () => showList(shelf, heading(), summarize));
}

/**
 * @template {AnyState} State
 * @param {Shelf<State>} shelf
 * @param {string} heading
 * @param {(piece: Piece<State>) => Summary} summarize
 */
export function showList(shelf, heading, summarize) {
  function draw() {
    const { pieces } = shelf;
    rows.replaceChildren(...pieces.map(makeRow));
    show("list-empty", pieces.length === 0);
  }

  /** @param {Piece<State>} piece */
  function makeRow(piece) {
    const { title, detail, picture } = summarize(piece);
    const words = make(
      "span",
      { className: "words" },
      make("strong", {}, title),
      make("span", {}, detail),
      make(
        "span",
        { className: "quiet" },
        piece.begun.toLocaleString(presentLanguage(), DATE_FORMAT),
      ),
    );
    const opener = make("button", { className: "piece" }, picture ?? "", words);
    opener.ariaCurrent = `${piece.id === shelf.id}`;
    opener.addEventListener("click", () => {
      dialog.close();
      shelf.open(piece.id);
    });
    const deleter = make(
      "button",
      { className: "delete", ariaLabel: t("delete-label", { title }) },
      t("delete"),
    );
    deleter.addEventListener("click", () => {
      confirm(t("delete-question", { title }), t("delete"), () => {
        shelf.remove(piece.id);
        draw();
      });
    });
    return make("li", {}, opener, deleter);
  }

  say("list-heading", heading);
  draw();
  openDialog("list");
}
