//! Buttons, and rows of buttons that shrink to fit without losing any. Constants are at the base text size.

use itertools::Itertools as _;

use super::command::Command;
use super::context::Ui;
use crate::draw::{PaletteColor, Rect};

const PADDING: i32 = 11;
const COMPACT_PADDING: i32 = 6;
/// The space between a label and the key or arrow after it.
const SUFFIX_GAP: i32 = 8;
pub(super) const BUTTON_GAP: i32 = 5;
const GROUP_GAP: i32 = 20;
/// A label that is no wider than this is never truncated.
const MIN_LABEL_WIDTH: i32 = 40;
const MENU_ARROW: &str = "▾";

#[derive(Clone, Copy, PartialEq, Eq)]
enum ButtonKind {
    Text,
    /// A square with one symbol.
    Icon,
    /// It shows a value, and opens a menu.
    Menu,
}

#[derive(Clone)]
pub struct Button {
    command: Command,
    label: String,
    tooltip: String,
    kind: ButtonKind,
    /// The command whose key is shown after the label.
    shortcut_command: Option<Command>,
    is_primary: bool,
    is_active: bool,
    is_enabled: bool,
    is_group_start: bool,
    is_compact: bool,
    /// In pixels. A row that is too wide sets it.
    max_label_width: i32,
}

impl Button {
    pub fn new(command: impl Into<Command>, label: impl ToString) -> Button {
        let command = command.into();
        Button {
            command,
            label: label.to_string(),
            tooltip: String::new(),
            kind: ButtonKind::Text,
            shortcut_command: Some(command),
            is_primary: false,
            is_active: false,
            is_enabled: true,
            is_group_start: false,
            is_compact: false,
            max_label_width: i32::MAX,
        }
    }

    /// A button that shows only `symbol`. Its key is in its tooltip.
    pub fn new_icon(command: impl Into<Command>, symbol: &str, tooltip: String) -> Button {
        let mut button = Button::new(command, symbol).with_tooltip(tooltip).without_shortcut();
        button.kind = ButtonKind::Icon;
        button
    }

    /// A button that shows the current `value` of a menu, and opens that menu.
    pub fn new_menu(command: impl Into<Command>, value: impl ToString, tooltip: String) -> Button {
        let mut button = Button::new(command, value).with_tooltip(tooltip).without_shortcut();
        button.kind = ButtonKind::Menu;
        button
    }

    pub fn with_tooltip(mut self, tooltip: String) -> Button {
        self.tooltip = tooltip;
        self
    }

    /// Shows the key of `command` instead of the key of the button's own command.
    pub fn with_shortcut_of(mut self, command: impl Into<Command>) -> Button {
        self.shortcut_command = Some(command.into());
        self
    }

    pub fn without_shortcut(mut self) -> Button {
        self.shortcut_command = None;
        self
    }

    /// For what most users do next. A screen has at most two such buttons.
    pub fn with_primary_color(mut self) -> Button {
        self.is_primary = true;
        self
    }

    /// An active button is the selected one of several, or an option that is on.
    pub fn with_active(mut self, is_active: bool) -> Button {
        self.is_active = is_active;
        self
    }

    pub fn with_enabled(mut self, is_enabled: bool) -> Button {
        self.is_enabled = is_enabled;
        self
    }

    /// Widens the gap before the button.
    pub fn with_group_gap(mut self) -> Button {
        self.is_group_start = true;
        self
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowAlignment {
    Left,
    Center,
    Right,
    /// Like `Left`, but the last button is at the right end.
    Split,
}

impl Ui<'_> {
    /// The label and its key or arrow are centered in `rect`.
    pub fn paint_button(&mut self, rect: Rect, button: &Button) {
        if button.is_enabled {
            self.add_named_control(rect, button.command, &button.label, &button.tooltip);
        }
        self.paint_box(rect, self.get_button_color(rect, button));

        let mut label_style = self.layout.text_style;
        let mut suffix_style = self.layout.get_small_text_style();
        if !button.is_enabled {
            label_style.color = PaletteColor::DISABLED;
            suffix_style.color = PaletteColor::DISABLED;
        } else if button.is_primary || button.is_active {
            label_style.color = PaletteColor::PRIMARY_TEXT;
            suffix_style.color = PaletteColor::PRIMARY_DIM;
        }
        let content_width = self.measure_label_width(button) + self.measure_suffix_width(button);
        let content = Rect::from_center(rect.get_center(), (content_width.min(rect.width), rect.height));
        let (label_area, suffix_area) = content.split_right(self.measure_suffix_width(button));
        let suffix = self.format_suffix(button);
        self.surface.draw_label(label_area, label_style, &button.label);
        self.surface
            .draw_label(suffix_area, suffix_style.align_right(), &suffix);
    }

    fn get_button_color(&self, rect: Rect, button: &Button) -> PaletteColor {
        if !button.is_enabled {
            return PaletteColor::BUTTON;
        }
        match (button.is_primary || button.is_active, self.is_hovered(rect)) {
            (true, true) => PaletteColor::PRIMARY_HOVER,
            (true, false) if button.is_primary => PaletteColor::PRIMARY,
            (true, false) => PaletteColor::SELECTED,
            (false, true) if self.is_pressed(rect) => PaletteColor::PRESSED,
            (false, true) => PaletteColor::HOVER,
            (false, false) => PaletteColor::BUTTON,
        }
    }

    /// Paints `buttons` side by side in `area`. Returns the free part of `area`: right of a left-aligned row, and
    /// otherwise on the left.
    pub fn paint_button_row(&mut self, area: Rect, alignment: RowAlignment, mut buttons: Vec<Button>) -> Rect {
        while self.measure_row_width(&buttons) > area.width && self.shrink_row(&mut buttons) {}
        let row_width = self.measure_row_width(&buttons);
        let free_width = (area.width - row_width).max(0);
        let mut left = match alignment {
            RowAlignment::Left | RowAlignment::Split => area.x,
            RowAlignment::Center => area.x + free_width / 2,
            RowAlignment::Right => area.x + free_width,
        };
        for (index, button) in buttons.iter().enumerate() {
            if index > 0 {
                left += self.get_gap_before(button);
            }
            if alignment == RowAlignment::Split && index + 1 == buttons.len() {
                left += free_width;
            }
            let rect = Rect::new(left, area.y, self.measure_button_width(button), area.height);
            self.paint_button(rect.intersect_with(area), button);
            left = rect.get_right();
        }
        let used_width = row_width + self.layout.scale_length(SUFFIX_GAP);
        if alignment == RowAlignment::Left {
            return area.skip_left(used_width);
        }
        area.take_left(area.width - used_width)
    }

    /// Hides the keys of secondary buttons; or else reduces the padding; or else truncates the
    /// longest label. Returns false if the row cannot shrink further.
    fn shrink_row(&self, buttons: &mut [Button]) -> bool {
        let has_secondary_key = |button: &Button| !button.is_primary && button.shortcut_command.is_some();
        if buttons.iter().any(has_secondary_key) {
            for button in buttons.iter_mut().filter(|button| !button.is_primary) {
                button.shortcut_command = None;
            }
            return true;
        }
        if buttons.iter().any(|button| !button.is_compact) {
            for button in buttons {
                button.is_compact = true;
                button.shortcut_command = None;
            }
            return true;
        }
        let label_widths = buttons.iter().map(|button| self.measure_label_width(button));
        let Some(longest_index) = label_widths.position_max() else {
            return false;
        };
        let longest_width = self.measure_label_width(&buttons[longest_index]);
        buttons[longest_index].max_label_width = longest_width - self.layout.text_style.get_em_width();
        longest_width > self.layout.scale_length(MIN_LABEL_WIDTH)
    }

    fn measure_row_width(&self, buttons: &[Button]) -> i32 {
        let widths: i32 = buttons.iter().map(|button| self.measure_button_width(button)).sum();
        let gaps: i32 = buttons.iter().skip(1).map(|button| self.get_gap_before(button)).sum();
        widths + gaps
    }

    pub fn measure_button_width(&self, button: &Button) -> i32 {
        if button.kind == ButtonKind::Icon {
            return self.layout.get_button_height();
        }
        let padding = if button.is_compact { COMPACT_PADDING } else { PADDING };
        self.measure_label_width(button) + self.measure_suffix_width(button) + 2 * self.layout.scale_length(padding)
    }

    fn measure_label_width(&self, button: &Button) -> i32 {
        let full_width = self.layout.text_style.measure_width(&button.label);
        full_width.min(button.max_label_width)
    }

    /// It includes the gap after the label.
    fn measure_suffix_width(&self, button: &Button) -> i32 {
        let suffix = self.format_suffix(button);
        if suffix.is_empty() {
            return 0;
        }
        self.layout.get_small_text_style().measure_width(&suffix) + self.layout.scale_length(SUFFIX_GAP)
    }

    fn get_gap_before(&self, button: &Button) -> i32 {
        let has_group_gap = button.is_group_start && !button.is_compact;
        self.layout
            .scale_length(if has_group_gap { GROUP_GAP } else { BUTTON_GAP })
    }

    /// The arrow of a menu, or the name of the button's key.
    fn format_suffix(&self, button: &Button) -> String {
        if button.kind == ButtonKind::Menu {
            return MENU_ARROW.into();
        }
        button
            .shortcut_command
            .map_or_default(|command| self.format_shortcut(command))
    }
}
