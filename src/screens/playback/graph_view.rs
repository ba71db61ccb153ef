//! The graph view of a search: the tree, with its own zoom, beside a small copy of the maze.

use super::run_panel;
use crate::draw::{PaletteColor, Point, Rect, TreeGraph};
use crate::locale::message;
use crate::runner::Run;
use crate::screens::screen::Gesture;
use crate::ui::command::{Command, ViewportCommand};
use crate::ui::{Button, Panel, RowAlignment, Ui, WindowLayout};
use crate::workspace::{Viewport, ZoomDirection};

const ZOOM_FACTOR: f64 = 1.5;
/// At this zoom, the labels of the widest tree fit.
const MAX_ZOOM: f64 = 40.0;
const PAN_STEPS_PER_HEIGHT: i32 = 6;
const GRAPH_WIDTH_PERCENT: i32 = 68;
/// The lines below the maze, for the solver's name and its last step.
const CAPTION_LINE_COUNT: usize = 6;

pub struct GraphView {
    graph: TreeGraph,
    /// The size of the whole graph, divided by that of its area.
    zoom: f64,
    /// The part of the whole graph that is hidden at the left and at the top, as fractions of its size.
    hidden_width: f64,
    hidden_height: f64,
}

/// The parts of the window in the graph view.
pub struct GraphAreas {
    pub maze: Rect,
    caption: Rect,
    /// The row for the zoom buttons.
    header: Rect,
    graph: Rect,
}

impl GraphAreas {
    pub fn new(layout: &WindowLayout) -> GraphAreas {
        let area = layout.get_area_above_timeline(layout.body);
        let (left_area, right_area) = area.split_right(area.width * GRAPH_WIDTH_PERCENT / 100);
        let (left_area, _) = left_area.split_right(layout.margin);
        let caption_height = CAPTION_LINE_COUNT as i32 * layout.text_style.get_line_height();
        let (maze, caption) = left_area.split_bottom(caption_height);
        let header = right_area.take_top(layout.get_button_height() * 3 / 4);
        GraphAreas {
            maze,
            caption: caption.skip_top(layout.margin / 2),
            header,
            graph: right_area.skip_top(header.height + layout.margin / 2),
        }
    }
}

impl GraphView {
    pub fn new(graph: TreeGraph) -> GraphView {
        GraphView {
            graph,
            zoom: 1.0,
            hidden_width: 0.0,
            hidden_height: 0.0,
        }
    }

    /// Returns false if `gesture` is not over the graph.
    pub fn handle_gesture(&mut self, gesture: Gesture, layout: &WindowLayout) -> bool {
        let area = GraphAreas::new(layout).graph;
        match gesture {
            Gesture::Zoom { direction, anchor } if area.contains(anchor) => self.zoom_around(direction, anchor, area),
            Gesture::Pan { origin, offset } if area.contains(origin) => self.pan_by(offset, area),
            _ => return false,
        }
        true
    }

    /// Zooms or pans. Returns false if `command` does neither, or moves the cursor in the maze.
    pub fn handle_command(&mut self, command: Command, viewport: &Viewport) -> bool {
        let area = GraphAreas::new(&viewport.layout).graph;
        // The root is at the top, so the zoom stays there until the user pans down.
        let (center_x, center_y) = area.get_center();
        let anchor = (center_x, if self.hidden_height > 0.0 { center_y } else { area.y });
        match command {
            Command::Viewport(ViewportCommand::ZoomIn) => self.zoom_around(ZoomDirection::In, anchor, area),
            Command::Viewport(ViewportCommand::ZoomOut) => self.zoom_around(ZoomDirection::Out, anchor, area),
            Command::Viewport(ViewportCommand::ZoomToFit) if self.is_zoomed() => self.set_zoom(1.0, anchor, area),
            Command::Move(direction) if self.is_zoomed() && viewport.cursor.is_none() => {
                let (row_offset, column_offset) = direction.get_delta();
                let distance = area.height / PAN_STEPS_PER_HEIGHT;
                self.pan_by((-column_offset * distance, -row_offset * distance), area);
            }
            _ => return false,
        }
        true
    }

    fn is_zoomed(&self) -> bool {
        self.zoom > 1.0
    }

    /// Moves the graph by `offset` pixels, but leaves no gap at its edges.
    fn pan_by(&mut self, offset: Point, area: Rect) {
        let (x_offset, y_offset) = offset;
        let max_hidden_fraction = 1.0 - 1.0 / self.zoom;
        let hidden_width = self.hidden_width - f64::from(x_offset) / (self.zoom * f64::from(area.width.max(1)));
        let hidden_height = self.hidden_height - f64::from(y_offset) / (self.zoom * f64::from(area.height.max(1)));
        self.hidden_width = hidden_width.clamp(0.0, max_hidden_fraction);
        self.hidden_height = hidden_height.clamp(0.0, max_hidden_fraction);
    }

    fn zoom_around(&mut self, direction: ZoomDirection, anchor: Point, area: Rect) {
        let zoom = match direction {
            ZoomDirection::In => self.zoom * ZOOM_FACTOR,
            ZoomDirection::Out => self.zoom / ZOOM_FACTOR,
        };
        self.set_zoom(zoom.clamp(1.0, MAX_ZOOM), anchor, area);
    }

    /// The point of the graph at the pixel `anchor` stays there.
    fn set_zoom(&mut self, zoom: f64, anchor: Point, area: Rect) {
        let (x, y) = anchor;
        let growth = zoom / self.zoom - 1.0;
        let get_offset = |distance: i32| (-growth * f64::from(distance)) as i32;
        self.zoom = zoom;
        self.pan_by((get_offset(x - area.x), get_offset(y - area.y)), area);
    }

    /// The rectangle of the whole graph, of which `area` shows a part.
    fn get_plot_rect(&self, area: Rect) -> Rect {
        let width = self.zoom * f64::from(area.width);
        let height = self.zoom * f64::from(area.height);
        let left = area.x - (self.hidden_width * width) as i32;
        let top = area.y - (self.hidden_height * height) as i32;
        Rect::new(left, top, width as i32, height as i32)
    }

    pub fn paint_view(&self, ui: &mut Ui, run: &Run, title: &str, highlighted_cell: Option<usize>) {
        let layout = ui.layout;
        let areas = GraphAreas::new(&layout);
        let style = layout.get_small_text_style().with_color(PaletteColor::TEXT);
        let plot = self
            .graph
            .create_plot(&run.state, self.get_plot_rect(areas.graph), style);
        plot.paint_plot(ui.surface, areas.graph, highlighted_cell);

        let mut header = areas.header;
        if layout.is_lecture {
            header.width -= layout.get_button_height();
        }
        let buttons = vec![
            Button::new_icon(ViewportCommand::ZoomOut, "-", message!("window-button-zoom-out"))
                .with_enabled(self.is_zoomed()),
            Button::new_icon(ViewportCommand::ZoomIn, "+", message!("window-button-zoom-in")),
        ];
        let caption_area = ui.paint_button_row(header, RowAlignment::Right, buttons);
        ui.surface
            .draw_label(caption_area, style.with_dim_color(), &plot.get_caption());

        let mut panel = Panel::new(ui, areas.caption);
        panel.add_title(title, "");
        panel.add_paragraph(PaletteColor::ACCENT, &run_panel::describe_status(run));
    }
}
