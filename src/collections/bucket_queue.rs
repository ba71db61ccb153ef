//! A min-priority queue that is faster than a binary heap when a new priority exceeds the last popped one by a bounded
//! amount, as in a search with bounded move costs.
//!
//! Items are stored unsorted in a ring of buckets, each for a narrow range of priorities. A bucket is sorted when it
//! becomes the current one. The few items whose priority is beyond the ring wait in a binary heap.

use std::cmp::{Ordering, Reverse};
use std::collections::{BinaryHeap, VecDeque};
use std::ops::Range;
use std::{iter, mem};

use super::fallible_vec::{AllocResult, FallibleVec};

/// A bucket of equal priorities can hold millions of items, and no view lists more than this many.
const MAX_LISTED_PER_BUCKET: usize = 1 << 15;
/// Enough for the costs 1 to 255 with diagonals.
const MAX_RING_LENGTH: u64 = 1 << 14;
/// Where no ring can span the largest increase, a short one is quicker to search for its next item.
const SHORT_RING_LENGTH: u64 = 1 << 10;

pub trait Prioritized: Copy + Send + 'static {
    fn get_priority(&self) -> u64;
}

/// Which of two items of equal priority is popped first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TieBreak {
    NewestFirst,
    OldestFirst,
}

/// An item beyond the ring. The greatest is the one that enters the ring first.
struct DistantItem<T> {
    bucket: u64,
    insertion_index: u64,
    item: T,
}

impl<T> Ord for DistantItem<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        (other.bucket, other.insertion_index).cmp(&(self.bucket, self.insertion_index))
    }
}

impl<T> PartialOrd for DistantItem<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T> PartialEq for DistantItem<T> {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl<T> Eq for DistantItem<T> {}

pub struct BucketQueue<T: Prioritized> {
    /// The items of the current bucket and of any lower one, sorted so that the next item is at the back.
    current_items: VecDeque<T>,
    /// Later buckets, each in order of insertion. Bucket `n` is at `n` modulo the length, which is a power of two.
    ring: Vec<FallibleVec<T>>,
    distant_items: BinaryHeap<DistantItem<T>>,
    /// The number of items that have ever been distant.
    distant_count: u64,
    current_bucket: u64,
    bucket_width_log2: u32,
    /// False if all the priorities in a bucket are equal.
    needs_sorting: bool,
    tie_break: TieBreak,
}

impl<T: Prioritized> BucketQueue<T> {
    /// A queue that holds `first_item`.
    ///
    /// `bucket_width` is a power of two, and every priority is a multiple of `priority_step`. The queue is fastest if
    /// no priority exceeds that of the item popped last by more than `max_increase`.
    pub fn new(first_item: T, bucket_width: u64, priority_step: u64, max_increase: u64, tie_break: TieBreak) -> Self {
        // One more for the current bucket, and one for rounding.
        let mut bucket_count = (max_increase / bucket_width + 2).next_power_of_two();
        if bucket_count > MAX_RING_LENGTH {
            bucket_count = SHORT_RING_LENGTH;
        }
        BucketQueue {
            current_items: VecDeque::from([first_item]),
            ring: (0..bucket_count).map(|_| FallibleVec::default()).collect(),
            distant_items: BinaryHeap::new(),
            distant_count: 0,
            current_bucket: first_item.get_priority() / bucket_width,
            bucket_width_log2: bucket_width.ilog2(),
            needs_sorting: priority_step < bucket_width,
            tie_break,
        }
    }

    #[inline(always)]
    pub fn push(&mut self, item: T) -> AllocResult {
        let bucket = item.get_priority() >> self.bucket_width_log2;
        if bucket > self.current_bucket {
            if bucket - self.current_bucket >= self.ring.len() as u64 {
                self.current_items.try_reserve(1)?;
                self.current_items.push_back(item);
                return self.move_back_item_to_heap();
            }
            let ring_index = self.get_ring_index(bucket);
            return self.ring[ring_index].push(item);
        }
        if self.current_items.len() == self.current_items.capacity() {
            self.current_items.try_reserve(1)?;
        }
        // Items with this priority or more are popped after the new one.
        let min_later_priority = item.get_priority() + u64::from(self.tie_break == TieBreak::OldestFirst);
        let is_next = self
            .current_items
            .back()
            .is_none_or(|other| other.get_priority() >= min_later_priority);
        self.current_items.push_back(item);
        if !is_next {
            self.reinsert_back_item(min_later_priority);
        }
        Ok(())
    }

    /// It takes the item from the queue, because passing it as an argument would force every push through memory.
    #[inline(never)]
    fn reinsert_back_item(&mut self, min_later_priority: u64) {
        let item = self.current_items.pop_back().expect("an item was just pushed");
        let index = self
            .current_items
            .partition_point(|other| other.get_priority() >= min_later_priority);
        self.current_items.insert(index, item);
    }

    /// Like [`BucketQueue::reinsert_back_item`], it takes the item from the queue.
    #[cold]
    fn move_back_item_to_heap(&mut self) -> AllocResult {
        let item = self.current_items.pop_back().expect("an item was just pushed");
        self.distant_items.try_reserve(1)?;
        self.distant_items.push(DistantItem {
            bucket: item.get_priority() >> self.bucket_width_log2,
            insertion_index: self.distant_count,
            item,
        });
        self.distant_count += 1;
        Ok(())
    }

    /// Removes the item with the lowest priority. Panics if the queue is empty.
    #[inline(always)]
    pub fn pop(&mut self) -> AllocResult<T> {
        loop {
            match self.current_items.pop_back() {
                Some(item) => return Ok(item),
                None => self.advance_bucket()?,
            }
        }
    }

    #[inline(never)]
    fn advance_bucket(&mut self) -> AllocResult {
        let next_bucket = self
            .iter_later_buckets()
            .find(|&bucket| !self.get_bucket(bucket).is_empty());
        self.current_bucket = match next_bucket {
            Some(bucket) => bucket,
            None => self.distant_items.peek().expect("the queue is not empty").bucket,
        };
        // Distant items enter a bucket as soon as it is in the ring, and so before any newer item.
        let end_bucket = self.iter_later_buckets().end;
        while self.distant_items.peek().is_some_and(|next| next.bucket < end_bucket) {
            let DistantItem { bucket, item, .. } = self.distant_items.pop().expect("the heap is not empty");
            let ring_index = self.get_ring_index(bucket);
            self.ring[ring_index].push(item)?;
        }
        // The bucket and `current_items` exchange buffers, so nothing is allocated or copied.
        let empty_buffer = Vec::from(mem::take(&mut self.current_items));
        let ring_index = self.get_ring_index(self.current_bucket);
        let mut items = mem::replace(&mut self.ring[ring_index], empty_buffer.into()).into_vec();
        self.sort_bucket(&mut items);
        self.current_items = items.into();
        Ok(())
    }

    fn get_ring_index(&self, bucket: u64) -> usize {
        bucket as usize & (self.ring.len() - 1)
    }

    fn get_bucket(&self, bucket: u64) -> &[T] {
        &self.ring[self.get_ring_index(bucket)]
    }

    fn iter_later_buckets(&self) -> Range<u64> {
        self.current_bucket + 1..self.current_bucket + self.ring.len() as u64
    }

    /// Puts the next item last. The sort is stable, so the order of insertion breaks ties.
    fn sort_bucket(&self, items: &mut [T]) {
        if self.tie_break == TieBreak::OldestFirst {
            items.reverse();
        }
        if self.needs_sorting {
            items.sort_by_key(|item| Reverse(item.get_priority()));
        }
    }

    /// Yields every item, in no particular order.
    pub fn iter_unordered(&self) -> impl Iterator<Item = &T> {
        self.current_items
            .iter()
            .rev()
            .chain(self.ring.iter().flat_map(|bucket| bucket.iter()))
            .chain(self.distant_items.iter().map(|distant| &distant.item))
    }

    /// Yields items in the order in which they would be popped, but only the first part of a huge bucket.
    pub fn iter_sorted(&self) -> impl Iterator<Item = T> {
        let later_items = self.iter_later_buckets().flat_map(|bucket| self.list_bucket(bucket));
        let distant_items = iter::once_with(|| self.list_distant_items()).flatten();
        let current_items = self.current_items.iter().rev().copied();
        current_items.chain(later_items).chain(distant_items)
    }

    fn list_distant_items(&self) -> Vec<T> {
        let mut distant_items = Vec::from_iter(&self.distant_items);
        distant_items.sort_unstable_by_key(|distant| distant.insertion_index);
        if self.tie_break == TieBreak::NewestFirst {
            distant_items.reverse();
        }
        distant_items.sort_by_key(|distant| distant.item.get_priority());
        distant_items.into_iter().map(|distant| distant.item).collect()
    }

    fn list_bucket(&self, bucket: u64) -> Vec<T> {
        let items = self.get_bucket(bucket);
        let count = if self.needs_sorting {
            items.len()
        } else {
            items.len().min(MAX_LISTED_PER_BUCKET)
        };
        let mut listed = match self.tie_break {
            TieBreak::NewestFirst => items[items.len() - count..].to_vec(),
            TieBreak::OldestFirst => items[..count].to_vec(),
        };
        self.sort_bucket(&mut listed);
        listed.reverse();
        listed
    }
}

impl<T: Prioritized> Drop for BucketQueue<T> {
    fn drop(&mut self) {
        // As a `FallibleVec`, a huge buffer is freed in the background.
        self.current_items.clear();
        drop(FallibleVec::from(Vec::from(mem::take(&mut self.current_items))));
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::{any, prop_assert_eq, proptest};
    use proptest::{collection, option};

    use super::{BucketQueue, Prioritized, TieBreak};
    use crate::test_support::create_proptest_config;

    const MAX_INCREASE: u64 = 40;

    #[derive(Clone, Copy, Debug, PartialEq)]
    struct Item {
        priority: u64,
        insertion_order: usize,
    }

    impl Prioritized for Item {
        fn get_priority(&self) -> u64 {
            self.priority
        }
    }

    proptest! {
        #![proptest_config(create_proptest_config())]

        /// `Some` pushes a priority within `MAX_INCREASE` of the last popped one, in either direction; `None` pops.
        #[test]
        fn order_matches_a_sorted_list(
            operations in collection::vec(option::weighted(0.6, 0..=2 * MAX_INCREASE), 0..200),
            bucket_width_log2 in 0..4_u32,
            is_newest_first in any::<bool>(),
            expected_increase in 0..=MAX_INCREASE,
        ) {
            let tie_break = if is_newest_first { TieBreak::NewestFirst } else { TieBreak::OldestFirst };
            let mut last_popped = Item { priority: 10_000, insertion_order: 0 };
            let mut queue = BucketQueue::new(last_popped, 1 << bucket_width_log2, 1, expected_increase, tie_break);
            let mut expected = vec![last_popped];
            for (insertion_order, operation) in operations.into_iter().enumerate() {
                if let Some(offset) = operation {
                    let item = Item { priority: last_popped.priority + offset - MAX_INCREASE, insertion_order };
                    queue.push(item).unwrap();
                    expected.insert(if is_newest_first { 0 } else { expected.len() }, item);
                    expected.sort_by_key(|item| item.priority);
                } else if !expected.is_empty() {
                    last_popped = queue.pop().unwrap();
                    prop_assert_eq!(last_popped, expected.remove(0));
                }
                prop_assert_eq!(&Vec::from_iter(queue.iter_sorted()), &expected);
            }
        }
    }
}
