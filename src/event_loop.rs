//! The program's entry point, and the loop that connects the app to a window and a clock.

use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use crate::app::InputController;
use crate::cli::{self, WindowLaunch};
use crate::draw::Canvas;
use crate::export::atomic;
use crate::init::{self, SystemServices, Window};
use crate::locale::message;
use crate::ui::input::{InputEvent, SystemRequest};
use crate::workspace::PreferenceStore;

const FRAME_INTERVAL: Duration = Duration::from_millis(15);
/// The time for work between two polls of the input.
const WORK_BUDGET: Duration = Duration::from_millis(3);
/// A window that was covered is redrawn only when it is presented again.
const REFRESH_INTERVAL: Duration = Duration::from_millis(500);
/// The mouse can only be polled, so polling is fast while it is in the window or the frame has recently changed.
const FAST_POLL_INTERVAL: Duration = Duration::from_millis(3);
const FAST_POLL_DURATION: Duration = Duration::from_secs(1);

/// Set by the signal handler.
static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Runs the subcommand in the process's arguments or, if there is none, the window.
pub fn run_program() -> ExitCode {
    init::prepare_process();
    match cli::run_command(run_window) {
        Ok(exit_code) => exit_code,
        Err(error) => {
            let exit_code = cli::report_error(&error);
            init::show_error(&format!("{error:#}"));
            exit_code
        }
    }
}

fn run_window(launch: &WindowLaunch) -> Result<()> {
    let preferences = PreferenceStore::open_default();
    let window = match init::open_window(launch.get_window_size(), preferences.get_stored().get_window_size()) {
        Ok(window) => window,
        Err(error) => return launch.run_without_window(&error),
    };
    let controller = launch.create_controller(window.size, preferences)?;
    atomic::install_interrupt_handler(Some(|| IS_INTERRUPTED.store(true, Ordering::Relaxed)));
    let mut event_loop = EventLoop::new(controller, window)?;
    let result = event_loop.run_until_finished();
    if result.is_err() {
        event_loop.controller.get_app_mut().finish_autosaves();
    }
    result?;
    let workspace = event_loop.controller.get_app().get_workspace();
    ensure!(
        !workspace.has_unsaved_edits(),
        message!("window-exit-with-unsaved-edits")
    );
    Ok(())
}

struct EventLoop {
    controller: InputController,
    window: Window,
    services: SystemServices,
    canvas: Canvas<u32>,
    title: String,
    last_update_time: Instant,
    last_paint_time: Instant,
    last_present_time: Instant,
}

impl EventLoop {
    fn new(controller: InputController, window: Window) -> Result<EventLoop> {
        let now = Instant::now();
        Ok(EventLoop {
            controller,
            window,
            services: SystemServices::default(),
            canvas: Canvas::new((0, 0))?,
            title: String::new(),
            last_update_time: now,
            last_paint_time: now,
            last_present_time: now,
        })
    }

    fn run_until_finished(&mut self) -> Result<()> {
        while !self.controller.get_app().is_finished() {
            self.run_iteration()?;
        }
        Ok(())
    }

    fn run_iteration(&mut self) -> Result<()> {
        let start_time = Instant::now();
        self.handle_events();
        self.update_app(start_time);
        self.serve_requests();

        let has_painted = self.paint_if_needed()?;
        if has_painted || self.last_present_time.elapsed() >= REFRESH_INTERVAL {
            self.last_present_time = Instant::now();
            self.window.present_frame(&self.canvas.pixels, &self.title)?;
        } else {
            let sleep_duration = self.get_sleep_duration();
            self.window.sleep_and_poll(sleep_duration);
        }
        Ok(())
    }

    fn handle_events(&mut self) {
        for event in self.window.take_events() {
            self.controller.handle_event(event);
        }
        if IS_INTERRUPTED.swap(false, Ordering::Relaxed) {
            self.controller.get_app_mut().get_workspace_mut().saves.interrupt_jobs();
            self.controller.handle_event(InputEvent::Close);
        }
    }

    fn serve_requests(&mut self) {
        let app = self.controller.get_app_mut();
        for request in app.take_system_requests() {
            // The file dialog blocks this thread for as long as it is open.
            let is_blocking = matches!(request, SystemRequest::ChoosePath(_));
            if is_blocking {
                app.finish_autosaves();
            }
            if let Some(reply) = self.services.handle_request(request, &self.window) {
                app.handle_system_reply(reply);
            }
            if is_blocking {
                self.last_update_time = Instant::now();
            }
        }
    }

    /// Advances the app's clock to `start_time`, and lets it work until the budget is spent.
    fn update_app(&mut self, start_time: Instant) {
        self.controller.advance_time(start_time - self.last_update_time);
        self.last_update_time = start_time;
        let app = self.controller.get_app_mut();
        while app.has_work() && start_time.elapsed() < WORK_BUDGET {
            app.update_state(Duration::ZERO);
        }
    }

    /// Paints after a resize, or if the app has changed and a frame is due. Returns whether it painted.
    fn paint_if_needed(&mut self) -> Result<bool> {
        let canvas_size = (self.canvas.bounds.width, self.canvas.bounds.height);
        let is_frame_due = self.last_present_time.elapsed() >= FRAME_INTERVAL;
        let theme = self.controller.get_app().get_workspace().settings.theme;
        if canvas_size != self.window.size {
            self.canvas = Canvas::new_for_window(self.window.size, theme)?;
        } else if !is_frame_due || !self.controller.get_app_mut().take_repaint_request() {
            return Ok(false);
        }
        self.canvas.set_theme(theme);
        self.controller.paint_frame(&mut self.canvas);
        self.title = self.controller.get_app().get_window_title();
        self.last_paint_time = Instant::now();
        Ok(true)
    }

    fn get_sleep_duration(&mut self) -> Duration {
        let app = self.controller.get_app();
        let has_recently_painted = self.last_paint_time.elapsed() < FAST_POLL_DURATION;
        if app.has_work() {
            Duration::ZERO
        } else if self.window.has_pointer() || has_recently_painted || app.is_waiting() {
            FAST_POLL_INTERVAL
        } else {
            FRAME_INTERVAL
        }
    }
}
