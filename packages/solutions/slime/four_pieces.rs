// Wrong: believes that the last capture needs three guards, forgetting the corners.

fn main() {
    let board = std::io::read_to_string(std::io::stdin()).unwrap();
    if board.matches(['C', 'M']).count() < 4 {
        println!("WuJie");
    } else {
        answer(&board, &mut std::io::stdout()).unwrap();
    }
}
