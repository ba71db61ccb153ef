//! A private X server, on which tests run the real program in a window.

use std::io::{self, BufRead as _, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use tempfile::TempDir;

const DEFAULT_SCREEN_WIDTH: i32 = 1920;
const DEFAULT_SCREEN_HEIGHT: i32 = 1200;
const COLOR_DEPTH: u32 = 24;
const WAIT_TIMEOUT: Duration = Duration::from_secs(60);
const POLL_INTERVAL: Duration = Duration::from_millis(1);

/// A child process that is killed when the guard is dropped.
pub struct ChildGuard(pub Child);

impl Drop for ChildGuard {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// An Xvfb server, and a temporary directory for its clients.
pub struct Desktop {
    _server: ChildGuard,
    /// The value of `DISPLAY`.
    display_name: String,
    /// The working and home directory of the clients. The server's framebuffer is the file `Xvfb_screen0` in it.
    pub directory: TempDir,
}

impl Desktop {
    pub fn new() -> io::Result<Desktop> {
        Desktop::with_screen(DEFAULT_SCREEN_WIDTH, DEFAULT_SCREEN_HEIGHT)
    }

    pub fn with_screen(width: i32, height: i32) -> io::Result<Desktop> {
        let directory = TempDir::new()?;
        let mut command = Command::new("Xvfb");
        command.args(["-screen", "0", &format!("{width}x{height}x{COLOR_DEPTH}")]);
        command.args(["-nolisten", "tcp", "-noreset", "-nocursor"]);
        command.arg("-fbdir").arg(directory.path());
        // The server selects a free display number, and prints it on standard output when it is ready.
        command.args(["-displayfd", "1"]);
        command.stdout(Stdio::piped()).stderr(Stdio::null());

        let mut server = ChildGuard(command.spawn()?);
        let stdout = server.0.stdout.take().expect("standard output is piped");
        let display_number = BufReader::new(stdout)
            .lines()
            .next()
            .expect("Xvfb prints a display number")?;
        Ok(Desktop {
            _server: server,
            display_name: format!(":{display_number}"),
            directory,
        })
    }

    /// A command that runs `program` as a client of this server.
    pub fn create_command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("HOME", self.directory.path());
        command.env("XDG_CONFIG_HOME", self.directory.path().join(".config"));
        command.env("LC_ALL", "C").env_remove("LANGUAGE");
        command.env("DISPLAY", &self.display_name);
        command.current_dir(self.directory.path());
        command
    }

    /// `arguments` is split at whitespace.
    pub fn create_pixelmaze_command(&self, arguments: &str) -> Command {
        let mut command = self.create_command(env!("CARGO_BIN_EXE_pixelmaze"));
        command.args(arguments.split_whitespace());
        command
    }
}

/// Calls `poll_value` until it returns `Some`. Panics with `description` after a timeout.
#[track_caller]
pub fn wait_until<T>(description: &str, mut poll_value: impl FnMut() -> Option<T>) -> T {
    let start_time = Instant::now();
    loop {
        if let Some(value) = poll_value() {
            return value;
        }
        assert!(
            start_time.elapsed() < WAIT_TIMEOUT,
            "timed out after {WAIT_TIMEOUT:?} waiting for {description}"
        );
        thread::sleep(POLL_INTERVAL);
    }
}

/// Reads a field such as `VmHWM` from `/proc/PID/status`, in KiB.
pub fn read_memory_field(process: &Child, field_name: &str) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{}/status", process.id())).ok()?;
    let after_name = status.lines().find_map(|line| line.strip_prefix(field_name))?;
    // The first word after the name is its colon.
    let value = after_name.split_whitespace().nth(1)?;
    value.parse().ok()
}
