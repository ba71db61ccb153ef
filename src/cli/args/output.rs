//! The arguments that control the output.

use std::path::PathBuf;

use clap::{Args, ValueEnum};

use crate::choice::{display_as_choice_name, parse_choice};
use crate::draw::Theme;
use crate::export::{Symbols, TextFormat, parse_symbols};
use crate::locale::{Language, message};

/// A file with one of these extensions would be unreadable if it contained plain text.
const NON_TEXT_EXTENSIONS: &[&str] = &[
    "png", "svg", "gif", "pdf", "jpg", "jpeg", "bmp", "webp", "xls", "xlsx", "doc", "docx", "html", "xml", "tex",
];

/// The value of `--format` in `generate` and `solve`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum OutputFormat {
    #[value(name = "summary")]
    Summary,
    #[value(name = "text")]
    Text,
    #[value(name = "digits")]
    Digits,
    #[value(name = "csv")]
    Csv,
    #[value(name = "json")]
    Json,
    #[value(name = "triples")]
    Triples,
    #[value(name = "trace")]
    Trace,
    #[value(name = "md")]
    Markdown,
    #[value(name = "hex")]
    Hex,
    #[value(name = "walls")]
    Walls,
}

display_as_choice_name!(OutputFormat);

impl OutputFormat {
    /// The format that a lowercase file extension implies, if it implies one.
    pub fn from_extension(extension: &str) -> Option<OutputFormat> {
        match extension {
            "csv" => Some(OutputFormat::Csv),
            "json" => Some(OutputFormat::Json),
            "md" => Some(OutputFormat::Markdown),
            _ => None,
        }
    }

    /// Whether a file with a lowercase `extension` may contain any of these formats.
    pub fn is_extension_allowed(extension: &str) -> bool {
        !NON_TEXT_EXTENSIONS.contains(&extension)
    }

    /// Returns `None` unless this format prints the cells of the maze.
    pub fn to_maze_format(self) -> Option<TextFormat> {
        match self {
            OutputFormat::Text => Some(TextFormat::Text),
            OutputFormat::Digits => Some(TextFormat::Digits),
            OutputFormat::Csv => Some(TextFormat::Csv),
            _ => None,
        }
    }
}

#[derive(Args)]
pub struct TextOutputArgs {
    #[arg(short = 'o', long = "output", value_name = "FILE", help = message!("cli-help-text-output"))]
    #[arg(default_value = "-", hide_default_value = true)]
    pub path: PathBuf,

    #[arg(long = "symbols", value_name = "SYMBOLS", help = message!("cli-help-symbols"))]
    #[arg(allow_hyphen_values = true, value_parser = parse_symbols)]
    pub symbols: Option<Symbols>,
}

#[derive(Args)]
pub struct ImageArgs {
    #[arg(id = "title", long = "title", value_name = "TEXT", help = message!("cli-help-title"))]
    #[arg(allow_hyphen_values = true)]
    title: Option<String>,

    #[arg(long = "theme", value_name = "NAME", help = message!("cli-help-image-theme"))]
    #[arg(default_value = "print", value_parser = parse_choice::<Theme>)]
    pub theme: Theme,
}

impl ImageArgs {
    /// Empty if there is no title.
    pub fn get_title(&self) -> &str {
        self.title.as_deref().unwrap_or_default()
    }
}

#[derive(Args)]
pub struct LanguageArgs {
    #[arg(long = "language", value_name = "en|zh", help = message!("cli-help-report-language"))]
    #[arg(default_value = "en", value_parser = parse_choice::<Language>)]
    pub language: Language,
}
