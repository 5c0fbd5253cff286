//! Compiles the page's Fluent files to a script for `web/translator.js`.
//!
//! A string is written as Rust's `Debug` writes it, which JavaScript reads alike.

use crate::{entries, name};
use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use fluent_syntax::parser;
use std::fs;
use std::path::{Path, PathBuf};

/// The messages of every language, from those of its page's files whose name ends in `ending`.
pub fn script(folders: &[PathBuf], ending: &str) -> String {
    let catalogue = |folder: &PathBuf| {
        let files = entries(&folder.join("page"));
        let wanted = files.iter().filter(|file| name(file).ends_with(ending));
        let messages: String = wanted.map(|file| messages(file)).collect();
        format!("{:?}: {{\n{messages}}},\n", name(folder))
    };
    let catalogues: String = folders.iter().map(catalogue).collect();
    // It may stand inside a page's `<script>`.
    format!("Translator.catalogues = {{\n{catalogues}}};\n").replace('<', "\\u003c")
}

fn messages(file: &Path) -> String {
    let path = file.display();
    let text = fs::read_to_string(file).unwrap_or_else(|error| panic!("{path}: {error}"));
    let resource = parser::parse_runtime(text.trim_start_matches('\u{feff}'))
        .unwrap_or_else(|(_, errors)| panic!("{path}: {errors:?}"));
    let compiled = |entry: &Entry<&str>| match entry {
        Entry::Message(message) if message.attributes.is_empty() => {
            Some(format!("{:?}: {},\n", message.id.name, pattern(message.value.as_ref()?)?))
        }
        _ => None,
    };
    let refuse =
        |entry| panic!("{path}: the page knows only variables, selectors and CAPITAL: {entry:?}");
    resource.body.iter().map(|entry| compiled(entry).unwrap_or_else(|| refuse(entry))).collect()
}

fn pattern(pattern: &Pattern<&str>) -> Option<String> {
    let parts = pattern.elements.iter().map(|element| match element {
        PatternElement::TextElement { value } => Some(format!("{value:?}")),
        PatternElement::Placeable { expression } => placeable(expression),
    });
    Some(format!("[{}]", parts.collect::<Option<Vec<_>>>()?.join(",")))
}

fn placeable(expression: &Expression<&str>) -> Option<String> {
    match expression {
        Expression::Inline(InlineExpression::FunctionReference { id, arguments }) => {
            let ("CAPITAL", [argument]) = (id.name, &arguments.positional[..]) else { return None };
            Some(format!("{{variable:{:?},capital:true}}", variable(argument)?))
        }
        Expression::Inline(inline) => Some(format!("{{variable:{:?}}}", variable(inline)?)),
        Expression::Select { selector, variants } => {
            let listed = variants.iter().map(|variant| {
                let (VariantKey::Identifier { name: key }
                | VariantKey::NumberLiteral { value: key }) = variant.key;
                let key = if variant.default { "*" } else { key };
                Some(format!("{key:?}:{},", pattern(&variant.value)?))
            });
            let listed: String = listed.collect::<Option<_>>()?;
            Some(format!("{{variable:{:?},variants:{{{listed}}}}}", variable(selector)?))
        }
    }
}

fn variable<'a>(expression: &InlineExpression<&'a str>) -> Option<&'a str> {
    match expression {
        InlineExpression::VariableReference { id } => Some(id.name),
        _ => None,
    }
}
