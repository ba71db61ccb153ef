//! The editor's side panel and buttons.

use super::{DEFAULT_COST, ERASER, EditorScreen};
use crate::draw::{PaletteColor, Scene};
use crate::locale::message;
use crate::report::metrics;
use crate::runner::Metric;
use crate::screens::maze_view;
use crate::screens::screen::Screen as _;
use crate::ui::command::{Command, DialogKind, DocumentCommand, EditorCommand, SettingsCommand, Tool};
use crate::ui::{Button, Panel, Ui};
use crate::workspace::{Autosave, Document, Workspace};

const MAX_TOOL_COST: u8 = 9;
/// The path's metrics have a fixed height, so that the content below them does not move.
const PATH_METRIC_LINE_COUNT: usize = 3;

impl EditorScreen {
    pub(super) fn paint_panel(&self, ui: &mut Ui, scene: &Scene, document: &Document, workspace: &Workspace) {
        let maze = document.get_maze();
        let grid = &maze.grid;
        let remark = if self.brush.is_some() {
            message!("window-editor-drawing")
        } else {
            String::new()
        };
        let mut panel = Panel::new_side_panel(ui);
        panel.add_legend(&scene.get_legend_entries());
        panel.add_title(&self.get_title(), &remark);
        panel.add_paragraph(PaletteColor::DIM, &message!("window-editor-instructions"));
        panel.add_gap();
        self.add_cost_tools(&mut panel);

        if maze.has_several_goals() {
            let label = message!("window-goal-mode-changed", mode = maze.goal_mode.get_description());
            panel.add_link(SettingsCommand::CycleGoalMode(1), &label);
            panel.add_gap();
        }

        let path_title = if self.preview.as_ref().is_some_and(|preview| !preview.is_optimal()) {
            message!("window-editor-nearest-path")
        } else if grid.terrain.is_uniform() {
            message!("window-editor-shortest-path")
        } else {
            message!("window-editor-cheapest-path")
        };
        let mut path_metrics = scene
            .get_run_state()
            .map_or_default(|state| metrics::get_path_metrics(state, scene.style));
        while path_metrics.len() < PATH_METRIC_LINE_COUNT {
            path_metrics.push(Metric::default());
        }
        panel.add_section(&path_title, "");
        panel.add_metrics(&path_metrics, 1);

        maze_view::add_cell_details(&mut panel, grid, None, workspace.viewport.cursor.unwrap_or_default());
        if workspace.saves.is_autosave_enabled() {
            panel.add_gap();
            add_autosave_status(&mut panel, document.get_autosave());
        }
    }

    fn add_cost_tools(&self, panel: &mut Panel) {
        let costs = DEFAULT_COST + 1..=MAX_TOOL_COST;
        let buttons = costs.map(|cost| {
            self.create_tool_button(Tool::Floor(cost), cost.to_string())
                .without_shortcut()
        });
        panel.add_field_label(&message!("window-editor-costs"));
        panel.add_buttons(buttons.collect());
    }

    pub(super) fn create_buttons(&self, document: &Document) -> Vec<Button> {
        vec![
            self.create_tool_button(Tool::Wall, message!("window-button-wall")),
            self.create_tool_button(ERASER, message!("window-button-floor")),
            self.create_tool_button(Tool::Entrance, message!("window-button-entrance")),
            self.create_tool_button(Tool::Exit, message!("window-button-exit")),
            self.create_tool_button(Tool::Goal, message!("window-button-goal")),
            Button::new(DocumentCommand::Undo, message!("window-button-undo"))
                .with_enabled(document.can_undo())
                .with_group_gap(),
            Button::new(DocumentCommand::Redo, message!("window-button-redo")).with_enabled(document.can_redo()),
            Button::new(DialogKind::EmptyGrid, message!("window-button-empty-grid"))
                .without_shortcut()
                .with_group_gap(),
            Button::new(Command::Accept, message!("window-button-done")).with_primary_color(),
        ]
    }

    fn create_tool_button(&self, tool: Tool, label: String) -> Button {
        Button::new(EditorCommand::SelectTool(tool), label)
            .with_shortcut_of(EditorCommand::ApplyTool(tool))
            .with_active(tool == self.selected_tool)
    }
}

fn add_autosave_status(panel: &mut Panel, autosave: &Autosave) {
    let remark = if autosave.is_saved() {
        String::new()
    } else {
        message!("window-editor-autosave-pending")
    };
    let destination = match autosave.get_path() {
        Some(path) => path.display().to_string(),
        None => message!("window-editor-autosave-no-file"),
    };
    panel.add_section(&message!("window-editor-autosave"), &remark);
    panel.add_paragraph(PaletteColor::DIM, &destination);
}
