//! Lists the key bindings of a screen in columns. Clicking a line runs its command.

use super::dialog::{Dialog, DialogResult};
use crate::draw::{MIN_TEXT_SIZE, PaletteColor, Point, Rect, TextStyle, layout_flow};
use crate::locale::message;
use crate::ui::Ui;
use crate::ui::bindings::{self, Binding, BindingGroup, KeyContext};
use crate::ui::command::{Command, DialogKind, ExportCommand, SettingsCommand};
use crate::workspace::Workspace;

const COLUMN_WIDTH_EMS: i32 = 35;
const MAX_COLUMN_COUNT: i32 = 3;
const GROUP_GAP_LINES: i32 = 1;
const FOOTER_LINES: i32 = 2;

pub struct HelpDialog {
    key_context: KeyContext,
}

struct HelpLayout {
    style: TextStyle,
    groups: Vec<PositionedGroup>,
    column_count: i32,
    lines_per_column: i32,
}

struct PositionedGroup {
    group: &'static BindingGroup,
    column: i32,
    first_line: i32,
}

impl HelpLayout {
    fn get_pixel_size(&self) -> Point {
        let em_width = self.style.get_em_width();
        let width = self.column_count * COLUMN_WIDTH_EMS * em_width;
        let height = (self.lines_per_column + FOOTER_LINES) * self.style.get_line_height() + em_width;
        (width, height)
    }
}

impl HelpDialog {
    pub fn new(key_context: KeyContext) -> HelpDialog {
        HelpDialog { key_context }
    }

    /// Includes the line of the title.
    fn count_lines(&self, group: &BindingGroup) -> i32 {
        group.iter_bindings(self.key_context).count() as i32 + 1
    }

    /// Finds the layout with the shortest columns that fits in `window_width`.
    fn find_layout(&self, style: TextStyle, window_width: i32) -> HelpLayout {
        let max_column_count = (window_width / (COLUMN_WIDTH_EMS * style.get_em_width())).clamp(1, MAX_COLUMN_COUNT);
        let line_counts = bindings::iter_groups(self.key_context).map(|group| self.count_lines(group));
        let mut layout = self.arrange_groups(style, line_counts.max().unwrap_or(0));
        while layout.column_count > max_column_count {
            layout = self.arrange_groups(style, layout.lines_per_column + 1);
        }
        layout
    }

    fn arrange_groups(&self, style: TextStyle, lines_per_column: i32) -> HelpLayout {
        // The flow is transposed: each of its rows is a column here.
        let flow = layout_flow(
            bindings::iter_groups(self.key_context),
            |group| self.count_lines(group),
            GROUP_GAP_LINES,
            lines_per_column,
        );
        let mut groups = Vec::new();
        for (group, (first_line, column)) in flow {
            groups.push(PositionedGroup {
                group,
                column,
                first_line,
            });
        }
        let column_count = groups.last().map_or(1, |last_group| last_group.column + 1);
        HelpLayout {
            style,
            groups,
            column_count,
            lines_per_column,
        }
    }

    fn paint_group(&self, ui: &mut Ui, mut line: Rect, style: TextStyle, group: &BindingGroup) {
        let (_, underline) = line.split_bottom(1);
        ui.surface.draw_label(
            line.skip_left(style.get_em_width() / 2),
            style,
            &group.title.to_string(),
        );
        ui.surface.fill_rect(underline, PaletteColor::SEPARATOR);
        let key_widths = group
            .iter_bindings(self.key_context)
            .map(|binding| style.measure_width(&binding.format_keys()));
        let key_width = key_widths.fold(0, i32::max) + 3 * style.get_em_width() / 2;
        for binding in group.iter_bindings(self.key_context) {
            line.y += line.height;
            paint_binding(ui, line, style, binding, key_width);
        }
    }
}

fn paint_binding(ui: &mut Ui, line: Rect, style: TextStyle, binding: &Binding, key_width: i32) {
    if let Some(command) = binding.get_common_command() {
        ui.add_named_control(line, command, &binding.description.to_string(), "");
        ui.paint_row_background(line, false);
    }
    let em_width = style.get_em_width();
    let keys = binding.format_keys();
    let text_area = line.skip_left(em_width / 2);
    ui.surface.draw_label(text_area, style.with_accent_color(), &keys);
    ui.surface.draw_label(
        text_area.skip_left(key_width),
        style.with_dim_color(),
        &binding.description.to_string(),
    );
}

impl Dialog for HelpDialog {
    fn get_key_context(&self) -> KeyContext {
        self.key_context
    }

    fn handle_command(&mut self, command: Command, _: &mut Workspace) -> DialogResult {
        match command {
            Command::Dialog(_) => DialogResult::KeepOpen,
            Command::Export(ExportCommand::SaveFigure)
            | Command::Settings(
                SettingsCommand::CycleTheme | SettingsCommand::DecreaseTextSize | SettingsCommand::IncreaseTextSize,
            ) => DialogResult::KeepOpenAndForward(command),
            Command::Back | Command::OpenDialog(DialogKind::Help) => DialogResult::Close,
            _ => DialogResult::CloseAndForward(command),
        }
    }

    fn paint_dialog(&self, ui: &mut Ui, _: &Workspace) {
        let bounds = ui.layout.bounds;
        let mut layout = self.find_layout(ui.layout.text_style, bounds.width);
        while layout.get_pixel_size().1 > bounds.height && layout.style.font.size > MIN_TEXT_SIZE {
            let smaller_style = layout.style.with_size(layout.style.font.size - 1);
            layout = self.find_layout(smaller_style, bounds.width);
        }
        let frame = Rect::from_center(bounds.get_center(), layout.get_pixel_size()).intersect_with(bounds);
        ui.paint_dialog_frame(frame);

        let style = layout.style;
        let em_width = style.get_em_width();
        let line_height = style.get_line_height();
        let (_, footer) = frame.split_bottom(line_height + em_width);
        let footer_text = message!("window-help-footer");
        ui.surface
            .draw_centered_text(footer, style.with_accent_color(), &footer_text);

        let column_width = COLUMN_WIDTH_EMS * em_width;
        for positioned in &layout.groups {
            let left = frame.x + positioned.column * column_width + em_width / 2;
            let top = frame.y + em_width + positioned.first_line * line_height;
            let title_line = Rect::new(left, top, column_width - em_width, line_height);
            self.paint_group(ui, title_line, style, positioned.group);
        }
    }
}
