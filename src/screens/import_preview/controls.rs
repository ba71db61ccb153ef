//! The side panel and the bottom bar of the import preview.

use crate::draw::{PaletteColor, Rect, RgbImage};
use crate::import::Draft;
use crate::locale::{MessageKey, message};
use crate::maze::{Size, Unit};
use crate::screens::bars;
use crate::ui::command::{Command, PreviewCommand, PreviewTool};
use crate::ui::{Button, Panel, Ui};

#[rustfmt::skip]
const TOOLS: [(PreviewTool, MessageKey, MessageKey); 6] = [
    (PreviewTool::FlipCell, MessageKey("preview-tool-flip"), MessageKey("preview-hint-flip")),
    (PreviewTool::Entrance, MessageKey("preview-tool-entrance"), MessageKey("preview-hint-entrance")),
    (PreviewTool::Exit, MessageKey("preview-tool-exit"), MessageKey("preview-hint-exit")),
    (PreviewTool::WallColor, MessageKey("preview-tool-wall-color"), MessageKey("preview-hint-wall-color")),
    (PreviewTool::TopLeft, MessageKey("preview-tool-top-left"), MessageKey("preview-hint-corner")),
    (PreviewTool::BottomRight, MessageKey("preview-tool-bottom-right"), MessageKey("preview-hint-corner")),
];

/// What the controls show. The size may be ahead of the draft's, while the picture is read again.
pub struct ControlState<'a> {
    pub draft: &'a Draft,
    pub grid_size: Size,
    pub unit: Unit,
    pub tool: PreviewTool,
}

pub fn paint_controls(ui: &mut Ui, state: &ControlState) {
    let mut panel = Panel::new_side_panel(ui);
    panel.add_title(&message!("preview-title"), "");
    panel.add_gap();
    add_size_fields(&mut panel, state);
    add_wall_color(&mut panel, state.draft.wall_color);
    panel.add_separator();
    let (color, status) = match state.draft.warning {
        Some(warning) => (PaletteColor::ACCENT, warning),
        None if state.draft.ends.contains(&None) => (PaletteColor::ACCENT, MessageKey("preview-warning-ends")),
        None => (PaletteColor::TEXT, MessageKey("preview-status-clear")),
    };
    panel.add_paragraph(color, &status.to_string());
    panel.add_gap();

    let mut buttons = vec![Button::new(Command::Accept, message!("preview-button-open")).with_primary_color()];
    for (tool, label, hint) in TOOLS {
        let button = Button::new(PreviewCommand::SelectTool(tool), label).with_active(tool == state.tool);
        buttons.push(if tool == PreviewTool::FlipCell {
            button.with_group_gap()
        } else {
            button
        });
        if tool == state.tool {
            panel.add_paragraph(PaletteColor::DIM, &hint.to_string());
        }
    }
    buttons.push(Button::new(Command::Back, message!("window-button-cancel")));
    bars::paint_bottom_bar(ui, buttons);
}

fn add_size_fields(panel: &mut Panel, state: &ControlState) {
    let size = state.unit.convert_size(state.grid_size);
    let column_label = message!("preview-label-columns");
    add_spinner(panel, &column_label, size.width, PreviewCommand::AddColumns);
    add_spinner(
        panel,
        &message!("preview-label-rows"),
        size.height,
        PreviewCommand::AddRows,
    );
    let create_button =
        |unit: Unit, label: String| Button::new(PreviewCommand::CountIn(unit), label).with_active(unit == state.unit);
    panel.add_buttons(vec![
        create_button(Unit::Cell, message!("preview-unit-cells")),
        create_button(Unit::Room, message!("preview-unit-rooms")),
    ]);
}

/// Paints `label` on the left half of a new row, and returns the right half.
fn add_labeled_row(panel: &mut Panel, label: &str) -> Rect {
    let row = panel.allocate_control_row();
    let (label_area, value_area) = row.split_right(row.width / 2);
    let style = panel.get_text_style().with_dim_color();
    panel.ui.surface.draw_label(label_area, style, label);
    value_area
}

fn add_spinner(panel: &mut Panel, label: &str, value: usize, create_command: fn(isize) -> PreviewCommand) {
    let area = add_labeled_row(panel, label);
    panel.ui.paint_spinner(
        area,
        label,
        &value.to_string(),
        create_command(-1).into(),
        create_command(1).into(),
    );
}

fn add_wall_color(panel: &mut Panel, [red, green, blue]: [u8; 3]) {
    let area = add_labeled_row(panel, &message!("preview-label-wall-color"));
    let rect = area.take_left(area.height);
    let rgb = u32::from_be_bytes([0, red, green, blue]);
    let swatch = RgbImage {
        size: (rect.width, rect.height),
        pixels: vec![rgb; (rect.width * rect.height).max(0) as usize],
    };
    let style = panel.get_text_style().align_center();
    panel.ui.surface.draw_image((rect.x, rect.y), &swatch);
    panel.ui.surface.draw_outline(rect, 1, PaletteColor::DIM);
    panel
        .ui
        .surface
        .draw_label(area.skip_left(rect.width), style, &format!("#{rgb:06x}"));
}
