//! The app without a window, driven by keys and clicks.

use std::any::Any;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use pixelmaze::internal::app::script::Script;
use pixelmaze::internal::app::{App, InputController};
use pixelmaze::internal::draw::{Canvas, PaletteColor, Point, Rect, Surface, TextStyle, Typeface};
use pixelmaze::internal::import::ImportedMaze;
use pixelmaze::internal::screens::Screen;
use pixelmaze::internal::ui::command::Command;
use pixelmaze::internal::ui::input::{InputEvent, MouseButton, SystemReply};
use pixelmaze::internal::ui::{Control, iter_active_controls};
use pixelmaze::internal::workspace::{PreferenceStore, SaveQueue, Settings, Transition, Workspace};
use pixelmaze::maze::{Maze, Position};
use pixelmaze::maze_creat::Recipe;
use tempfile::TempDir;

use crate::oracle::ReferenceMaze;
use crate::support::read_maze_bytes;

pub const WINDOW_WIDTH: i32 = 1120;
pub const WINDOW_HEIGHT: i32 = 680;
pub const OUTSIDE_WINDOW: Point = (-1, -1);
/// The pixels left of the side panel, below the top bar and above the timeline.
const MAZE_COLUMNS: Range<i32> = 0..740;
const MAZE_ROWS: Range<i32> = 40..600;

pub struct Session {
    pub controller: InputController,
    /// The output directory.
    pub output_directory: TempDir,
}

#[derive(Debug, PartialEq)]
pub struct Label {
    pub rect: Rect,
    pub text: String,
    /// Whether it was painted inside a maze, a graph or a text field, which may cut it off.
    pub is_clipped: bool,
}

/// A surface that records the text of a frame.
#[derive(Default)]
struct LabelRecorder {
    labels: Vec<Label>,
    /// If this rectangle is filled, the labels that were painted before it are discarded.
    dialog_frame: Option<Rect>,
    has_clip: bool,
}

impl Surface for LabelRecorder {
    fn get_typeface(&self) -> Typeface {
        Typeface::Smoothed
    }

    fn fill_rounded_rect(&mut self, rect: Rect, _: i32, _: PaletteColor) {
        if self.dialog_frame == Some(rect) {
            self.labels.clear();
        }
    }

    fn fill_rect(&mut self, _: Rect, _: PaletteColor) {}
    fn fill_cell_row(&mut self, _: Range<i32>, _: &[i32], _: &[PaletteColor]) {}
    fn draw_line(&mut self, _: Point, _: Point, _: i32, _: PaletteColor) {}

    fn set_clip(&mut self, clip: Option<Rect>) {
        self.has_clip = clip.is_some();
    }

    fn draw_text(&mut self, anchor: Point, style: TextStyle, text: &str) {
        if text.is_empty() {
            return;
        }
        let (anchor_x, top) = anchor;
        let width = style.measure_width(text);
        let left = anchor_x - width * style.align as i32 / 2;
        let rect = Rect::new(left, top, width, style.get_glyph_height());
        self.labels.push(Label {
            rect,
            text: text.into(),
            is_clipped: self.has_clip,
        });
    }
}

impl Session {
    /// Shows the maze of `maze_code`, or the welcome screen if `maze_code` is empty.
    pub fn new(maze_code: &str) -> Session {
        if maze_code.is_empty() {
            return Session::start_app(Recipe::new(1), None, Transition::ShowMaze);
        }
        Session::start_app(maze_code.parse().expect(maze_code), None, Transition::Generate)
    }

    pub fn from_maze(maze: Maze) -> Session {
        Session::start_app(Recipe::new(1), Some(maze), Transition::ShowMaze)
    }

    pub fn from_text(maze_text: &str) -> Session {
        Session::from_maze(read_maze_bytes(maze_text, "").unwrap().maze)
    }

    /// Shows the welcome screen, with the settings file in `directory`.
    pub fn with_preferences(directory: &Path) -> Session {
        let store = PreferenceStore::open_directory(directory);
        let mut settings = Settings::new(store.get_stored().apply_to_recipe(Recipe::new(1)));
        store.get_stored().apply_to_settings(&mut settings);
        Session::start_with_settings(settings, store, None, Transition::ShowMaze)
    }

    fn start_app(recipe: Recipe, maze: Option<Maze>, first_transition: Transition) -> Session {
        Session::start_with_settings(
            Settings::new(recipe),
            PreferenceStore::default(),
            maze,
            first_transition,
        )
    }

    fn start_with_settings(
        settings: Settings,
        store: PreferenceStore,
        maze: Option<Maze>,
        first_transition: Transition,
    ) -> Session {
        let output_directory = TempDir::new().unwrap();
        let saves = SaveQueue::new(vec![output_directory.path().into()]).with_autosave();
        let mut workspace = Workspace::new(settings, saves, (WINDOW_WIDTH, WINDOW_HEIGHT)).with_preferences(store);
        if let Some(maze) = maze {
            workspace.add_document(ImportedMaze {
                maze,
                import_summary: String::new(),
            });
        }
        let mut session = Session {
            controller: InputController::new(App::new(workspace, first_transition)),
            output_directory,
        };
        session.wait_until_idle();
        session
    }

    /// Replays a script, and waits for the work that it starts.
    pub fn run_script(&mut self, script: &str) -> &mut Session {
        let script: Script = script.parse().unwrap();
        script.replay_steps(&mut self.controller, &mut |_| Ok(())).unwrap();
        self
    }

    pub fn wait_until_idle(&mut self) -> &mut Session {
        self.run_script("")
    }

    /// Sends `events` without waiting for the work that they start.
    pub fn send_events(&mut self, events: impl IntoIterator<Item = InputEvent>) -> &mut Session {
        for event in events {
            self.controller.handle_event(event);
        }
        self
    }

    /// Sends `reply` without waiting for the work that it starts.
    pub fn send_reply(&mut self, reply: SystemReply) -> &mut Session {
        self.get_app_mut().handle_system_reply(Ok(reply));
        self
    }

    pub fn move_mouse(&mut self, pixel: Point, button: Option<MouseButton>) -> &mut Session {
        let (x, y) = pixel;
        self.send_events([InputEvent::Mouse(x, y, button)])
    }

    pub fn click_pixel(&mut self, pixel: Point) -> &mut Session {
        self.move_mouse(pixel, Some(MouseButton::Left));
        self.move_mouse(pixel, None).wait_until_idle()
    }

    pub fn click_cell(&mut self, row: usize, column: usize) -> &mut Session {
        self.click_pixel(self.get_cell_center(row, column))
    }

    #[track_caller]
    pub fn click_control(&mut self, command: impl Into<Command>) -> &mut Session {
        let rect = self.locate_control(command);
        self.click_pixel(rect.get_center())
    }

    #[track_caller]
    pub fn click_label(&mut self, text: &str) -> &mut Session {
        let rect = self.locate_label(text);
        self.click_pixel(rect.get_center())
    }

    /// The rectangle of the topmost control with `command`.
    #[track_caller]
    pub fn locate_control(&mut self, command: impl Into<Command>) -> Rect {
        let command = command.into();
        self.controller.paint_frame(&mut LabelRecorder::default());
        let control = self
            .controller
            .get_controls()
            .iter()
            .rfind(|control| control.command == command);
        control.unwrap_or_else(|| panic!("no control for {command:?}")).rect
    }

    /// The rectangle of the topmost label that is exactly `text`.
    #[track_caller]
    pub fn locate_label(&mut self, text: &str) -> Rect {
        let label = self.list_labels().into_iter().rfind(|label| label.text == text);
        label.unwrap_or_else(|| panic!("{text} is not shown")).rect
    }

    pub fn get_app(&self) -> &App {
        self.controller.get_app()
    }

    pub fn get_app_mut(&mut self) -> &mut App {
        self.controller.get_app_mut()
    }

    pub fn get_workspace(&self) -> &Workspace {
        self.get_app().get_workspace()
    }

    pub fn get_workspace_mut(&mut self) -> &mut Workspace {
        self.get_app_mut().get_workspace_mut()
    }

    pub fn set_output_directories(&mut self, directories: Vec<PathBuf>) {
        self.get_workspace_mut().saves.set_directories(directories);
    }

    pub fn get_output_path(&self, file_name: &str) -> PathBuf {
        self.output_directory.path().join(file_name)
    }

    pub fn downcast_screen<S: Screen>(&self) -> Option<&S> {
        let screen: &dyn Any = self.get_app().get_screen();
        screen.downcast_ref()
    }

    #[track_caller]
    pub fn get_screen<S: Screen>(&self) -> &S {
        self.downcast_screen()
            .unwrap_or_else(|| panic!("another screen is shown: {}", self.get_screen_title()))
    }

    pub fn get_screen_title(&self) -> String {
        self.get_app().get_screen().get_title()
    }

    pub fn get_window_title(&self) -> String {
        self.get_app().get_window_title()
    }

    pub fn is_finished(&self) -> bool {
        self.get_app().is_finished()
    }

    pub fn take_repaint_request(&mut self) -> bool {
        self.get_app_mut().take_repaint_request()
    }

    pub fn get_maze(&self) -> &Arc<Maze> {
        self.get_workspace().get_maze().unwrap()
    }

    pub fn copy_maze(&self) -> ReferenceMaze {
        ReferenceMaze::from_maze(self.get_maze())
    }

    pub fn get_maze_name(&self) -> String {
        self.get_maze().name.to_string()
    }

    /// Empty if there is no notification.
    pub fn get_notification(&self) -> &str {
        let notification = self.get_workspace().notifications.get_current();
        notification.map_or("", |notification| &notification.text)
    }

    #[track_caller]
    pub fn assert_notification_contains(&self, expected: &str) {
        let actual = self.get_notification();
        assert!(actual.contains(expected), "expected {expected:?} in {actual:?}");
    }

    /// The palette index of every pixel, row by row.
    pub fn render_frame(&mut self) -> Vec<u8> {
        let bounds = self.get_workspace().viewport.layout.bounds;
        let mut canvas = Canvas::<u8>::new((bounds.width, bounds.height)).unwrap();
        self.controller.paint_frame(&mut canvas);
        canvas.pixels.to_vec()
    }

    /// The RGB value of every pixel, row by row.
    pub fn render_rgb_frame(&mut self) -> Vec<u32> {
        let workspace = self.get_workspace();
        let mut canvas = Canvas::new_for_window(workspace.get_window_size(), workspace.settings.theme).unwrap();
        self.controller.paint_frame(&mut canvas);
        canvas.pixels.to_vec()
    }

    /// The controls that a click can reach.
    pub fn list_active_controls(&mut self) -> Vec<Control> {
        self.controller.paint_frame(&mut LabelRecorder::default());
        iter_active_controls(self.controller.get_controls()).cloned().collect()
    }

    pub fn list_labels(&mut self) -> Vec<Label> {
        let mut recorder = LabelRecorder::default();
        self.controller.paint_frame(&mut recorder);
        recorder.labels
    }

    /// The labels of the open dialog. There must be no notification.
    pub fn list_dialog_labels(&mut self) -> Vec<Label> {
        let mut recorder = LabelRecorder {
            dialog_frame: Some(self.locate_control(Command::NoOp)),
            ..LabelRecorder::default()
        };
        self.controller.paint_frame(&mut recorder);
        recorder.labels
    }

    /// All labels in the order of painting, each followed by `|`.
    pub fn render_text(&mut self) -> String {
        self.list_labels().into_iter().map(|label| label.text + "|").collect()
    }

    #[track_caller]
    pub fn assert_text_contains(&mut self, expected: &str) {
        let actual = self.render_text();
        assert!(actual.contains(expected), "expected {expected:?} in {actual:?}");
    }

    /// The pixels of the maze area that have `color`.
    pub fn find_pixels(&mut self, color: PaletteColor) -> Vec<Point> {
        let frame = self.render_frame();
        let mut pixels = Vec::new();
        for y in MAZE_ROWS {
            for x in MAZE_COLUMNS {
                if frame[(y * WINDOW_WIDTH + x) as usize] == color.0 {
                    pixels.push((x, y));
                }
            }
        }
        pixels
    }

    pub fn get_cell_center(&self, row: usize, column: usize) -> Point {
        let projection = self.get_app().get_screen().get_projections(self.get_workspace())[0];
        projection.get_cell_rect(Position::new(row, column)).get_center()
    }
}
