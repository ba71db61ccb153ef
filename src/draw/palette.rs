//! The indexed palette. Drawing code uses only indices, and a theme assigns an RGB value to each.
//!
//! The palette has these sections, in order: named colors, wall shades, chart series, terrain tints, and two ramps.

/// An index into the palette.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct PaletteColor(pub u8);

/// One value for each theme.
pub struct PerTheme<T> {
    pub dark: T,
    pub print: T,
}

/// Defines a `PaletteColor` constant for each name, numbered from 0, and `NAMED_COLORS` in the same order.
macro_rules! define_named_colors {
    ($($(#[$documentation:meta])* $name:ident { dark: $dark:literal, print: $print:literal })*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum NamedColorIndex {
            $($name),*
        }

        impl PaletteColor {
            $(
                $(#[$documentation])*
                pub const $name: PaletteColor = PaletteColor(NamedColorIndex::$name as u8);
            )*
        }

        /// The `0xRRGGBB` values of the named colors, by palette index.
        pub const NAMED_COLORS: &[PerTheme<u32>] = &[$(PerTheme { dark: $dark, print: $print }),*];
    };
}

define_named_colors! {
    BACKGROUND { dark: 0x14181f, print: 0xffffff }
    /// The background of a toolbar or a dialog.
    BAR { dark: 0x1f2532, print: 0xeef1f5 }
    /// Separator lines and borders.
    SEPARATOR { dark: 0x343d4f, print: 0xd0d6df }
    TEXT { dark: 0xeef1f5, print: 0x1b1f27 }
    /// Secondary text.
    DIM { dark: 0xa3adbd, print: 0x4d5562 }
    ACCENT { dark: 0xffb53d, print: 0x954d00 }
    WALL { dark: 0x2f3748, print: 0x1b1f27 }
    FLOOR { dark: 0xeef1f5, print: 0xffffff }
    REACHED { dark: 0x9fc7ec, print: 0xbcd9f2 }
    /// The line from a cell to its parent.
    LINK { dark: 0x3578c4, print: 0x5590c4 }
    /// A cell of the tree that grows from the exit.
    FROM_EXIT { dark: 0xc79bd6, print: 0xc79bd6 }
    /// A dead end that was filled in.
    FILLED { dark: 0xaaa39b, print: 0xaaa39b }
    FRONTIER { dark: 0xe07b00, print: 0xe08a00 }
    PATH { dark: 0xcf2438, print: 0xb3202c }
    ENTRANCE { dark: 0x087a52, print: 0x00694a }
    EXIT { dark: 0x7b35b8, print: 0x5b2a86 }
    PLAYER { dark: 0x0b4f9e, print: 0x0b4f9e }
    FOG { dark: 0x596377, print: 0xdde2e9 }
    /// The current branch of a depth-first search.
    BRANCH { dark: 0x0b3a75, print: 0x0b3a75 }
    /// The digits of a cell's terrain cost.
    COST { dark: 0x5a3708, print: 0x6b4510 }
    /// Floor that costs less than 1.
    CHEAP_FLOOR { dark: 0xc4ebc9, print: 0xcdeed1 }
    /// An invalid move.
    ERROR { dark: 0xd1002a, print: 0xd1002a }
    /// The lines between cells in the editor.
    GRID { dark: 0xb4bcca, print: 0xc3cad5 }
    /// Text on a cell, whose background is light in both themes.
    CELL_TEXT { dark: 0x1b1f27, print: 0x1b1f27 }
    CELL_DIM { dark: 0x4d5562, print: 0x565e6b }

    // The window's controls.
    PANEL { dark: 0x1a1f29, print: 0xf7f9fb }
    /// The background of a text field.
    FIELD { dark: 0x0d1016, print: 0xffffff }
    BUTTON { dark: 0x2d3546, print: 0xdde2ea }
    HOVER { dark: 0x394359, print: 0xcdd5e1 }
    PRESSED { dark: 0x4a5875, print: 0xa9b6c9 }
    DISABLED { dark: 0x687389, print: 0x939cab }
    PRIMARY { dark: 0x2a68c8, print: 0x1f5fc4 }
    PRIMARY_HOVER { dark: 0x2459ad, print: 0x184c9e }
    /// A button that is the current choice, or an option that is on.
    SELECTED { dark: 0x445882, print: 0x445882 }
    /// Text on the last three.
    PRIMARY_TEXT { dark: 0xffffff, print: 0xffffff }
    PRIMARY_DIM { dark: 0xe4edfb, print: 0xe4edfb }
    /// The filled part of a progress bar, and the border of whatever has the keyboard focus.
    PROGRESS { dark: 0x5aa5f5, print: 0x1f5fc4 }
    /// The background of a highlighted line of pseudo-code.
    CODE_HIGHLIGHT { dark: 0x39331c, print: 0xfdf0cf }
    SUCCESS_TEXT { dark: 0x4fdca0, print: 0x00694a }
    ERROR_TEXT { dark: 0xff8f87, print: 0xb3202c }
}

/// From floor to wall, in quarters.
pub const WALL_SHADE_COUNT: u8 = 5;
pub const SERIES_COUNT: u8 = 7;
/// The number of terrain tints for floor. As many follow for reached cells.
pub const TERRAIN_TINT_COUNT: u8 = 4;
/// Costs 2 and 3 share the first tint, 4 and 5 the second, and so on.
const MIN_TINTED_COST: u8 = 2;
const COSTS_PER_TINT: u8 = 2;

const WALL_SHADES_START: u8 = NAMED_COLORS.len() as u8;
const SERIES_START: u8 = WALL_SHADES_START + WALL_SHADE_COUNT;
const FLOOR_TINTS_START: u8 = SERIES_START + SERIES_COUNT;
const REACHED_TINTS_START: u8 = FLOOR_TINTS_START + TERRAIN_TINT_COUNT;
const RAMPS_START: u8 = REACHED_TINTS_START + TERRAIN_TINT_COUNT;

impl PaletteColor {
    /// The number of colors in a ramp.
    pub const RAMP_STEP_COUNT: u8 = 32;
    /// The first color of the ramp for the order in which cells were expanded.
    pub const EXPANSION_RAMP: PaletteColor = PaletteColor(RAMPS_START);
    /// The first color of the ramp for depth.
    pub const HEAT_RAMP: PaletteColor = PaletteColor(RAMPS_START + PaletteColor::RAMP_STEP_COUNT);
    /// The number of colors in the palette.
    pub const COUNT: u8 = PaletteColor::HEAT_RAMP.0 + PaletteColor::RAMP_STEP_COUNT;

    /// A blend of floor and wall. `quarters` is from 0, all floor, to 4, all wall.
    pub fn from_wall_shade(quarters: u8) -> PaletteColor {
        PaletteColor(WALL_SHADES_START + quarters)
    }

    /// The tint of a cell whose `cost` exceeds 1. A higher cost differs more in lightness from the untinted color.
    pub fn from_terrain_cost(cost: u8, is_reached: bool) -> PaletteColor {
        let tint = (cost.saturating_sub(MIN_TINTED_COST) / COSTS_PER_TINT).min(TERRAIN_TINT_COUNT - 1);
        PaletteColor(FLOOR_TINTS_START + TERRAIN_TINT_COUNT * u8::from(is_reached) + tint)
    }

    /// The color of a data series in a chart. Colors repeat when there are more series than colors.
    pub fn from_series_index(series_index: usize) -> PaletteColor {
        PaletteColor(SERIES_START + series_index as u8 % SERIES_COUNT)
    }

    #[inline]
    pub fn get_index(self) -> usize {
        usize::from(self.0)
    }

    pub(super) fn is_in_ramp(self) -> bool {
        self.0 >= RAMPS_START
    }

    /// The color at index `step` of the ramp that starts with this color.
    #[inline]
    pub(super) fn get_ramp_step(self, step: u8) -> PaletteColor {
        PaletteColor(self.0 + step)
    }
}
