//! Settings that are chosen by name.

use super::error::{Error, ErrorKind};
use super::text::expected;
use crate::{Joint, Phrase};

/// One of a few values, each with a name.
pub trait Choice: Copy + 'static {
    const ALL: &'static [Self];

    fn name(self) -> &'static str;

    /// A line for a list of the choices.
    fn about(self) -> &'static str;

    /// The choice that `text` names, in either letter case. The error lists every name.
    fn named(text: &str) -> Result<Self, Error> {
        let found = Self::ALL.iter().find(|choice| choice.name().eq_ignore_ascii_case(text));
        found.copied().ok_or_else(|| {
            unknown_choice(Self::ALL.iter().copied().map(Self::name).collect(), text)
        })
    }
}

/// The error for a text that is none of the names.
pub fn unknown_choice(names: Vec<&str>, text: &str) -> Error {
    let what = Phrase::list(names, Joint::Or);
    Error::new(ErrorKind::Usage, expected(what, text))
}

/// Makes an enum a [`Choice`], from a line `Variant "name" "about"` for each variant. One that
/// no flag lists may leave out what it is about.
/// With `as text` it is also displayed as its name, and parsed from it.
#[macro_export]
macro_rules! choices {
    ($choice:ty, as text: $($lines:tt)*) => {
        $crate::choices! { $choice: $($lines)* }

        impl std::fmt::Display for $choice {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad($crate::choice::Choice::name(*self))
            }
        }

        impl std::str::FromStr for $choice {
            type Err = $crate::Error;

            fn from_str(name: &str) -> Result<Self, $crate::Error> {
                $crate::choice::Choice::named(name)
            }
        }
    };
    ($choice:ty: $($variant:ident $name:literal $($about:literal)?)*) => {
        #[doc(hidden)]
        impl $crate::choice::Choice for $choice {
            const ALL: &'static [Self] = &[$(Self::$variant),*];

            fn name(self) -> &'static str {
                match self { $(Self::$variant => $name),* }
            }

            fn about(self) -> &'static str {
                match self { $(Self::$variant => concat!($($about)?)),* }
            }
        }
    };
}
