//! The application. It receives input and elapsed time and paints a surface, but owns no window and reads no clock,
//! so a whole session can be scripted.
//!
//! | File | Job |
//! |---|---|
//! | `stage.rs` | The state machine |
//! | `transitions.rs` | Turns a requested transition into an event, and creates the next screen |
//! | `controller.rs` | Turns key events into commands |
//! | `mouse.rs` | Turns mouse events into commands |
//! | `system.rs` | Handles a chosen path, and the contents of the clipboard |
//! | `dispatch.rs` | Routes a command to the dialog, the screen or the global handler |
//! | `commands.rs`, `exports.rs` | The global handler |
//! | `paint.rs` | Paints a frame |
//! | `script.rs` | Replays keys without a window |

mod commands;
mod controller;
mod dispatch;
mod exports;
mod mouse;
mod paint;
pub mod script;
mod stage;
mod system;
mod transitions;

use std::path::PathBuf;
use std::time::Duration;
use std::{mem, thread};

pub use self::controller::InputController;
pub use self::stage::Stage;
use self::transitions::SuspendedScreen;
use crate::dialogs::Dialog;
use crate::draw::Projection;
use crate::locale::message;
use crate::screens::{Screen, UpdateResult};
use crate::ui::bindings::KeyContext;
use crate::ui::input::SystemRequest;
use crate::ui::titles;
use crate::welcome::WelcomeScreen;
use crate::workspace::{Transition, Workspace};

/// A transient state that ends sooner than this is never painted, which avoids flicker.
const TRANSIENT_PAINT_DELAY: Duration = Duration::from_millis(150);
const JOB_POLL_INTERVAL: Duration = Duration::from_micros(200);

pub struct App {
    stage: Stage,
    screen: Box<dyn Screen>,
    dialog: Option<Box<dyn Dialog>>,
    /// During an import, the screen that it interrupted.
    suspended_screen: Option<SuspendedScreen>,
    workspace: Workspace,
    /// The requests that the event loop has not taken yet.
    system_requests: Vec<SystemRequest>,
    /// Every file that the app has started to import.
    imported_paths: Vec<PathBuf>,
    /// The directory of the file that was last chosen.
    browsed_directory: Option<PathBuf>,
    has_work: bool,
    needs_repaint: bool,
    /// How long the screen has been transient without a break.
    transient_duration: Duration,
}

impl App {
    /// Starts in `Stage::Welcome`, and applies `first_transition`.
    pub fn new(workspace: Workspace, first_transition: Transition) -> App {
        let mut app = App {
            stage: Stage::Welcome,
            screen: Box::new(WelcomeScreen::default()),
            dialog: None,
            suspended_screen: None,
            workspace,
            system_requests: Vec::new(),
            imported_paths: Vec::new(),
            browsed_directory: None,
            has_work: false,
            needs_repaint: true,
            transient_duration: Duration::ZERO,
        };
        app.apply_window_settings();
        app.request_transition(first_transition);
        app
    }

    pub fn get_stage(&self) -> Stage {
        self.stage
    }

    pub fn get_screen(&self) -> &dyn Screen {
        &*self.screen
    }

    pub fn get_workspace(&self) -> &Workspace {
        &self.workspace
    }

    pub fn get_workspace_mut(&mut self) -> &mut Workspace {
        &mut self.workspace
    }

    pub fn get_imported_paths(&self) -> &[PathBuf] {
        &self.imported_paths
    }

    pub fn get_window_title(&self) -> String {
        let screen = self.screen.get_title();
        match self.workspace.get_maze_name() {
            Some(name) => message!("window-title-with-maze", screen, maze = titles::format_maze_name(name)),
            None => message!("window-title-without-maze", screen),
        }
    }

    pub fn is_finished(&self) -> bool {
        self.stage == Stage::Close && !self.screen.is_transient()
    }

    /// Whether a background job will change the window without any input.
    pub fn is_waiting(&self) -> bool {
        self.screen.is_transient() || self.dialog.as_ref().is_some_and(|dialog| dialog.is_busy())
    }

    /// Whether [`App::update_state`] should be called again without waiting.
    pub fn has_work(&self) -> bool {
        self.has_work
    }

    /// Each request is answered through [`App::handle_system_reply`], if at all.
    pub fn take_system_requests(&mut self) -> Vec<SystemRequest> {
        mem::take(&mut self.system_requests)
    }

    /// Whether the window must be repainted. Returning true clears the request.
    pub fn take_repaint_request(&mut self) -> bool {
        self.needs_repaint |= self.workspace.notifications.take_change_flag();
        let is_briefly_transient = self.screen.is_transient() && self.transient_duration < TRANSIENT_PAINT_DELAY;
        if is_briefly_transient && self.workspace.get_maze().is_some() {
            return false;
        }
        mem::take(&mut self.needs_repaint)
    }

    /// Advances time by `elapsed`, and does one slice of any unfinished work.
    pub fn update_state(&mut self, elapsed: Duration) {
        self.workspace.notifications.advance_time(elapsed);
        self.update_saves(elapsed);
        self.workspace.poll_preferences(elapsed);
        self.update_dialog(elapsed);
        self.update_screen(elapsed);
        if self.screen.is_transient() {
            self.transient_duration += elapsed;
        } else {
            self.transient_duration = Duration::ZERO;
        }
        if let Some(input) = self.workspace.pending_maze.dequeue_input() {
            self.dispatch_input(input);
        }
    }

    /// Blocks until every edit is saved or has failed to save. Call it before anything that stops the updates.
    pub fn finish_autosaves(&mut self) {
        self.workspace.documents.flush_autosaves();
        while self.workspace.is_autosaving() {
            self.update_saves(Duration::ZERO);
            thread::sleep(JOB_POLL_INTERVAL);
        }
    }

    fn update_saves(&mut self, elapsed: Duration) {
        let had_unsaved_edits = self.workspace.has_unsaved_edits();
        self.system_requests.extend(self.workspace.poll_saves(elapsed));
        self.needs_repaint |= self.workspace.has_unsaved_edits() != had_unsaved_edits;
        self.needs_repaint |= self.workspace.saves.get_slow_save_percent().is_some();
    }

    fn update_dialog(&mut self, elapsed: Duration) {
        let dialog = self.dialog.as_mut();
        let Some(result) = dialog.and_then(|dialog| dialog.update_state(elapsed, &mut self.workspace)) else {
            return;
        };
        self.needs_repaint = true;
        if let Err(error) = self.apply_dialog_result(result) {
            self.workspace.notifications.show_error(&error);
        }
    }

    /// Makes the language and the layout those of the settings.
    fn apply_window_settings(&mut self) {
        self.workspace.settings.language.set_as_current();
        self.workspace.update_layout(self.workspace.get_window_size());
    }

    fn update_screen(&mut self, elapsed: Duration) {
        // A dialog stops the screen's clock.
        let screen_elapsed = if self.dialog.is_some() { Duration::ZERO } else { elapsed };
        self.has_work = false;
        let transition = match self.screen.update_state(screen_elapsed, &mut self.workspace) {
            Ok(UpdateResult::Idle) => return,
            Ok(UpdateResult::Changed) => {
                self.needs_repaint = true;
                return;
            }
            Ok(UpdateResult::Busy) => {
                self.needs_repaint = true;
                self.has_work = true;
                return;
            }
            Ok(UpdateResult::Transition(transition)) => transition,
            Ok(UpdateResult::Prompt(dialog)) => {
                self.dialog = Some(dialog);
                Transition::AbandonImport
            }
            // The next update would fail in the same way, so the screen is left.
            Err(error) => {
                self.workspace.notifications.show_error(&error);
                Transition::AbandonImport
            }
        };
        if let Err(error) = self.apply_transition(transition) {
            self.workspace.notifications.show_error(&error);
        }
    }

    fn get_key_context(&self) -> KeyContext {
        match &self.dialog {
            Some(dialog) => dialog.get_key_context(),
            None => self.screen.get_key_context(),
        }
    }

    fn get_projections(&self) -> Vec<Projection> {
        self.screen.get_projections(&self.workspace)
    }

    /// Pans to the cursor or, if there is none and the user has not zoomed, to the entrance.
    fn keep_focus_in_view(&mut self) {
        let projections = self.get_projections();
        let entrance = self
            .workspace
            .get_maze()
            .map(|maze| maze.get_size().get_position(maze.entrance));
        let viewport = &mut self.workspace.viewport;
        let focus = if viewport.camera.zoom.is_none() {
            viewport.cursor.or(entrance)
        } else {
            viewport.cursor
        };
        if let Some(position) = focus
            && let Some(projection) = projections.first()
        {
            viewport.camera.follow_position(projection, position);
        }
    }
}
