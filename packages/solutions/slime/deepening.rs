// Too slow: knows which boards can be won, but looks for the plan by iterative deepening.

/// Whether `depth` more actions can win. A winning plan is left in `plan`, last action first.
fn wins(board: &[u8], depth: usize, plan: &mut Vec<(usize, usize)>) -> bool {
    if depth == 0 {
        return !board.contains(&b'S');
    }
    let is_own = |square: usize| matches!(board[square], b'C' | b'M');
    let apart = |a: usize, b: usize| ((a / 9).abs_diff(b / 9), (a % 9).abs_diff(b % 9));
    for from in (0..90).filter(|&from| is_own(from)) {
        for to in (0..90).filter(|&to| to != from) {
            let (rows, columns) = apart(from, to);
            let step = if rows == 0 { 1 } else { 9 };
            let mut between = (from.min(to)..from.max(to)).step_by(step).skip(1);
            let can_move = match board[from] {
                b'M' => rows * columns == 2,
                _ => rows * columns == 0 && between.all(|square| board[square] == b'.'),
            };
            if !can_move && !is_own(to) {
                continue;
            }
            let mut next = board.to_vec();
            next.swap(from, to);
            if board[to] == b'S' {
                next[from] = b'.';
                for square in (0..90).filter(|&square| matches!(apart(square, to), (0, 1) | (1, 0)))
                {
                    if next[square] == b'.' {
                        next[square] = b'S';
                    }
                }
            }
            if wins(&next, depth - 1, plan) {
                plan.push((from, to));
                return true;
            }
        }
    }
    false
}

fn main() {
    let board: String =
        std::io::read_to_string(std::io::stdin()).unwrap().split_whitespace().collect();
    if !board.contains('M') || board.matches(['C', 'M']).count() < 3 {
        return println!("WuJie");
    }
    let mut plan = Vec::new();
    let length = (0..).find(|&depth| wins(board.as_bytes(), depth, &mut plan)).unwrap();
    println!("YouJie\n{}", length);
    for (from, to) in plan.iter().rev() {
        println!("{} {} {} {}", from / 9 + 1, from % 9 + 1, to / 9 + 1, to % 9 + 1);
    }
}
