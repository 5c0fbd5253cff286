// Puzzles that several tests play.

/** It needs a chain. */
export const PUZZLE =
  "..5..3942...975.3.3.....5..19.....8.....2.....8.....64..8.....6.5.784...9415..8..";
/** Its next step removes 2 from row 6, column 4. */
export const STUCK =
  ".259..146.196.4...476.519.3531486297287593614964.1.3..74.16...969...54.115..49.6.";
/** It needs nested chains. */
export const NESTED =
  "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
