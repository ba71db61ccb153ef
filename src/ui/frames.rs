//! The frames of dialogs. Constants are at the base text size.

use super::command::Command;
use super::context::Ui;
use crate::draw::{PaletteColor, Point, Rect};

const MODAL_PADDING: i32 = 20;
/// The space between a modal dialog's content and its header or its footer.
const SECTION_GAP: i32 = 12;

/// The parts of a modal dialog, inside its padding.
pub struct ModalAreas {
    /// The rest of the title's row, which is as high as a button.
    pub header: Rect,
    pub content: Rect,
    /// A row for buttons.
    pub footer: Rect,
}

impl Ui<'_> {
    /// Paints the background of a dialog. A click inside `frame` does nothing, and a click outside it is `Back`.
    pub fn paint_dialog_frame(&mut self, frame: Rect) {
        self.add_control(self.layout.bounds, Command::Back);
        self.add_control(frame, Command::NoOp);
        self.paint_bordered_box(frame, PaletteColor::BAR, PaletteColor::PRESSED);
    }

    /// Paints a centered dialog with a title. `size` is at the base text size, and shrinks to fit the window.
    pub fn paint_modal_frame(&mut self, title: &str, size: Point) -> ModalAreas {
        let layout = self.layout;
        let (width, height) = size;
        let scaled_size = (layout.scale_length(width), layout.scale_length(height));
        let available_area = layout.bounds.shrink_by(layout.margin / 2);
        let frame = Rect::from_center(layout.bounds.get_center(), scaled_size).intersect_with(available_area);
        self.paint_dialog_frame(frame);

        let padding = layout.scale_length(MODAL_PADDING);
        let gap = layout.scale_length(SECTION_GAP);
        let inner_area = frame.shrink_by(gap).shrink_horizontally(padding - gap);
        let header = inner_area.take_top(layout.get_button_height());
        let (content, footer) = inner_area.skip_top(header.height + gap).split_bottom(header.height);
        self.surface.draw_label(header, layout.heading_style, title);
        ModalAreas {
            header: header.skip_left(layout.heading_style.measure_width(title) + padding),
            content: content.take_top(content.height - gap),
            footer,
        }
    }
}
