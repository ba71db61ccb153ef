//! The names that the window shows for choices that commands and codes spell in English.

use super::command::PathPurpose;
use crate::draw::{Theme, View, WallStyle};
use crate::locale::message;
use crate::maze::{Answer, MazeName, Size, Unit};
use crate::maze_creat::Generator;

pub fn get_generator_title(generator: Generator) -> String {
    match generator {
        Generator::Backtracker => message!("window-generator-backtracker"),
        Generator::Scatter => message!("window-generator-scatter"),
        Generator::Prim => message!("window-generator-prim"),
        Generator::Kruskal => message!("window-generator-kruskal"),
        Generator::Wilson => message!("window-generator-wilson"),
        Generator::Eller => message!("window-generator-eller"),
        Generator::HuntAndKill => message!("window-generator-hunt-and-kill"),
        Generator::RecursiveDivision => message!("window-generator-division"),
        Generator::Sidewinder => message!("window-generator-sidewinder"),
        Generator::BinaryTree => message!("window-generator-binary-tree"),
    }
}

pub fn get_view_title(view: View) -> String {
    match view {
        View::Tree => message!("window-view-tree"),
        View::Plain => message!("window-view-plain"),
        View::Heat => message!("window-view-heat"),
        View::Numbers => message!("window-view-numbers"),
        View::Array => message!("window-view-array"),
        View::Path => message!("window-view-path"),
        View::Graph => message!("window-view-graph"),
    }
}

pub fn get_wall_style_title(wall_style: WallStyle) -> String {
    match wall_style {
        WallStyle::Thick => message!("window-walls-thick"),
        WallStyle::Thin => message!("window-walls-thin"),
    }
}

pub fn get_unit_title(unit: Unit) -> String {
    match unit {
        Unit::Cell => message!("window-unit-cells"),
        Unit::Room => message!("window-unit-rooms"),
    }
}

pub fn get_theme_title(theme: Theme) -> String {
    match theme {
        Theme::Dark => message!("window-theme-dark"),
        Theme::Print => message!("window-theme-light"),
    }
}

pub fn format_maze_name(name: &MazeName) -> String {
    match name {
        MazeName::Edited => message!("window-maze-name-edited"),
        MazeName::Code(name) | MazeName::File(name) => name.clone(),
    }
}

pub fn format_size(size: Size) -> String {
    format!("{} x {}", size.width, size.height)
}

/// The move count, or the reason that there is none.
pub fn format_answer(answer: Answer) -> String {
    match answer {
        Answer::Moves(move_count) => move_count.to_string(),
        Answer::NoPath => message!("window-answer-no-path"),
        Answer::GaveUp => message!("window-answer-gave-up"),
    }
}

pub fn get_file_dialog_title(purpose: PathPurpose) -> String {
    match purpose {
        PathPurpose::Maze => message!("window-choose-maze"),
        PathPurpose::Answer => message!("window-choose-answer"),
        PathPurpose::OutputDirectory => message!("window-choose-directory"),
    }
}
