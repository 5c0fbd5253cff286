// The messages tab: messages as puzzles and back, and words as grids.

import * as hide from "./hide.js";
import * as reveal from "./reveal.js";
import * as words from "./words.js";

export function start() {
  hide.start(reveal.tryOut);
  reveal.start();
  words.start();
}
