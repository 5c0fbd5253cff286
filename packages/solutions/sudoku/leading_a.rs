// Wrong: reads a word as a plain base-26 number with a = 0, which loses every leading `a`.

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut lines: Vec<String> = input.lines().map(String::from).collect();
    if lines[0].starts_with('1') {
        for line in &mut lines[1..] {
            let digits = line.split(' ').nth(1).unwrap().trim_start_matches('a');
            let word = if digits.is_empty() { "a" } else { digits };
            *line = format!("{} {}", word.len(), word);
        }
    }
    answer(&lines.join("\n"), &mut std::io::stdout()).unwrap();
}
