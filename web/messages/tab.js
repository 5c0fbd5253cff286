// The messages tab: messages as puzzles and back, and words as grids.

import * as hide from "./hide.js";
import * as reveal from "./reveal.js";
import * as sheet from "./sheet.js";
import * as words from "./words.js";

export { openLink as open } from "./words.js";

export function start() {
  hide.start(sheet.tryOut);
  sheet.start();
  reveal.start();
  words.start();
}
