// Wrong: keeps a word's number in 64 bits, which hold only some of the words of 14 letters.

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut lines: Vec<String> = input.lines().map(String::from).collect();
    if lines[0].starts_with('1') {
        for line in &mut lines[1..] {
            let letters = line.split(' ').nth(1).unwrap().bytes();
            let mut number = letters.fold(0u64, |number, letter| {
                number.wrapping_mul(26).wrapping_add(u64::from(letter - b'a') + 1)
            });
            let mut word = String::new();
            while number > 0 {
                word.insert(0, char::from(b'a' + ((number - 1) % 26) as u8));
                number = (number - 1) / 26;
            }
            *line = format!("{} {}", word.len(), word);
        }
    }
    answer(&lines.join("\n"), &mut std::io::stdout()).unwrap();
}
