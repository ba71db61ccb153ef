//! The window's latencies: frame time, input delay, startup time, and idle CPU use.

use std::fs::{self, File};
use std::io::{Read as _, Seek as _, SeekFrom};
use std::thread;
use std::time::{Duration, Instant};

use clap::ValueEnum as _;
use pixelmaze::internal::app::script::Script;
use pixelmaze::internal::app::{App, InputController};
use pixelmaze::internal::draw::{Canvas, Point, Theme, View};
use pixelmaze::internal::ui::input::{InputEvent, Key};
use pixelmaze::internal::workspace::{SaveQueue, Settings, Transition, Workspace};

use crate::desktop::{ChildGuard, Desktop, wait_until};
use crate::{measure_best_time, measure_milliseconds, print_limit_row, print_ratio_row};

const WINDOW_SIZE: Point = (1920, 1080);
/// The event loop's time for work between two polls of the input.
const WORK_BUDGET: Duration = Duration::from_millis(3);
/// Enough steps to zoom from the fitted size to the largest cells.
const ZOOM_STEP_COUNT: usize = 20;

const MAX_FRAME_MILLISECONDS: f64 = 4.0;
const MAX_STEP_BACK_MILLISECONDS: f64 = 16.0;
const MAX_INPUT_DELAY_MILLISECONDS: f64 = 50.0;
const MAX_STARTUP_MILLISECONDS: f64 = 50.0;
const MAX_IDLE_CPU_PERCENT: f64 = 2.0;

/// The app with a canvas instead of a window.
struct HeadlessWindow {
    controller: InputController,
    canvas: Canvas<u32>,
}

impl HeadlessWindow {
    fn new(maze_code: &str) -> HeadlessWindow {
        let settings = Settings::new(maze_code.parse().expect("the maze code is valid"));
        let workspace = Workspace::new(settings, SaveQueue::default(), WINDOW_SIZE);
        let canvas = Canvas::new_for_window(WINDOW_SIZE, Theme::Dark).expect("the canvas fits in memory");
        let controller = InputController::new(App::new(workspace, Transition::Generate));
        HeadlessWindow { controller, canvas }
    }

    fn run_script(&mut self, script: &str) {
        let script: Script = script.parse().expect("the script is valid");
        script
            .replay_steps(&mut self.controller, &mut |_| Ok(()))
            .expect("the script is not cancelled");
    }

    fn paint_frame(&mut self) {
        self.controller.paint_frame(&mut self.canvas);
    }

    fn is_busy(&self) -> bool {
        let app = self.controller.get_app();
        app.has_work() || app.get_screen().is_transient()
    }

    /// One iteration of the event loop: input, work until `work_budget` is spent, and a frame.
    fn run_iteration(&mut self, key: Option<Key>, work_budget: Duration) {
        let start_time = Instant::now();
        if let Some(key) = key {
            self.controller.handle_event(InputEvent::Press(key));
        }
        self.controller.advance_time(Duration::ZERO);
        let app = self.controller.get_app_mut();
        while app.has_work() && start_time.elapsed() < work_budget {
            app.update_state(Duration::ZERO);
        }
        self.paint_frame();
    }
}

/// The slowest of several measurements.
#[derive(Default)]
struct WorstCase {
    milliseconds: f64,
    description: String,
}

impl WorstCase {
    fn add_sample(&mut self, milliseconds: f64, description: &str) {
        if milliseconds > self.milliseconds {
            self.milliseconds = milliseconds;
            self.description = description.into();
        }
    }
}

/// Prints and returns the slowest frame time of every view, both wall styles, and every zoom.
fn measure_slowest_frame(maze_code: &str, script: &str) -> f64 {
    let mut window = HeadlessWindow::new(maze_code);
    let mut worst_case = WorstCase::default();
    window.run_script(script);
    for view in View::value_variants() {
        for _wall_style in 0..2 {
            window.run_script("fit walls");
            for zoom_step in 0..ZOOM_STEP_COUNT {
                let milliseconds = measure_best_time(5, |_| window.paint_frame());
                worst_case.add_sample(milliseconds, &format!("{view}, zoom {zoom_step}"));
                window.run_script("zoom-in");
            }
        }
        window.run_script("next-view");
    }
    let label = format!("{maze_code}: {}", worst_case.description);
    print_limit_row(&label, worst_case.milliseconds, "ms", Some(MAX_FRAME_MILLISECONDS));
    worst_case.milliseconds
}

pub fn benchmark_frame_time() {
    let measure_side = |side: usize| measure_slowest_frame(&format!("backtracker-{side}x{side}-7002"), "s Enter");
    let [_, time_at_1001, _, time_at_16385] = [21, 1001, 4001, 16385].map(measure_side);
    print_ratio_row("16385 / 1001", time_at_16385, time_at_1001, 2.0);
    // In the middle of a search: depth-first with its branch, and Dijkstra's with terrain and diagonals.
    measure_slowest_frame("backtracker-1001x1001-7005", "a Down Down Enter 5");
    measure_slowest_frame("scatter-1001x1001-7005-terrain40", "d / type:dijkstra Enter 5");
}

/// The slowest of a thousand steps back from the end, each with its frame.
pub fn benchmark_step_back() {
    let cases = [
        ("backtracker-16385x16385-7006", "s"),
        ("scatter-16385x16385-7006-d45-raw", "s"),
        ("eller-16385x16385-7006", "b"),
        ("scatter-4001x4001-7006-terrain30", "/ type:astar Enter"),
    ];
    for (maze_code, script) in cases {
        let mut window = HeadlessWindow::new(maze_code);
        window.run_script(&format!("{script} End"));
        let mut max_milliseconds = 0.0;
        for _ in 0..1000 {
            let milliseconds = measure_milliseconds(|| window.run_iteration(Some(Key::Char(',')), Duration::MAX));
            max_milliseconds = milliseconds.max(max_milliseconds);
        }
        let label = format!("step back, {maze_code}");
        print_limit_row(&label, max_milliseconds, "ms", Some(MAX_STEP_BACK_MILLISECONDS));
    }
}

/// Presses `key` and runs the event loop until the app is idle. Returns the time of the slowest iteration.
fn measure_slowest_iteration(window: &mut HeadlessWindow, mut key: Option<Key>) -> f64 {
    let mut max_milliseconds = 0.0;
    while key.is_some() || window.is_busy() {
        let milliseconds = measure_milliseconds(|| window.run_iteration(key.take(), WORK_BUDGET));
        max_milliseconds = milliseconds.max(max_milliseconds);
    }
    max_milliseconds
}

/// A key press waits for at most one iteration of the event loop.
pub fn benchmark_input_delay() {
    let cases = [
        ("kruskal-16385x16385-7003", "Esc"),
        (
            "backtracker-16385x16385-7003",
            "s Enter , v v Esc e Right Space Space Esc p h u g Backspace",
        ),
        ("scatter-16385x16385-7003", "x Enter Enter Esc"),
    ];
    for (maze_code, key_names) in cases {
        let mut window = HeadlessWindow::new(maze_code);
        let mut worst_case = WorstCase::default();
        worst_case.add_sample(measure_slowest_iteration(&mut window, None), "generating");
        for key_name in key_names.split(' ') {
            let key = key_name.parse().expect("the key name is valid");
            worst_case.add_sample(measure_slowest_iteration(&mut window, Some(key)), key_name);
        }
        let label = format!("{maze_code}, at {}", worst_case.description);
        print_limit_row(
            &label,
            worst_case.milliseconds,
            "ms",
            Some(MAX_INPUT_DELAY_MILLISECONDS),
        );
    }
}

pub fn benchmark_real_window() {
    let Ok(desktop) = Desktop::new() else {
        println!("not measured: this needs Xvfb");
        return;
    };
    for arguments in ["", "backtracker-16385x16385-7004"] {
        let samples = (0..5).map(|_| measure_startup(&desktop, arguments));
        let milliseconds = samples.fold(f64::INFINITY, f64::min);
        print_limit_row(
            &format!("first frame {arguments}"),
            milliseconds,
            "ms",
            Some(MAX_STARTUP_MILLISECONDS),
        );
    }
    let process = start_program(&desktop, "--seed 1");
    for (mouse_location, coordinates) in [("outside", ["1919", "1199"]), ("inside", ["960", "600"])] {
        let mut command = desktop.create_command("xdotool");
        command
            .arg("mousemove")
            .args(coordinates)
            .status()
            .expect("xdotool is installed");
        let label = format!("idle, with the mouse {mouse_location}");
        print_limit_row(
            &label,
            measure_cpu_percent(&process),
            "% of a core",
            Some(MAX_IDLE_CPU_PERCENT),
        );
    }
}

fn start_program(desktop: &Desktop, arguments: &str) -> ChildGuard {
    ChildGuard(
        desktop
            .create_pixelmaze_command(arguments)
            .spawn()
            .expect("pixelmaze starts"),
    )
}

/// The milliseconds from starting the program to its first pixels on the screen.
fn measure_startup(desktop: &Desktop, arguments: &str) -> f64 {
    let mut framebuffer =
        File::open(desktop.directory.path().join("Xvfb_screen0")).expect("Xvfb has a framebuffer file");
    wait_until("an empty screen", || {
        (!is_middle_row_painted(&mut framebuffer)).then_some(())
    });
    // The process outlives the measurement, so that ending it is not timed.
    let mut process = None;
    measure_milliseconds(|| {
        process = Some(start_program(desktop, arguments));
        wait_until("a frame", || is_middle_row_painted(&mut framebuffer).then_some(()));
    })
}

fn is_middle_row_painted(framebuffer: &mut File) -> bool {
    const BYTES_PER_PIXEL: usize = 4;
    const BYTES_PER_ROW: usize = 1920 * BYTES_PER_PIXEL;
    const ROWS_FROM_BOTTOM: i64 = 600;
    let mut row = [0; BYTES_PER_ROW];
    framebuffer
        .seek(SeekFrom::End(-ROWS_FROM_BOTTOM * BYTES_PER_ROW as i64))
        .expect("the framebuffer has a middle row");
    framebuffer.read_exact(&mut row).expect("the framebuffer is readable");
    row.chunks(BYTES_PER_PIXEL).any(|pixel| pixel[..3] != [0; 3])
}

/// NaN if the system does not report CPU time.
fn measure_cpu_percent(process: &ChildGuard) -> f64 {
    const SETTLING_TIME: Duration = Duration::from_secs(2);
    const SAMPLE_TIME: Duration = Duration::from_secs(5);
    thread::sleep(SETTLING_TIME);
    let start_nanoseconds = read_cpu_nanoseconds(process).unwrap_or(f64::NAN);
    thread::sleep(SAMPLE_TIME);
    let end_nanoseconds = read_cpu_nanoseconds(process).unwrap_or(f64::NAN);
    100.0 * (end_nanoseconds - start_nanoseconds) / SAMPLE_TIME.as_nanos() as f64
}

fn read_cpu_nanoseconds(process: &ChildGuard) -> Option<f64> {
    let statistics = fs::read_to_string(format!("/proc/{}/schedstat", process.0.id())).ok()?;
    statistics.split(' ').next()?.parse().ok()
}
