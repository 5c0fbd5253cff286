// Where trays come from: the example, a generator, a text, a link, or the list. None replaces another.

import { closeDialogs } from "../dialogs.js";
import { find, onSubmit, wholeNumber } from "../elements.js";
import { generate, offerInputs } from "../inputs.js";
import { Lane } from "../lane.js";
import { t } from "../wording.js";
import { offerText } from "../work/editing.js";
import { offerList } from "../work/list.js";
import { FROM_LINK, describeOrigin } from "../work/origin.js";
import { announceLink } from "../work/share.js";
import { Shelf } from "../work/shelf.js";
import { fromLink } from "./tray.js";

const NUMBER_FIELD_IDS = ["tray-rows", "tray-cols", "tray-seed"];

/** `origin` says where the text is from, or is "". */
export const shelf = new Shelf("tray", { text: "", origin: "" });

/** By id, which is how `wholeNumber` names the field at fault. */
const numberFields = Object.fromEntries(
  NUMBER_FIELD_IDS.map((id) => [id, find(id, HTMLInputElement)]),
);
const lane = new Lane();

export function offerTrays() {
  offerInputs("sandwich", shelf);
  offerText(shelf, find("tray-text", HTMLTextAreaElement), (text) => ({ text, origin: "" }));
  offerList(
    shelf,
    () => t("your-trays"),
    ({ state: { text, origin } }) => {
      const size = /^\s*(\d+)[ \t]+(\d+)\s/.exec(text);
      return {
        title: size ? t("tray-size", { rows: size[1], cols: size[2] }) : t("a-text"),
        detail: describeOrigin(origin),
      };
    },
  );
  onSubmit("tray-form", () => {
    lane.run(find("tray-generate", HTMLElement), generateTray, numberFields);
  });
}

/** @param {URLSearchParams} link */
export function openLink(link) {
  const linked = { text: fromLink(link), origin: FROM_LINK };
  announceLink(
    "tray",
    shelf.take(linked, ({ text }) => text.trim()),
  );
}

/** @param {AbortSignal} signal */
async function generateTray(signal) {
  const seedField = numberFields["tray-seed"];
  // A field whose text is no number also has the value "".
  const takesAnySeed = seedField.value === "" && seedField.validity.valid;
  const wanted = {
    task: "sandwich",
    family: find("tray-family", HTMLSelectElement).value,
    rows: wholeNumber("tray-rows", t("the-rows")),
    cols: wholeNumber("tray-cols", t("the-columns")),
    seed: takesAnySeed ? undefined : wholeNumber("tray-seed", t("the-seed")),
  };
  shelf.take(await generate(wanted, signal), ({ text }) => text);
  closeDialogs();
}
