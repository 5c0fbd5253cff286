//! A phrase in the words of one language's Fluent files.
//!
//! An argument `cells` reaches a message as `$cells`. If it is a list, `$cells-count` is its length.
//! If it is a message with an attribute `.in`, that is `$cells-in`: so a language can give its nouns
//! the cases that it needs. Arguments are values, and are never parsed as Fluent.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use gridwright_base::phrase::Message;
use gridwright_base::text::capitalized;
use gridwright_base::{Phrase, term};

/// Fluent holds numbers as floats, which are exact up to here.
const MAX_EXACT: u64 = 1 << f64::MANTISSA_DIGITS;

pub struct Catalogue(FluentBundle<FluentResource>);

/// A translated message, and its attributes by name.
struct Forms<'a> {
    plain: String,
    others: Vec<(&'a str, String)>,
}

impl Catalogue {
    /// A faulty entry is left out, so that its phrase stays English. The tests allow none.
    pub fn new(code: &str, sources: &[&str]) -> Catalogue {
        let mut bundle = FluentBundle::new_concurrent(code.parse().into_iter().collect());
        bundle.set_use_isolating(false);
        bundle.add_function("CAPITAL", capital).expect("it is the only function");
        for &source in sources {
            let resource = FluentResource::try_new(source.into()).unwrap_or_else(|(rest, _)| rest);
            bundle.add_resource_overriding(resource);
        }
        Catalogue(bundle)
    }

    pub fn say(&self, phrase: &Phrase) -> String {
        match phrase {
            Phrase::Text(_) | Phrase::Number(_) => phrase.to_string(),
            Phrase::Decimal(number) => {
                number.replace('.', &self.say(&term!("decimal-mark", ".").into()))
            }
            Phrase::Message(message) => self.forms(message).plain,
            Phrase::List(words, _) => self.say(words),
            Phrase::Joined(items, separator) => {
                items.iter().map(|item| self.say(item)).collect::<Vec<_>>().join(separator)
            }
        }
    }

    fn forms(&self, message: &Message) -> Forms<'_> {
        let entry = self.0.get_message(&message.id);
        let Some((value, entry)) = entry.and_then(|entry| Some((entry.value()?, entry))) else {
            return Forms { plain: message.to_string(), others: Vec::new() };
        };
        let arguments = self.arguments(message);
        let format = |pattern| {
            let mut faults = Vec::new();
            let text = self.0.format_pattern(pattern, Some(&arguments), &mut faults);
            debug_assert!(faults.is_empty(), "{}: {faults:?}", message.id);
            if faults.is_empty() { text.into_owned() } else { message.to_string() }
        };
        let others = entry.attributes().map(|it| (it.id(), format(it.value()))).collect();
        Forms { plain: format(value), others }
    }

    fn arguments(&self, message: &Message) -> FluentArgs<'static> {
        let mut arguments = FluentArgs::new();
        for &(name, ref value) in &message.arguments {
            match value {
                &Phrase::Number(number) if number <= MAX_EXACT => arguments.set(name, number),
                Phrase::Message(inner) => {
                    let Forms { plain, others } = self.forms(inner);
                    arguments.set(name, plain);
                    for (form, text) in others {
                        arguments.set(format!("{name}-{form}"), text);
                    }
                }
                _ => {
                    arguments.set(name, self.say(value));
                    if let Some(count) = value.count() {
                        arguments.set(format!("{name}-count"), count);
                    }
                }
            }
        }
        arguments
    }
}

/// `CAPITAL($text)`, to begin a sentence with an argument.
fn capital<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs<'_>) -> FluentValue<'a> {
    let [FluentValue::String(text)] = arguments else { return FluentValue::Error };
    capitalized(text).into()
}
