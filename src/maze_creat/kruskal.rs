//! Kruskal's algorithm: doors are tried in random order, and one opens if it joins two different regions.

use std::hint::black_box;

use super::rng::Rng;
use super::rooms::Rooms;
use super::shuffled_doors::{Door, ShuffledDoors};
use crate::collections::{AllocResult, FallibleVec};
use crate::locale::{MessageKey, message};
use crate::maze::{Cell, Position};
use crate::runner::{
    CELLS_PER_SLICE, PseudocodeLine, StepContext, StepEvent, StepObserver, StepRecord, StepStatus, Stepper,
};

pub struct Kruskal {
    doors: ShuffledDoors,
    regions: DisjointSets,
}

impl Kruskal {
    pub fn new(rooms: Rooms, rng: Rng) -> AllocResult<Kruskal> {
        Ok(Kruskal {
            doors: ShuffledDoors::new(rooms, rng),
            regions: DisjointSets::new(rooms.count_rooms())?,
        })
    }

    fn take_next_door(&mut self) -> Door {
        loop {
            if let Some(door) = self.doors.pop_door() {
                return door;
            }
            self.refill_doors();
        }
    }

    #[inline(never)]
    fn refill_doors(&mut self) {
        let batch = self.doors.refill_batch();
        self.regions
            .prefetch_elements(batch.iter().flat_map(|door| door.room_numbers));
    }
}

impl Stepper for Kruskal {
    fn poll_status(&mut self, _context: &mut StepContext<impl StepObserver>) -> StepStatus {
        if !self.regions.is_initialized() {
            self.regions.initialize_next_slice();
            return StepStatus::Pending;
        }
        StepStatus::from_condition(self.regions.set_count > 1)
    }

    fn take_step(&mut self, context: &mut StepContext<impl StepObserver>) -> AllocResult {
        let door = self.take_next_door();
        for room in door.get_room_cells() {
            context.set_cell(room, Cell::FLOOR);
        }
        let joins_two_regions = self.regions.merge_sets(door.room_numbers);
        context.set_cell_if(joins_two_regions, door.cell_index, Cell::FLOOR);
        context.emit_event(
            if joins_two_regions {
                StepEvent::Carved
            } else {
                StepEvent::Skipped
            },
            door.cell_index,
        );
        context.emit_event_if(self.regions.set_count == 1, StepEvent::GoalFound, door.cell_index);
        Ok(())
    }

    fn get_pseudocode(&self) -> Vec<PseudocodeLine> {
        vec![
            PseudocodeLine::new(0, MessageKey("kruskal-code-create-regions")).highlight_on(StepEvent::Started),
            PseudocodeLine::new(0, MessageKey("kruskal-code-for-each-door")),
            PseudocodeLine::new(1, MessageKey("kruskal-code-if-different-regions")),
            PseudocodeLine::new(2, MessageKey("kruskal-code-open-and-merge")).highlight_on(StepEvent::Carved),
            PseudocodeLine::new(1, MessageKey("kruskal-code-else-skip")).highlight_on(StepEvent::Skipped),
            PseudocodeLine::new(1, MessageKey("kruskal-code-stop-at-one-region")).highlight_on(StepEvent::GoalFound),
        ]
    }

    fn describe_step(&self, step: &StepRecord, door: Position) -> String {
        if step.has_event(StepEvent::Carved) {
            message!("kruskal-step-opened", door)
        } else {
            message!("kruskal-step-skipped", door)
        }
    }
}

/// Union-find over the numbers from 0. The root of a set is its lowest element, and is its own parent.
struct DisjointSets {
    parents: FallibleVec<u32>,
    /// Initializing a huge table would stall a frame, so it is done in slices.
    initialized_count: usize,
    set_count: usize,
}

impl DisjointSets {
    fn new(element_count: usize) -> AllocResult<DisjointSets> {
        let parents = FallibleVec::new_zeroed(element_count)?;
        Ok(DisjointSets {
            parents,
            initialized_count: 0,
            set_count: element_count,
        })
    }

    fn is_initialized(&self) -> bool {
        self.initialized_count == self.parents.len()
    }

    fn initialize_next_slice(&mut self) {
        let end = self.parents.len().min(self.initialized_count + CELLS_PER_SLICE);
        for element in self.initialized_count..end {
            self.parents[element] = element as u32;
        }
        self.initialized_count = end;
    }

    /// Reads the parents of `elements` in one tight loop, so that their cache misses overlap.
    fn prefetch_elements(&self, elements: impl Iterator<Item = usize>) {
        black_box(elements.fold(0, |checksum, element| checksum ^ self.parents[element]));
    }

    fn find_root(&mut self, element: usize) -> usize {
        let parents = &mut self.parents[..];
        // Three links nearly always reach the root, and following them without a test avoids mispredicted branches.
        let parent = parents[element] as usize;
        let grandparent = parents[parent] as usize;
        let mut root = parents[grandparent];
        while parents[root as usize] != root {
            root = parents[root as usize];
        }
        // Path compression, for the first two elements only.
        parents[parent] = root;
        parents[element] = root;
        root as usize
    }

    /// Returns whether the two elements were in different sets.
    fn merge_sets(&mut self, [first, second]: [usize; 2]) -> bool {
        let first_root = self.find_root(first);
        let second_root = self.find_root(second);
        let are_different = first_root != second_root;
        self.parents[first_root.max(second_root)] = first_root.min(second_root) as u32;
        self.set_count -= usize::from(are_different);
        are_different
    }
}
