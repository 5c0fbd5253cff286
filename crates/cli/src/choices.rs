//! The library's choices as values of flags.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use gridwright_base::Language;
use gridwright_base::choice::Choice;

// The flag of every command that writes for readers. A doc comment would become their help.
#[derive(Clone, Copy, clap::Args)]
pub struct Lang {
    /// The language to write in
    #[arg(long = "lang", value_name = "LANG", default_value = "en", ignore_case = true)]
    #[arg(value_parser = languages())]
    pub language: Language,
}

fn languages() -> impl TypedValueParser<Value = Language> {
    PossibleValuesParser::new(gridwright_languages::languages().map(Language::code))
        .try_map(|code| gridwright_languages::language(&code))
}

/// A parser for clap that lists every choice in the help.
pub fn one_of<T: Choice + Send + Sync>() -> impl TypedValueParser<Value = T> {
    let values = T::ALL.iter().map(|choice| PossibleValue::new(choice.name()).help(choice.about()));
    PossibleValuesParser::new(values).try_map(|name| T::named(&name))
}
