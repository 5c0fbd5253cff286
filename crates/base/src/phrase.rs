//! Words that can be said in any language: an id, its English, and named arguments.
//!
//! A [`Phrase`] displays as English, so an engine needs no catalogue. The crate `languages` looks its
//! id up in that of another language. `docs/translating.md` says how to write one.

use std::borrow::Cow;
use std::fmt;

/// Enough to tell apart all texts of the tasks' tables.
const WORDS_IN_AN_ID: usize = 6;

/// Makes a [`Phrase`] of an id, its English, and arguments: `name = value`, or a variable's name.
///
/// In the English, `{name}` is an argument. `{name|row|rows}` is the first word if that argument is
/// the number 1 or a list of one item, and otherwise the second.
#[macro_export]
macro_rules! phrase {
    ($id:literal, $english:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Phrase::message(
            $id,
            $english,
            [$((stringify!($name), $crate::Phrase::from($crate::phrase!(@ $name $($value)?)))),*],
        )
    };
    (@ $name:ident) => { $name };
    (@ $name:ident $value:expr) => { $value };
}

/// Makes a [`Term`] of an id and its English.
#[macro_export]
macro_rules! term {
    ($id:literal, $english:literal $(,)?) => {
        $crate::Term { id: $id, english: $english }
    };
}

/// A phrase without arguments, for constants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Term {
    pub id: &'static str,
    pub english: &'static str,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phrase {
    /// The same in every language, as a user's own text is.
    Text(String),
    Number(u64),
    /// A number with a decimal point, which other languages may write as a comma.
    Decimal(String),
    Message(Message),
    /// Items with a separator between them.
    Joined(Vec<Phrase>, &'static str),
    /// The words for a list, and the number of its items.
    List(Box<Phrase>, usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub id: Cow<'static, str>,
    pub english: &'static str,
    pub arguments: Vec<(&'static str, Phrase)>,
}

/// The word before the last item of a list.
#[derive(Clone, Copy)]
pub enum Joint {
    And,
    Or,
}

impl Phrase {
    /// For [`phrase!`]. It is never inlined, which keeps the many places that call it small.
    #[inline(never)]
    pub fn message<const COUNT: usize>(
        id: &'static str,
        english: &'static str,
        arguments: [(&'static str, Phrase); COUNT],
    ) -> Phrase {
        Phrase::Message(Message { id: id.into(), english, arguments: arguments.into() })
    }

    /// A text from a task's tables. Its id is `kind` and its first words, as in `family-3-x-5`.
    pub fn listed(kind: &str, english: &'static str) -> Phrase {
        let words = english.split(|c: char| !c.is_ascii_alphanumeric()).filter(|it| !it.is_empty());
        let id = words.take(WORDS_IN_AN_ID).fold(kind.to_owned(), |id, word| id + "-" + word);
        let id = id.to_ascii_lowercase().into();
        Phrase::Message(Message { id, english, arguments: Vec::new() })
    }

    pub fn decimal(number: impl fmt::Display) -> Phrase {
        Phrase::Decimal(number.to_string())
    }

    pub fn joined(
        items: impl IntoIterator<Item = impl Into<Phrase>>,
        separator: &'static str,
    ) -> Phrase {
        Phrase::Joined(items.into_iter().map(Into::into).collect(), separator)
    }

    /// One after another, with a space between them.
    pub fn sentences(sentences: impl IntoIterator<Item = Phrase>) -> Phrase {
        Phrase::joined(sentences, " ")
    }

    /// As in "a, b and c".
    pub fn list(items: impl IntoIterator<Item = impl Into<Phrase>>, joint: Joint) -> Phrase {
        Phrase::list_of(items.into_iter().map(Into::into).collect(), joint)
    }

    fn list_of(mut items: Vec<Phrase>, joint: Joint) -> Phrase {
        let length = items.len();
        let Some(last) = items.pop_if(|_| length > 1) else { return Phrase::Joined(items, "") };
        let most = Phrase::Joined(items, ", ");
        let words = match joint {
            Joint::And => phrase!("list-and", "{most} and {last}", most, last),
            Joint::Or => phrase!("list-or", "{most} or {last}", most, last),
        };
        Phrase::List(Box::new(words), length)
    }

    /// What decides between singular and plural: a number, or the length of a list.
    pub fn count(&self) -> Option<u64> {
        match *self {
            Phrase::Number(number) => Some(number),
            Phrase::Joined(ref items, _) => Some(items.len() as u64),
            Phrase::List(_, length) => Some(length as u64),
            _ => None,
        }
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Phrase::Text(text) | Phrase::Decimal(text) => f.write_str(text),
            Phrase::Number(number) => write!(f, "{number}"),
            Phrase::Message(message) => message.fmt(f),
            Phrase::List(words, _) => words.fmt(f),
            Phrase::Joined(items, separator) => {
                items.iter().enumerate().try_for_each(|(at, it)| {
                    f.write_str(if at == 0 { "" } else { separator })?;
                    it.fmt(f)
                })
            }
        }
    }
}

/// Braces that name no argument stand for themselves.
impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut pieces = self.english.split('{');
        f.write_str(pieces.next().unwrap_or_default())?;
        for piece in pieces {
            let (inside, after) = piece.split_once('}').unwrap_or_default();
            let (name, words) = inside.split_once('|').unwrap_or((inside, ""));
            let Some((_, value)) = self.arguments.iter().find(|(known, _)| *known == name) else {
                write!(f, "{{{piece}")?;
                continue;
            };
            match words.split_once('|') {
                Some((one, _)) if value.count() == Some(1) => f.write_str(one)?,
                Some((_, many)) => f.write_str(many)?,
                None => value.fmt(f)?,
            }
            f.write_str(after)?;
        }
        Ok(())
    }
}

impl From<Term> for Phrase {
    fn from(Term { id, english }: Term) -> Phrase {
        Phrase::message(id, english, [])
    }
}

impl<T: Clone + Into<Phrase>> From<&T> for Phrase {
    fn from(value: &T) -> Phrase {
        value.clone().into()
    }
}

macro_rules! convert {
    ($($source:ty),* => |$value:ident| $phrase:expr) => {
        $(impl From<$source> for Phrase {
            fn from($value: $source) -> Phrase {
                $phrase
            }
        })*
    };
}

convert!(String => |text| Phrase::Text(text));
convert!(&str, char, u128, fmt::Arguments<'_> => |text| Phrase::Text(text.to_string()));
convert!(u8, u16, u32 => |number| Phrase::Number(number.into()));
convert!(u64 => |number| Phrase::Number(number));
convert!(usize => |number| Phrase::Number(number as u64));

#[cfg(all(test, not(twins_only)))]
mod tests {
    use super::*;

    #[test]
    fn the_english_takes_arguments_and_agrees_with_their_number() {
        let told = |rows: &[u8]| {
            let rows = Phrase::list(rows, Joint::Or);
            phrase!("test", "{rows|row|rows} {rows} of {name} {x}", rows, name = "{rows}")
        };
        assert_eq!(told(&[4]).to_string(), "row 4 of {rows} {x}");
        assert_eq!(told(&[4, 5, 6]).to_string(), "rows 4, 5 or 6 of {rows} {x}");
    }
}
