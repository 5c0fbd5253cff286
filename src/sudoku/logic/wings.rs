//! Wings: a few cells of which one must hold a digit, so that it leaves whatever sees them all.

use super::marks::Marks;
use crate::sudoku::puzzle::cells::{Cell, Cells, HOUSES};

/// The XY-wing, whose pivot has two candidates, and the XYZ-wing, whose pivot has three.
pub fn pivoted<const CANDIDATES: usize>(marks: &mut Marks) -> bool {
    let pairs = marks.cells_with(2);
    for pivot in marks.cells_with(CANDIDATES) {
        let held = marks.candidates(pivot);
        for [one, other] in couples(pairs & pivot.peers()) {
            let (first, second) = (marks.candidates(one), marks.candidates(other));
            let mut shared = first.common(second);
            if shared.size() != 1 || held.union(shared) != first.union(second) {
                continue;
            }
            let digit = shared.next().expect("one digit is shared");
            let mut seeing = one.peers() & other.peers();
            if held.has(digit) {
                seeing = seeing & pivot.peers();
            }
            if marks.erase(digit, seeing) {
                return true;
            }
        }
    }
    false
}

/// Two cells with the same two candidates cannot both hold one that would then have no place left
/// in some house. So one of them holds the other candidate.
pub fn w_wing(marks: &mut Marks) -> bool {
    for [one, other] in couples(marks.cells_with(2)) {
        let held = marks.candidates(one);
        if held != marks.candidates(other) {
            continue;
        }
        for (link, digit) in held.zip(held.skip(1).chain(held)) {
            let places = marks.places(link);
            let unseen = places - one.peers() - other.peers();
            let is_emptied = |&house: &Cells| places.meets(house) && !unseen.meets(house);
            if HOUSES.as_flattened().iter().any(is_emptied)
                && marks.erase(digit, one.peers() & other.peers())
            {
                return true;
            }
        }
    }
    false
}

/// Every two cells of a set.
fn couples(cells: Cells) -> impl Iterator<Item = [Cell; 2]> {
    cells.enumerate().flat_map(move |(at, one)| cells.skip(at + 1).map(move |other| [one, other]))
}
