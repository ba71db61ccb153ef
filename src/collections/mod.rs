//! Data structures for mazes of hundreds of millions of cells. A failed allocation is an error, not an abort.

mod bit_set;
mod bucket_queue;
mod fallible_vec;
mod index_stack;
mod level_queue;

pub use self::bit_set::{BitSet, LOW_BIT_OF_EACH_BYTE};
pub use self::bucket_queue::{BucketQueue, Prioritized, TieBreak};
pub use self::fallible_vec::{AllocResult, FallibleVec, OutOfMemory, try_collect_vec};
pub use self::index_stack::IndexStack;
pub use self::level_queue::{LevelEntry, LevelQueue};
