//! The build script, which keeps the program small: it compresses a font, and omits the unwind tables on Linux.

use std::path::Path;
use std::{env, fs, io};

const COMPRESSION_LEVEL: u8 = 9;

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=src/build");
    write_compressed_font()?;
    if get_build_variable("PROFILE") == "release" && get_build_variable("CARGO_CFG_TARGET_OS") == "linux" {
        discard_unwind_tables();
    }
    Ok(())
}

fn get_build_variable(name: &str) -> String {
    env::var(name).unwrap_or_else(|error| panic!("Cargo did not set {name}: {error}"))
}

/// Writes the file that `draw::font::outline` embeds.
fn write_compressed_font() -> io::Result<()> {
    let compressed_font = miniz_oxide::deflate::compress_to_vec(dejavu::sans::regular(), COMPRESSION_LEVEL);
    let output_directory = get_build_variable("OUT_DIR");
    fs::write(Path::new(&output_directory).join("DejaVuSans.deflate"), compressed_font)
}

/// A release build aborts on a panic, so it never unwinds. With link-time optimization, rustc emits the tables even
/// under `-C force-unwind-tables=no`, so the linker has to drop them.
fn discard_unwind_tables() {
    let linker_script = Path::new(&get_build_variable("CARGO_MANIFEST_DIR")).join("src/build/discard_unwind_tables.ld");
    println!("cargo::rustc-link-arg-bins=-Wl,--no-eh-frame-hdr");
    println!("cargo::rustc-link-arg-bins=-T{}", linker_script.display());
}
