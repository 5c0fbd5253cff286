//! The patterns that players know: each one's name, and how it works in general.

use gridwright_base::{Term, term};

/// A kind of step.
#[derive(Clone, Copy, PartialEq)]
pub struct Pattern {
    /// As it stands in the middle of a sentence.
    pub name: Term,
    /// The lesson, which names no cell of the puzzle.
    pub about: Term,
}

/// Defines patterns in families that share a lesson.
macro_rules! patterns {
    ($($about:expr => { $($constant:ident = $name:expr;)* })*) => {
        $($(pub const $constant: Pattern = Pattern { name: $name, about: $about };)*)*
    };
}

patterns! {
    term!("lesson-full-house",
        "A row, column or box with one blank left takes the one digit that it lacks.") => {
        FULL_HOUSE = term!("pattern-full-house", "full house");
    }
    term!("lesson-hidden-single",
        "Pick a digit that a row, column or box lacks. If all its blanks but one see that digit \
         somewhere, it goes in that one.") => {
        HIDDEN_SINGLE = term!("pattern-hidden-single", "hidden single");
    }
    term!("lesson-naked-single",
        "Pick a blank, and count off the digits in its row, column and box. If only one digit is \
         left, it goes there.") => {
        NAKED_SINGLE = term!("pattern-naked-single", "naked single");
    }
    term!("lesson-pointing-pair",
        "If a digit's places in a box all lie in one row or column, the rest of that line cannot \
         have it.") => {
        POINTING_PAIR = term!("pattern-pointing-pair", "pointing pair");
        POINTING_TRIPLE = term!("pattern-pointing-triple", "pointing triple");
        POINTING_SINGLE = term!("pattern-pointing-single", "hidden single by pointing");
    }
    term!("lesson-box-line",
        "If a digit's places in a row or column all lie in one box, the rest of that box cannot \
         have it.") => {
        BOX_LINE = term!("pattern-box-line", "box-line reduction");
        BOX_LINE_SINGLE = term!("pattern-box-line-single", "hidden single by box-line reduction");
    }
    term!("lesson-naked-pair",
        "If some cells of a row, column or box have only as many candidates between them as there \
         are cells, they need all of those digits. Its other cells lose them.") => {
        NAKED_PAIR = term!("pattern-naked-pair", "naked pair");
        NAKED_TRIPLE = term!("pattern-naked-triple", "naked triple");
        NAKED_QUAD = term!("pattern-naked-quad", "naked quad");
    }
    term!("lesson-hidden-pair",
        "If some digits have only as many places in a row, column or box as there are digits, \
         they fill those cells. No other digit can go there.") => {
        HIDDEN_PAIR = term!("pattern-hidden-pair", "hidden pair");
        HIDDEN_TRIPLE = term!("pattern-hidden-triple", "hidden triple");
        HIDDEN_QUAD = term!("pattern-hidden-quad", "hidden quad");
        HIDDEN_PAIR_SINGLE = term!("pattern-hidden-pair-single", "hidden single by a hidden pair");
        HIDDEN_TRIPLE_SINGLE = term!("pattern-hidden-triple-single", "hidden single by a hidden triple");
    }
    term!("lesson-x-wing",
        "If a digit's places in some rows lie in just as many columns, the other cells of those \
         columns lose it. The same holds with rows and columns swapped.") => {
        X_WING = term!("pattern-x-wing", "X-wing");
        SWORDFISH = term!("pattern-swordfish", "swordfish");
        JELLYFISH = term!("pattern-jellyfish", "jellyfish");
    }
    term!("lesson-skyscraper",
        "Two parallel lines each have two places for a digit, and one place of each is level with \
         the other. One of the two remaining places has the digit, so a cell that sees both loses \
         it.") => {
        SKYSCRAPER = term!("pattern-skyscraper", "skyscraper");
    }
    term!("lesson-kite",
        "A row and a column each have two places for a digit, and one place of each lies in the \
         same box. One of the two far ends has the digit, so a cell that sees both loses it.") => {
        KITE = term!("pattern-kite", "two-string kite");
        GROUPED_KITE = term!("pattern-grouped-kite", "grouped two-string kite");
    }
    term!("lesson-turbot-fish",
        "A box and another row, column or box each have two places for a digit, and one place of \
         each sees the other. One of the two far ends has the digit, so a cell that sees both \
         loses it.") => {
        TURBOT_FISH = term!("pattern-turbot-fish", "turbot fish");
        GROUPED_TURBOT_FISH = term!("pattern-grouped-turbot-fish", "grouped turbot fish");
    }
    term!("lesson-empty-rectangle",
        "A digit's places in a box form a cross of one row and one column. Elsewhere a line has \
         two places for it, one of them in line with an arm of the cross. So the digit is in the \
         other place or on the other arm, and a cell that sees both loses it.") => {
        EMPTY_RECTANGLE = term!("pattern-empty-rectangle", "empty rectangle");
    }
    term!("lesson-finned-x-wing",
        "A digit would form an X-wing, but for extra places in one corner's box: the fin. Either \
         the X-wing holds or the fin has the digit, so a cell that both would rule out loses it.") => {
        FINNED_X_WING = term!("pattern-finned-x-wing", "finned X-wing");
        SASHIMI_X_WING = term!("pattern-sashimi-x-wing", "sashimi X-wing");
    }
    term!("lesson-colouring",
        "Wherever a digit has two places in a row, column or box, give them opposite colours. One \
         colour is true throughout, so a cell that sees both colours loses the digit.") => {
        COLOURING = term!("pattern-colouring", "simple colouring");
    }
    term!("lesson-x-chain",
        "Follow one digit through rows, columns and boxes in which it has two places, or two \
         groups of places. One end of the chain has the digit, so a cell that sees both ends loses \
         it.") => {
        X_CHAIN = term!("pattern-x-chain", "X-chain");
        GROUPED_X_CHAIN = term!("pattern-grouped-x-chain", "grouped X-chain");
    }
    term!("lesson-xy-wing",
        "A cell with the candidates x and y sees one cell with x and z, and one with y and z. One \
         of those two is z, so a cell that sees both loses z.") => {
        XY_WING = term!("pattern-xy-wing", "XY-wing");
    }
    term!("lesson-xyz-wing",
        "A cell with the candidates x, y and z sees one cell with x and z, and one with y and z. \
         One of the three is z, so a cell that sees them all loses z.") => {
        XYZ_WING = term!("pattern-xyz-wing", "XYZ-wing");
    }
    term!("lesson-wxyz-wing",
        "Some cells of a row, column or box have one candidate more than they can hold, and a \
         cell outside has just two of those digits, x and z. If it is x, they lose x, and one of \
         them must be z. Either way the pattern holds a z, so a cell that sees all its places for \
         z loses z.") => {
        WXYZ_WING = term!("pattern-wxyz-wing", "WXYZ-wing");
        VWXYZ_WING = term!("pattern-vwxyz-wing", "VWXYZ-wing");
        UVWXYZ_WING = term!("pattern-uvwxyz-wing", "UVWXYZ-wing");
        TUVWXYZ_WING = term!("pattern-tuvwxyz-wing", "TUVWXYZ-wing");
    }
    term!("lesson-w-wing",
        "Two cells have just the candidates x and y. If both were x, some row, column or box \
         would have no place for x. So one of them is y, and a cell that sees both loses y.") => {
        W_WING = term!("pattern-w-wing", "W-wing");
    }
    term!("lesson-rectangle",
        "Four cells in two rows, two columns and two boxes cannot all be left with the same two \
         digits, which could then change places. So one of their other candidates is true.") => {
        RECTANGLE_1 = term!("pattern-rectangle-1", "unique rectangle, type 1");
        RECTANGLE_2 = term!("pattern-rectangle-2", "unique rectangle, type 2");
        RECTANGLE_3 = term!("pattern-rectangle-3", "unique rectangle, type 3");
        RECTANGLE_4 = term!("pattern-rectangle-4", "unique rectangle, type 4");
    }
    term!("lesson-loop",
        "Like the four cells of a unique rectangle, a loop of six or more cannot all be left with \
         the same two digits. So one of their other candidates is true.") => {
        LOOP_1 = term!("pattern-loop-1", "unique loop, type 1");
        LOOP_2 = term!("pattern-loop-2", "unique loop, type 2");
        LOOP_3 = term!("pattern-loop-3", "unique loop, type 3");
        LOOP_4 = term!("pattern-loop-4", "unique loop, type 4");
    }
    term!("lesson-bug",
        "A puzzle with one solution never comes down to two candidates in every blank and two \
         places for every digit: a bivalue universal grave. So one of the candidates beyond those \
         is true.") => {
        BUG_1 = term!("pattern-bug-1", "BUG+1");
        BUG_2 = term!("pattern-bug-2", "BUG, type 2");
        BUG_3 = term!("pattern-bug-3", "BUG, type 3");
        BUG_4 = term!("pattern-bug-4", "BUG, type 4");
    }
    term!("lesson-aligned-pair",
        "List the ways to fill two or three cells, and strike out those that leave no digit for a \
         cell that sees them all. A candidate that is in no remaining way can go.") => {
        ALIGNED_PAIR = term!("pattern-aligned-pair", "aligned pair exclusion");
        ALIGNED_TRIPLE = term!("pattern-aligned-triple", "aligned triple exclusion");
    }
    term!("lesson-xy-chain",
        "Follow cells with two candidates, in which each digit forces the next. One end of the \
         chain has the digit that both ends share, so a cell that sees both loses it.") => {
        XY_CHAIN = term!("pattern-xy-chain", "XY-chain");
        REMOTE_PAIR = term!("pattern-remote-pair", "remote pair");
    }
    term!("lesson-alternating-chain",
        "Suppose a candidate, and follow what it forces through cells with two candidates and \
         digits with two places. If that leads to a clash with the start, the candidate can go.") => {
        ALTERNATING_CHAIN = term!("pattern-alternating-chain", "alternating inference chain");
    }
    term!("lesson-x-cycle",
        "A chain of forced digits that returns to its start can be filled in just two ways. A \
         candidate that both ways rule out can go.") => {
        X_CYCLE = term!("pattern-x-cycle", "X-cycle");
        XY_CYCLE = term!("pattern-xy-cycle", "XY-cycle");
        NICE_LOOP = term!("pattern-nice-loop", "continuous nice loop");
    }
    term!("lesson-nishio",
        "Suppose one place for a digit, and follow only that digit through the grid. If that ends \
         in a clash, the supposition was wrong.") => {
        NISHIO = term!("pattern-nishio", "Nishio");
    }
    term!("lesson-cell-chains",
        "Try each candidate of a cell, or each place of a digit in a row, column or box, and \
         follow what it forces. What follows in every case is true.") => {
        CELL_CHAINS = term!("pattern-cell-chains", "cell forcing chain");
        REGION_CHAINS = term!("pattern-region-chains", "region forcing chain");
    }
    term!("lesson-dynamic-chains",
        "Suppose something, and follow all that it forces, building on each earlier result. A \
         clash refutes it, and what follows from every alternative is true.") => {
        DYNAMIC_CHAINS = term!("pattern-dynamic-chains", "dynamic forcing chain");
    }
    term!("lesson-dynamic-chains-plus",
        "Suppose something, and follow all that it forces. Where no single is left, pointing, \
         box-line reduction, a pair or an X-wing leads on. A clash refutes what you supposed, and \
         what follows from every alternative is true.") => {
        DYNAMIC_CHAINS_PLUS = term!("pattern-dynamic-chains-plus", "dynamic forcing chain with patterns");
    }
    term!("lesson-nested-chains",
        "Suppose something, and follow all that it forces. Where no single is left, a whole inner \
         chain leads on, which holds only while you suppose it. A clash refutes what you \
         supposed, and what follows from every alternative is true.") => {
        NESTED_CHAINS = term!("pattern-nested-chains", "nested forcing chain");
    }
    term!("lesson-trial",
        "When no pattern helps, try each digit of a cell and keep the one that leads to no dead \
         end.") => {
        TRIAL = term!("pattern-trial", "trial and error");
    }
}
