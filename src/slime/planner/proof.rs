//! Raising the bound by search: the complete search alone, or for three pieces after their endings.

use super::exact::{Finding, Prover};
use super::ledger::Ledger;
use crate::slime::bound::{Endings, Growth};
use crate::slime::position::Position;

/// The searches for a bound. Each goes on from where it was interrupted.
pub struct Proof<'a> {
    start: Position,
    ledger: &'a Ledger<'a>,
    prover: Prover,
    endings: Option<Endings>,
    can_list_endings: bool,
}

impl<'a> Proof<'a> {
    pub fn new(start: Position, ledger: &'a Ledger<'a>) -> Proof<'a> {
        let can_list_endings = start.pieces().len() == 3;
        Proof { start, ledger, prover: Prover::default(), endings: None, can_list_endings }
    }

    /// Whether there are three pieces, and their endings still fit into memory.
    pub fn can_list_endings(&self) -> bool {
        self.can_list_endings
    }

    /// Raises the bound one action at a time, until `spend` refuses after about `work`.
    pub fn deepen(&mut self, work: u64, spend: &mut dyn FnMut(u64) -> bool) {
        self.prover.prepare_for(work);
        let mut length = self.ledger.best().lower_bound;
        while spend(0)
            && book(self.ledger, length, self.prover.search(self.start, length, None, spend))
        {
            length += 1;
        }
    }

    /// Raises the bound by the endings while they refute it, and then by a search that they guide,
    /// until `spend` refuses after about `work`.
    pub fn list_endings(&mut self, work: u64, spend: &mut dyn FnMut(u64) -> bool) {
        while self.can_list_endings && spend(0) {
            let endings = self.endings.get_or_insert_with(|| Endings::new(self.start));
            let best = self.ledger.best();
            let length = best.lower_bound;
            if endings.limit() < length {
                // Limits rise by two, so as to arrive just below the best plan.
                endings.restart(length + usize::from((best.actions.len() - length) % 2 == 0));
            }
            match endings.grow(spend) {
                Growth::Interrupted => return,
                Growth::TooMany => (self.endings, self.can_list_endings) = (None, false),
                Growth::Complete(shortest) if shortest > length => {
                    self.ledger.raise_bound(shortest)
                }
                Growth::Complete(_) => {
                    let Some(mut guide) = endings.guide(length, spend) else { return };
                    self.prover.prepare_for(work);
                    let finding = self.prover.search(self.start, length, Some(&mut guide), spend);
                    if !book(self.ledger, length, finding) {
                        return;
                    }
                }
            }
        }
    }
}

/// Enters what a search for a plan of `length` found, and says whether the next length is due.
fn book(ledger: &Ledger, length: usize, finding: Finding) -> bool {
    let is_refuted = matches!(finding, Finding::Refuted);
    match finding {
        Finding::Plan(actions) => ledger.offer(actions),
        Finding::Refuted => ledger.raise_bound(length + 1),
        Finding::Interrupted => {}
    }
    is_refuted
}

#[cfg(all(test, feature = "judge"))]
mod tests {
    use super::*;
    use crate::Rng;
    use crate::slime::planner::ledger::Budget;
    use crate::slime::reference::unwind;
    use crate::slime::tests::board;
    use crate::slime::{Board, Plan, Planner};
    use std::time::Duration;

    /// What `search` makes of the construction in slices of growing work.
    fn settle(game: &Board, search: impl Fn(&mut Proof, &mut dyn FnMut(u64) -> bool)) -> Plan {
        let first = Planner::new().work(0).plan(game).unwrap();
        let ledger = Ledger::new(game, first, &|| Duration::ZERO, None, None);
        let mut proof = Proof::new(Position::of(game), &ledger);
        for power in 10..26 {
            search(&mut proof, &mut |work| ledger.spend(work, Budget::Work(1 << power)));
        }
        assert!(ledger.is_over(), "{:?} on\n{game}", ledger.best());
        ledger.best()
    }

    fn by_endings(game: &Board) -> usize {
        settle(game, |proof, spend| proof.list_endings(1 << 22, spend)).lower_bound
    }

    #[test]
    fn the_endings_and_the_complete_search_alone_prove_the_same() {
        let mut rng = Rng::from_seed(16);
        for (knights, rooks) in [(3, 0), (2, 1), (1, 2)].repeat(3) {
            let game = unwind(knights, rooks, rng.between(8, 16), &mut rng);
            let alone = settle(&game, |proof, spend| proof.deepen(1 << 22, spend));
            assert_eq!(by_endings(&game), alone.lower_bound, "{game}");
        }
    }

    #[test]
    fn the_endings_settle_a_game_that_is_too_long_for_the_complete_search() {
        let game = board(&["M", "", "", "...S", "", "", "", "", "", "M.......C"]);
        let length = by_endings(&game);
        assert!((40..=Planner::new().plan(&game).unwrap().actions.len()).contains(&length));
    }
}
