/// A row, a column, and the way that this cell is opened: 0 from the north, 1 from the south.
type State = (usize, usize, usize);

/// The states that must be finished before this one: one above or below it, and one beside it.
fn needs(tray: &[&[u8]], (row, column, side): State) -> impl Iterator<Item = State> {
    let from_west = (tray[row][column] == b'Z') == (side == 0);
    let next_row = if side == 0 { row.wrapping_sub(1) } else { row + 1 };
    let next_column = if from_west { column.wrapping_sub(1) } else { column + 1 };
    let vertical = (next_row < tray.len()).then_some((next_row, column, side));
    let beside = |&letter| (row, next_column, usize::from((letter == b'Z') != from_west));
    vertical.into_iter().chain(tray[row].get(next_column).map(beside))
}

/// How many states `start` needs, itself included, or `None` if the needs run in a circle.
fn closure(tray: &[&[u8]], start: State) -> Option<usize> {
    let mut is_open = vec![[None; 2]; tray.len() * tray[0].len()];
    let (mut finished, mut stack) = (0, vec![(start, false)]);
    while let Some((state, is_leaving)) = stack.pop() {
        let mark = &mut is_open[state.0 * tray[0].len() + state.1][state.2];
        if is_leaving {
            *mark = Some(false);
            finished += 1;
        } else if *mark == Some(true) {
            return None;
        } else if mark.is_none() {
            *mark = Some(true);
            stack.push((state, true));
            stack.extend(needs(tray, state).map(|need| (need, false)));
        }
    }
    Some(finished)
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let tray: Vec<&[u8]> = input.split_whitespace().skip(2).map(str::as_bytes).collect();
    if tray.len().max(tray[0].len()) > LARGEST_SIDE {
        return;
    }
    for row in 0..tray.len() {
        let answer = |column| {
            let costs = (0..2).filter_map(|side| cost(&tray, (row, column, side)));
            costs.min().map_or("-1".to_owned(), |cost| cost.to_string())
        };
        println!("{}", (0..tray[0].len()).map(answer).collect::<Vec<_>>().join(" "));
    }
}
