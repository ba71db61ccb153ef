//! Builds a command that a user can paste into a shell.

use std::borrow::Cow;
use std::fmt::{self, Display};
use std::path::Path;

use itertools::Itertools as _;

use crate::draw::Theme;
use crate::locale::Language;
use crate::maze::{DiagonalRule, Size};
use crate::path::Solver;
use crate::report::experiment::RecipeGrid;

/// Besides letters and digits, these need no quotes in any shell.
const PLAIN_PUNCTUATION: &str = "-_.,:/+";
/// PowerShell ends a quoted string at any of these, unless it is doubled.
const POWERSHELL_QUOTES: [char; 5] = ['\'', '‘', '’', '‚', '‛'];
/// A shorter list is easier to read than a range.
const MIN_RANGE_LENGTH: usize = 4;

/// It displays with the quoting of PowerShell on Windows, and of a POSIX shell elsewhere.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CommandLine {
    /// Without the name of the program.
    arguments: Vec<String>,
    /// The files that the command reads, but that the user must first save.
    missing_files: Vec<String>,
}

impl CommandLine {
    pub(super) fn new(subcommand: &str) -> CommandLine {
        CommandLine {
            arguments: vec![subcommand.to_string()],
            missing_files: Vec::new(),
        }
    }

    /// A command never overwrites its input, so the output gets another name if that is `file_name`.
    pub fn with_output(mut self, file_name: &str) -> CommandLine {
        if self
            .arguments
            .iter()
            .any(|argument| Path::new(argument).ends_with(file_name))
        {
            self.add_option("-o", format!("new-{file_name}"));
        } else {
            self.add_option("-o", file_name);
        }
        self
    }

    pub fn get_missing_files(&self) -> &[String] {
        &self.missing_files
    }

    pub(super) fn add_argument(&mut self, argument: impl Display) {
        self.arguments.push(argument.to_string());
    }

    pub(super) fn add_missing_file(&mut self, file_name: &str) {
        self.add_argument(file_name);
        self.missing_files.push(file_name.to_string());
    }

    pub(super) fn add_option(&mut self, name: &str, value: impl Display) {
        self.add_argument(name);
        self.add_argument(value);
    }

    pub(super) fn add_flag(&mut self, name: &str, is_set: bool) {
        if is_set {
            self.add_argument(name);
        }
    }

    /// Adds nothing if `value` equals `default`.
    pub(super) fn add_changed_option<T: Display + PartialEq>(&mut self, name: &str, value: T, default: T) {
        if value != default {
            self.add_option(name, value);
        }
    }

    /// Adds nothing if there are no `values`.
    pub(super) fn add_list(&mut self, name: &str, values: impl IntoIterator<Item: Display>) {
        self.add_changed_option(name, values.into_iter().join(","), String::new());
    }

    /// All `solvers` have the same options outside of their codes.
    pub(super) fn add_solvers(&mut self, solvers: &[Solver]) {
        self.add_list("--solver", solvers);
        if let Some(solver) = solvers.first() {
            self.add_changed_option("--diagonal", solver.diagonal_rule, DiagonalRule::None);
            self.add_flag("--closest", solver.finds_closest);
        }
    }

    pub(super) fn add_image_options(&mut self, title: &str, theme: Theme, language: Language) {
        self.add_changed_option("--title", title, "");
        self.add_changed_option("--theme", theme, Theme::default());
        self.add_changed_option("--language", language, Language::default());
    }

    pub(super) fn add_recipe_grid(&mut self, grid: &RecipeGrid) {
        self.add_list("--generator", &grid.generators);
        let get_square_side = |size: &Size| (size.width == size.height).then_some(size.width);
        match grid.sizes.iter().map(get_square_side).collect::<Option<Vec<usize>>>() {
            Some(sides) => self.add_numbers("--size", &sides),
            None => self.add_list("--size", &grid.sizes),
        }
        for (name, percents) in [
            ("--density", &grid.density_percents),
            ("--loops", &grid.loop_percents),
            ("--terrain", &grid.terrain_percents),
        ] {
            self.add_numbers(name, &percents.iter().copied().map(usize::from).collect_vec());
        }
        self.add_flag("--raw", grid.is_raw);
        self.add_flag("--corners", grid.has_corner_endpoints);
        self.add_option("--seed", grid.seed);
    }

    /// Writes evenly spaced `numbers` as a range.
    fn add_numbers(&mut self, name: &str, numbers: &[usize]) {
        let mut steps = numbers
            .array_windows()
            .map(|[first, second]| second.saturating_sub(*first));
        match (numbers, steps.all_equal_value()) {
            ([first, .., last], Ok(step @ 1..)) if numbers.len() >= MIN_RANGE_LENGTH => {
                self.add_option(name, format!("{first}..{last}:{step}"));
            }
            _ => self.add_list(name, numbers),
        }
    }
}

impl Display for CommandLine {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let quote = if cfg!(windows) {
            quote_for_powershell
        } else {
            quote_for_posix
        };
        formatter.write_str("pixelmaze")?;
        for argument in &self.arguments {
            let is_plain = |character: char| character.is_ascii_alphanumeric() || PLAIN_PUNCTUATION.contains(character);
            if !argument.is_empty() && argument.chars().all(is_plain) {
                write!(formatter, " {argument}")?;
            } else {
                // A terminal would act on a pasted control character.
                write!(formatter, " {}", quote(&argument.replace(char::is_control, " ")))?;
            }
        }
        Ok(())
    }
}

fn quote_for_posix(argument: &str) -> Cow<'_, str> {
    shlex::try_quote(argument).expect("the argument has no NUL")
}

fn quote_for_powershell(argument: &str) -> Cow<'_, str> {
    let mut quoted = String::from('\'');
    for character in argument.chars() {
        if POWERSHELL_QUOTES.contains(&character) {
            quoted.push(character);
        }
        quoted.push(character);
    }
    quoted.push('\'');
    quoted.into()
}

#[cfg(test)]
mod tests {
    use super::{CommandLine, quote_for_powershell};

    #[test]
    #[cfg(unix)]
    fn shell_receives_each_argument_as_it_is() {
        let titles = [
            "a b",
            "it's",
            "$HOME `id` $(id)",
            "a\"b\\",
            "#1; *",
            "~",
            "迷宫!",
            "",
            "{a,b}",
        ];
        let mut command_line = CommandLine::new("figure");
        for title in titles {
            command_line.add_argument(title);
        }
        let script = format!(r#"pixelmaze() {{ shift; printf '%s\n' "$@"; }}; {command_line}"#);

        let output = std::process::Command::new("sh").args(["-c", &script]).output().unwrap();

        assert_eq!(Vec::from_iter(str::from_utf8(&output.stdout).unwrap().lines()), titles);
    }

    #[test]
    fn powershell_quotes_are_doubled() {
        assert_eq!(quote_for_powershell("it's $a ‘b’"), "'it''s $a ‘‘b’’'");
    }

    #[test]
    fn only_evenly_rising_numbers_become_a_range() {
        let mut command_line = CommandLine::new("compare");
        command_line.add_numbers("--size", &[21, 41, 61, 81]);
        command_line.add_numbers("--loops", &[30, 20, 10, 0]);
        command_line.add_numbers("--terrain", &[]);
        assert_eq!(
            command_line.to_string(),
            "pixelmaze compare --size 21..81:20 --loops 30,20,10,0"
        );
    }
}
