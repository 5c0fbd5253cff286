//! Names and sentences. `patterns.txt` has a puzzle for each name, and a step's text, with `//`
//! before each inner step.

use super::*;

#[test]
fn each_pattern_is_told_under_its_name() {
    for line in include_str!("patterns.txt").lines() {
        let [puzzle, name, text] = line.splitn(3, " | ").collect::<Vec<_>>()[..] else { panic!() };
        let steps = explain(&puzzle.parse().unwrap()).unwrap().steps;
        let told = steps.iter().find(|step| step.name() == name).expect(name);
        assert_eq!(told.to_string().replace("\n   ", " // "), text);
    }
}

#[test]
fn no_sentence_runs_a_house_into_digits_or_has_a_gap() {
    for puzzle in examples().map(|(puzzle, _)| puzzle).chain(made(5, 10)) {
        for step in explain(&puzzle).unwrap().steps {
            let text = step.to_string().replace("\n   ", " ");
            let words: Vec<_> = text.split(' ').collect();
            let is_number = |word: &str| word.trim_end_matches(',').parse::<u8>().is_ok();
            for three in words.windows(3) {
                let is_house = ["row", "column"].contains(&three[0]) && is_number(three[1]);
                assert!(!(is_house && is_number(three[2])), "{text}");
            }
            assert!(text.ends_with('.') && !text.contains("  ") && !text.contains(" ."), "{text}");
            assert!(!step.about().contains(char::is_numeric), "{}", step.name());
        }
    }
}
