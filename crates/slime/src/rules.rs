//! The rules of play on the plain array, clause by clause. Every plan is replayed here, and
//! nothing here is used to make one.

use super::model::{Action, Board, Cell, Square};
use gridwright_base::{Error, ErrorKind, Phrase, phrase};

/// The three kinds of action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ActionKind {
    /// A piece goes to an empty square.
    Move,
    /// A piece lands on a slime, which splits.
    Capture,
    /// Two own pieces change places.
    Swap,
}

/// What an action did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Effect {
    kind: ActionKind,
    spawned: Vec<Square>,
}

impl Effect {
    /// Whether it moved, captured or swapped.
    pub fn kind(&self) -> ActionKind {
        self.kind
    }

    /// The squares of the new slimes, at most four, in reading order.
    pub fn spawned(&self) -> &[Square] {
        &self.spawned
    }
}

impl Board {
    /// Plays one action, in constant time.
    ///
    /// # Errors
    /// [`ErrorKind::WrongAnswer`], naming the broken rule. The board is then unchanged.
    pub fn play(&mut self, action: Action) -> Result<Effect, Error> {
        let kind = self.kind_of(action).map_err(|rule| Error::new(ErrorKind::WrongAnswer, rule))?;
        let from = action.from();
        let to = action.to();
        let left_behind = if kind == ActionKind::Swap { self.get(to) } else { Cell::Empty };
        self.set(to, self.get(from));
        self.set(from, left_behind);

        // The split comes after the move, so the square just left can get a slime too.
        let mut spawned = Vec::new();
        if kind == ActionKind::Capture {
            let row = to.row();
            let column = to.column();
            let sides =
                [(row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)];
            spawned.extend(sides.iter().filter_map(|&(row, column)| Square::new(row, column)));
            spawned.retain(|&side| self.get(side) == Cell::Empty);
            spawned.iter().for_each(|&side| self.set(side, Cell::Slime));
        }
        Ok(Effect { kind, spawned })
    }

    /// The legal actions of the piece on `from`, swaps included, by target in reading order. A
    /// square without an own piece has none.
    pub fn actions_from(&self, from: Square) -> Vec<Action> {
        let actions = Square::all().map(|to| Action::new(from, to));
        actions.filter(|&action| self.kind_of(action).is_ok()).collect()
    }

    /// Confirms that `actions` are legal and leave no slime, in time linear in their number.
    ///
    /// # Errors
    /// [`ErrorKind::WrongAnswer`], naming the first illegal step or else a slime that is left.
    pub fn verify(&self, actions: &[Action]) -> Result<(), Error> {
        let mut board = self.clone();
        for (index, &action) in actions.iter().enumerate() {
            board.play(action).map_err(|error| {
                error.within(phrase!("action-number", "step {step}", step = index + 1))
            })?;
        }
        board.require_won(actions.len())
    }

    pub(crate) fn require_won(&self, steps: usize) -> Result<(), Error> {
        Square::all().find(|&square| self.get(square) == Cell::Slime).map_or(Ok(()), |first| {
            let slimes = self.count(Cell::Slime);
            let message = phrase!(
                "slimes-left",
                "the plan leaves {slimes} {slimes|slime|slimes} after {steps} \
             {steps|action|actions}, the first on {first}",
                slimes,
                steps,
                first
            );
            Err(Error::new(ErrorKind::WrongAnswer, message))
        })
    }

    /// The kind of a legal action, or the rule that an illegal one breaks.
    fn kind_of(&self, action: Action) -> Result<ActionKind, Phrase> {
        let from = action.from();
        let to = action.to();
        let rows = from.row().abs_diff(to.row());
        let columns = from.column().abs_diff(to.column());
        match self.get(from) {
            Cell::Empty => Err(phrase!("no-piece", "there is no piece on {from}", from)),
            Cell::Slime => {
                Err(phrase!("not-own-piece", "there is a slime on {from}, not an own piece", from))
            }
            _ if from == to => {
                Err(phrase!("must-move", "the piece on {from} cannot stay where it is", from))
            }
            _ if self.get(to).is_piece() => Ok(ActionKind::Swap),
            Cell::Knight if rows * columns != 2 => Err(phrase!(
                "knight-cannot",
                "the knight on {from} cannot reach {to}: it jumps two by one",
                from,
                to
            )),
            Cell::Rook if rows != 0 && columns != 0 => Err(phrase!(
                "rook-cannot",
                "the rook on {from} cannot reach {to}: it keeps to its row or column",
                from,
                to
            )),
            piece => match self.blocker(from, to).filter(|_| piece == Cell::Rook) {
                Some(square) => Err(phrase!(
                    "rook-blocked",
                    "the rook on {from} cannot reach {to}: {square} is in the way",
                    from,
                    to,
                    square
                )),
                None if self.get(to) == Cell::Slime => Ok(ActionKind::Capture),
                None => Ok(ActionKind::Move),
            },
        }
    }

    /// The first occupied square on the way between two squares of one row or column.
    fn blocker(&self, from: Square, to: Square) -> Option<Square> {
        let closer = |at: usize, goal: usize| at + usize::from(at < goal) - usize::from(at > goal);
        let next =
            |at: &Square| Square::new(closer(at.row(), to.row()), closer(at.column(), to.column()));
        let way = std::iter::successors(next(&from), next);
        way.take_while(|&at| at != to).find(|&at| self.get(at) != Cell::Empty)
    }
}
