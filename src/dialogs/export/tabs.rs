//! The fields of each tab, from top to bottom.

use clap::ValueEnum as _;

use super::context::ExportContext;
use super::fields::{Choice, Field, create_multiple_choices, create_single_choices};
use super::titles::{
    get_image_format_title, get_language_title, get_maze_format_title, get_maze_set_title, get_paper_title,
    get_solver_title, get_stage_title, get_statistic_title, get_table_format_title,
};
use crate::draw::{Theme, View, WallStyle};
use crate::export::{DataFormat, TextFormat};
use crate::locale::{Language, message};
use crate::maze_creat::{Generator, Recipe};
use crate::report::request::MazeFileFormat;
use crate::report::{FigureStage, ImageFormat, Measure, PaperSize, Statistic, TableFormat};
use crate::ui::titles::{get_generator_title, get_theme_title, get_view_title};
use crate::workspace::{ExportForm, ExportTab, ExportText, MazeSet};

const STILL_FORMATS: [ImageFormat; 3] = [ImageFormat::Png, ImageFormat::Svg, ImageFormat::Pdf];
const TABLE_FORMATS: [TableFormat; 2] = [TableFormat::Csv, TableFormat::Markdown];
const PUZZLES_PER_PAGE: [usize; 4] = [1, 2, 4, 6];

pub fn list_fields(form: &ExportForm, context: &ExportContext) -> Vec<Field> {
    match form.tab {
        ExportTab::Figure => list_figure_fields(form, context),
        ExportTab::Animation => list_animation_fields(form, context),
        ExportTab::Chart => list_chart_fields(form, context),
        ExportTab::Table => list_table_fields(form, context),
        ExportTab::Trace => list_trace_fields(form, context),
        ExportTab::Maze => list_maze_fields(form),
        ExportTab::Worksheets => list_worksheet_fields(form),
    }
}

fn list_figure_fields(form: &ExportForm, context: &ExportContext) -> Vec<Field> {
    let mut fields = Vec::new();
    // A checked answer is always shown beside the best path.
    if context.screen_figure.check_result.is_none() {
        let stages = FigureStage::value_variants();
        let mut choices = create_multiple_choices(stages, &form.stages, 1, get_stage_title, |form, stages| {
            form.stages = stages
        });
        choices[0].is_enabled = context.has_maze_code();
        fields.push(Field::new_buttons(message!("export-dialog-stages"), choices));
        if form.stages.iter().any(|stage| stage.has_step()) {
            let placeholder = message!("export-dialog-half-way");
            fields.push(Field::new_text(
                message!("export-dialog-step"),
                ExportText::Step,
                placeholder,
            ));
        }
    }
    fields.extend(list_panel_fields(form, context));
    let formats = create_single_choices(
        &STILL_FORMATS,
        form.figure_format,
        get_image_format_title,
        |form, format| form.figure_format = format,
    );
    fields.push(create_format_field(formats));
    fields.extend(list_figure_text_fields(form));
    fields
}

fn list_animation_fields(form: &ExportForm, context: &ExportContext) -> Vec<Field> {
    let create_choice = |label: String, stage: FigureStage| {
        Choice::new(label, form.animated_stage == stage, move |form| {
            form.animated_stage = stage
        })
    };
    let subjects = vec![
        create_choice(message!("export-dialog-search"), FigureStage::During),
        create_choice(message!("export-dialog-generation"), FigureStage::Build).with_enabled(context.has_maze_code()),
    ];
    let mut fields = vec![Field::new_buttons(message!("export-dialog-shows"), subjects)];
    fields.extend(list_panel_fields(form, context));
    fields.push(create_fixed_format_field(ImageFormat::Gif));
    fields.extend(list_figure_text_fields(form));
    fields
}

fn list_panel_fields(form: &ExportForm, context: &ExportContext) -> [Field; 3] {
    let solvers = create_multiple_choices(
        &context.solver_candidates,
        &form.solvers,
        1,
        get_solver_title,
        |form, solvers| form.solvers = solvers,
    );
    let views = create_single_choices(View::value_variants(), form.style.view, get_view_title, |form, view| {
        form.style.view = view
    });
    let maze = &context.input.maze;
    let mut thin_style = form.style;
    thin_style.walls = WallStyle::Thin;
    let is_thin = form.style.has_thin_walls(maze);
    let walls = vec![
        Choice::new(message!("export-dialog-blocks"), !is_thin, |form| {
            form.style.walls = WallStyle::Thick
        }),
        Choice::new(message!("export-dialog-thin"), is_thin, |form| {
            form.style.walls = WallStyle::Thin
        })
        .with_enabled(thin_style.has_thin_walls(maze)),
    ];
    [
        Field::new_multiple_menu(message!("export-dialog-solvers"), solvers),
        Field::new_menu(message!("export-dialog-view"), views),
        Field::new_buttons(message!("export-dialog-walls"), walls),
    ]
}

fn list_figure_text_fields(form: &ExportForm) -> Vec<Field> {
    let get_label = |is_bare: bool| {
        if is_bare {
            message!("export-dialog-maze-only")
        } else {
            message!("export-dialog-captions")
        }
    };
    let text_choices = create_single_choices(&[false, true], form.is_bare, get_label, |form, is_bare| {
        form.is_bare = is_bare
    });
    let mut fields = vec![
        create_theme_field(form),
        Field::new_buttons(message!("export-dialog-text"), text_choices),
    ];
    if !form.is_bare {
        fields.extend([create_language_field(form), create_title_field(ExportText::FigureTitle)]);
    }
    fields
}

fn list_experiment_fields(form: &ExportForm, context: &ExportContext) -> Vec<Field> {
    let maze_sets = [MazeSet::Generated, MazeSet::Opened, MazeSet::Directory];
    let maze_set_choices = create_single_choices(&maze_sets, form.maze_set, get_maze_set_title, |form, maze_set| {
        form.maze_set = maze_set
    });
    let solvers = create_multiple_choices(
        &context.solver_candidates,
        &form.compared_solvers,
        1,
        get_solver_title,
        |form, solvers| form.compared_solvers = solvers,
    );
    let mut fields = vec![
        Field::new_multiple_menu(message!("export-dialog-solvers"), solvers),
        Field::new_buttons(message!("export-dialog-mazes"), maze_set_choices),
    ];
    match form.maze_set {
        MazeSet::Generated => fields.extend(list_generator_fields(form)),
        MazeSet::Opened => {}
        MazeSet::Directory => {
            let placeholder = message!("export-dialog-path-placeholder");
            fields.push(Field::new_text(
                message!("export-dialog-path"),
                ExportText::Directory,
                placeholder,
            ));
        }
    }
    fields
}

fn list_generator_fields(form: &ExportForm) -> Vec<Field> {
    let generators = create_multiple_choices(
        Generator::value_variants(),
        &form.generators,
        1,
        get_generator_title,
        |form, generators| form.generators = generators,
    );
    let default_recipe = Recipe::new(0);
    let create_percent_field = |label: String, field: ExportText, default_percent: u8| {
        Field::new_text(label, field, format!("{default_percent}%"))
    };
    let mut fields = vec![
        Field::new_multiple_menu(message!("export-dialog-generators"), generators),
        Field::new_text(
            message!("export-dialog-sizes"),
            ExportText::Sizes,
            default_recipe.size.to_string(),
        ),
    ];
    if form.generators.contains(&Generator::Scatter) {
        let raw_choice = Choice::new(message!("export-dialog-raw"), form.is_raw, |form| {
            form.is_raw = !form.is_raw
        });
        fields.push(create_percent_field(
            message!("export-dialog-density"),
            ExportText::Density,
            default_recipe.density,
        ));
        fields.push(Field::new_buttons(String::new(), vec![raw_choice]).join_previous_row());
    }
    let terrain_field = create_percent_field(
        message!("export-dialog-terrain"),
        ExportText::Terrain,
        default_recipe.terrain,
    );
    if form.generators == [Generator::Scatter] {
        fields.push(terrain_field);
    } else {
        fields.push(create_percent_field(
            message!("export-dialog-loops"),
            ExportText::Loops,
            default_recipe.loops,
        ));
        fields.push(terrain_field.join_previous_row());
    }
    fields.push(Field::new_text(
        message!("export-dialog-runs"),
        ExportText::RunCount,
        String::new(),
    ));
    fields.push(Field::new_text(message!("export-dialog-seed"), ExportText::Seed, String::new()).join_previous_row());
    fields
}

fn list_chart_fields(form: &ExportForm, context: &ExportContext) -> Vec<Field> {
    let measures = create_single_choices(
        Measure::value_variants(),
        form.measure,
        Measure::get_title,
        |form, measure| form.measure = measure,
    );
    let log_choice = Choice::new(message!("export-dialog-log"), form.is_logarithmic, |form| {
        form.is_logarithmic = !form.is_logarithmic
    });
    let formats = create_single_choices(
        &STILL_FORMATS,
        form.chart_format,
        get_image_format_title,
        |form, format| form.chart_format = format,
    );
    let mut fields = list_experiment_fields(form, context);
    fields.extend([
        Field::new_menu(message!("export-dialog-measure"), measures),
        Field::new_buttons(String::new(), vec![log_choice]).join_previous_row(),
        create_statistics_field(form),
        create_format_field(formats),
        create_theme_field(form),
        Field {
            label: String::new(),
            ..create_language_field(form).join_previous_row()
        },
        create_title_field(ExportText::ChartTitle),
    ]);
    fields
}

fn list_table_fields(form: &ExportForm, context: &ExportContext) -> Vec<Field> {
    let mut fields = list_experiment_fields(form, context);
    let is_generated = form.maze_set == MazeSet::Generated;
    if is_generated {
        let get_label = |has_row_per_run: bool| {
            if has_row_per_run {
                message!("export-dialog-each-run")
            } else {
                message!("export-dialog-summary")
            }
        };
        let rows = create_single_choices(&[false, true], form.has_row_per_run, get_label, |form, value| {
            form.has_row_per_run = value
        });
        fields.push(Field::new_buttons(message!("export-dialog-rows"), rows));
    }
    if !(is_generated && form.has_row_per_run) {
        fields.push(create_statistics_field(form));
    }
    let stats_choice = Choice::new(message!("export-dialog-maze-stats"), form.has_maze_stats, |form| {
        form.has_maze_stats = !form.has_maze_stats
    });
    fields.push(Field::new_buttons(
        message!("export-dialog-columns"),
        vec![stats_choice],
    ));
    let formats = create_single_choices(
        &TABLE_FORMATS,
        form.table_format,
        get_table_format_title,
        |form, format| form.table_format = format,
    );
    fields.push(create_format_field(formats));
    fields
}

fn list_trace_fields(form: &ExportForm, context: &ExportContext) -> Vec<Field> {
    let solvers = create_single_choices(
        &context.solver_candidates,
        form.solvers[0],
        get_solver_title,
        |form, solver| form.solvers = vec![solver],
    );
    let formats = create_single_choices(
        &TABLE_FORMATS,
        form.trace_format,
        get_table_format_title,
        |form, format| form.trace_format = format,
    );
    vec![
        Field::new_menu(message!("export-dialog-solver"), solvers),
        create_format_field(formats),
    ]
}

fn list_maze_fields(form: &ExportForm) -> Vec<Field> {
    let create_choices = |formats: Vec<MazeFileFormat>| {
        create_single_choices(&formats, form.maze_format, get_maze_format_title, |form, format| {
            form.maze_format = format
        })
    };
    let text_formats = TextFormat::value_variants().iter().copied().map(MazeFileFormat::Text);
    let data_formats = DataFormat::value_variants().iter().copied().map(MazeFileFormat::Data);
    let mut fields = vec![
        create_format_field(create_choices(text_formats.chain([MazeFileFormat::Png]).collect())),
        Field::new_buttons(String::new(), create_choices(data_formats.collect())),
    ];
    if form.maze_format.has_symbols() {
        let placeholder = message!("export-dialog-symbols-placeholder");
        fields.push(Field::new_text(
            message!("export-dialog-symbols"),
            ExportText::Symbols,
            placeholder,
        ));
    }
    fields
}

fn list_worksheet_fields(form: &ExportForm) -> Vec<Field> {
    let generators = create_single_choices(
        Generator::value_variants(),
        form.sheet_generator,
        get_generator_title,
        |form, generator| form.sheet_generator = generator,
    );
    let layouts = create_single_choices(
        &PUZZLES_PER_PAGE,
        form.puzzles_per_page,
        |count| count.to_string(),
        |form, count| form.puzzles_per_page = count,
    );
    let papers = create_single_choices(
        PaperSize::value_variants(),
        form.paper,
        get_paper_title,
        |form, paper| form.paper = paper,
    );
    vec![
        Field::new_menu(message!("export-dialog-generator"), generators),
        Field::new_text(message!("export-dialog-size"), ExportText::SheetSize, String::new()),
        Field::new_text(message!("export-dialog-seed"), ExportText::SheetSeed, String::new()),
        Field::new_text(
            message!("export-dialog-puzzles"),
            ExportText::PuzzleCount,
            String::new(),
        ),
        Field::new_text(
            message!("export-dialog-moves"),
            ExportText::MoveRange,
            message!("export-dialog-moves-placeholder"),
        ),
        Field::new_buttons(message!("export-dialog-per-page"), layouts),
        Field::new_buttons(message!("export-dialog-paper"), papers),
        create_fixed_format_field(ImageFormat::Pdf),
        create_language_field(form),
        create_title_field(ExportText::SheetTitle),
    ]
}

fn create_format_field(choices: Vec<Choice>) -> Field {
    Field::new_buttons(message!("export-dialog-format"), choices)
}

/// For a tab that has only one format.
fn create_fixed_format_field(format: ImageFormat) -> Field {
    create_format_field(vec![Choice::new(get_image_format_title(format), true, |_| {})])
}

fn create_statistics_field(form: &ExportForm) -> Field {
    let choices = create_multiple_choices(
        Statistic::value_variants(),
        &form.statistics,
        0,
        get_statistic_title,
        |form, statistics| form.statistics = statistics,
    );
    Field::new_multiple_menu(message!("export-dialog-statistics"), choices)
}

fn create_theme_field(form: &ExportForm) -> Field {
    let choices = create_single_choices(
        &[Theme::Print, Theme::Dark],
        form.theme,
        get_theme_title,
        |form, theme| form.theme = theme,
    );
    Field::new_buttons(message!("export-dialog-theme"), choices)
}

fn create_language_field(form: &ExportForm) -> Field {
    let choices = create_single_choices(
        Language::value_variants(),
        form.get_language(),
        get_language_title,
        |form, language| form.language = Some(language),
    );
    Field::new_buttons(message!("export-dialog-language"), choices)
}

fn create_title_field(field: ExportText) -> Field {
    Field::new_text(
        message!("export-dialog-title-field"),
        field,
        message!("export-dialog-none"),
    )
}
