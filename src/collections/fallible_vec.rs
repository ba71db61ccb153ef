//! A vector whose size depends on the maze, so that every allocation can fail with an error.

use std::collections::TryReserveError;
use std::ops::{Deref, DerefMut};
use std::sync::Mutex;
use std::time::Duration;
use std::{error, fmt, mem, thread};

use crate::locale::message;

/// Freeing more than this takes longer than a key press should wait, so it is done on another thread.
const BACKGROUND_FREE_MIN_BYTES: usize = 32 << 20;
/// Other threads cannot allocate while memory is being unmapped, so it is freed in chunks with pauses between them.
const FREE_CHUNK_BYTES: usize = 8 << 20;
const PAUSE_BETWEEN_CHUNKS: Duration = Duration::from_millis(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfMemory;

impl fmt::Display for OutOfMemory {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&message!("out-of-memory"))
    }
}

impl error::Error for OutOfMemory {}

impl From<TryReserveError> for OutOfMemory {
    fn from(_: TryReserveError) -> OutOfMemory {
        OutOfMemory
    }
}

/// The result of an operation that can fail only by running out of memory.
pub type AllocResult<T = ()> = Result<T, OutOfMemory>;

/// Allocates a vector of `capacity` and fills it with `items`, of which there must be no more than that.
pub fn try_collect_vec<T>(capacity: usize, items: impl IntoIterator<Item = T>) -> AllocResult<Vec<T>> {
    let mut vector = Vec::new();
    vector.try_reserve_exact(capacity)?;
    vector.extend(items);
    Ok(vector)
}

#[derive(Debug)]
pub struct FallibleVec<T: Send + 'static>(Vec<T>);

impl<T: Send + bytemuck::Zeroable> FallibleVec<T> {
    /// Takes constant time: the operating system supplies zeroed pages when they are first used.
    pub fn new_zeroed(length: usize) -> AllocResult<FallibleVec<T>> {
        bytemuck::allocation::try_zeroed_vec(length)
            .map(FallibleVec)
            .map_err(|()| OutOfMemory)
    }
}

impl<T: Clone + Send> FallibleVec<T> {
    pub fn try_clone(&self) -> AllocResult<FallibleVec<T>> {
        try_collect_vec(self.len(), self.iter().cloned()).map(FallibleVec)
    }

    #[inline(always)]
    pub fn push(&mut self, item: T) -> AllocResult {
        self.reserve(1)?;
        self.0.push(item);
        Ok(())
    }

    pub fn pop(&mut self) -> Option<T> {
        self.0.pop()
    }

    pub fn extend_from_slice(&mut self, items: &[T]) -> AllocResult {
        self.reserve(items.len())?;
        self.0.extend_from_slice(items);
        Ok(())
    }

    pub fn resize(&mut self, length: usize, item: T) -> AllocResult {
        self.reserve(length.saturating_sub(self.len()))?;
        self.0.resize(length, item);
        Ok(())
    }

    pub fn truncate(&mut self, length: usize) {
        self.0.truncate(length);
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn into_vec(mut self) -> Vec<T> {
        mem::take(&mut self.0)
    }

    #[inline(always)]
    fn reserve(&mut self, additional: usize) -> AllocResult {
        // `try_reserve` is not inlined, so the common case is tested here.
        if self.0.capacity() - self.0.len() < additional {
            self.0.try_reserve(additional)?;
        }
        Ok(())
    }
}

impl<T: Send> Default for FallibleVec<T> {
    fn default() -> FallibleVec<T> {
        FallibleVec(Vec::new())
    }
}

impl<T: Send> From<Vec<T>> for FallibleVec<T> {
    fn from(vector: Vec<T>) -> FallibleVec<T> {
        FallibleVec(vector)
    }
}

impl<T: Send> Deref for FallibleVec<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<T: Send> DerefMut for FallibleVec<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.0
    }
}

impl<T: Send> Drop for FallibleVec<T> {
    fn drop(&mut self) {
        if self.0.capacity() * size_of::<T>() > BACKGROUND_FREE_MIN_BYTES {
            let vector = mem::take(&mut self.0);
            // If no thread can be spawned, dropping the closure frees the vector here.
            let _ = thread::Builder::new().spawn(move || free_in_chunks(vector));
        }
    }
}

fn free_in_chunks<T>(mut vector: Vec<T>) {
    // With several threads freeing at once, their pauses would not coincide.
    static FREE_LOCK: Mutex<()> = Mutex::new(());
    let _guard = FREE_LOCK.lock();
    while vector.capacity() > 0 {
        vector.truncate(vector.capacity().saturating_sub(FREE_CHUNK_BYTES / size_of::<T>()));
        vector.shrink_to_fit();
        thread::sleep(PAUSE_BETWEEN_CHUNKS);
    }
}

#[cfg(test)]
mod tests {
    use super::{FallibleVec, OutOfMemory};

    #[test]
    fn failed_growth_is_an_error_and_keeps_the_contents() {
        let mut vector = FallibleVec::from(vec![1_u64, 2]);
        assert_eq!(vector.resize(usize::MAX, 0), Err(OutOfMemory));
        assert_eq!(*vector, [1, 2]);
    }

    #[test]
    fn impossible_zeroed_length_is_an_error() {
        assert!(FallibleVec::<u64>::new_zeroed(usize::MAX).is_err());
    }
}
