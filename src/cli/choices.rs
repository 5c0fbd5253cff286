//! The library's choices as values of flags.

use crate::base::choice::Choice;
use crate::sudoku::Layout;
use crate::sudoku::puzzle::{Level, Paper, Strategy, Symmetry};
use clap::builder::PossibleValue;

macro_rules! value_enums {
    ($($choice:ty),*) => {$(
        impl clap::ValueEnum for $choice {
            fn value_variants<'a>() -> &'a [Self] {
                Self::ALL
            }

            fn to_possible_value(&self) -> Option<PossibleValue> {
                Some(PossibleValue::new(self.name()).help(self.about()))
            }
        }
    )*};
}

value_enums!(crate::task::Task, crate::judge::export::Format, Layout, Level, Paper, Symmetry);
value_enums!(crate::sudoku::layout::Format, Strategy);
