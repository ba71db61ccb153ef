//! Converts colors from `0xRRGGBB` to the bytes that file formats store.

pub fn split_rgb(color: u32) -> [u8; 3] {
    let [_, red, green, blue] = color.to_be_bytes();
    [red, green, blue]
}

/// Three bytes for each color, as in a PNG or GIF palette.
pub fn encode_palette(colors: &[u32]) -> Vec<u8> {
    colors.iter().copied().flat_map(split_rgb).collect()
}
