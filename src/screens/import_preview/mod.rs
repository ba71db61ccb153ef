//! Shows a picture with its reading, and lets the user correct the reading before the maze opens.

mod controls;
mod edits;
mod picture_view;
mod state;

use std::cell::RefCell;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;

use self::controls::{ControlState, paint_controls};
use self::edits::Corner;
use self::picture_view::PictureView;
use self::state::PreviewState;
use super::bars;
use super::screen::{CommandResult, MouseAction, Screen, UpdateResult};
use crate::draw::{Camera, PaletteColor, Point, Projection, Rect, RgbImage};
use crate::import::{Draft, DraftSettings, ImportedMaze, MazeSource, ReadOptions};
use crate::locale::message;
use crate::maze::Position;
use crate::ui::Ui;
use crate::ui::bindings::KeyContext;
use crate::ui::command::{Command, PreviewCommand};
use crate::workspace::{Job, Transition, Workspace};

pub struct ImportPreview {
    source: MazeSource,
    /// `None` until the picture has been read once.
    state: Option<PreviewState>,
    /// Reads the picture, at first and whenever the settings change.
    job: Job<Draft>,
    /// The settings of the latest job.
    submitted_settings: DraftSettings,
    dragged_corner: Option<Corner>,
    /// The tinted picture takes several milliseconds to render, and most frames only move the pointer.
    cached_image: RefCell<Option<CachedImage>>,
}

struct CachedImage {
    /// The visible rectangle, the picture's origin and its scale.
    key: (Rect, Point, f64),
    image: RgbImage,
}

impl ImportPreview {
    pub fn new(source: MazeSource, options: ReadOptions) -> ImportPreview {
        let job_source = source.clone();
        ImportPreview {
            source,
            state: None,
            job: Job::spawn_task(move |_| Draft::from_options(job_source.load_picture()?, &options)),
            submitted_settings: DraftSettings::default(),
            dragged_corner: None,
            cached_image: RefCell::new(None),
        }
    }

    /// Repaints the picture, and reads it again if the settings have changed.
    fn submit_changes(&mut self) {
        self.cached_image.take();
        let Some(state) = &self.state else { return };
        let settings = state.settings;
        if settings != self.submitted_settings {
            let picture = Arc::clone(&state.draft.picture);
            self.submitted_settings = settings;
            self.job = Job::spawn_task(move |_| Draft::from_settings(picture, settings));
        }
    }

    fn open_maze(&mut self, workspace: &mut Workspace) -> Result<CommandResult> {
        let Some(state) = &mut self.state else {
            return Ok(CommandResult::Handled);
        };
        let size = state.draft.picture.get_size();
        let imported = ImportedMaze {
            maze: edits::take_maze(&mut state.draft, self.source.get_name())?,
            import_summary: message!("preview-import-summary", size),
        };
        self.state = None;
        workspace.add_previewed_document(imported, &self.source);
        Ok(CommandResult::Transition(Transition::ShowMaze))
    }

    fn paint_picture(&self, ui: &mut Ui, view: PictureView, draft: &Draft) {
        let rect = view.get_visible_rect();
        let key = (rect, (view.projection.x, view.projection.y), view.projection.cell_size);
        let mut cached_image = self.cached_image.borrow_mut();
        cached_image.take_if(|cached| cached.key != key);
        let cached = cached_image.get_or_insert_with(|| CachedImage {
            key,
            image: view.render_image(draft),
        });
        ui.surface.draw_image((rect.x, rect.y), &cached.image);
    }
}

fn run_preview_command(state: &mut PreviewState, command: PreviewCommand) {
    match command {
        PreviewCommand::SelectTool(tool) => state.tool = tool,
        PreviewCommand::AddColumns(count) => state.add_to_size(count, 0),
        PreviewCommand::AddRows(count) => state.add_to_size(0, count),
        PreviewCommand::CountIn(unit) => state.set_unit(unit),
        PreviewCommand::ApplyTool => {
            let cell = *state.cursor.get_or_insert_default();
            state.apply_tool(edits::get_cell_center(&state.draft, cell));
        }
    }
}

impl Screen for ImportPreview {
    fn get_key_context(&self) -> KeyContext {
        KeyContext::ImportPreview
    }

    fn get_title(&self) -> String {
        message!("preview-screen-title")
    }

    fn on_enter(&mut self, workspace: &mut Workspace) {
        workspace.pending_maze.begin_loading(self.source.get_name());
        workspace.viewport.camera = Camera::default();
        workspace.viewport.cursor = None;
    }

    fn on_exit(&mut self, workspace: &mut Workspace) {
        workspace.pending_maze.end_loading();
    }

    fn handle_command(&mut self, command: Command, workspace: &mut Workspace) -> Result<CommandResult> {
        match (command, &mut self.state) {
            (Command::Back, _) => return Ok(CommandResult::Transition(Transition::AbandonImport)),
            // The draft on screen is not yet the one that the settings ask for.
            (Command::Accept, _) if self.job.is_pending() => return Ok(CommandResult::Handled),
            (Command::Accept, _) => return self.open_maze(workspace),
            // It would export the current document, which is not the maze on screen.
            (Command::Export(_), _) | (Command::Preview(_) | Command::Move(_), None) => {}
            (Command::Preview(command), Some(state)) => run_preview_command(state, command),
            (Command::Move(direction), Some(state)) => state.move_selection(direction),
            _ => return Ok(CommandResult::Forward(command)),
        }
        self.submit_changes();
        Ok(CommandResult::Handled)
    }

    fn captures_mouse(&self) -> bool {
        true
    }

    fn handle_mouse(
        &mut self,
        action: MouseAction,
        _: Option<Position>,
        workspace: &mut Workspace,
    ) -> Result<CommandResult> {
        let viewport = &workspace.viewport;
        let (Some(state), Some(pixel)) = (&mut self.state, viewport.mouse_pixel) else {
            return Ok(CommandResult::Handled);
        };
        let view = PictureView::new(&state.draft, viewport);
        let point = view.to_picture_point(pixel);
        match (action, self.dragged_corner) {
            (MouseAction::Press, _) => {
                let is_grabbed = |corner: &Corner| {
                    view.get_handle_rect(*corner, state.get_crop(), viewport)
                        .contains(pixel)
                };
                self.dragged_corner = Corner::ALL.into_iter().find(is_grabbed);
                if self.dragged_corner.is_none() && view.get_visible_rect().contains(pixel) {
                    state.cursor = None;
                    state.apply_tool(point);
                    self.submit_changes();
                }
            }
            (MouseAction::Drag, Some(corner)) => state.move_corner(corner, point),
            (MouseAction::Release, Some(_)) => {
                self.dragged_corner = None;
                self.submit_changes();
            }
            _ => {}
        }
        Ok(CommandResult::Handled)
    }

    fn update_state(&mut self, _: Duration, workspace: &mut Workspace) -> Result<UpdateResult> {
        let Some(result) = self.job.take_result() else {
            return Ok(UpdateResult::Idle);
        };
        match (&mut self.state, result) {
            (Some(state), Ok(draft)) => {
                let is_up_to_date = state.settings == self.submitted_settings;
                state.replace_draft(draft);
                if is_up_to_date {
                    self.submitted_settings = state.settings;
                }
            }
            (Some(_), Err(error)) => workspace.notifications.show_error(&error),
            (None, result) => {
                let state = self.state.insert(PreviewState::new(result?));
                self.submitted_settings = state.settings;
            }
        }
        self.cached_image.take();
        Ok(UpdateResult::Changed)
    }

    fn is_transient(&self) -> bool {
        self.job.is_pending()
    }

    fn get_projections(&self, workspace: &Workspace) -> Vec<Projection> {
        let states = self.state.iter();
        states
            .map(|state| PictureView::new(&state.draft, &workspace.viewport).projection)
            .collect()
    }

    fn paint_screen(&self, ui: &mut Ui, workspace: &Workspace) {
        let Some(state) = &self.state else {
            return bars::paint_progress(ui, self.job.get_percent());
        };
        let draft = &state.draft;
        let view = PictureView::new(draft, &workspace.viewport);
        ui.surface.set_clip(Some(view.projection.area));
        self.paint_picture(ui, view, draft);
        view.paint_crop(ui, &workspace.viewport, state.get_crop(), state.get_active_corner());
        view.paint_ends(ui, draft);
        for (cell, color) in [
            (draft.unclear_cell, PaletteColor::ERROR),
            (state.cursor, PaletteColor::TEXT),
        ] {
            if let Some(cell) = cell {
                view.paint_cell_outline(ui, draft, cell, color);
            }
        }
        ui.surface.set_clip(None);

        let control_state = ControlState {
            draft,
            grid_size: state.get_grid_size(),
            unit: state.unit,
            tool: state.tool,
        };
        paint_controls(ui, &control_state);
    }
}
