//! A game step by step, for people to watch.

use crate::check::{Reading, follow};
use crate::model::{Action, Board, Cell, Square};
use crate::rules::{ActionKind, Effect};
use gridwright_base::{Error, Language, Phrase, phrase};

/// A plan as it plays out, right or wrong, up to its first illegal action.
///
/// ```
/// use gridwright::slime::{Board, Replay};
///
/// let board: Board = format!("S.M......\n.C.C.....\n{}", ".........\n".repeat(8)).parse()?;
/// let replay = Replay::new(&board, "YouJie\n1\n1 3 2 1\n");
/// assert_eq!(replay.frames()[1].caption(), "The knight on (1, 3) moves to (2, 1).");
/// assert!(replay.verdict().is_err());
/// # Ok::<(), gridwright::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Replay {
    frames: Vec<Frame>,
    verdict: Result<Caption, Error>,
    language: Language,
}

impl Replay {
    /// Follows an output in the statement's format, such as [`answer_text`](crate::answer_text)
    /// gives. A title, code fences and letter case do not matter.
    pub fn new(board: &Board, output: &str) -> Replay {
        let mut actions = Vec::new();
        let verdict = follow(board, output, Reading::Pasted, &mut actions);
        let mut frames = vec![Frame::start(board)];
        for action in actions {
            frames.push(frames[frames.len() - 1].after(action));
        }
        let language = Language::ENGLISH;
        Replay { frames, verdict: verdict.map(|it| Caption::new(it, language)), language }
    }

    /// The same, with its captions, a right verdict and its page in another language.
    #[must_use]
    pub fn in_language(self, language: Language) -> Replay {
        let frames = self.frames.into_iter().map(|frame| frame.in_language(language)).collect();
        let verdict = self.verdict.map(|it| Caption::new(it.phrase, language));
        Replay { frames, verdict, language }
    }

    #[doc(hidden)]
    pub fn language(&self) -> Language {
        self.language
    }

    /// One for the start, and one for each action. Only the last can be illegal.
    pub fn frames(&self) -> &[Frame] {
        &self.frames
    }

    /// What was confirmed, as in "a winning plan of 12 actions".
    ///
    /// # Errors
    /// The first fault of the output, with its line and column.
    pub fn verdict(&self) -> Result<&str, &Error> {
        self.verdict.as_ref().map(|caption| caption.text.as_str())
    }
}

/// A phrase, and its words to lend out.
#[derive(Clone, Debug)]
struct Caption {
    phrase: Phrase,
    text: String,
}

impl Caption {
    fn new(phrase: Phrase, language: Language) -> Caption {
        Caption { text: language.say(&phrase), phrase }
    }
}

/// The board at the start or after an action, and what happened.
#[derive(Clone, Debug)]
pub struct Frame {
    board: Board,
    action: Option<Action>,
    effect: Option<Effect>,
    caption: Caption,
}

impl Frame {
    /// The frame before any action.
    pub fn start(board: &Board) -> Frame {
        let knights = board.count(Cell::Knight);
        let rooks = board.count(Cell::Rook);
        let slimes = board.count(Cell::Slime);
        let caption = phrase!(
            "frame-start",
            "{knights} {knights|knight|knights} and {rooks} {rooks|rook|rooks} against \
             {slimes} {slimes|slime|slimes}.",
            knights,
            rooks,
            slimes
        );
        let caption = Caption::new(caption, Language::ENGLISH);
        Frame { board: board.clone(), action: None, effect: None, caption }
    }

    #[doc(hidden)]
    #[must_use]
    pub fn in_language(self, language: Language) -> Frame {
        Frame { caption: Caption::new(self.caption.phrase, language), ..self }
    }

    #[doc(hidden)]
    pub fn caption_phrase(&self) -> &Phrase {
        &self.caption.phrase
    }

    /// The next frame. An illegal action leaves the board as it is.
    #[must_use]
    pub fn after(&self, action: Action) -> Frame {
        let mut board = self.board.clone();
        let played = board.play(action);
        let caption = match &played {
            Ok(effect) => self.describe(action, effect, board.is_won()),
            Err(error) => {
                phrase!("frame-illegal", "Illegal: {fault}.", fault = error.message_phrase())
            }
        };
        let caption = Caption::new(caption, Language::ENGLISH);
        Frame { board, action: Some(action), effect: played.ok(), caption }
    }

    /// The board after the action.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// `None` at the start.
    pub fn action(&self) -> Option<Action> {
        self.action
    }

    /// `None` at the start, and after an illegal action.
    pub fn effect(&self) -> Option<&Effect> {
        self.effect.as_ref()
    }

    /// What happened, in whole sentences. The wording may change.
    pub fn caption(&self) -> &str {
        &self.caption.text
    }

    /// Of a legal action from this frame.
    fn describe(&self, action: Action, effect: &Effect, wins: bool) -> Phrase {
        let name = |at: Square| {
            if self.board.get(at) == Cell::Rook {
                phrase!("rook", "rook")
            } else {
                phrase!("knight", "knight")
            }
        };
        let piece = phrase!(
            "frame-piece",
            "The {piece} on {square}",
            piece = name(action.from()),
            square = action.from()
        );
        let to = action.to();
        match effect.kind() {
            ActionKind::Move => phrase!("frame-move", "{piece} moves to {to}.", piece, to),
            ActionKind::Swap => phrase!(
                "frame-swap",
                "{piece} swaps with the {other} on {to}.",
                piece,
                other = name(to),
                to
            ),
            ActionKind::Capture => {
                let result = match effect.spawned().len() {
                    0 if wins => phrase!("frame-last-slime", "That was the last slime"),
                    0 => phrase!("frame-no-new-slime", "No new slime"),
                    new => phrase!("frame-new-slimes", "{new} new {new|slime|slimes}", new),
                };
                phrase!("frame-capture", "{piece} captures on {to}. {result}.", piece, to, result)
            }
        }
    }
}
