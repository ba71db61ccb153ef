//! Positions the panels and the text of a figure, and paints that text. All lengths are in pixels.
//!
//! The layout reserves space for the longest possible captions and legend. So it needs only the maze's size, no search
//! has to run first, and nothing is clipped.

use anyhow::Result;

use super::captions::{Captions, format_footer};
use super::panel_grid::{GRAPH_WIDTH, PanelGrid};
use super::specification::{Figure, Panel};
use crate::draw::{LegendEntry, Point, Projection, Rect, Surface, TextStyle, Typeface, legend, overlay};
use crate::maze::{Maze, Size};
use crate::report::image_format::{ImageFormat, ImageKind, ImageSurface};
use crate::report::paragraph::Paragraph;
use crate::runner::Run;

/// The panels of a bare figure are one cell apart, but at least this far.
const MIN_BARE_GAP: i32 = 8;

/// The text grows with the panels, so that it is about 8 points when the figure is scaled to a page.
const PAGE_WIDTH_PER_TEXT_SIZE: i32 = 54;
const MIN_TEXT_SIZE: i32 = 24;
/// These are percentages of the size of the captions.
const TITLE_SIZE_PERCENT: i32 = 130;
const LABEL_SIZE_PERCENT: i32 = 110;
const SMALL_SIZE_PERCENT: i32 = 84;
const MARGIN_PERCENT: i32 = 150;

/// No legend has more entries than this, and no entry is wider than this multiple of the text size.
const MAX_LEGEND_ENTRY_COUNT: i32 = 16;
const MAX_LEGEND_ENTRY_EMS: i32 = 14;

pub struct Page<'a> {
    figure: &'a Figure,
    panels: Vec<Panel>,
    maze_size: Size,
    grid: PanelGrid,
    text_style: TextStyle,
    captions: Captions<'a>,
    footer: String,
    width: i32,
    /// The height with the longest possible legend.
    max_height: i32,
    /// The top left corner of the first panel's maze, if its row is full.
    origin: Point,
    /// The distances between the corresponding points of neighboring panels.
    column_pitch: i32,
    row_pitch: i32,
    /// The distance from the top of a label to the top of its maze.
    label_offset: i32,
    legend_top: i32,
}

impl<'a> Page<'a> {
    /// Fails if the page exceeds a limit of `format`. Without `maze`, the page serves only for that check.
    pub fn new(figure: &'a Figure, format: ImageFormat, maze_size: Size, maze: Option<&Maze>) -> Result<Page<'a>> {
        let panels = figure.list_panels(format == ImageFormat::Gif)?;
        let grid = PanelGrid::new(figure, panels.len(), format, maze_size)?;
        let (panel_width, panel_height) = grid.panel_size;
        let gap = (grid.cell_size as i32).max(MIN_BARE_GAP);
        let width = grid.column_count * (panel_width + gap) - gap;
        let height = grid.row_count * (panel_height + gap) - gap;
        let mut page = Page {
            figure,
            maze_size,
            grid,
            text_style: select_text_style(width, height),
            captions: Captions::new(figure, &panels, maze_size, maze),
            footer: maze.map_or_default(|maze| format_footer(figure, &panels, &maze.name)),
            panels,
            width,
            max_height: height,
            origin: (0, 0),
            column_pitch: panel_width + gap,
            row_pitch: panel_height + gap,
            label_offset: 0,
            legend_top: 0,
        };
        if !figure.is_bare {
            page.reserve_text_width();
            page.reserve_text_height();
        }
        format.validate_pixel_size(page.width.into(), page.max_height.into())?;
        Ok(page)
    }

    /// Widens the columns for the rulers, and for the widest label or caption item. A maze is centered in its column.
    fn reserve_text_width(&mut self) {
        let (ruler_width, _) = self.measure_rulers();
        let (panel_width, _) = self.grid.panel_size;
        let min_text_width = MAX_LEGEND_ENTRY_EMS * self.get_text_size();
        let mut column_width = (ruler_width + panel_width).max(min_text_width / self.grid.column_count);
        for label in self.captions.list_longest_labels(&self.panels) {
            column_width = column_width.max(self.get_label_style().measure_width(&label));
        }
        for item in self.captions.list_longest_items() {
            column_width = column_width.max(self.text_style.measure_width(&item));
        }
        self.origin.0 = self.get_margin() + ruler_width + (column_width - ruler_width - panel_width) / 2;
        self.column_pitch = column_width + self.get_margin();
        self.width = self.grid.column_count * self.column_pitch + self.get_margin();

        let detailed_captions = self.captions.with_details();
        if self
            .create_caption(&detailed_captions.list_longest_items())
            .get_line_count()
            == 1
        {
            self.captions = detailed_captions;
        }
    }

    /// Stacks the title, the rows of panels, the legend and the footer. Their text wraps, so the width must be final.
    fn reserve_text_height(&mut self) {
        let mut panels_top = self.get_margin();
        let title_height = self.create_title().measure_height();
        if title_height > 0 {
            panels_top += title_height + self.get_margin();
        }

        let (_, ruler_height) = self.measure_rulers();
        self.label_offset = ruler_height;
        if self.panels.len() > 1 {
            self.label_offset += self.get_label_style().font.size + self.get_text_gap();
        }
        let (_, panel_height) = self.grid.panel_size;
        let caption_height = self
            .create_caption(&self.captions.list_longest_items())
            .measure_height();
        self.origin.1 = panels_top + self.label_offset;
        self.row_pitch = self.label_offset + panel_height + self.get_text_gap() + caption_height + self.get_margin();
        self.legend_top = panels_top + self.grid.row_count * self.row_pitch;

        let entries_per_line = (self.get_text_width() / (MAX_LEGEND_ENTRY_EMS * self.get_text_size())).max(1);
        let max_legend_line_count = 1 + (MAX_LEGEND_ENTRY_COUNT - 1) / entries_per_line;
        self.max_height = self.measure_page_height(max_legend_line_count * legend::get_line_pitch(self.text_style));
    }

    fn get_text_size(&self) -> i32 {
        self.text_style.font.size
    }

    fn scale_text_style(&self, percent: i32) -> TextStyle {
        self.text_style.with_size(self.get_text_size() * percent / 100)
    }

    fn get_label_style(&self) -> TextStyle {
        self.scale_text_style(LABEL_SIZE_PERCENT).align_center()
    }

    /// The style of the rulers and the footer.
    pub fn get_small_text_style(&self) -> TextStyle {
        self.scale_text_style(SMALL_SIZE_PERCENT)
    }

    /// The side of the badge that marks an endpoint beside tiny cells.
    pub fn get_badge_size(&self) -> i32 {
        if self.figure.is_bare {
            0
        } else {
            self.get_small_text_style().font.size
        }
    }

    /// Between a maze and its label or caption. It leaves space for a badge.
    fn get_text_gap(&self) -> i32 {
        self.get_text_size()
    }

    /// On all four sides, and between the panels.
    fn get_margin(&self) -> i32 {
        self.get_text_size() * MARGIN_PERCENT / 100
    }

    /// Returns the width of the ruler left of a maze, and the height of the ruler above it.
    fn measure_rulers(&self) -> Point {
        if !self.figure.style.view.has_rulers() {
            return (0, 0);
        }
        let panel = Rect::from_corners((0, 0), self.grid.panel_size);
        let inside = self.get_rulers().get_maze_area(panel, self.maze_size);
        (inside.x, inside.y)
    }

    pub fn get_rulers(&self) -> overlay::Rulers {
        overlay::Rulers {
            style: self.get_small_text_style(),
            badge_size: 0,
        }
    }

    fn get_text_width(&self) -> i32 {
        self.width - 2 * self.get_margin()
    }

    fn create_title(&self) -> Paragraph {
        let style = self.scale_text_style(TITLE_SIZE_PERCENT);
        Paragraph::wrap_text(&self.figure.title, style, self.get_text_width())
    }

    fn create_footer(&self) -> Paragraph {
        let style = self.get_small_text_style().with_dim_color();
        Paragraph::wrap_text(&self.footer, style, self.get_text_width())
    }

    fn create_caption(&self, items: &[String]) -> Paragraph {
        let column_width = self.column_pitch - self.get_margin();
        Paragraph::join_items(items, self.text_style.with_dim_color(), column_width)
    }

    fn get_footer_top(&self, legend_height: i32) -> i32 {
        self.legend_top + legend_height + self.get_text_size() / 4
    }

    fn measure_page_height(&self, legend_height: i32) -> i32 {
        self.get_footer_top(legend_height) + self.create_footer().measure_height() + self.get_margin()
    }

    pub fn get_figure(&self) -> &'a Figure {
        self.figure
    }

    pub fn get_panels(&self) -> &[Panel] {
        &self.panels
    }

    pub fn get_cell_size(&self) -> f64 {
        self.grid.cell_size
    }

    pub fn create_surface(&self) -> ImageSurface {
        ImageSurface {
            kind: if self.figure.is_bare {
                ImageKind::BareFigure
            } else {
                ImageKind::Figure
            },
            max_size: (self.width, self.max_height),
            theme: self.figure.theme,
        }
    }

    fn get_panel_area(&self, panel_index: usize) -> Rect {
        let column = panel_index as i32 % self.grid.column_count;
        let row = panel_index as i32 / self.grid.column_count;
        // A last row that is not full is centered.
        let empty_column_count = ((row + 1) * self.grid.column_count - self.panels.len() as i32).max(0);
        let (left, top) = self.origin;
        let (width, height) = self.grid.panel_size;
        Rect::new(
            left + column * self.column_pitch + empty_column_count * self.column_pitch / 2,
            top + row * self.row_pitch,
            width,
            height,
        )
    }

    pub fn get_maze_projection(&self, panel_index: usize) -> Projection {
        let panel_area = self.get_panel_area(panel_index);
        let (width, height) = Projection::get_pixel_size(self.maze_size, self.grid.cell_size);
        let x = panel_area.x;
        // Beside a graph, the maze may be lower than its panel.
        let y = panel_area.y + (panel_area.height - height) / 2;
        Projection {
            area: Rect::new(x, y, width, height),
            maze_size: self.maze_size,
            x,
            y,
            cell_size: self.grid.cell_size,
        }
    }

    pub fn get_graph_area(&self, panel_index: usize) -> Rect {
        let (_, graph_area) = self.get_panel_area(panel_index).split_right(GRAPH_WIDTH);
        graph_area
    }

    /// Paints the label above a panel, and the caption below it. `run` is `None` for the stage `Before`.
    pub fn paint_panel_text(&self, surface: &mut dyn Surface, panel_index: usize, maze: &Maze, run: Option<&Run>) {
        let area = self.get_panel_area(panel_index);
        let (ruler_width, _) = self.measure_rulers();
        let center_x = area.x + (area.width - ruler_width) / 2;
        if self.panels.len() > 1 {
            let label = self.captions.format_label(panel_index, self.panels[panel_index], run);
            surface.draw_text((center_x, area.y - self.label_offset), self.get_label_style(), &label);
        }
        let caption = self.create_caption(&self.captions.list_items(maze, run));
        caption.paint_centered(surface, (center_x, area.get_bottom() + self.get_text_gap()));
    }

    /// Paints the title, the legend and the footer, and returns the height of the page with that legend.
    pub fn paint_page_text(&self, surface: &mut dyn Surface, legend_entries: &[LegendEntry]) -> i32 {
        if self.figure.is_bare {
            return self.max_height;
        }
        let center_x = self.width / 2;
        self.create_title()
            .paint_centered(surface, (center_x, self.get_margin()));
        let legend_style = self.text_style.align_center();
        let legend_height = legend::measure_height(legend_entries, legend_style, self.get_text_width());
        let legend_area = Rect::new(self.get_margin(), self.legend_top, self.get_text_width(), legend_height);
        legend::paint_legend(surface, legend_area, legend_style, legend_entries);
        self.create_footer()
            .paint_centered(surface, (center_x, self.get_footer_top(legend_height)));
        self.measure_page_height(legend_height).min(self.max_height)
    }
}

/// `width` and `height` are those of the panels without any text.
fn select_text_style(width: i32, height: i32) -> TextStyle {
    // A printed page is about two thirds as wide as it is high.
    let page_width = width.max(height * 2 / 3);
    TextStyle::new(
        Typeface::Outline,
        (page_width / PAGE_WIDTH_PER_TEXT_SIZE).max(MIN_TEXT_SIZE),
    )
}
