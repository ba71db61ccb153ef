//! Shows the current notification, or the progress of a slow save, wherever it covers no control.
//!
//! Clicks pass through it, except on its one button. Constants are at the base text size.

use crate::draw::{PaletteColor, Rect};
use crate::locale::message;
use crate::ui::command::{Command, WindowCommand};
use crate::ui::{Button, Ui, iter_active_controls};
use crate::workspace::{NotificationKind, Workspace};

const PADDING: i32 = 6;
const TEXT_INDENT: i32 = 14;
/// The distance between the vertical positions that are tried.
const SEARCH_STEP: i32 = 3;

struct Toast {
    text: String,
    border_color: PaletteColor,
    button: Option<Button>,
}

impl Toast {
    fn from_workspace(workspace: &Workspace) -> Option<Toast> {
        let Some(notification) = workspace.notifications.get_current() else {
            let percent = workspace.saves.get_slow_save_percent()?;
            return Some(Toast {
                text: message!("window-save-progress", percent),
                border_color: PaletteColor::PROGRESS,
                button: Some(Button::new(Command::Back, message!("window-button-cancel"))),
            });
        };
        let mut toast = Toast {
            text: notification.text.clone(),
            border_color: PaletteColor::PROGRESS,
            button: None,
        };
        match notification.kind {
            NotificationKind::Info => {}
            NotificationKind::Error => toast.border_color = PaletteColor::ERROR_TEXT,
            NotificationKind::SavedFile(_) => {
                toast.border_color = PaletteColor::SUCCESS_TEXT;
                toast.button = Some(Button::new(
                    WindowCommand::ShowSavedFile,
                    message!("window-button-show"),
                ));
            }
        }
        Some(toast)
    }

    fn measure_button_width(&self, ui: &Ui) -> i32 {
        self.button.as_ref().map_or(0, |button| ui.measure_button_width(button))
    }

    /// The width of everything but the text.
    fn measure_frame_width(&self, ui: &Ui) -> i32 {
        2 * ui.layout.scale_length(TEXT_INDENT) + self.measure_button_width(ui)
    }

    /// Finds the lowest rectangle, centered in `area`, that holds `lines` and overlaps none of `obstacles`.
    fn find_free_rect(&self, ui: &Ui, lines: &[String], area: Rect, obstacles: &[Rect]) -> Option<Rect> {
        let style = ui.layout.text_style;
        let text_width = lines.iter().map(|line| style.measure_width(line)).max()?;
        let height = lines.len() as i32 * style.get_line_height() + 2 * ui.layout.scale_length(PADDING);
        let mut rect = Rect::from_center(area.get_center(), (text_width + self.measure_frame_width(ui), height));
        rect.y = area.get_bottom() - height;
        while obstacles.iter().any(|obstacle| obstacle.has_overlap(rect)) && rect.y >= area.y {
            rect.y -= ui.layout.scale_length(SEARCH_STEP);
        }
        (rect.y >= area.y).then_some(rect)
    }

    /// Returns the lines and their rectangle. The text is cut to one line if it fits nowhere otherwise.
    fn find_placement(&self, ui: &Ui) -> Option<(Vec<String>, Rect)> {
        let layout = ui.layout;
        let controls = ui.get_controls();
        // At first it avoids a dialog's frame and what lies beneath, and then only what can be clicked.
        let all_rects = controls.iter().filter(|control| control.rect != layout.bounds);
        let all_rects: Vec<Rect> = all_rects.map(|control| control.rect).collect();
        let active_rects: Vec<Rect> = iter_active_controls(controls).map(|control| control.rect).collect();

        let content_area = layout.get_content_area().expand_by(layout.margin / 2);
        let window_area = layout.bounds.shrink_horizontally(layout.margin);
        let attempts = [
            (content_area, &all_rects),
            (window_area, &all_rects),
            (window_area, &active_rects),
        ];
        for (area, obstacles) in attempts {
            let max_text_width = area.width - self.measure_frame_width(ui);
            let lines = layout.text_style.wrap_lines(&self.text, max_text_width);
            if let Some(rect) = self.find_free_rect(ui, &lines, area, obstacles) {
                return Some((lines, rect));
            }
        }
        let max_text_width = window_area.width / 2 - self.measure_frame_width(ui);
        let lines = vec![layout.text_style.truncate_end(&self.text, max_text_width)];
        let rect = self.find_free_rect(ui, &lines, window_area, &active_rects)?;
        Some((lines, rect))
    }
}

pub fn paint_notification(ui: &mut Ui, workspace: &Workspace) {
    let Some(toast) = Toast::from_workspace(workspace) else {
        return;
    };
    let Some((lines, rect)) = toast.find_placement(ui) else {
        return;
    };
    let layout = ui.layout;
    let style = layout.text_style;
    let padding = layout.scale_length(PADDING);
    ui.paint_bordered_box(rect, PaletteColor::BAR, toast.border_color);
    let mut line_rect = rect
        .skip_left(layout.scale_length(TEXT_INDENT))
        .skip_top(padding)
        .take_top(style.get_line_height());
    for line in &lines {
        ui.surface.draw_label(line_rect, style, line);
        line_rect.y += line_rect.height;
    }
    if let Some(button) = &toast.button {
        let (_, column) = rect.shrink_by(padding / 2).split_right(toast.measure_button_width(ui));
        let size = (column.width, style.get_line_height() + padding);
        ui.paint_button(Rect::from_center(column.get_center(), size), button);
    }
}
