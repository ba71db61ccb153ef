//! Writes CSV that a spreadsheet opens as data, never as formulas.

use std::io::{self, Write};

use anyhow::{Error, Result};
use csv::{ByteRecord, ErrorKind, Writer, WriterBuilder};

/// A spreadsheet evaluates a field that starts with one of these, unless an apostrophe precedes it.
const FORMULA_PREFIXES: [char; 4] = ['=', '+', '-', '@'];
/// In many locales a spreadsheet splits unquoted fields at this byte, and the second part could be a formula.
const ALTERNATIVE_DELIMITER: u8 = b';';

pub struct CsvWriter<'a> {
    writer: Writer<&'a mut dyn Write>,
    /// Reused for every row.
    record: ByteRecord,
}

impl<'a> CsvWriter<'a> {
    pub fn new(output: &'a mut dyn Write) -> CsvWriter<'a> {
        // The only effect of a comment character on writing is that every field that contains it is quoted.
        let writer = WriterBuilder::new()
            .comment(Some(ALTERNATIVE_DELIMITER))
            .from_writer(output);
        CsvWriter {
            writer,
            record: ByteRecord::new(),
        }
    }

    pub fn write_row(&mut self, fields: impl IntoIterator<Item: AsRef<str>>) -> Result<()> {
        self.record.clear();
        for field in fields {
            let text = field.as_ref();
            if text.trim_start().starts_with(FORMULA_PREFIXES) {
                self.record.push_field(format!("'{text}").as_bytes());
            } else {
                self.record.push_field(text.as_bytes());
            }
        }
        self.writer.write_byte_record(&self.record).map_err(convert_error)
    }

    /// Must be called after the last row, because dropping the writer ignores write errors.
    pub fn flush_output(mut self) -> Result<()> {
        Ok(self.writer.flush()?)
    }
}

/// Keeps an I/O error an [`io::Error`] of the same kind, by which callers recognize a closed pipe or a full disk.
fn convert_error(error: csv::Error) -> Error {
    match error.kind() {
        ErrorKind::Io(cause) => io::Error::new(cause.kind(), error).into(),
        _ => error.into(),
    }
}

#[cfg(test)]
mod tests {
    use std::io;

    use super::CsvWriter;

    fn format_row(fields: &[&str]) -> String {
        let mut bytes = Vec::new();
        let mut csv = CsvWriter::new(&mut bytes);
        csv.write_row(fields).unwrap();
        csv.flush_output().unwrap();
        String::from_utf8(bytes).unwrap()
    }

    #[test]
    fn formula_gets_an_apostrophe() {
        assert_eq!(format_row(&["=1", " +1", "-1", "@a", "a-1"]), "'=1,' +1,'-1,'@a,a-1\n");
    }

    #[test]
    fn field_with_a_delimiter_or_a_quote_is_quoted() {
        assert_eq!(
            format_row(&["a,b", "a;=1", "a\"b", ""]),
            "\"a,b\",\"a;=1\",\"a\"\"b\",\n"
        );
    }

    #[test]
    fn write_error_keeps_its_io_error_kind() {
        let mut full_output: &mut [u8] = &mut [];
        let field_larger_than_buffer = "a".repeat(1 << 20);

        let error = CsvWriter::new(&mut full_output)
            .write_row([field_larger_than_buffer])
            .unwrap_err();

        assert_eq!(
            error.downcast_ref::<io::Error>().unwrap().kind(),
            io::ErrorKind::WriteZero
        );
    }
}
