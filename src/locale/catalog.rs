//! The embedded Fluent files, and their parsed bundles.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentMessage, FluentResource};

use super::language::Language;

type Bundle = FluentBundle<FluentResource>;

/// Embeds the file of each name in both languages, so that a missing translation of a file does not compile.
macro_rules! embed_catalog_files {
    ($($name:literal),* $(,)?) => {
        pub const ENGLISH_FILES: &[&str] = &[$(include_str!(concat!("en/", $name, ".ftl"))),*];
        pub const CHINESE_FILES: &[&str] = &[$(include_str!(concat!("zh/", $name, ".ftl"))),*];
    };
}

embed_catalog_files![
    "answers",
    "draw",
    "export",
    "export-dialog",
    "generators",
    "import-image",
    "import-preview",
    "import-text",
    "init",
    "maze",
    "report",
    "solvers",
    "window",
];

/// Only the command line shows these messages, so they are not translated.
pub const COMMAND_LINE_FILE: &str = include_str!("en/cli.ftl");

static ENGLISH_BUNDLE: LazyLock<Bundle> = LazyLock::new(|| parse_bundle(Language::English, ENGLISH_FILES));
static CHINESE_BUNDLE: LazyLock<Bundle> = LazyLock::new(|| parse_bundle(Language::Chinese, CHINESE_FILES));

/// Returns the message with `key`, and the bundle that formats it.
pub fn find_message(language: Language, key: &str) -> Option<(&'static Bundle, FluentMessage<'static>)> {
    let bundle: &Bundle = match language {
        Language::English => &ENGLISH_BUNDLE,
        Language::Chinese => &CHINESE_BUNDLE,
    };
    Some((bundle, bundle.get_message(key)?))
}

fn parse_bundle(language: Language, files: &[&str]) -> Bundle {
    let identifier = language
        .to_string()
        .parse()
        .expect("a language's name is its identifier");
    let mut bundle = FluentBundle::new_concurrent(vec![identifier]);
    // Bidirectional isolation marks would show in terminals and in the pixel font.
    bundle.set_use_isolating(false);
    for source in files.iter().chain([&COMMAND_LINE_FILE]) {
        let resource = FluentResource::try_new(source.to_string()).expect("the catalog is valid Fluent");
        bundle.add_resource(resource).expect("the catalog has no duplicate key");
    }
    bundle
}
