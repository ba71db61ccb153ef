//! The reading that the import preview shows, and the settings for the next one.

use super::edits::{self, Corner, PicturePoint};
use crate::import::{Draft, DraftSettings, PixelRect};
use crate::maze::{Direction, MAX_SIDE, Position, Size, Unit};
use crate::ui::command::PreviewTool;

pub struct PreviewState {
    pub draft: Draft,
    /// What the next reading keeps. The crop and the size of a draft that fits nothing are detected again.
    pub settings: DraftSettings,
    /// The unit of the size that the controls show.
    pub unit: Unit,
    pub tool: PreviewTool,
    /// The cell to which the keyboard applies the tool.
    pub cursor: Option<Position>,
    /// Whether the user has placed an end, which a new reading of the same size then keeps.
    has_custom_ends: bool,
}

impl PreviewState {
    pub fn new(draft: Draft) -> PreviewState {
        let mut settings = DraftSettings::default();
        if draft.has_lattice {
            settings = draft.get_settings();
        }
        let tool = match draft.ends {
            _ if draft.warning.is_some() => PreviewTool::FlipCell,
            [None, _] => PreviewTool::Entrance,
            [_, None] => PreviewTool::Exit,
            _ => PreviewTool::FlipCell,
        };
        PreviewState {
            settings,
            unit: if draft.has_thin_walls { Unit::Room } else { Unit::Cell },
            tool,
            cursor: None,
            has_custom_ends: false,
            draft,
        }
    }

    /// Shows `draft`, which was read with the current settings.
    pub fn replace_draft(&mut self, mut draft: Draft) {
        if draft.grid.size != self.draft.grid.size {
            self.cursor = None;
            self.has_custom_ends = false;
        }
        if self.has_custom_ends {
            for (end_index, end) in self.draft.ends.into_iter().enumerate() {
                if let Some(cell) = end {
                    edits::place_end(&mut draft, end_index, cell);
                }
            }
        }
        if draft.picture.get_size() != self.draft.picture.get_size() {
            self.settings.crop = Some(draft.crop);
        }
        // A crop that is too small for the size reduces it.
        if let Some(grid_size) = &mut self.settings.grid_size {
            *grid_size = draft.grid.size;
        }
        if draft.grid.size.width.is_multiple_of(2) || draft.grid.size.height.is_multiple_of(2) {
            self.unit = Unit::Cell;
        }
        self.draft = draft;
    }

    pub fn get_crop(&self) -> PixelRect {
        self.settings.crop.unwrap_or(self.draft.crop)
    }

    pub fn get_grid_size(&self) -> Size {
        self.settings.grid_size.unwrap_or(self.draft.grid.size)
    }

    /// The corner that the tool moves.
    pub fn get_active_corner(&self) -> Option<Corner> {
        match self.tool {
            PreviewTool::TopLeft => Some(Corner::TOP_LEFT),
            PreviewTool::BottomRight => Some(Corner::BOTTOM_RIGHT),
            PreviewTool::FlipCell | PreviewTool::Entrance | PreviewTool::Exit | PreviewTool::WallColor => None,
        }
    }

    pub fn move_corner(&mut self, corner: Corner, point: PicturePoint) {
        let mut crop = self.get_crop();
        corner.move_to(&mut crop, point, PixelRect::from_size(self.draft.picture.get_size()));
        self.settings.crop = Some(crop);
    }

    /// Changes the size by whole units.
    pub fn add_to_size(&mut self, column_count: isize, row_count: isize) {
        let Size { width, height } = self.unit.convert_size(self.get_grid_size());
        self.set_size(Size::new(
            width.saturating_add_signed(column_count),
            height.saturating_add_signed(row_count),
        ));
    }

    /// Rooms have odd sizes in cells, so an even size is rounded.
    pub fn set_unit(&mut self, unit: Unit) {
        let cell_size = self.get_grid_size();
        self.unit = unit;
        let size = unit.convert_size(cell_size);
        if unit.to_cell_size(size) != cell_size {
            self.set_size(size);
        }
    }

    /// `size` is in the current unit. It is ignored if a cell would have no pixel.
    fn set_size(&mut self, size: Size) {
        let cell_size = self.unit.to_cell_size(Size::new(size.width.max(1), size.height.max(1)));
        let crop = self.get_crop();
        let pixels = crop.get_size();
        if cell_size.width <= pixels.width.min(MAX_SIDE) && cell_size.height <= pixels.height.min(MAX_SIDE) {
            self.settings.grid_size = Some(cell_size);
            self.settings.crop = Some(crop);
        }
    }

    /// Moves the active corner by a pixel, or else the cursor by a cell.
    pub fn move_selection(&mut self, direction: Direction) {
        if let Some(corner) = self.get_active_corner() {
            let [x, y] = corner.get_point(self.get_crop());
            let moved = Position::new(y as usize + 1, x as usize + 1).get_neighbor(direction);
            return self.move_corner(corner, [moved.column as f64 - 1.0, moved.row as f64 - 1.0]);
        }
        let cell = self
            .cursor
            .map_or(Position::default(), |cursor| cursor.get_neighbor(direction));
        if self.draft.grid.size.contains(cell) {
            self.cursor = Some(cell);
        }
    }

    pub fn apply_tool(&mut self, point: PicturePoint) {
        let cell = edits::find_cell(&self.draft, point);
        match (self.tool, cell) {
            (PreviewTool::TopLeft, _) => self.move_corner(Corner::TOP_LEFT, point),
            (PreviewTool::BottomRight, _) => self.move_corner(Corner::BOTTOM_RIGHT, point),
            (PreviewTool::WallColor, _) => {
                self.settings.wall_color = Some(self.draft.picture.get_nearest_pixel(point[0], point[1]))
            }
            (_, None) => {}
            (PreviewTool::FlipCell, Some(cell)) => edits::flip_cell(&mut self.draft, cell),
            (PreviewTool::Entrance, Some(cell)) => {
                self.place_end(0, cell);
                if self.draft.ends[1].is_none() {
                    self.tool = PreviewTool::Exit;
                }
            }
            (PreviewTool::Exit, Some(cell)) => self.place_end(1, cell),
        }
    }

    fn place_end(&mut self, end_index: usize, cell: Position) {
        edits::place_end(&mut self.draft, end_index, cell);
        self.has_custom_ends = true;
    }
}
