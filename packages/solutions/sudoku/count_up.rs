// Too slow: word number n gets the n-th grid in dictionary order, found by visiting all before it.

/// Shows `visit` each completion of the first `cell` cells, in order, until it returns true.
fn fill(grid: &mut [u8; 81], cell: usize, visit: &mut dyn FnMut(&[u8; 81]) -> bool) -> bool {
    if cell == 81 {
        return visit(grid);
    }
    let box_of = |cell: usize| cell / 27 * 3 + cell % 9 / 3;
    let sees = |other: usize| {
        other / 9 == cell / 9 || other % 9 == cell % 9 || box_of(other) == box_of(cell)
    };
    (b'1'..=b'9').any(|digit| {
        grid[cell] = digit;
        (0..cell).all(|other| grid[other] != digit || !sees(other)) && fill(grid, cell + 1, visit)
    })
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let tokens: Vec<&str> = input.split_whitespace().collect();
    let encodes = tokens[0] == "1";
    for item in tokens[2..].chunks(if encodes { 2 } else { 9 }) {
        let (mut grid, mut number) = ([0; 81], 0u128);
        if encodes {
            let wanted =
                item[1].bytes().fold(0, |n, letter| n * 26 + u128::from(letter - b'a') + 1);
            fill(&mut grid, 0, &mut |_| {
                number += 1;
                number == wanted
            });
            grid.chunks(9).for_each(|row| println!("{}", String::from_utf8_lossy(row)));
        } else {
            let wanted = item.concat();
            fill(&mut grid, 0, &mut |grid| {
                number += 1;
                grid[..] == *wanted.as_bytes()
            });
            let mut word = String::new();
            while number > 0 {
                word.insert(0, char::from(b'a' + ((number - 1) % 26) as u8));
                number = (number - 1) / 26;
            }
            println!("{}", word);
        }
    }
}
