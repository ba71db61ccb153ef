//! Turns the form into a request. Typed values are parsed as the command line parses them.

use std::fs;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::Arc;

use anyhow::{Context as _, Result, ensure};
use itertools::Itertools as _;

use super::context::ExportContext;
use crate::dialogs::typed_path::parse_typed_path;
use crate::draw::WallStyle;
use crate::export::parse_symbols;
use crate::locale::message;
use crate::maze::Unit;
use crate::maze_creat::{Generator, Recipe};
use crate::path::Solver;
use crate::report::request::{
    ExperimentMazes, ExperimentOutput, ExperimentOutputRequest, ExperimentRequest, ExportRequest, FigureRequest,
    ListedMaze, MazeReference, MazeRequest, TraceRequest, WorksheetRequest,
};
use crate::report::{
    ChartOptions, Figure, ImageFormat, ListItem, RecipeGrid, Worksheets, parse_move_range, parse_percent_item,
    parse_size_item,
};
use crate::workspace::{ExportForm, ExportTab, ExportText, MazeSet};

/// The ASCII comma, the commas of Chinese input methods, and a space.
const LIST_SEPARATORS: [char; 4] = [',', '，', '、', ' '];
/// The directory is listed after every key, on the window's thread.
const MAX_DIRECTORY_FILE_COUNT: usize = 1000;

pub fn create_request(form: &ExportForm, context: &ExportContext) -> Result<Arc<dyn ExportRequest>> {
    Ok(match form.tab {
        ExportTab::Figure => Arc::new(create_figure_request(form, context, form.figure_format)?),
        ExportTab::Animation => Arc::new(create_figure_request(form, context, ImageFormat::Gif)?),
        ExportTab::Chart | ExportTab::Table => Arc::new(create_experiment_request(form, context)?),
        ExportTab::Trace => Arc::new(TraceRequest {
            input: context.input.clone(),
            solver: form.solvers[0].with_diagonal_rule(context.diagonal_rule)?,
            format: form.trace_format,
        }),
        ExportTab::Maze => Arc::new(create_maze_request(form, context)?),
        ExportTab::Worksheets => Arc::new(create_worksheet_request(form, context)?),
    })
}

fn apply_diagonal_rule(solvers: &[Solver], context: &ExportContext) -> Result<Vec<Solver>> {
    let apply_rule = |solver: &Solver| solver.with_diagonal_rule(context.diagonal_rule);
    solvers.iter().map(apply_rule).collect()
}

/// A choice whose field is hidden or disabled has no effect.
fn create_figure_request(form: &ExportForm, context: &ExportContext, format: ImageFormat) -> Result<FigureRequest> {
    let mut figure = Figure::new(
        apply_diagonal_rule(&form.solvers, context)?,
        form.stages.clone(),
        form.style,
    );
    if format == ImageFormat::Gif {
        figure.stages = vec![form.animated_stage];
    } else {
        figure.check_result = context.screen_figure.check_result.clone();
        if form.stages.iter().any(|stage| stage.has_step()) && !form.get_text(ExportText::Step).is_empty() {
            figure.step = Some(parse_number(form, ExportText::Step, message!("export-dialog-step"))?);
        }
    }
    if !form.style.has_thin_walls(&context.input.maze) {
        figure.style.walls = WallStyle::Thick;
    }
    figure.theme = form.theme;
    figure.is_bare = form.is_bare;
    if !form.is_bare {
        figure.title = form.get_text(ExportText::FigureTitle).to_string();
    }
    figure.validate_options(format == ImageFormat::Gif)?;
    Ok(FigureRequest {
        input: context.input.clone(),
        figure,
        format,
        language: form.get_language(),
    })
}

fn create_experiment_request(form: &ExportForm, context: &ExportContext) -> Result<ExperimentOutputRequest> {
    let mazes = match form.maze_set {
        MazeSet::Generated => ExperimentMazes::Generated {
            grid: create_recipe_grid(form)?,
            run_count: parse_number(form, ExportText::RunCount, message!("export-dialog-runs"))?,
        },
        MazeSet::Opened => ExperimentMazes::Listed(context.opened_mazes.clone()),
        MazeSet::Directory => ExperimentMazes::Listed(list_directory_mazes(form.get_text(ExportText::Directory))?),
    };
    let is_table = form.tab == ExportTab::Table;
    let has_row_per_run = is_table && form.maze_set == MazeSet::Generated && form.has_row_per_run;
    // The window's unit applies, except to scatter, which has no rooms.
    let has_scatter = form.maze_set == MazeSet::Generated && form.generators.contains(&Generator::Scatter);
    let counts_rooms = context.input.maze.grid.unit == Unit::Room && !has_scatter;
    let experiment = ExperimentRequest {
        mazes,
        unit: counts_rooms.then_some(Unit::Room),
        solvers: apply_diagonal_rule(&form.compared_solvers, context)?,
        statistics: if has_row_per_run {
            Vec::new()
        } else {
            form.statistics.clone()
        },
        has_row_per_run,
        has_maze_stats: if is_table {
            form.has_maze_stats
        } else {
            form.measure.to_stats_field().is_some()
        },
    };
    let output = if is_table {
        ExperimentOutput::Table(form.table_format)
    } else {
        create_chart_output(form)
    };
    Ok(ExperimentOutputRequest {
        experiment,
        output,
        cache: context.result_cache.clone(),
    })
}

fn create_chart_output(form: &ExportForm) -> ExperimentOutput {
    ExperimentOutput::Chart {
        format: form.chart_format,
        options: ChartOptions {
            measure: form.measure,
            statistics: form.statistics.clone(),
            is_logarithmic: form.is_logarithmic,
            title: form.get_text(ExportText::ChartTitle).to_string(),
            theme: form.theme,
        },
        language: form.get_language(),
    }
}

fn create_recipe_grid(form: &ExportForm) -> Result<RecipeGrid> {
    let parse_percents = |field: ExportText, label: String| parse_list(form, field, parse_percent_item).context(label);
    let mut grid = RecipeGrid {
        generators: form.generators.clone(),
        sizes: parse_list(form, ExportText::Sizes, parse_size_item).context(message!("export-dialog-sizes"))?,
        terrain_percents: parse_percents(ExportText::Terrain, message!("export-dialog-terrain"))?,
        seed: parse_number(form, ExportText::Seed, message!("export-dialog-seed"))?,
        ..RecipeGrid::default()
    };
    if form.generators.contains(&Generator::Scatter) {
        grid.density_percents = parse_percents(ExportText::Density, message!("export-dialog-density"))?;
        grid.is_raw = form.is_raw;
    }
    if form.generators != [Generator::Scatter] {
        grid.loop_percents = parse_percents(ExportText::Loops, message!("export-dialog-loops"))?;
    }
    Ok(grid)
}

/// Lists the files that are not hidden, in order of name.
fn list_directory_mazes(typed_path: &str) -> Result<Vec<ListedMaze>> {
    ensure!(!typed_path.is_empty(), message!("export-dialog-no-directory"));
    let directory = parse_typed_path(typed_path, Path::new(""));
    let describe_failure = || message!("export-dialog-directory-unreadable", directory = directory.display());
    let is_hidden = |path: &Path| {
        path.file_name()
            .is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
    };
    let mut paths: Vec<PathBuf> = Vec::new();
    for entry in fs::read_dir(&directory).with_context(describe_failure)? {
        let path = entry.with_context(describe_failure)?.path();
        if !is_hidden(&path) && path.is_file() {
            paths.push(path);
        }
        ensure!(
            paths.len() <= MAX_DIRECTORY_FILE_COUNT,
            message!("export-dialog-directory-too-large", limit = MAX_DIRECTORY_FILE_COUNT)
        );
    }
    ensure!(
        !paths.is_empty(),
        message!("export-dialog-directory-empty", directory = directory.display())
    );
    let create_listed_maze = |path: PathBuf| ListedMaze {
        reference: MazeReference::File(path),
        maze: None,
    };
    Ok(paths.into_iter().sorted().map(create_listed_maze).collect())
}

fn create_maze_request(form: &ExportForm, context: &ExportContext) -> Result<MazeRequest> {
    let symbol_text = form.get_text(ExportText::Symbols);
    let mut symbols = None;
    if form.maze_format.has_symbols() && !symbol_text.is_empty() {
        symbols = Some(parse_symbols(symbol_text).context(message!("export-dialog-symbols"))?);
    }
    Ok(MazeRequest {
        input: context.input.clone(),
        format: form.maze_format,
        symbols,
    })
}

fn create_worksheet_request(form: &ExportForm, context: &ExportContext) -> Result<WorksheetRequest> {
    let seed = parse_number(form, ExportText::SheetSeed, message!("export-dialog-seed"))?;
    let size = form
        .get_text(ExportText::SheetSize)
        .parse()
        .context(message!("export-dialog-size"))?;
    let recipe = Recipe {
        generator: form.sheet_generator,
        size,
        seed,
        ..context.recipe
    };
    let mut worksheets = Worksheets {
        puzzle_count: parse_number(form, ExportText::PuzzleCount, message!("export-dialog-puzzles"))?,
        move_range: None,
        puzzles_per_page: form.puzzles_per_page,
        paper: form.paper,
        title: None,
    };
    let move_range = form.get_text(ExportText::MoveRange);
    if !move_range.is_empty() {
        worksheets.move_range = Some(parse_move_range(move_range).context(message!("export-dialog-moves"))?);
    }
    let title = form.get_text(ExportText::SheetTitle);
    if !title.is_empty() {
        worksheets.title = Some(title.to_string());
    }
    Ok(WorksheetRequest {
        worksheets,
        // A maze code omits the settings that do not apply to its generator.
        first_recipe: recipe.to_string().parse()?,
        language: form.get_language(),
    })
}

/// `label` names the field in an error.
fn parse_number<T: FromStr>(form: &ExportForm, field: ExportText, label: String) -> Result<T> {
    let number = form.get_text(field).parse().ok();
    number.context(message!("export-dialog-number-invalid")).context(label)
}

fn parse_list<T: Copy>(
    form: &ExportForm,
    field: ExportText,
    parse_item: fn(&str) -> Result<ListItem<T>>,
) -> Result<Vec<T>> {
    let item_texts = form
        .get_text(field)
        .split(LIST_SEPARATORS)
        .filter(|text| !text.is_empty());
    let items: Vec<ListItem<T>> = item_texts.map(parse_item).try_collect()?;
    Ok(ListItem::flatten_items(&items))
}
