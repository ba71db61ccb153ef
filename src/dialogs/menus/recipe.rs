//! The menus that change the recipe: the generator, and the size with its related options.

use clap::ValueEnum as _;

use crate::dialogs::dialog::DialogResult;
use crate::dialogs::dropdown::{Dropdown, Row, RowKind};
use crate::locale::message;
use crate::maze_creat::{Generator, Recipe};
use crate::ui::command::{DialogKind, RecipeCommand};
use crate::ui::titles;
use crate::workspace::{Transition, Workspace, recipe_steps};

pub fn create_generator_menu(workspace: &Workspace) -> Dropdown {
    Dropdown::new(
        message!("window-generator-menu-title"),
        workspace,
        create_generator_rows,
    )
    .with_anchor(DialogKind::GeneratorMenu)
}

fn create_generator_rows(workspace: &Workspace) -> Vec<Row> {
    let mut rows = Vec::new();
    for &generator in Generator::value_variants() {
        let is_current = generator == workspace.settings.recipe.generator;
        let row = Row::new(
            RowKind::Choice { is_current },
            titles::get_generator_title(generator),
            generator.get_description(),
        )
        .with_code(generator)
        .with_update(move |settings| settings.recipe.generator = generator)
        .with_result(DialogResult::CloseAndTransition(Transition::Generate));
        rows.push(row);
    }
    rows
}

pub fn create_size_menu(workspace: &Workspace) -> Dropdown {
    Dropdown::new(message!("window-size-menu-title"), workspace, create_size_rows)
        .with_anchor(DialogKind::SizeMenu)
        .with_follow_up(RecipeCommand::Regenerate)
}

fn create_size_rows(workspace: &Workspace) -> Vec<Row> {
    let recipe = &workspace.settings.recipe;
    let mut rows = create_spinner_rows(recipe);
    rows.extend(create_checkbox_rows(recipe));
    rows.extend(create_link_rows());
    rows
}

fn create_spinner_rows(recipe: &Recipe) -> Vec<Row> {
    let size = recipe.get_actual_size();
    let (openness_label, openness_percent) = recipe.get_density_or_loops();
    let openness = message!("window-percent", percent = openness_percent);
    let terrain = message!("window-percent", percent = recipe.terrain);
    vec![
        Row::new_spinner(
            message!("window-label-size"),
            titles::format_size(size),
            |settings, offset| {
                recipe_steps::step_size(&mut settings.recipe, offset);
            },
        ),
        Row::new_spinner(message!("window-label-width"), size.width, move |settings, offset| {
            settings.recipe.size.width = recipe_steps::step_side_length(size.width, offset);
        }),
        Row::new_spinner(message!("window-label-height"), size.height, move |settings, offset| {
            settings.recipe.size.height = recipe_steps::step_side_length(size.height, offset);
        }),
        Row::new_spinner(openness_label, openness, |settings, offset| {
            recipe_steps::step_density_or_loops(&mut settings.recipe, offset);
        }),
        Row::new_spinner(message!("window-label-terrain"), terrain, |settings, offset| {
            recipe_steps::step_terrain(&mut settings.recipe, offset);
        }),
    ]
}

fn create_checkbox_rows(recipe: &Recipe) -> Vec<Row> {
    let corners_row = Row::new(
        RowKind::Checkbox {
            is_checked: recipe.corners,
        },
        message!("window-size-menu-corners"),
        message!("window-size-menu-corners-detail"),
    );
    let mut rows = vec![corners_row.with_update(|settings| settings.recipe.corners = !settings.recipe.corners)];
    if recipe.is_scatter() {
        let raw_row = Row::new(
            RowKind::Checkbox { is_checked: recipe.raw },
            message!("window-size-menu-raw"),
            message!("window-size-menu-raw-detail"),
        );
        rows.push(raw_row.with_update(|settings| settings.recipe.raw = !settings.recipe.raw));
    }
    rows
}

fn create_link_rows() -> Vec<Row> {
    vec![
        Row::new_link(
            message!("window-button-empty-grid"),
            message!("window-size-menu-empty-detail"),
            DialogResult::CloseAndForward(DialogKind::EmptyGrid.into()),
        ),
        Row::new_link(
            message!("window-size-menu-text-input"),
            message!("window-size-menu-text-input-detail"),
            DialogResult::CloseAndForward(DialogKind::TextInput.into()),
        ),
        Row::new_link(
            message!("window-size-menu-worksheets"),
            message!("window-size-menu-worksheets-detail"),
            DialogResult::CloseAndForward(DialogKind::WorksheetMenu.into()),
        ),
    ]
}
