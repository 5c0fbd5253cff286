//! Each language's folder against the phrases of the code.

use super::source::phrases;
use fluent_syntax::ast::{Entry, Resource};
use fluent_syntax::{parser, serializer};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// An argument of this name is another library's English, which a translation leaves out.
const DETAIL: &str = "detail";

fn folder(code: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("languages").join(code)
}

fn translations() -> impl Iterator<Item = &'static str> {
    gridwright_languages::languages().skip(1).map(|language| language.code())
}

/// By name. The page's own files have a test of their own.
fn files(code: &str, ending: &str) -> Vec<(String, String)> {
    let walk = walkdir::WalkDir::new(folder(code)).sort_by_file_name().into_iter();
    let entries = walk.filter_entry(|it| it.file_name() != "page").map(Result::unwrap);
    let named = entries.map(|it| (it.file_name().display().to_string(), it.into_path()));
    let wanted = named.filter(|(name, _)| name.ends_with(ending));
    wanted.map(|(name, path)| (name, fs::read_to_string(path).unwrap())).collect()
}

#[derive(Default)]
struct Catalogue {
    /// Of each message.
    variables: BTreeMap<String, BTreeSet<String>>,
    attributes: BTreeSet<String>,
}

fn catalogue(code: &str) -> Catalogue {
    let mut catalogue = Catalogue::default();
    for (name, text) in files(code, ".ftl") {
        let resource =
            parser::parse_runtime(&*text).unwrap_or_else(|it| panic!("{name}: {:?}", it.1));
        for entry in resource.body {
            let Entry::Message(message) = &entry else { continue };
            let id = message.id.name.to_owned();
            catalogue.attributes.extend(message.attributes.iter().map(|it| it.id.name.to_owned()));
            let text = serializer::serialize(&Resource { body: vec![entry] });
            let variables =
                text.split('$').skip(1).filter_map(|rest| rest.split([' ', ')']).next());
            let earlier =
                catalogue.variables.insert(id.clone(), variables.map(Into::into).collect());
            assert_eq!(earlier, None, "{code} has {id} twice");
        }
    }
    catalogue
}

/// The names between braces.
fn slots(text: &str) -> BTreeSet<String> {
    let insides = text.split('{').skip(1).filter_map(|rest| rest.split(['}', '|']).next());
    insides.map(Into::into).collect()
}

#[test]
fn the_english_of_each_phrase_has_just_its_arguments() {
    let phrases = phrases();
    assert!(phrases.len() > 500);
    for (id, usage) in phrases {
        assert_eq!(slots(&usage.english), usage.arguments, "{id}");
    }
}

#[test]
fn no_message_is_missing_or_unused() {
    let phrases = phrases();
    assert!(translations().any(|code| code == "de"));
    for code in translations() {
        let messages = catalogue(code).variables;
        let missing: Vec<_> = phrases.keys().filter(|id| !messages.contains_key(*id)).collect();
        let unused: Vec<_> = messages.keys().filter(|id| !phrases.contains_key(*id)).collect();
        assert!(
            missing.is_empty() && unused.is_empty(),
            "{code} lacks {missing:?}, and has {unused:?} in vain"
        );
    }
}

#[test]
fn each_message_has_just_the_arguments_of_its_phrase() {
    let phrases = phrases();
    for code in translations() {
        let Catalogue { variables, attributes } = catalogue(code);
        for (id, variables) in variables {
            let Some(usage) = phrases.get(&id) else { continue };
            let mut used = BTreeSet::new();
            for variable in &variables {
                let (name, form) = variable.split_once('-').unwrap_or((variable, "count"));
                assert!(form == "count" || attributes.contains(form), "{code}, {id}: {variable}");
                used.insert(name.to_owned());
            }
            let given = usage.arguments.iter().filter(|name| *name != DETAIL).cloned().collect();
            assert_eq!(used, given, "{code}, {id}");
        }
    }
}

#[test]
fn each_long_text_has_the_shape_of_the_english_one() {
    let shape = |(name, text): (String, String)| {
        let figures = text.split("](figures/").skip(1).filter_map(|rest| rest.split(')').next());
        let figures: Vec<_> = figures.map(String::from).collect();
        let parts = ["\n## ", "<summary>", "\n```"].map(|it| text.matches(it).count());
        (name, parts, figures, slots(&text))
    };
    // The English of these is a part of the manual.
    let is_method = |(name, _): &(String, String)| name.starts_with("method-");
    let shapes = |code| {
        files(code, ".md").into_iter().filter(|it| !is_method(it)).map(shape).collect::<Vec<_>>()
    };
    for code in translations() {
        assert_eq!(shapes(code), shapes("en"), "{code}");
    }
}
