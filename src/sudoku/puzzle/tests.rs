use super::{Level, Puzzle, Symmetry, Technique, count_solutions, grade, make, reference, solve};
use crate::base::choice::Choice;
use crate::base::vector::twin::agreed;
use crate::sudoku::solver::Order;
use crate::sudoku::twins::visited;
use crate::sudoku::{Grid, random};
use crate::{ErrorKind, Rng};

#[test]
fn both_searches_find_what_plain_backtracking_finds() {
    const LIMIT: usize = 40;
    let mut rng = Rng::from_seed(1);
    let mut outcomes = [0; 3];
    for _ in 0..100 {
        let grid = random(&mut rng);
        let puzzle = make(&grid, Level::Expert, Symmetry::None, &mut rng);
        for changes in 0..5 {
            let mut cells = *puzzle.cells();
            for _ in 0..changes {
                cells[rng.below(81)] = if rng.below(4) == 0 { rng.between(1, 9) as u8 } else { 0 };
            }
            let puzzle = Puzzle::new(cells).unwrap();
            let mut expected = reference::solutions(cells, LIMIT);
            assert_eq!(count_solutions(&puzzle, LIMIT as u64), expected.len() as u64);
            expected.sort();
            for order in [Order::Promised, Order::Quickest] {
                let (mut found, _) = agreed(|| visited(&puzzle, order, LIMIT));
                if expected.len() < LIMIT {
                    found.sort();
                    assert_eq!(found, expected);
                }
            }
            let verdict = match expected[..] {
                [] => Err(ErrorKind::NoSolution),
                [only] => Ok(Grid::new_unchecked(only)),
                _ => Err(ErrorKind::ManySolutions),
            };
            assert_eq!(solve(&puzzle).map_err(|error| error.kind()), verdict);
            outcomes[expected.len().min(2)] += 1;
        }
    }
    assert!(outcomes.iter().all(|&count| count > 50), "{outcomes:?}");
}

#[test]
fn any_two_equal_clues_in_a_house_are_named() {
    for (first, second) in (0..81).flat_map(|a| (a + 1..81).map(move |b| (a, b))) {
        let mut cells = [0; 81];
        let digit = 1 + (first + second) as u8 % 9;
        (cells[first], cells[second]) = (digit, digit);
        let error = solve(&Puzzle::new(cells).unwrap()).unwrap_err();
        let same_box = first / 27 == second / 27 && first % 9 / 3 == second % 9 / 3;
        if first / 9 == second / 9 || first % 9 == second % 9 || same_box {
            assert_eq!(error.kind(), ErrorKind::NoSolution);
            for cell in [first, second] {
                let name = format!("row {}, column {}", cell / 9 + 1, cell % 9 + 1);
                assert!(error.message().contains(&name), "{error}");
            }
        } else {
            assert_eq!(error.kind(), ErrorKind::ManySolutions);
        }
    }
}

#[test]
fn a_full_grid_with_one_digit_changed_has_no_solution() {
    let grid = random(&mut Rng::from_seed(2));
    assert_eq!(solve(&grid.into()).unwrap(), grid);
    assert_eq!(grade(&grid.into()).unwrap(), Technique::None);
    for (cell, step) in (0..81).flat_map(|cell| (1..9).map(move |step| (cell, step))) {
        let mut cells = *grid.digits();
        cells[cell] = (cells[cell] + step - 1) % 9 + 1;
        assert_eq!(count_solutions(&Puzzle::new(cells).unwrap(), 2), 0);
    }
    let message = solve(&Puzzle::new([7; 81]).unwrap()).unwrap_err().to_string();
    assert!(message.ends_with("and 807 more"), "{message}");
}

#[test]
fn counting_stops_at_the_limit() {
    let empty = Puzzle::new([0; 81]).unwrap();
    assert_eq!([0, 1, 5000].map(|limit| count_solutions(&empty, limit)), [0, 1, 5000]);
    assert_eq!(Puzzle::new([10; 81]).unwrap_err().kind(), ErrorKind::Rule);
}

#[test]
fn a_contradiction_hidden_in_a_nearly_empty_grid_is_found() {
    // Guessing by neighbours alone fails hundreds of thousands of times here.
    let line = "....4.6.5..3........1............4...4...7..8.6...4........2....5.........4...9..";
    let puzzle: Puzzle = line.parse().unwrap();
    assert!(solve(&puzzle).unwrap_err().message().contains("no two clues clash"));
    for order in [Order::Promised, Order::Quickest] {
        let (found, guesses) = agreed(|| visited(&puzzle, order, 1));
        assert!(found.is_empty() && guesses < 10_000, "{guesses}");
    }
}

#[test]
fn each_technique_is_the_grade_of_some_puzzle_however_it_is_turned() {
    let mut rng = Rng::from_seed(6);
    for line in include_str!("techniques.txt").lines() {
        let (puzzle, technique) = line.split_once(' ').unwrap();
        let cells = *puzzle.parse::<Puzzle>().unwrap().cells();
        assert_eq!(reference::grade(cells).to_string(), technique);
        for turn in 0..8 {
            let mut digits = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
            rng.shuffle(&mut digits[1..]);
            let turned = std::array::from_fn(|cell| {
                let [row, column] = [(cell / 9, 1), (cell % 9, 2)]
                    .map(|(at, flip)| if turn & flip == 0 { at } else { 8 - at });
                let from = if turn < 4 { row * 9 + column } else { column * 9 + row };
                digits[usize::from(cells[from])]
            });
            assert_eq!(grade(&Puzzle::new(turned).unwrap()).unwrap().to_string(), technique);
        }
    }
}

/// Checks all that `make` promises.
fn check_made(grid: &Grid, level: Level, symmetry: Symmetry, rng: &mut Rng) -> Puzzle {
    let puzzle = make(grid, level, symmetry, rng);
    assert_eq!(solve(&puzzle).unwrap(), *grid);
    assert_eq!(grade(&puzzle).unwrap().level(), level);
    for (row, column) in (0..81).map(|cell| (cell / 9, cell % 9)) {
        let image = match symmetry {
            Symmetry::Rotational => (8 - row) * 9 + 8 - column,
            Symmetry::Mirror => row * 9 + 8 - column,
            Symmetry::Diagonal => column * 9 + row,
            Symmetry::None => row * 9 + column,
        };
        let mut cells = *puzzle.cells();
        assert_eq!(cells[row * 9 + column] == 0, cells[image] == 0);
        if cells[image] != 0 && level != Level::Easy {
            (cells[row * 9 + column], cells[image]) = (0, 0);
            assert_eq!(count_solutions(&Puzzle::new(cells).unwrap(), 2), 2);
        }
    }
    assert!(level != Level::Easy || puzzle.clue_count() >= 32);
    puzzle
}

#[test]
fn made_puzzles_have_their_level_by_both_graders() {
    let mut rng = Rng::from_seed(3);
    for symmetry in Symmetry::ALL.repeat(10) {
        let grid = random(&mut rng);
        for &level in Level::ALL {
            let puzzle = check_made(&grid, level, symmetry, &mut rng);
            assert_eq!(grade(&puzzle).unwrap(), reference::grade(*puzzle.cells()));
        }
    }
}

#[test]
fn the_most_regular_grids_have_puzzles_of_every_kind() {
    let patterns: [fn(usize, usize) -> usize; 4] = [
        |row, column| (row * 3 + row / 3 + column) % 9,
        |row, column| (row + column / 3) % 3 * 3 + (row / 3 + column) % 3,
        |row, column| (row + column / 3) % 3 * 3 + (row / 3 + column + column / 3) % 3,
        |row, column| (column * 3 + column / 3 + row) % 9,
    ];
    let mut rng = Rng::from_seed(4);
    for pattern in patterns {
        let grid = Grid::new_unchecked(std::array::from_fn(|at| 1 + pattern(at / 9, at % 9) as u8));
        for &symmetry in Symmetry::ALL {
            for &level in Level::ALL {
                check_made(&grid, level, symmetry, &mut rng);
            }
        }
    }
}

#[test]
fn names_parse_back() {
    for &level in Level::ALL {
        assert_eq!(level.to_string().to_uppercase().parse::<Level>().unwrap(), level);
    }
    for &symmetry in Symmetry::ALL {
        assert_eq!(symmetry.to_string().parse::<Symmetry>().unwrap(), symmetry);
    }
    assert_eq!("evil".parse::<Level>().unwrap_err().kind(), ErrorKind::Usage);
    assert_eq!("".parse::<Symmetry>().unwrap_err().kind(), ErrorKind::Usage);
    let message = "expected easy, medium, hard or expert, found `evil`";
    assert_eq!("evil".parse::<Level>().unwrap_err().message(), message);
}

/// Every order of the nine rows, or columns, that keeps the bands whole.
fn line_orders() -> Vec<[usize; 9]> {
    let threes = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let order = |code: usize| {
        let within = |band: usize| threes[code / 6_usize.pow(band as u32 + 1) % 6];
        std::array::from_fn(|at| 3 * threes[code % 6][at / 3] + within(at / 3)[at % 3])
    };
    (0..1296).map(order).collect()
}

fn least_of_the_whole_group(cells: &[u8; 81]) -> [u8; 81] {
    let (orders, mut least) = (line_orders(), [10; 81]);
    for (rows, [down, across]) in orders.iter().flat_map(|it| [(it, [9, 1]), (it, [1, 9])]) {
        for columns in &orders {
            let (mut names, mut named) = ([0; 10], 0);
            let renamed = (0..81).map(move |at| {
                let digit = usize::from(cells[rows[at / 9] * down + columns[at % 9] * across]);
                if digit != 0 && names[digit] == 0 {
                    named += 1;
                    names[digit] = named;
                }
                names[digit]
            });
            if renamed.clone().lt(least) {
                least = renamed.collect::<Vec<_>>().try_into().unwrap();
            }
        }
    }
    least
}

#[test]
fn the_canonical_form_is_the_least_of_the_whole_group() {
    let (mut rng, orders) = (Rng::from_seed(8), line_orders());
    for clues in [0, 1, 3, 6, 10, 17, 17, 22, 25, 30, 40, 60, 79, 80, 81, 81, 81] {
        let (mut cells, mut places) = (*random(&mut rng).digits(), Vec::from_iter(0..81));
        rng.shuffle(&mut places);
        places[clues..].iter().for_each(|&at| cells[at] = 0);
        let least = least_of_the_whole_group(&cells);
        for turn in 0..50 {
            assert_eq!(*super::canonical(&Puzzle::new(cells).unwrap()).unwrap().cells(), least);
            let (rows, columns) = (orders[rng.below(1296)], orders[rng.below(1296)]);
            let mut names = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
            rng.shuffle(&mut names[1..]);
            let [down, across] = [[9, 1], [1, 9]][turn % 2];
            cells = std::array::from_fn(|at| {
                names[usize::from(cells[rows[at / 9] * down + columns[at % 9] * across])]
            });
        }
    }
    assert_eq!(
        super::canonical(&Puzzle::new([7; 81]).unwrap()).unwrap_err().kind(),
        ErrorKind::NoSolution
    );
}
