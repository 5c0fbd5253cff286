// Wrong, even on the first subtask, which is all it tries: it adds up what a cell's two neighbours
// need, and so counts twice what both need.

const LARGEST_SIDE: usize = 50;

fn cost(tray: &[&[u8]], state: State) -> Option<usize> {
    let neighbours = needs(tray, state).map(|need| closure(tray, need));
    Some(2 + 2 * neighbours.sum::<Option<usize>>()?)
}
