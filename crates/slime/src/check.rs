//! Judges an output by replaying it. Any winning plan of at most 10,000 actions is right.
//!
//! The statement leaves two things open. Legal actions after the win are accepted, since it only
//! asks that no slime is left at the end. An action from a square to itself is refused, since a
//! swap takes two pieces.

use crate::format::{UNWINNABLE, WINNABLE, answer_text};
use crate::model::{Action, Board, COLUMNS, Cell, ROWS, Square};
use gridwright_base::task::Accepted;
use gridwright_base::task::tokens::{Token, Tokens};
use gridwright_base::text::{Lines, expected, quote};
use gridwright_base::{Error, ErrorKind, Joint, Phrase, Term, phrase, term};
use std::ops::RangeInclusive;

/// The most actions that the statement allows in a plan.
const MAX_ACTIONS: usize = 10_000;

/// Accepts a right `output` for `input`. A fault of the output is `WrongAnswer`.
pub fn check(input: &str, output: &str) -> Result<Accepted, Error> {
    let board: Board = input.parse()?;
    let mut actions = Vec::new();
    let summary = follow(&board, output, Reading::Exact, &mut actions)?;
    let plan = board.obstacle().is_none().then_some(&actions[..]);
    Ok(Accepted::new(summary, answer_text(plan)))
}

/// The input in the statement's format. The statement promises a slime and an own piece.
pub fn canonical_input(input: &str) -> Result<String, Error> {
    let board: Board = input.parse()?;
    if board.is_won() {
        return Err(Error::new(ErrorKind::Rule, phrase!("no-slime", "the board has no slime")));
    }
    if board.count(Cell::Knight) + board.count(Cell::Rook) == 0 {
        return Err(Error::new(
            ErrorKind::Rule,
            phrase!("no-own-piece", "the board has no own piece"),
        ));
    }
    Ok(board.to_string())
}

/// How much an output may differ from the statement's format, beyond its white space.
#[derive(Clone, Copy, PartialEq)]
pub enum Reading {
    /// Not at all.
    Exact,
    /// By a title, code fences and letter case. A plan for a lost board is followed until it fails.
    Pasted,
}

/// Judges `output` for `board`, and says what was confirmed. The actions up to the first fault, an
/// illegal one included, are added to `actions`.
pub fn follow(
    board: &Board,
    output: &str,
    reading: Reading,
    actions: &mut Vec<Action>,
) -> Result<Phrase, Error> {
    let tokens = match reading {
        Reading::Exact => Tokens::new(output),
        Reading::Pasted => Tokens::pasted(below_title(output)?),
    };
    let mut referee = Referee { tokens, reading };
    referee.judge(board, actions).map_err(|error| error.with_kind(ErrorKind::WrongAnswer))?;
    Ok(match board.obstacle() {
        Some(obstacle) => phrase!("unwinnable", "the board cannot be won: {obstacle}", obstacle),
        None => phrase!(
            "winning-plan",
            "a winning plan of {actions} {actions|action|actions}",
            actions = actions.len()
        ),
    })
}

fn verdicts() -> Phrase {
    Phrase::list([WINNABLE, UNWINNABLE], Joint::Or)
}

/// The lines from the verdict on, or all lines if no verdict follows the title.
fn below_title(output: &str) -> Result<Lines<'_>, Error> {
    let is_verdict =
        |word: &str| [WINNABLE, UNWINNABLE].iter().any(|v| v.eq_ignore_ascii_case(word));
    let mut lines = Lines::new(output);
    lines.skip_title(|line| !line.words().next().is_some_and(is_verdict))?;
    let found = lines.clone().next().and_then(|line| line.words().next()).is_some_and(is_verdict);
    Ok(if found { lines } else { Lines::new(output) })
}

struct Referee<'a> {
    tokens: Tokens<'a>,
    reading: Reading,
}

impl<'a> Referee<'a> {
    fn judge(&mut self, board: &Board, actions: &mut Vec<Action>) -> Result<(), Error> {
        let token = self.expect(verdicts())?;
        let word = token.text;
        let is_pasted = self.reading == Reading::Pasted;
        let says =
            |verdict: &str| word == verdict || is_pasted && word.eq_ignore_ascii_case(verdict);
        let fault = match board.obstacle() {
            None if says(WINNABLE) => return self.replay(board.clone(), actions),
            Some(_) if says(WINNABLE) && is_pasted => return self.replay(board.clone(), actions),
            Some(_) if says(UNWINNABLE) => return self.tokens.finish(UNWINNABLE),
            None if says(UNWINNABLE) => {
                phrase!(
                    "winnable-answer",
                    "the board can be won, so the answer is {winnable}",
                    winnable = WINNABLE
                )
            }
            Some(obstacle) if says(WINNABLE) => {
                phrase!("unwinnable", "the board cannot be won: {obstacle}", obstacle)
            }
            _ => expected(verdicts(), word),
        };
        Err(token.wrong(fault))
    }

    fn replay(&mut self, mut board: Board, actions: &mut Vec<Action>) -> Result<(), Error> {
        let steps =
            self.number(term!("the-action-count", "the number of actions"), 0..=MAX_ACTIONS)?;
        for step in 1..=steps {
            self.play(&mut board, actions)
                .map_err(|error| error.within(phrase!("action-number", "step {step}", step)))?;
        }
        let end = self.tokens.end();
        self.tokens.finish(phrase!(
            "announced-actions",
            "the {steps} {steps|action|actions} announced",
            steps
        ))?;
        board.require_won(steps).map_err(|error| end.line.blame(end.text, error))
    }

    fn play(&mut self, board: &mut Board, actions: &mut Vec<Action>) -> Result<(), Error> {
        let earlier = self.tokens.clone();
        let action = Action::new(self.square()?, self.square()?);
        let part = self.tokens.read_since(&earlier);
        actions.push(action);
        board.play(action).map(drop).map_err(|error| part.line.blame(part.text, error))
    }

    fn square(&mut self) -> Result<Square, Error> {
        let row = self.number(term!("a-row", "a row"), 1..=ROWS)?;
        let column = self.number(term!("a-column", "a column"), 1..=COLUMNS)?;
        Ok(Square::at((row - 1) * COLUMNS + column - 1))
    }

    fn number(&mut self, what: Term, range: RangeInclusive<usize>) -> Result<usize, Error> {
        let token = self.expect(what)?;
        let number = token.line.number(token.text, what, range)?;
        if token.text.len() > 1 && token.text.starts_with('0') {
            return Err(token.wrong(phrase!(
                "leading-zero",
                "{number} has a leading zero",
                number = quote(token.text)
            )));
        }
        Ok(number)
    }

    fn expect(&mut self, what: impl Into<Phrase>) -> Result<Token<'a>, Error> {
        let token = self.tokens.next();
        token.ok_or_else(|| {
            self.tokens.end().wrong(phrase!(
                "output-ends",
                "expected {what}, but the output ends",
                what = what.into()
            ))
        })
    }
}
