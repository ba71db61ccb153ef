//! A set of the numbers 0 to 63, one bit each.

use std::iter;

use std::ops::Range;

/// The lowest bit of each of a word's eight bytes. Multiplying it by a byte repeats that byte eight times.
pub const LOW_BIT_OF_EACH_BYTE: u64 = 0x0101_0101_0101_0101;

/// Iterating yields the members in ascending order, with no branch for those that are absent.
#[derive(Clone, Copy, Debug, Default)]
pub struct BitSet(pub u64);

impl BitSet {
    /// Every member is below this number.
    pub const CAPACITY: usize = u64::BITS as usize;

    /// The set of the indices at which `flags` is true.
    #[inline(always)]
    pub fn from_flags(flags: impl DoubleEndedIterator<Item = bool>) -> BitSet {
        BitSet(flags.rfold(0, |bits, flag| 2 * bits + u64::from(flag)))
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn contains(self, member: usize) -> bool {
        self.0 & 1 << member != 0
    }

    pub fn with_member(self, member: usize) -> BitSet {
        BitSet(self.0 | 1 << member)
    }

    pub fn without_member(self, member: usize) -> BitSet {
        BitSet(self.0 & !(1 << member))
    }

    /// Yields each maximal range of consecutive members.
    pub fn iter_runs(self) -> impl Iterator<Item = Range<usize>> {
        let run_starts = BitSet(self.0 & !(self.0 << 1));
        let run_ends = BitSet(self.0 & !(self.0 >> 1));
        iter::zip(run_starts, run_ends).map(|(first, last)| first..last + 1)
    }
}

impl Iterator for BitSet {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        if self.0 == 0 {
            return None;
        }
        let lowest_member = self.0.trailing_zeros() as usize;
        self.0 &= self.0 - 1;
        Some(lowest_member)
    }
}

#[cfg(test)]
mod tests {
    use super::BitSet;

    #[test]
    fn members_are_yielded_in_ascending_order() {
        assert_eq!(Vec::from_iter(BitSet(1 << 63 | 0b101)), [0, 2, 63]);
    }

    #[test]
    fn runs_cover_consecutive_members() {
        assert_eq!(
            Vec::from_iter(BitSet(0b11 << 62 | 0b1_0111).iter_runs()),
            [0..3, 4..5, 62..64]
        );
    }
}
