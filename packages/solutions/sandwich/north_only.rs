// Wrong, even on the first subtask, which is all it tries: it opens each cell only from the north.

const LARGEST_SIDE: usize = 50;

fn cost(tray: &[&[u8]], (row, column, _): State) -> Option<usize> {
    Some(2 * closure(tray, (row, column, 0))?)
}
