use super::finish::Finish;
use super::lead::{GuardCounts, LeadBound, actions_for_more_doubles};
use super::travel::{Lineup, Travel};
use super::{Endings, Enumeration};
use crate::boards::random_board;
use crate::position::Position;
use crate::reference::{shortest, successors, unwind};
use crate::squares::Squares;
use crate::tests::board;
use crate::{Action, Board, Cell, Planner, Square};
use gridwright_base::Rng;
use std::collections::{HashSet, VecDeque};

const ARMIES: [(usize, usize); 3] = [(3, 0), (2, 1), (1, 2)];

/// Three pieces as rows and columns from 0. Each keeps its kind, and the first is the odd one.
type Trio = [(i32, i32); 3];

/// Where one piece of a trio can go on a board without slimes.
fn plain_moves(trio: Trio, piece: usize, is_knight: bool, mut visit: impl FnMut((i32, i32))) {
    let jumps = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)];
    let (ways, most) =
        if is_knight { (&jumps[..], 1) } else { (&[(0, 1), (1, 0), (0, -1), (-1, 0)][..], 9) };
    for (down, right) in ways {
        for times in 1..=most {
            let to = (trio[piece].0 + times * down, trio[piece].1 + times * right);
            if !(0..10).contains(&to.0) || !(0..9).contains(&to.1) || trio.contains(&to) {
                break;
            }
            visit(to);
        }
    }
}

/// Shows `visit` every move on a board without slimes: the trio after it, the piece that moved,
/// and the fewest actions from `start` that end with it.
fn plain_search(start: Trio, is_knight: [bool; 3], mut visit: impl FnMut(Trio, usize, u16)) {
    let index = |trio: Trio| trio.iter().fold(0, |all, at| 90 * all + 9 * at.0 + at.1) as usize;
    let mut seen = vec![false; 90 * 90 * 90];
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((trio, actions)) = queue.pop_front() {
        let mut reach = |next: Trio| {
            if !std::mem::replace(&mut seen[index(next)], true) {
                queue.push_back((next, actions + 1));
            }
        };
        for piece in 0..3 {
            plain_moves(trio, piece, is_knight[piece], |to| {
                let mut next = trio;
                next[piece] = to;
                visit(next, piece, actions + 1);
                reach(next);
            });
            let mut swapped = trio;
            swapped.swap(piece, (piece + 1) % 3);
            reach(swapped);
        }
    }
}

#[test]
fn no_way_to_a_finish_is_shorter_than_its_travel() {
    let square = |(row, column): (i32, i32)| Square::at((9 * row + column) as usize);
    let starts = [[(0, 0), (9, 8), (4, 4)], [(0, 1), (1, 0), (5, 3)], [(8, 8), (3, 4), (4, 4)]];
    let kinds = [[true; 3], [false, true, true], [true, false, false]];
    for (start, is_knight) in starts.into_iter().zip(kinds) {
        let mut game = Board::default();
        for (at, is_knight) in start.into_iter().zip(is_knight) {
            game.set(square(at), if is_knight { Cell::Knight } else { Cell::Rook });
        }
        let position = Position::of(&game);
        let mut travel = Travel::new(&position);
        let mut tight = 0;
        plain_search(start, is_knight, |trio, piece, actions| {
            let touches =
                |at: &(i32, i32)| (at.0 - trio[piece].0).abs() + (at.1 - trio[piece].1).abs();
            if trio.iter().filter(|at| touches(at) == 1).count() == 2 {
                let guards: Squares = trio.into_iter().map(square).collect();
                let finish = Finish::before(square(trio[piece]), !guards);
                let role = if piece == 0 { 0 } else { 1 + usize::from(trio[0] > trio[3 - piece]) };
                let least = travel.towards(Lineup::of(&position), finish).0[role];
                assert!(least <= actions, "{trio:?} after {actions} from {start:?}");
                tight += usize::from(least == actions);
            }
        });
        assert!(tight > 1000, "{tight}");
    }
}

/// A board with no more slimes than it must have, and the squares that may never hold one again.
type Run = (Board, Squares);

/// Every way for three pieces, one or two of them knights, to stand after a double on `square`.
fn after_a_double(square: Square, knights: usize) -> impl Iterator<Item = Board> {
    let beside = Squares::of(square).neighbours();
    let pairs = beside.iter().flat_map(move |a| beside.iter().map(move |b| [square, a, b]));
    pairs.filter(|[_, a, b]| a < b).flat_map(move |trio| {
        trio.map(|odd| {
            let mut game = Board::default();
            beside.iter().for_each(|at| game.set(at, Cell::Slime));
            for at in trio {
                game.set(at, if (at == odd) == (knights == 1) { Cell::Knight } else { Cell::Rook });
            }
            game
        })
    })
}

/// The runs after one more action, if that is a last capture with two guards.
fn plain_doubles((game, finished): &Run) -> Vec<Run> {
    let pieces = Square::all().filter(|&at| game.get(at).is_piece());
    let double = |action: Action| {
        let mut after = game.clone();
        let finished = *finished | Squares::of(action.to());
        after.set(action.to(), Cell::Slime);
        after.play(action).unwrap();
        let beside = Squares::of(action.to()).neighbours().iter();
        let is_double = beside.filter(|&at| after.get(at).is_piece()).count() == 2;
        is_double.then_some((after, finished))
    };
    let is_open = |it: &Action| !game.get(it.to()).is_piece() && !finished.has(it.to());
    pieces.flat_map(|from| game.actions_from(from)).filter(is_open).filter_map(double).collect()
}

#[test]
fn rooks_end_every_run_of_doubles_at_two_actions_each() {
    let is_clean = |(game, finished): &Run| finished.iter().all(|at| game.get(at) != Cell::Slime);
    for (knights, rooks, longest) in [(2, 1, 3), (1, 2, 1)] {
        let mut runs: HashSet<Run> = HashSet::new();
        for square in [0, 4, 10, 40].map(Square::at) {
            runs.extend(after_a_double(square, knights).map(|game| (game, Squares::of(square))));
        }
        for more in 1..=longest + 1 {
            let between = runs.iter().flat_map(|(game, finished)| {
                successors(game).into_iter().map(|(_, after)| (after, *finished))
            });
            let doubles = between.filter(is_clean).flat_map(|run| plain_doubles(&run));
            runs = doubles.filter(is_clean).collect();
            assert_eq!(runs.is_empty(), more > longest, "{more} with {rooks} rooks");
            assert_eq!(runs.is_empty(), actions_for_more_doubles(more, rooks) > 2 * more);
        }
    }
}

/// The boards of a plan, from the start to the win.
fn boards(start: &Board, plan: &[Action]) -> Vec<Board> {
    let mut boards = vec![start.clone()];
    for &action in plan {
        let mut next = boards[boards.len() - 1].clone();
        next.play(action).unwrap();
        boards.push(next);
    }
    boards
}

/// Full boards have finishes with fewer guards, which small games lack.
#[test]
fn the_finishes_of_real_plans_are_listed_and_no_sooner_than_their_travel_and_lead() {
    let mut rng = Rng::from_seed(12);
    for (knights, rooks) in ARMIES.repeat(2) {
        let game = random_board(knights, rooks, rng.between(30, 120), &mut rng);
        let plan = Planner::new().work(20_000).plan(&game).unwrap();
        let boards = boards(&game, plan.actions());
        let mut travel = Travel::new(&Position::of(&game));
        let leads = LeadBound::new(&Position::of(&game), &mut travel);
        let mut later = Squares::NONE;
        let mut next = None;
        let mut counts = GuardCounts::default();
        for (time, action) in plan.actions().iter().enumerate().rev() {
            let square = action.to();
            if boards[time].get(square) != Cell::Slime || later.has(square) {
                continue;
            }
            assert!(Finish::squares_before(later).has(square), "{action} on\n{}", boards[time]);
            let lead = leads.before(square, later, counts);
            counts = lead.counts;
            assert!(lead.actions <= time + 1, "{} for {action} on\n{}", lead.actions, boards[time]);
            let finish = Finish::before(square, later);
            assert!(finish.guards().iter().all(|at| boards[time + 1].get(at).is_piece()));
            let odd = if knights == 1 { Cell::Knight } else { Cell::Rook };
            let mut placed = [square].into_iter().chain(finish.guards().iter());
            let role = placed.position(|at| boards[time + 1].get(at) == odd).unwrap_or(2);
            if let Some((next_time, next_finish, next_role)) = next {
                let step: [u8; 3] = travel.between(finish, next_finish).0[role];
                let least: u8 = step[next_role];
                assert!(usize::from(least) <= next_time - time, "{action} on\n{}", boards[time]);
            }
            (later, next) = (later | Squares::of(square), Some((time, finish, role)));
        }
    }
}

/// The endings for a limit, listed with an interruption after every batch, and their bound.
fn complete(game: &Board, limit: usize) -> (Endings, usize) {
    let mut endings = Endings::new(Position::of(game));
    endings.restart(limit);
    loop {
        match endings.enumerate(&mut |_| false) {
            Enumeration::Complete { bound } => return (endings, bound),
            other => assert_eq!(other, Enumeration::Interrupted),
        }
    }
}

#[test]
fn the_endings_are_never_above_an_exact_optimum() {
    let mut rng = Rng::from_seed(13);
    let mut tight = 0;
    for (knights, rooks) in ARMIES.repeat(3) {
        let game = unwind(knights, rooks, 4, &mut rng);
        let optimum = shortest(&game, 4).unwrap();
        let (_, bound) = complete(&game, optimum);
        assert!(bound <= optimum, "{bound} > {optimum} on\n{game}");
        tight += usize::from(bound == optimum);
    }
    assert!(tight > 6, "only {tight} of the boards test the bound at its edge");
}

#[test]
fn the_endings_and_their_guide_allow_the_tails_of_real_plans() {
    let mut rng = Rng::from_seed(14);
    for (knights, rooks) in ARMIES.repeat(3) {
        let game = random_board(knights, rooks, rng.between(1, 8), &mut rng);
        let plan = Planner::new().work(50_000).plan(&game).unwrap();
        let boards = boards(&game, plan.actions());
        let length = rng.between(20, 45);
        let tail = &boards[plan.actions().len().saturating_sub(length)..plan.actions().len()];
        let (mut endings, bound) = complete(&tail[0], tail.len());
        assert!(bound <= tail.len(), "{bound} > {} on\n{}", tail.len(), tail[0]);
        let mut guide = endings.guide(tail.len(), &mut |_| true).unwrap();
        for (left, game) in (1..).zip(tail.iter().rev()) {
            assert!(guide.allows(&Position::of(game), left, &mut 0), "{left} on\n{game}");
        }
    }
}

/// Every number of the worked example in `docs/methods/slime-bounds.md`.
#[test]
fn the_worked_example_of_the_manual_holds() {
    let at = |row, column| Square::new(row, column).unwrap();
    let game = board(&[".SM", "", "..MM"]);
    let start = Position::of(&game);
    assert_eq!(game.lower_bound(), Ok(4));

    let mut travel = Travel::new(&start);
    let leads = LeadBound::new(&start, &mut travel);
    let mut later = Squares::NONE;
    let mut counts = GuardCounts::default();
    let [a, b, c] = [at(1, 1), at(1, 2), at(1, 3)].map(|square| {
        let finish = Finish::before(square, later);
        let lead = leads.before(square, later, counts);
        later = later | Squares::of(square);
        counts = lead.counts;
        (finish, lead.actions)
    });
    assert_eq!([a.1, b.1, c.1], [4, 2, 2]);
    assert_eq!(b.0.guards(), Squares::of(at(1, 3)) | Squares::of(at(2, 2)));
    assert_eq!(travel.between(b.0, a.0).0, [[5; 3]; 3]);
    assert_eq!(travel.between(c.0, b.0).0, [[3; 3]; 3]);
    assert_eq!(travel.towards(Lineup::of(&start), b.0).least(), 2);

    let (refuting, bound) = complete(&game, 6);
    assert_eq!(bound, 7);
    assert!(refuting.layers.iter().skip(1).all(Vec::is_empty));
    assert_eq!(complete(&game, 7).1, 7);
    let jumps = [
        (3, 4, 2, 2),
        (3, 3, 1, 2),
        (2, 2, 4, 1),
        (4, 1, 3, 3),
        (3, 3, 2, 1),
        (1, 3, 3, 2),
        (3, 2, 1, 1),
    ];
    game.verify(&jumps.map(|(a, b, c, d)| Action::new(at(a, b), at(c, d)))).unwrap();

    // With a rook on (2, 2) in B and on (2, 1) in A, it is the second guard of both.
    let mut with_rook = Travel::new(&Position::of(&board(&[".SM", "", "..MC"])));
    assert_eq!(with_rook.between(b.0, a.0).0[2][2], 3);
}
