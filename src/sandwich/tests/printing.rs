use crate::sandwich::decimal::{Printed, Printer, REACH, WIDEST, print_spaced, print_with};
use crate::sandwich::model::IMPOSSIBLE;

#[test]
fn vector_and_portable_code_agree_on_every_length_of_number() {
    let powers = (0..9).map(|power| 10u32.pow(power));
    let around = |power: u32| {
        (power.saturating_sub(40)..power + 11_000).chain((power..2 * power).step_by(997))
    };
    let answers: Vec<u32> = powers.flat_map(around).chain((0..100_000_000).step_by(1009)).collect();
    let [mut chosen, mut portable] = [(); 2].map(|()| vec![0; answers.len() * WIDEST + REACH]);
    let end = print_spaced(&answers, &mut chosen);
    assert_eq!(print_with(&answers, &mut portable, |_, _| Printed::default()), end);
    assert!(chosen[..end] == portable[..end]);
}

#[test]
fn prints_as_the_standard_library_does_wherever_a_piece_starts() {
    let mut answers: Vec<u32> = (0..2100).chain((0..200_000_001).step_by(99_991)).collect();
    answers.extend((1..9).flat_map(|power| [10u32.pow(power) - 1, IMPOSSIBLE, 10u32.pow(power)]));
    answers.extend([IMPOSSIBLE; 70].iter().chain(&[200_000_000; 70]));
    for (cols, piece) in [(1, 7), (3, 100), (16, 16), (50, 33), (5000, 5000)] {
        let word = |(index, &answer): (usize, &u32)| {
            let end = if (index + 1) % cols == 0 { '\n' } else { ' ' };
            format!("{}{end}", if answer == IMPOSSIBLE { -1 } else { answer as i32 })
        };
        let expected: String = answers.iter().enumerate().map(word).collect();
        let mut text = Vec::new();
        for (index, answers) in answers.chunks(piece).enumerate() {
            let piece = index * piece..index * piece + answers.len();
            let room = vec![0; answers.len() * WIDEST + REACH];
            text.extend(Printer { cols, answers: answers.to_vec(), piece, text: room }.print());
        }
        assert_eq!(String::from_utf8(text).unwrap(), expected);
    }
}
