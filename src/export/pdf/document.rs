//! The objects of a PDF file, and the numbering of them.

use miniz_oxide::DataFormat;
use miniz_oxide::deflate::core::{CompressorOxide, TDEFLFlush, compress_to_output};
use pdf_writer::{Content, Filter, Name, Pdf, Ref};

use crate::draw::shape::Polygon;

/// A fast level, on the deflate scale from 0 to 10.
const COMPRESSION_LEVEL: u8 = 2;

pub struct Document {
    pub pdf: Pdf,
    next_id: Ref,
    /// Allocating its tables for each stream would take longer than compressing the streams of a worksheet.
    compressor: Box<CompressorOxide>,
}

impl Document {
    pub fn new() -> Document {
        let mut pdf = Pdf::new();
        // pdfTeX warns when it includes a file of a later version.
        pdf.set_version(1, 4);
        let mut compressor = Box::<CompressorOxide>::default();
        compressor.set_format_and_level(DataFormat::Zlib, COMPRESSION_LEVEL);
        Document {
            compressor,
            pdf,
            next_id: Ref::new(1),
        }
    }

    pub fn allocate_id(&mut self) -> Ref {
        self.next_id.bump()
    }

    fn compress_bytes(&mut self, bytes: &[u8]) -> Vec<u8> {
        let mut compressed = Vec::new();
        compress_to_output(&mut self.compressor, bytes, TDEFLFlush::Finish, |chunk| {
            compressed.extend_from_slice(chunk);
            true
        });
        self.compressor.reset();
        compressed
    }

    /// Compresses `bytes`.
    pub fn add_stream(&mut self, bytes: &[u8]) -> Ref {
        let stream_id = self.allocate_id();
        let compressed = self.compress_bytes(bytes);
        self.pdf.stream(stream_id, &compressed).filter(Filter::FlateDecode);
        stream_id
    }

    /// The stream of a TrueType file must also state its uncompressed length.
    pub fn add_font_file(&mut self, bytes: &[u8]) -> Ref {
        let stream_id = self.allocate_id();
        let compressed = self.compress_bytes(bytes);
        let mut stream = self.pdf.stream(stream_id, &compressed);
        stream.pair(Name(b"Length1"), bytes.len() as i32);
        stream.filter(Filter::FlateDecode);
        stream_id
    }
}

/// Fills the union of `polygons` with the current color.
pub fn append_polygons(content: &mut Content, polygons: &[Polygon]) {
    for polygon in polygons {
        for (index, vertex) in polygon.iter().enumerate() {
            if index == 0 {
                content.move_to(vertex.x, vertex.y);
            } else {
                content.line_to(vertex.x, vertex.y);
            }
        }
    }
    if !polygons.is_empty() {
        content.fill_nonzero();
    }
}
