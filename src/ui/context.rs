//! The state of painting one frame.

use super::bindings::KeyContext;
use super::command::Command;
use super::control::{Control, find_control};
use super::layout::WindowLayout;
use crate::draw::{Point, Rect, Surface};

#[derive(Clone, Copy, Debug, Default)]
pub struct MouseState {
    pub pixel: Option<Point>,
    pub is_pressed: bool,
}

pub struct Ui<'a> {
    pub surface: &'a mut dyn Surface,
    pub layout: WindowLayout,
    /// Selects the keys that buttons and tooltips show.
    key_context: KeyContext,
    mouse: MouseState,
    /// Whether a dialog covers the layer that is being painted.
    is_covered: bool,
    is_dimmed: bool,
    controls: Vec<Control>,
}

impl<'a> Ui<'a> {
    pub fn new(
        surface: &'a mut dyn Surface,
        layout: WindowLayout,
        key_context: KeyContext,
        mouse: MouseState,
    ) -> Ui<'a> {
        Ui {
            surface,
            layout,
            key_context,
            mouse,
            is_covered: false,
            is_dimmed: false,
            controls: Vec::new(),
        }
    }

    pub fn get_key_context(&self) -> KeyContext {
        self.key_context
    }

    pub fn set_key_context(&mut self, key_context: KeyContext) {
        self.key_context = key_context;
    }

    pub fn is_covered(&self) -> bool {
        self.is_covered
    }

    /// Controls of a covered layer do not react to the mouse.
    pub fn set_covered(&mut self, is_covered: bool) {
        self.is_covered = is_covered;
    }

    /// Calls `paint` with all colors faded toward the background.
    pub fn paint_dimmed(&mut self, paint: impl FnOnce(&mut Ui)) {
        let was_dimmed = self.is_dimmed;
        self.set_dimmed(true);
        paint(self);
        self.set_dimmed(was_dimmed);
    }

    fn set_dimmed(&mut self, is_dimmed: bool) {
        if self.is_dimmed != is_dimmed {
            self.is_dimmed = is_dimmed;
            self.surface.set_dimmed(is_dimmed);
        }
    }

    /// The controls so far, from the bottom layer to the top.
    pub fn get_controls(&self) -> &[Control] {
        &self.controls
    }

    pub fn into_controls(self) -> Vec<Control> {
        self.controls
    }

    /// Records a control that has no name, without painting it.
    pub fn add_control(&mut self, rect: Rect, command: impl Into<Command>) {
        self.add_named_control(rect, command, "", "");
    }

    pub fn add_named_control(&mut self, rect: Rect, command: impl Into<Command>, label: &str, tooltip: &str) {
        if rect.is_empty() {
            return;
        }
        self.controls.push(Control {
            rect,
            command: command.into(),
            label: label.to_string(),
            tooltip: tooltip.to_string(),
        });
    }

    /// Returns the rectangle of the topmost control with `command`.
    pub fn find_control_rect(&self, command: Command) -> Option<Rect> {
        let control = self.controls.iter().rfind(|control| control.command == command)?;
        Some(control.rect)
    }

    pub fn find_hovered_control(&self) -> Option<&Control> {
        find_control(&self.controls, self.get_hovered_pixel()?)
    }

    pub fn is_hovered(&self, rect: Rect) -> bool {
        self.get_hovered_pixel().is_some_and(|pixel| rect.contains(pixel))
    }

    pub fn is_pressed(&self, rect: Rect) -> bool {
        self.mouse.is_pressed && self.is_hovered(rect)
    }

    fn get_hovered_pixel(&self) -> Option<Point> {
        if self.is_covered { None } else { self.mouse.pixel }
    }
}
