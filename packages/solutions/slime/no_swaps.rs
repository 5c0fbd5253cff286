// Wrong: plans as if every piece were a knight, and forgets to swap a real one into place.

fn main() {
    let board = std::io::read_to_string(std::io::stdin()).unwrap();
    answer(&board.replace('C', "M"), &mut std::io::stdout()).unwrap();
}
