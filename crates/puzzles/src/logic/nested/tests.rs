//! The branches beside a slow twin, which works on lists of marks from the definitions.

use super::board::Board;
use super::branch::Branch;
use super::depth::Depth;
use super::prover::{Lead, Outcome, Start, impasse};
use super::scratch::Scratch;
use crate::logic::deduction::{Argument, Cause, Deduction, Inference};
use crate::logic::digits::DigitSet;
use crate::logic::marks::{Candidate, Marks, Slot};
use crate::logic::path::{NEVER, SolvingPath, Stepping};
use crate::logic::tests::{INKALA, LOKI, as_json, checked, pencil_of};
use crate::{Position, Rating, Step, Strategy, explain, explain_until, rate, rate_until};
use gridwright_base::ErrorKind;
use gridwright_base::vector::twin::agreed;
use gridwright_sudoku::puzzle::{Puzzle, solve};
use std::collections::BTreeSet;
use std::sync::LazyLock;
use std::sync::atomic::AtomicBool;

/// For each of the 729 marks, whether it is not known to be false.
type Alive = [bool; 729];

/// The nine marks of each rule.
static RULES: LazyLock<Vec<Vec<usize>>> = LazyLock::new(|| {
    let keys = |mark: usize| {
        let (row, column, digit) = (mark / 81, mark / 9 % 9, mark % 9);
        [
            (0, row, column),
            (1, row, digit),
            (2, column, digit),
            (3, row / 3 * 3 + column / 3, digit),
        ]
    };
    let all: BTreeSet<_> = (0..729).flat_map(keys).collect();
    all.iter().map(|key| (0..729).filter(|&mark| keys(mark).contains(key)).collect()).collect()
});

static RIVALS: LazyLock<Vec<Vec<usize>>> = LazyLock::new(|| {
    let of = |mark| {
        RULES.iter().filter(move |it| it.contains(&mark)).flatten().filter(move |&&it| it != mark)
    };
    (0..729).map(|mark| of(mark).copied().collect()).collect()
});

/// The options that each rule has left.
fn lists(alive: &Alive, rules: &[Vec<usize>]) -> Vec<Vec<usize>> {
    rules.iter().map(|rule| rule.iter().copied().filter(|&it| alive[it]).collect()).collect()
}

/// What is left once a mark is true and the rules have given all their singles.
fn singles(mut alive: Alive, rules: &[Vec<usize>], mark: usize) -> Alive {
    RIVALS[mark].iter().for_each(|&rival| alive[rival] = false);
    loop {
        let before = alive;
        for rule in rules {
            let mut left = rule.iter().filter(|&&it| alive[it]);
            if let (Some(&last), None) = (left.next(), left.next()) {
                RIVALS[last].iter().for_each(|&rival| alive[rival] = false);
            }
        }
        if alive == before {
            return alive;
        }
    }
}

fn has_clash(alive: &Alive, rules: &[Vec<usize>]) -> bool {
    rules.iter().any(|rule| rule.iter().all(|&it| !alive[it]))
}

fn pattern_victims(rules: &[Vec<usize>]) -> Vec<usize> {
    let rival_of_all = |marks: &[usize]| {
        let is_common = |it: &usize| marks.iter().all(|&mark| RIVALS[mark].contains(it));
        RIVALS[marks[0]].iter().copied().filter(is_common).collect::<Vec<_>>()
    };
    let mut victims: Vec<_> = rules.iter().flat_map(|rule| rival_of_all(rule)).collect();
    let pairs = || rules.iter().filter(|rule| rule.len() == 2);
    for (one, other) in pairs().flat_map(|one| pairs().map(move |other| (one, other))) {
        for (c, d) in [(other[0], other[1]), (other[1], other[0])] {
            if RIVALS[one[0]].contains(&c) && RIVALS[one[1]].contains(&d) {
                victims.extend(rival_of_all(&[one[0], c]));
                victims.extend(rival_of_all(&[one[1], d]));
            }
        }
    }
    victims
}

fn chain_victims(alive: &Alive, rules: &[Vec<usize>], depth: Depth) -> Vec<usize> {
    let is_usable = |rule: &&Vec<usize>| depth == Depth::Dynamic || rule.len() == 2;
    let usable: Vec<_> = rules.iter().filter(is_usable).cloned().collect();
    let after: Vec<_> =
        (0..729).map(|it| alive[it].then(|| singles(*alive, &usable, it))).collect();
    let is_refuted =
        |mark: usize| after[mark].is_some_and(|it| !it[mark] || has_clash(&it, &usable));
    let falls_in_every_case = |mark: usize| {
        rules.iter().any(|rule| rule.iter().all(|&option| !after[option].unwrap()[mark]))
    };
    (0..729)
        .filter(|&it| is_refuted(it) || depth >= Depth::Cases && falls_in_every_case(it))
        .collect()
}

/// The marks that are left under an assumption, or `None` if it clashes.
fn plainly_follow(mut alive: Alive, assumed: usize, depth: Depth) -> Option<Alive> {
    let rules: Vec<_> = lists(&alive, &RULES).into_iter().filter(|it| !it.is_empty()).collect();
    loop {
        alive = singles(alive, &rules, assumed);
        if has_clash(&alive, &rules) {
            return None;
        }
        let left = lists(&alive, &rules);
        let mut victims = if depth >= Depth::Patterns { pattern_victims(&left) } else { vec![] };
        victims.retain(|&it| alive[it]);
        if depth >= Depth::Chains && victims.is_empty() {
            victims = chain_victims(&alive, &left, depth);
            victims.retain(|&it| alive[it]);
        }
        if victims.is_empty() {
            return Some(alive);
        }
        victims.iter().for_each(|&it| alive[it] = false);
    }
}

fn mark_of(candidate: Candidate) -> usize {
    9 * candidate.cell.index() + candidate.digit.index()
}

fn candidates(marks: &Marks) -> Vec<Candidate> {
    marks.within(marks.blanks(), DigitSet::EMPTY.complement()).collect()
}

fn first_nested_step(puzzle: &str) -> Step {
    let steps = explain(&puzzle.parse().unwrap()).unwrap().steps;
    steps.into_iter().find(|step| !step.inner_steps().is_empty()).unwrap()
}

/// Compares every fifth branch at each depth, and counts those that clash and those that do not.
fn compare_branches<const W: usize>(marks: &Marks) -> [usize; 2] {
    let board = Board::<W>::new(marks).unwrap();
    let alive_of = |ids: &mut dyn Iterator<Item = usize>| {
        let mut alive = [false; 729];
        ids.for_each(|id| alive[mark_of(board.candidates[id])] = true);
        alive
    };
    let start = alive_of(&mut board.start.open.ids());
    let mut counts = [0; 2];
    for depth in Depth::ALL.into_iter().filter(|&depth| depth <= Depth::Dynamic) {
        for id in (depth as usize..board.candidates.len()).step_by(5) {
            let fast = agreed(|| {
                let mut branch = Branch::new(&board);
                branch.follow(&board, &mut Scratch::new(), &board.start, id, depth);
                let left = branch.state.open | branch.state.true_ones;
                branch.clash.is_none().then(|| alive_of(&mut left.ids()))
            });
            let plain = plainly_follow(start, mark_of(board.candidates[id]), depth);
            assert!(fast == plain, "{:?} at {depth:?}", board.candidates[id]);
            counts[usize::from(fast.is_some())] += 1;
        }
    }
    counts
}

#[test]
fn a_branch_rules_out_what_the_definitions_do() {
    for puzzle in [INKALA, LOKI] {
        let counts = compare_branches::<4>(&first_nested_step(puzzle).marks);
        assert!(counts.iter().all(|&count| count > 0), "{counts:?}");
    }
    // Without a clue it has more candidates than one register holds.
    let marks = Marks::new(&INKALA.replacen('5', ".", 1).parse().unwrap());
    assert!(marks.candidate_count() > 256);
    let counts = compare_branches::<9>(&marks);
    assert!(counts.iter().all(|&count| count > 0), "{counts:?}");
}

/// The nodes that the one at `end` rests on, with itself.
fn ancestors(
    marks: &Marks,
    argument: &Argument,
    nodes: &[Inference],
    end: usize,
) -> BTreeSet<usize> {
    let node = nodes[end];
    let grounds: Vec<_> = match node.cause {
        Cause::Rival(rival) => vec![rival],
        Cause::Last(slot) => marks.options(slot).filter(|&it| it != node.candidate).collect(),
        Cause::Lemma(index) => argument.lemmas()[index].given.clone(),
        Cause::AssumedTrue | Cause::AssumedFalse => vec![],
    };
    let place = |ground| nodes[..end].iter().position(|it| it.candidate == ground).unwrap();
    let mut all = BTreeSet::from([end]);
    for at in grounds.into_iter().map(place) {
        if !all.contains(&at) {
            all.extend(ancestors(marks, argument, nodes, at));
        }
    }
    all
}

/// The length of a deduction by the scale's definition, from what has been written out.
fn written_length(marks: &Marks, deduction: &Deduction) -> usize {
    let argument = &deduction.argument;
    let (Argument::Chains { over, cases } | Argument::Nested { over, cases, .. }) = argument else {
        return 0;
    };
    let inner: usize =
        argument.lemmas().iter().map(|it| written_length(&it.marks(marks), &it.deduction)).sum();
    if deduction.strategy == Strategy::ForcingChain {
        return cases[0].len();
    } else if over.is_some() {
        let length = |nodes: &Vec<_>| ancestors(marks, argument, nodes, nodes.len() - 1).len();
        return inner + cases.iter().map(length).sum::<usize>();
    }
    let nodes = &cases[0];
    let later = nodes.len() - 1;
    let earlier = nodes.iter().position(|it| it.candidate == nodes[later].candidate).unwrap();
    inner
        + [earlier, later]
            .map(|end| ancestors(marks, argument, nodes, end).len())
            .iter()
            .sum::<usize>()
}

#[test]
fn proofs_of_every_depth_pass_the_checker_and_are_as_long_as_they_were_counted() {
    let mut strategies = BTreeSet::new();
    let samples = [
        (INKALA, Depth::Cases, 3),
        (INKALA, Depth::Nested, 47),
        (LOKI, Depth::Dynamic, 2),
        (LOKI, Depth::Nested, 11),
    ];
    for (puzzle, depth, stride) in samples {
        let first = first_nested_step(puzzle);
        let marks = &first.marks;
        let mut impasse = impasse(marks).unwrap();
        let clashes = candidates(marks).into_iter().map(Start::Candidate);
        let starts = clashes.chain((0..Slot::COUNT).map(Start::Slot)).step_by(stride);
        for lead in starts.map(|start| Lead { start, depth }) {
            let Outcome::Proof(proof) = impasse.prove(lead, Rating::MAX) else { continue };
            let step = Step::new(&first.clues(), marks, impasse.write(proof));
            assert_eq!(written_length(marks, &step.deduction), proof.cost.length, "{step}");
            pencil_of(&step).check(&as_json(std::slice::from_ref(&step))[0]);
            strategies.extend(step.inner_steps().iter().map(|it| it.step.strategy().to_string()));
        }
    }
    let all = "cell-forcing-chains claiming dynamic-forcing-chains dynamic-forcing-chains-plus \
               forcing-chain hidden-pair naked-pair nested-forcing-chains pointing \
               region-forcing-chains x-wing";
    assert_eq!(Vec::from_iter(strategies).join(" "), all);
}

#[test]
fn the_checker_refuses_an_outline_with_a_gap() {
    let step = first_nested_step(INKALA);
    let whole = as_json(std::slice::from_ref(&step)).remove(0);
    for key in ["inner_steps", "links"] {
        let mut json = whole.clone();
        json[key].as_array_mut().unwrap().remove(0);
        assert!(std::panic::catch_unwind(|| pencil_of(&step).check(&json)).is_err(), "{key}");
    }
}

#[test]
fn famous_puzzles_are_rated_within_a_tenth_of_sudoku_explainer() {
    for (puzzle, published) in [(INKALA, 107), (LOKI, 119)] {
        let puzzle: Puzzle = puzzle.parse().unwrap();
        let rated = agreed(|| rate(&puzzle).unwrap());
        assert_eq!(rated.strategy, Strategy::NestedChains);
        assert!(rated.rating.tenths().abs_diff(published) <= 1, "{rated:?}");
        let explanation = explain(&puzzle).unwrap();
        assert_eq!(explanation.rated, rated);
        assert!(checked(&puzzle, &explanation.steps).0.is_empty());
    }
}

#[test]
fn a_hint_leads_through_nested_chains_to_a_digit() {
    let puzzle: Puzzle = INKALA.parse().unwrap();
    let advice = Position::new(&puzzle, &puzzle.into()).unwrap().advise();
    assert_eq!(advice.steps[advice.stuck_on().unwrap()].strategy(), Strategy::NestedChains);
    assert!(advice.steps.last().unwrap().placed().is_some());
    checked(&puzzle, &advice.steps);
}

#[test]
fn past_the_budget_a_step_is_a_trial() {
    let puzzle: Puzzle = INKALA.parse().unwrap();
    let solution = solve(&puzzle).unwrap();
    let mut path = SolvingPath::new(Marks::new(&puzzle), &solution, Stepping::OneByOne, &NEVER);
    path.nested = path.nested.with_budget(10);
    let explanation = path.walk(&puzzle).unwrap();
    assert_eq!(explanation.rated.strategy, Strategy::Trial);
    assert!(checked(&puzzle, &explanation.steps).0.is_empty());
    let trial = explanation.steps.iter().find(|step| step.name() == "trial and error").unwrap();
    assert!(trial.to_string().starts_with("This step is a trial"), "{trial}");
}

#[test]
fn a_search_can_be_stopped() {
    let puzzle: Puzzle = INKALA.parse().unwrap();
    let stop = AtomicBool::new(true);
    let position = Position::new(&puzzle, &puzzle.into()).unwrap();
    let errors = [
        rate_until(&puzzle, &stop).unwrap_err(),
        explain_until(&puzzle, &stop).unwrap_err(),
        position.advise_until(&stop).unwrap_err(),
    ];
    assert!(errors.iter().all(|error| error.kind() == ErrorKind::Interrupted));
}
