//! A sequence of keys and commands, such as `g s Enter`, that is replayed through the app without a window.

use std::str::FromStr;
use std::thread;
use std::time::Duration;

use anyhow::{Context as _, Error, Result, anyhow, ensure};

use super::controller::InputController;
use super::{App, JOB_POLL_INTERVAL};
use crate::draw::Point;
use crate::locale::message;
use crate::maze::parse_number_pair;
use crate::runner::ProgressCallback;
use crate::ui::command::Command;
use crate::ui::command_names::{PARAMETERIZED_COMMAND_NAMES, find_command_by_name};
use crate::ui::input::{InputEvent, Key, MouseButton, SystemReply, SystemRequest};

/// A larger coordinate is outside any window, and could overflow pixel arithmetic.
const MAX_CLICK_COORDINATE: usize = 100_000;

#[derive(Clone, Debug, Default)]
pub struct Script {
    steps: Vec<ScriptStep>,
}

#[derive(Clone, Debug)]
enum ScriptStep {
    Events(Vec<InputEvent>),
    Command(Command),
    /// Clicks the control with this English label.
    Click(String),
    /// The only step during which the app's clock advances.
    Wait(Duration),
}

impl FromStr for Script {
    type Err = Error;

    fn from_str(text: &str) -> Result<Script> {
        let mut steps = Vec::new();
        for word in text.split_whitespace() {
            match (parse_step(word), steps.last_mut()) {
                (Ok(step), _) => steps.push(step),
                // A label may have several words.
                (Err(_), Some(ScriptStep::Click(label))) => *label += &format!(" {word}"),
                (Err(error), _) => return Err(error),
            }
        }
        Ok(Script { steps })
    }
}

fn parse_step(word: &str) -> Result<ScriptStep> {
    match word.split_once(':') {
        Some(("wait", value)) => parse_wait(value),
        Some(("type", text)) => Ok(ScriptStep::Events(text.chars().map(InputEvent::Type).collect())),
        Some(("click", value)) => Ok(parse_click(value)),
        _ => parse_key_or_command(word),
    }
}

fn parse_wait(value: &str) -> Result<ScriptStep> {
    let milliseconds: u32 = value
        .parse()
        .with_context(|| message!("window-script-invalid-wait", value))?;
    Ok(ScriptStep::Wait(Duration::from_millis(milliseconds.into())))
}

/// `value` is a pixel or a label.
fn parse_click(value: &str) -> ScriptStep {
    let Some((x, y)) = value.split_once(',').and_then(parse_number_pair) else {
        return ScriptStep::Click(value.into());
    };
    let pixel = (x.min(MAX_CLICK_COORDINATE) as i32, y.min(MAX_CLICK_COORDINATE) as i32);
    ScriptStep::Events(create_click_events(pixel))
}

fn create_click_events(pixel: Point) -> Vec<InputEvent> {
    let (x, y) = pixel;
    vec![
        InputEvent::Mouse(x, y, Some(MouseButton::Left)),
        InputEvent::Mouse(x, y, None),
    ]
}

fn parse_key_or_command(word: &str) -> Result<ScriptStep> {
    if let Some(command) = find_command_by_name(word) {
        return Ok(ScriptStep::Command(command));
    }
    ensure!(
        !PARAMETERIZED_COMMAND_NAMES.contains(&word),
        message!("window-script-parameterized-command", name = word)
    );
    let key = word.parse()?;
    let mut events = Vec::new();
    // As on a keyboard, a character key also types its character, in the letter case of `word`.
    if let Key::Char(character) = key {
        events.push(InputEvent::Type(word.parse().unwrap_or(character)));
    }
    events.push(InputEvent::Press(key));
    Ok(ScriptStep::Events(events))
}

impl Script {
    /// Each step waits until the work of the previous one has finished.
    pub fn replay_steps(&self, controller: &mut InputController, progress: ProgressCallback) -> Result<()> {
        wait_until_idle(controller.get_app_mut(), 0.0, progress)?;
        for (index, step) in self.steps.iter().enumerate() {
            match step {
                ScriptStep::Events(events) => {
                    for &event in events {
                        controller.handle_event(event);
                    }
                }
                ScriptStep::Click(label) => {
                    for event in create_click_events(controller.locate_control(label)?) {
                        controller.handle_event(event);
                    }
                    // The pointer leaves, so that it points at nothing that appears under it.
                    controller.get_app_mut().workspace.viewport.mouse_pixel = None;
                }
                ScriptStep::Command(command) => controller.get_app_mut().submit_command(*command),
                ScriptStep::Wait(duration) => controller.advance_time(*duration),
            }
            let fraction = index as f64 / self.steps.len() as f64;
            wait_until_idle(controller.get_app_mut(), fraction, progress)?;
        }
        Ok(())
    }
}

/// Finishes all work and all saves, and meanwhile reports `fraction` to `progress`.
fn wait_until_idle(app: &mut App, fraction: f64, progress: ProgressCallback) -> Result<()> {
    loop {
        progress(fraction)?;
        app.update_state(Duration::ZERO);
        if let Some(request) = app.system_requests.pop() {
            app.handle_system_reply(refuse_request(&request));
        } else if app.has_work() {
            continue;
        } else if app.is_waiting() || app.workspace.is_saving() {
            thread::sleep(JOB_POLL_INTERVAL);
        } else {
            return Ok(());
        }
    }
}

/// A script has no access to the system's services.
fn refuse_request(request: &SystemRequest) -> Result<SystemReply> {
    match request {
        SystemRequest::ChoosePath(purpose) => Ok(SystemReply::NoFileDialog(*purpose)),
        SystemRequest::Paste
        | SystemRequest::Copy(_)
        | SystemRequest::CopyText(_)
        | SystemRequest::ShowDirectory(_) => Err(anyhow!(message!("window-script-no-system"))),
    }
}
