//! Checks the catalog against every use of it in the source.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::fs;
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};

use super::catalog::{CHINESE_FILES, COMMAND_LINE_FILE, ENGLISH_FILES};
use super::{Language, PLURAL_ARGUMENT, format_message, message};

struct MessageUse {
    key: String,
    argument_names: Vec<String>,
}

fn find_uses_in_source() -> Vec<MessageUse> {
    let mut uses = Vec::new();
    scan_directory(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &mut uses);
    uses
}

fn scan_directory(directory: &Path, uses: &mut Vec<MessageUse>) {
    for entry in fs::read_dir(directory).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            scan_directory(&path, uses);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            scan_tokens(fs::read_to_string(&path).unwrap().parse().unwrap(), uses);
        }
    }
}

fn scan_tokens(tokens: TokenStream, uses: &mut Vec<MessageUse>) {
    let mut callee = String::new();
    for token in tokens {
        match token {
            TokenTree::Ident(name) => callee = name.to_string(),
            TokenTree::Punct(punctuation) => callee.push(punctuation.as_char()),
            TokenTree::Literal(_) => callee.clear(),
            TokenTree::Group(group) => {
                if callee == "message!" || callee == "MessageKey" {
                    uses.extend(parse_use(group.stream()));
                }
                scan_tokens(group.stream(), uses);
                callee.clear();
            }
        }
    }
}

/// Returns `None` unless the first token is a literal.
fn parse_use(arguments: TokenStream) -> Option<MessageUse> {
    let tokens: Vec<TokenTree> = arguments.into_iter().collect();
    let TokenTree::Literal(key) = tokens.first()? else {
        return None;
    };
    let names = tokens
        .array_windows()
        .filter(|[separator, _]| separator.to_string() == ",");
    Some(MessageUse {
        key: key.to_string().trim_matches('"').to_string(),
        argument_names: names.map(|[_, name]| name.to_string()).collect(),
    })
}

#[test]
fn source_and_english_catalog_have_the_same_keys() {
    assert_keys_match_source(ENGLISH_FILES);
}

#[test]
fn source_and_chinese_catalog_have_the_same_keys() {
    assert_keys_match_source(CHINESE_FILES);
}

fn assert_keys_match_source(files: &[&str]) {
    let lines = files.iter().chain([&COMMAND_LINE_FILE]).flat_map(|file| file.lines());
    let definitions = lines.filter(|line| line.starts_with(char::is_alphabetic));
    let defined: BTreeSet<String> = definitions
        .map(|line| line.split([' ', '=']).next().unwrap().into())
        .collect();
    let used: BTreeSet<String> = find_uses_in_source()
        .into_iter()
        .map(|message_use| message_use.key)
        .collect();

    let missing: Vec<_> = used.difference(&defined).collect();
    let unused: Vec<_> = defined.difference(&used).collect();
    assert!(
        missing.is_empty() && unused.is_empty(),
        "missing keys: {missing:?}; unused keys: {unused:?}"
    );
}

#[test]
fn every_use_passes_exactly_the_arguments_of_its_message() {
    Language::English.run_task(assert_arguments_match_messages);
    Language::Chinese.run_task(assert_arguments_match_messages);
}

fn assert_arguments_match_messages() {
    for MessageUse { key, argument_names } in find_uses_in_source() {
        let values: Vec<String> = argument_names.iter().map(|name| format!("<{name}>")).collect();
        let arguments: Vec<(&str, &dyn Display)> = argument_names
            .iter()
            .zip(&values)
            .map(|(name, value)| (name.as_str(), value as &dyn Display))
            .collect();

        let text = format_message(&key, &arguments);

        assert!(!text.contains("{$"), "{key} lacks an argument: {text}");
        for (name, value) in argument_names.iter().zip(&values) {
            assert!(
                name == PLURAL_ARGUMENT || text.contains(value),
                "{key} does not use the argument {name}"
            );
        }
    }
}

#[test]
fn count_selects_the_plural_form() {
    assert_eq!(message!("answer-path-found", count = 1), "Found a path of 1 move.");
    assert_eq!(
        message!("answer-path-found", count = 12_345_678),
        "Found a path of 12345678 moves."
    );
}

#[test]
fn arguments_are_inserted_verbatim() {
    assert_eq!(
        message!("list-last-item", items = "007", last = "{ $items }"),
        "007 and { $items }"
    );
}
