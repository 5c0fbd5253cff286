// Wrong: believes that a win takes three knights, though swaps let one knight do their work.

fn main() {
    let board = std::io::read_to_string(std::io::stdin()).unwrap();
    if board.matches('M').count() < 3 {
        println!("WuJie");
    } else {
        answer(&board, &mut std::io::stdout()).unwrap();
    }
}
