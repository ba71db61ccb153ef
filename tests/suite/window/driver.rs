//! Controls a real pixelmaze window through X11 tools.

use std::path::PathBuf;
use std::process::Command;

use pixelmaze::internal::draw::{PaletteColor, Theme};

use crate::desktop::{ChildGuard, Desktop, wait_until};
use crate::session::Session;
use crate::support::{DecodedImage, TestShell};

/// The indices of 32-bit fields in the header of an XWD file.
const XWD_WIDTH: usize = 4;
const XWD_HEIGHT: usize = 5;
const XWD_BITS_PER_PIXEL: usize = 11;
const XWD_BYTES_PER_LINE: usize = 12;

/// Returns the standard output of `program`, or `None` if it fails.
pub fn run_tool(desktop: &Desktop, program: &str, arguments: &str) -> Option<Vec<u8>> {
    let mut command = desktop.create_command(program);
    let output = command.args(arguments.split_whitespace()).output().expect(program);
    output.status.success().then_some(output.stdout)
}

fn decode_xwd(bytes: &[u8]) -> DecodedImage {
    let read_field = |index: usize| u32::from_be_bytes(bytes[4 * index..][..4].try_into().unwrap()) as usize;
    let width = read_field(XWD_WIDTH);
    let bytes_per_line = read_field(XWD_BYTES_PER_LINE);
    let bytes_per_pixel = read_field(XWD_BITS_PER_PIXEL) / 8;
    let pixel_offset = bytes.len() - read_field(XWD_HEIGHT) * bytes_per_line;
    let mut pixels = Vec::new();
    for line in bytes[pixel_offset..].chunks(bytes_per_line) {
        for pixel in line.chunks(bytes_per_pixel).take(width) {
            pixels.push(u32::from_le_bytes([pixel[0], pixel[1], pixel[2], 0]));
        }
    }
    DecodedImage { width, pixels }
}

pub struct WindowDriver<'a> {
    desktop: &'a Desktop,
    pub process: ChildGuard,
    pub window_id: String,
}

impl<'a> WindowDriver<'a> {
    pub fn from_arguments(desktop: &'a Desktop, arguments: &str) -> WindowDriver<'a> {
        WindowDriver::from_command(desktop, &mut desktop.create_pixelmaze_command(arguments))
    }

    /// Runs pixelmaze under a resource limit, such as `-f 1`.
    pub fn with_ulimit(desktop: &'a Desktop, limit: &str, arguments: &str) -> WindowDriver<'a> {
        let script = format!("ulimit {limit} && exec \"$0\" {arguments}");
        let mut command = desktop.create_command("sh");
        command.args(["-c", &script, env!("CARGO_BIN_EXE_pixelmaze")]);
        WindowDriver::from_command(desktop, &mut command)
    }

    /// Moves the mouse to the screen's corner, starts `command`, and focuses its window.
    pub fn from_command(desktop: &'a Desktop, command: &mut Command) -> WindowDriver<'a> {
        run_tool(desktop, "xdotool", "mousemove 1919 1199");
        let process = ChildGuard(command.spawn().unwrap());
        let search_output = wait_until("the window", || {
            run_tool(desktop, "xdotool", "search --onlyvisible --name ^pixelmaze")
        });
        let window_id = String::from_utf8(search_output).unwrap().trim().into();
        let driver = WindowDriver {
            desktop,
            process,
            window_id,
        };
        driver.run_xdotool("windowfocus --sync ID");
        driver
    }

    /// `ID` in `arguments` stands for the window.
    pub fn run_xdotool(&self, arguments: &str) -> String {
        let output = run_tool(self.desktop, "xdotool", &arguments.replace("ID", &self.window_id));
        String::from_utf8(output.expect(arguments)).unwrap()
    }

    /// Waits until the title contains `expected`, and returns the whole title.
    #[track_caller]
    pub fn wait_for_title(&self, expected: &str) -> String {
        wait_until(expected, || {
            let title = self.run_xdotool("getwindowname ID");
            title.contains(expected).then(|| title.trim().into())
        })
    }

    #[track_caller]
    pub fn press_keys(&self, keys: &str, expected_title: &str) -> String {
        self.run_xdotool(&format!("key {keys}"));
        self.wait_for_title(expected_title)
    }

    pub fn grab_image(&self) -> Option<DecodedImage> {
        let bytes = run_tool(self.desktop, "xwd", &format!("-silent -nobdrs -id {}", self.window_id))?;
        Some(decode_xwd(&bytes))
    }

    #[track_caller]
    pub fn wait_for_image(&self, description: &str, is_expected: impl Fn(&DecodedImage) -> bool) -> DecodedImage {
        wait_until(description, || self.grab_image().filter(&is_expected))
    }

    /// Waits until the window has the pixels that `capture` makes with `arguments`.
    #[track_caller]
    pub fn wait_until_equal_to_capture(&self, arguments: &str) {
        let expected = TestShell::new().render_image(&format!("capture {arguments}"));
        self.wait_for_image(arguments, |image| *image == expected);
    }

    /// In the viewer, only the border of an error notification has this color.
    #[track_caller]
    pub fn wait_for_error_notification(&self) {
        let error_rgb = Theme::Dark.get_palette()[usize::from(PaletteColor::ERROR_TEXT.0)];
        self.wait_for_image("an error notification", |image| image.pixels.contains(&error_rgb));
    }

    #[track_caller]
    pub fn wait_for_saved_file(&self, name: &str) -> PathBuf {
        let path = self.desktop.directory.path().join("screenshots").join(name);
        wait_until(name, || path.exists().then_some(()));
        path
    }

    #[track_caller]
    pub fn assert_successful_exit(mut self) {
        let status = wait_until("the exit", || self.process.0.try_wait().unwrap());
        assert!(status.success());
    }

    /// Clicks the label `text` both in the window and in `mirror`, a session in the same state.
    #[track_caller]
    pub fn click_label(&self, mirror: &mut Session, text: &str) {
        let (x, y) = mirror.locate_label(text).get_center();
        let expected = mirror.click_pixel((x, y)).render_rgb_frame();
        self.run_xdotool(&format!(
            "mousemove --window ID {x} {y} sleep 0.1 mousedown 1 sleep 0.1 mouseup 1"
        ));
        // Playback depends on the clock, so only the viewer can be compared.
        if mirror.get_screen_title() == "Maze" {
            self.wait_for_image(text, |image| image.pixels == expected);
        }
    }
}
