//! The start of an output, in a form that the window can show at once.

use std::io::{self, Write};

use anyhow::{Error, Result, ensure};
use csv::ReaderBuilder;
use itertools::Itertools as _;

use super::ClipboardContent;
use crate::draw::ClipboardImage;
use crate::locale::message;
use crate::report::table::TableFormat;
use crate::runner::ProgressCallback;

/// More text than the largest window shows.
const MAX_PREVIEW_BYTES: usize = 256 << 10;
const MAX_PREVIEW_LINE_COUNT: usize = 120;
/// Programs stall on a larger paste.
const MAX_CLIPBOARD_MEBIBYTES: usize = 16;

pub struct Preview {
    pub content: PreviewContent,
    /// What the content does not show, such as further pages. It may be empty.
    pub note: String,
}

pub enum PreviewContent {
    Image(ClipboardImage),
    /// Rows of fields. The first is the header.
    Table(Vec<Vec<String>>),
    /// Lines whose characters line up in columns.
    Text(Vec<String>),
}

impl Preview {
    pub(super) fn from_image(image: ClipboardImage, note: String) -> Preview {
        Preview {
            content: PreviewContent::Image(image),
            note,
        }
    }

    /// Shows the first lines that `write` writes: as a table if they are one in `table_format`, and otherwise as text.
    pub(super) fn from_text_output(
        table_format: Option<TableFormat>,
        write: impl FnOnce(&mut dyn Write) -> Result<()>,
    ) -> Result<Preview> {
        let buffer = LimitedBuffer::capture_output(MAX_PREVIEW_BYTES, write)?;
        let text = buffer.to_text();
        let lines = text.lines().take(MAX_PREVIEW_LINE_COUNT);
        let content = match table_format {
            Some(TableFormat::Csv) => PreviewContent::Table(parse_csv_rows(&lines.format("\n").to_string())),
            Some(TableFormat::Markdown) => PreviewContent::Table(parse_markdown_rows(lines)),
            Some(TableFormat::Text) | None => PreviewContent::Text(lines.map(String::from).collect()),
        };
        Ok(Preview {
            content,
            note: String::new(),
        })
    }
}

fn parse_csv_rows(text: &str) -> Vec<Vec<String>> {
    let reader = ReaderBuilder::new().has_headers(false).from_reader(text.as_bytes());
    let records = reader.into_records().map_while(Result::ok);
    records
        .map(|record| record.iter().map(String::from).collect())
        .collect()
}

/// Skips the line of alignments.
fn parse_markdown_rows<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<Vec<String>> {
    let mut rows = Vec::new();
    for (line_index, line) in lines.enumerate() {
        if line_index != 1
            && let Some(fields) = line.strip_circumfix("| ", " |")
        {
            rows.push(fields.split(" | ").map(|field| field.trim().to_string()).collect());
        }
    }
    rows
}

/// Fails if `write` writes more than a clipboard should hold.
pub(super) fn capture_clipboard_text(write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<ClipboardContent> {
    let buffer = LimitedBuffer::capture_output(MAX_CLIPBOARD_MEBIBYTES << 20, write)?;
    ensure!(
        !buffer.is_truncated,
        message!("report-too-large-to-copy", limit = MAX_CLIPBOARD_MEBIBYTES)
    );
    Ok(ClipboardContent::Text(buffer.to_text()))
}

/// Stops its writer with an error once it is full.
struct LimitedBuffer {
    bytes: Vec<u8>,
    capacity: usize,
    is_truncated: bool,
}

impl LimitedBuffer {
    fn capture_output(capacity: usize, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<LimitedBuffer> {
        let mut buffer = LimitedBuffer {
            bytes: Vec::new(),
            capacity,
            is_truncated: false,
        };
        match write(&mut buffer) {
            Err(error) if !buffer.is_truncated => Err(error),
            _ => Ok(buffer),
        }
    }

    /// Without a byte order mark.
    fn to_text(&self) -> String {
        String::from_utf8_lossy(&self.bytes).trim_prefix('\u{feff}').to_string()
    }
}

impl Write for LimitedBuffer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let accepted_count = bytes.len().min(self.capacity - self.bytes.len());
        self.is_truncated |= accepted_count < bytes.len();
        self.bytes.extend_from_slice(&bytes[..accepted_count]);
        Ok(accepted_count)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Gives a writer of text, which reports no progress itself, a measure of progress and a way to be cancelled.
pub(super) fn write_with_progress(
    output: &mut dyn Write,
    expected_line_count: usize,
    progress: ProgressCallback,
    write: impl FnOnce(&mut dyn Write) -> Result<()>,
) -> Result<()> {
    let mut writer = ProgressWriter {
        output,
        line_count: 0,
        expected_line_count: expected_line_count.max(1),
        progress,
        progress_error: None,
    };
    let result = write(&mut writer);
    writer.progress_error.map_or(result, Err)
}

struct ProgressWriter<'a, 'b> {
    output: &'a mut dyn Write,
    line_count: usize,
    expected_line_count: usize,
    progress: ProgressCallback<'b>,
    /// It is kept as it is, because callers tell a cancellation from an I/O error by its type.
    progress_error: Option<Error>,
}

impl Write for ProgressWriter<'_, '_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let fraction = self.line_count as f64 / self.expected_line_count as f64;
        if let Err(error) = (self.progress)(fraction.min(1.0)) {
            self.progress_error = Some(error);
            return Err(io::ErrorKind::Other.into());
        }
        let written_count = self.output.write(bytes)?;
        self.line_count += bytes[..written_count].iter().filter(|&&byte| byte == b'\n').count();
        Ok(written_count)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.output.flush()
    }
}

#[cfg(test)]
mod tests {
    use anyhow::ensure;

    use super::{MAX_PREVIEW_LINE_COUNT, Preview, PreviewContent, capture_clipboard_text, write_with_progress};

    fn write_endlessly(output: &mut dyn std::io::Write) -> anyhow::Result<()> {
        loop {
            output.write_all(&b"line\n".repeat(1000))?;
        }
    }

    #[test]
    fn endless_output_is_previewed_but_not_copied() {
        let PreviewContent::Text(lines) = Preview::from_text_output(None, write_endlessly).unwrap().content else {
            panic!("the preview of text is text");
        };
        assert_eq!(lines, ["line"; MAX_PREVIEW_LINE_COUNT]);
        assert!(capture_clipboard_text(write_endlessly).is_err());
    }

    #[test]
    fn error_of_the_progress_callback_ends_the_output() {
        let mut output = Vec::new();
        let mut stop_half_way = |fraction: f64| {
            ensure!(fraction < 0.5, "stopped");
            Ok(())
        };

        let error = write_with_progress(&mut output, 4000, &mut stop_half_way, write_endlessly).unwrap_err();

        assert_eq!(error.to_string(), "stopped");
        assert_eq!(output.len(), 2000 * "line\n".len());
    }
}
