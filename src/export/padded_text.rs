//! Fast concatenation of millions of short strings, such as the cells of a maze or the positions of a path.
//!
//! Copying a variable number of bytes is a call to `memcpy`, whereas copying exactly 16 is one instruction. So each
//! string is padded to 16 bytes and copied whole, and the next string overwrites the padding.

/// Enough for the longest string in any output, the cost `999999.999999,`.
const PADDED_LENGTH: usize = 16;

/// A string of fewer than [`PADDED_LENGTH`] bytes. The last byte of the padding is its length.
#[derive(Clone, Copy)]
pub struct PaddedText([u8; PADDED_LENGTH]);

impl PaddedText {
    pub fn new(text: &str) -> PaddedText {
        let mut bytes = [0; PADDED_LENGTH];
        let [content @ .., length] = &mut bytes;
        content[..text.len()].copy_from_slice(text.as_bytes());
        *length = text.len() as u8;
        PaddedText(bytes)
    }

    fn get_length(self) -> usize {
        self.0[PADDED_LENGTH - 1].into()
    }
}

/// A reusable buffer in which [`PaddedText`]s are concatenated.
pub struct ConcatBuffer {
    bytes: Vec<u8>,
}

impl ConcatBuffer {
    pub fn with_capacity(text_count: usize) -> ConcatBuffer {
        ConcatBuffer {
            bytes: vec![0; text_count * PADDED_LENGTH],
        }
    }

    /// Returns the bytes of `texts` without their padding. The number of texts must not exceed the capacity.
    pub fn concat_texts(&mut self, texts: impl Iterator<Item = PaddedText>) -> &[u8] {
        let bytes = self.bytes.as_mut_slice();
        // Unlike a `for` loop, `fold` compiles a flattened iterator to plain nested loops.
        let length = texts.fold(0, |offset, text| {
            bytes[offset..offset + PADDED_LENGTH].copy_from_slice(&text.0);
            offset + text.get_length()
        });
        &bytes[..length]
    }
}

#[cfg(test)]
mod tests {
    use super::{ConcatBuffer, PaddedText};

    #[test]
    fn concat_texts_omits_padding_and_previous_contents() {
        let mut buffer = ConcatBuffer::with_capacity(3);
        for texts in [["12345678", "abcdefgh", "ABCDEFGH"], ["█,", "", "x"]] {
            let bytes = buffer.concat_texts(texts.into_iter().map(PaddedText::new));
            assert_eq!(bytes, texts.concat().as_bytes());
        }
    }
}
