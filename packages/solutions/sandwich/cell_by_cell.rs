// Too slow for the second subtask: a fresh search for every cell.

const LARGEST_SIDE: usize = 400;

fn cost(tray: &[&[u8]], state: State) -> Option<usize> {
    Some(2 * closure(tray, state)?)
}
