//! A seeded random number generator whose output never changes, because maze codes depend on it.
//! `rand` guarantees only the raw Xoshiro stream, so every range is derived from that here.

use rand::rngs::{SysRng, Xoshiro256PlusPlus};
use rand::{Rng as _, SeedableRng as _, TryRng as _};

/// Random seeds stay below this, so that they are short enough to copy from a report.
const SEED_LIMIT: u64 = 1_000_000;

/// The source of every random choice in a maze.
#[derive(Clone, Debug)]
pub struct Rng(Xoshiro256PlusPlus);

impl Default for Rng {
    fn default() -> Rng {
        Rng::new(0)
    }
}

impl Rng {
    pub fn new(seed: u64) -> Rng {
        Rng(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A short seed from the operating system's random source.
    pub fn generate_seed() -> u64 {
        SysRng.try_next_u64().expect("the system has a random source") % SEED_LIMIT
    }

    /// A short seed from this stream.
    pub fn next_seed(&mut self) -> u64 {
        self.next_bits() % SEED_LIMIT
    }

    pub fn next_bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A uniform number in `0..bound`: the high half of a 128-bit product, which needs no division.
    pub fn next_below(&mut self, bound: usize) -> usize {
        ((u128::from(self.next_bits()) * bound as u128) >> u64::BITS) as usize
    }

    /// Returns the highest bit of the next number.
    pub fn flip_coin(&mut self) -> bool {
        self.next_bits() > u64::MAX / 2
    }
}
