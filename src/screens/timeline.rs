//! The position and the speed of playback, and the row of controls that changes them.

use std::time::Duration;

use super::screen::CommandResult;
use crate::dialogs::menus::{self, SpeedChoice};
use crate::draw::Rect;
use crate::locale::message;
use crate::runner::LevelBounds;
use crate::ui::command::{DialogKind, PERMILLE_MAX, PlaybackCommand};
use crate::ui::{Button, RowAlignment, Ui};
use crate::workspace::Workspace;

/// The normal speed of a run in steps per second, by the greatest step count that has it. The short runs are slow
/// enough to follow step by step.
const NORMAL_SPEEDS: [(u64, f64); 5] = [(60, 4.0), (400, 8.0), (800, 32.0), (2000, 128.0), (4000, 256.0)];
/// At normal speed, any longer run takes this long.
const LONG_RUN_SECONDS: f64 = 8.0;
const MAX_SPEED_EXPONENT: i32 = 5;
/// Playback is not slowed further once it is below this speed.
const MIN_STEPS_PER_SECOND: f64 = 1.0;
/// The menu offers this many doublings and halvings of the current speed.
const MENU_EXPONENT_RANGE: i32 = 4;
/// The steps that a level command takes in a run that has no levels.
const DEFAULT_LEVEL_STEPS: u64 = 10;
/// At the base text size. The step number is hidden unless it leaves this width to the track.
const MIN_TRACK_WIDTH: i32 = 120;

#[derive(Default)]
pub struct Timeline {
    /// The step to show. A run catches up with it in slices. It may exceed `total_steps`.
    target_step: u64,
    total_steps: u64,
    is_paused: bool,
    /// Whether a command set `target_step`, and the run has not reached it yet.
    is_seeking: bool,
    /// The fraction of a step that has elapsed since the last whole step.
    partial_step: f64,
    /// The speed is the normal speed times two to this power.
    speed_exponent: i32,
}

impl Timeline {
    pub fn new(total_steps: u64) -> Timeline {
        Timeline {
            total_steps,
            ..Timeline::default()
        }
    }

    pub fn get_target_step(&self) -> u64 {
        self.target_step
    }

    pub fn get_clamped_target(&self) -> u64 {
        self.target_step.min(self.total_steps)
    }

    pub fn is_at_end(&self) -> bool {
        self.target_step >= self.total_steps
    }

    pub fn set_total_steps(&mut self, total_steps: u64) {
        self.total_steps = total_steps;
    }

    pub fn is_seeking(&self) -> bool {
        self.is_seeking
    }

    /// Holds the target until the run has caught up with it.
    pub fn begin_seek(&mut self) {
        self.is_seeking = true;
    }

    /// Records that the run has reached the target, or has ended before it, at `current_step`.
    pub fn finish_seek(&mut self, current_step: u64) {
        self.target_step = current_step;
        self.is_seeking = false;
    }

    /// In steps per second.
    fn get_speed(&self, exponent: i32) -> f64 {
        let mut speeds = NORMAL_SPEEDS.into_iter();
        let normal_speed = match speeds.find(|&(max_step_count, _)| self.total_steps <= max_step_count) {
            Some((_, speed)) => speed,
            None => self.total_steps as f64 / LONG_RUN_SECONDS,
        };
        normal_speed * 2f64.powi(exponent)
    }

    fn is_valid_exponent(&self, exponent: i32) -> bool {
        exponent <= MAX_SPEED_EXPONENT && self.get_speed(exponent + 1) >= MIN_STEPS_PER_SECOND
    }

    fn set_speed_exponent(&mut self, exponent: i32) {
        if self.is_valid_exponent(exponent) {
            self.speed_exponent = exponent;
        }
    }

    pub fn open_speed_menu(&self, workspace: &Workspace) -> CommandResult {
        let mut choices = Vec::new();
        for offset in (-MENU_EXPONENT_RANGE..=MENU_EXPONENT_RANGE).rev() {
            let exponent = self.speed_exponent + offset;
            if offset == 0 || self.is_valid_exponent(exponent) {
                let label = format_speed(self.get_speed(exponent));
                choices.push(SpeedChoice { label, exponent });
            }
        }
        let menu = menus::create_speed_menu(workspace, choices, self.speed_exponent);
        CommandResult::OpenDialog(Box::new(menu))
    }

    pub fn advance_time(&mut self, elapsed: Duration) {
        if self.is_paused {
            return;
        }
        let steps = self.partial_step + elapsed.as_secs_f64() * self.get_speed(self.speed_exponent);
        self.target_step = self.target_step.saturating_add(steps as u64);
        self.partial_step = steps.fract();
    }

    /// `current_step` is the step on screen, and `level_bounds` has its distances to the adjacent levels.
    pub fn handle_command(&mut self, command: PlaybackCommand, current_step: u64, level_bounds: Option<LevelBounds>) {
        match command {
            PlaybackCommand::TogglePause => self.toggle_pause(current_step),
            PlaybackCommand::StepBack => self.seek_to_step(current_step.saturating_sub(1)),
            PlaybackCommand::StepForward => self.seek_to_step(current_step + 1),
            // During a seek, the bounds belong to a step that is not `current_step`.
            PlaybackCommand::LevelBack | PlaybackCommand::LevelForward if self.is_seeking => {}
            PlaybackCommand::LevelBack => {
                let step_count = level_bounds.map_or(DEFAULT_LEVEL_STEPS, |bounds| bounds.steps_back);
                self.seek_to_step(current_step.saturating_sub(step_count.max(1)));
            }
            PlaybackCommand::LevelForward => {
                let step_count = level_bounds.map_or(DEFAULT_LEVEL_STEPS, |bounds| bounds.steps_forward);
                self.seek_to_step(current_step.saturating_add(step_count.max(1)));
            }
            PlaybackCommand::DecreaseSpeed => self.set_speed_exponent(self.speed_exponent - 1),
            PlaybackCommand::IncreaseSpeed => self.set_speed_exponent(self.speed_exponent + 1),
            PlaybackCommand::SetSpeedExponent(exponent) => self.set_speed_exponent(exponent),
            PlaybackCommand::SeekToStart => self.seek_to_step(0),
            // `total_steps` may be an estimate that is too low.
            PlaybackCommand::SeekToEnd | PlaybackCommand::SeekToPermille(PERMILLE_MAX..) => self.seek_to_step(u64::MAX),
            PlaybackCommand::SeekToPermille(permille) => {
                let denominator = u64::from(PERMILLE_MAX);
                self.seek_to_step((self.total_steps * u64::from(permille) + denominator / 2) / denominator);
            }
            PlaybackCommand::Scrub => {}
        }
    }

    /// At the end of the run, this plays it again from the start.
    fn toggle_pause(&mut self, current_step: u64) {
        if current_step >= self.total_steps {
            self.seek_to_step(0);
            self.is_paused = false;
        } else {
            self.target_step = current_step;
            self.is_paused = !self.is_paused;
        }
    }

    fn seek_to_step(&mut self, target_step: u64) {
        self.target_step = target_step;
        self.is_paused = true;
        self.is_seeking = true;
    }

    pub fn paint_controls(&self, ui: &mut Ui, area: Rect, current_step: u64) {
        let is_playing = !self.is_paused && current_step < self.total_steps;
        let free_area = ui.paint_button_row(area, RowAlignment::Left, create_transport_buttons(is_playing));

        let speed = format_speed(self.get_speed(self.speed_exponent));
        let speed_button = Button::new_menu(DialogKind::SpeedMenu, speed, message!("window-tooltip-speed"));
        let free_area = ui.paint_button_row(free_area, RowAlignment::Right, vec![speed_button]);

        // The width is that of the last step, so that the track keeps its length.
        let style = ui.layout.get_small_text_style();
        let last_step_label = message!("window-playback-step", step = self.total_steps);
        let label_width = style.measure_width(&last_step_label) + style.get_em_width();
        let has_label = free_area.width - label_width >= ui.layout.scale_length(MIN_TRACK_WIDTH);
        let (track, label_area) = free_area.split_right(if has_label { label_width } else { 0 });
        let label = message!("window-playback-step", step = current_step);
        ui.surface.draw_label(label_area, style.align_center(), &label);
        ui.add_control(track, PlaybackCommand::Scrub);
        ui.paint_slider(track, current_step as f64 / self.total_steps.max(1) as f64);
    }
}

fn create_transport_buttons(is_playing: bool) -> Vec<Button> {
    let pause_button = if is_playing {
        Button::new_icon(PlaybackCommand::TogglePause, "⏸", message!("window-tooltip-pause"))
    } else {
        Button::new_icon(PlaybackCommand::TogglePause, "▶", message!("window-tooltip-run"))
    };
    vec![
        Button::new_icon(PlaybackCommand::SeekToStart, "⏮", message!("window-tooltip-seek-start")),
        Button::new_icon(PlaybackCommand::StepBack, "⏴", message!("window-tooltip-step-back")),
        pause_button,
        Button::new_icon(
            PlaybackCommand::StepForward,
            "⏵",
            message!("window-tooltip-step-forward"),
        ),
        Button::new_icon(PlaybackCommand::SeekToEnd, "⏭", message!("window-tooltip-seek-end")),
    ]
}

/// Uses at most four digits, with the suffix k or M where more would be needed.
fn format_speed(steps_per_second: f64) -> String {
    let speed = match steps_per_second {
        ..1.0 => format!("{steps_per_second:.1}"),
        ..1e4 => format!("{steps_per_second:.0}"),
        ..1e7 => format!("{:.0}k", steps_per_second / 1e3),
        _ => format!("{:.0}M", steps_per_second / 1e6),
    };
    message!("window-playback-speed", speed)
}
