//! The original program's MazeCreat: every inner cell becomes a wall by its own random draw.

use super::percent::MAX_PERCENT;
use super::rng::Rng;
use crate::collections::AllocResult;
use crate::locale::{MessageKey, message};
use crate::maze::{Cell, Position};
use crate::runner::{PseudocodeLine, StepContext, StepEvent, StepObserver, StepRecord, StepStatus, Stepper};

pub struct Scatter {
    rng: Rng,
    wall_percent: u8,
    next_position: Position,
}

impl Scatter {
    pub fn new(rng: Rng, wall_percent: u8) -> Scatter {
        Scatter {
            rng,
            wall_percent,
            next_position: Position::new(1, 1),
        }
    }
}

impl Stepper for Scatter {
    fn poll_status(&mut self, context: &mut StepContext<impl StepObserver>) -> StepStatus {
        let is_row_finished = self.next_position.column + 1 == context.size.width;
        if is_row_finished {
            // Endpoints at the inner corners are inner cells too, but they stay floor whatever was drawn for them.
            context.set_cell(context.entrance, Cell::FLOOR);
            context.set_cell(context.exit, Cell::FLOOR);
            self.next_position = Position::new(self.next_position.row + 1, 1);
        }
        StepStatus::from_condition(self.next_position.row + 1 < context.size.height)
    }

    fn take_step(&mut self, context: &mut StepContext<impl StepObserver>) -> AllocResult {
        let cell_index = context.size.get_index(self.next_position);
        let is_wall = self.rng.next_below(MAX_PERCENT.into()) < usize::from(self.wall_percent);
        context.set_cell(cell_index, Cell::from_is_wall(is_wall));
        context.emit_event(
            if is_wall {
                StepEvent::WallBuilt
            } else {
                StepEvent::Skipped
            },
            cell_index,
        );
        self.next_position.column += 1;
        Ok(())
    }

    fn get_pseudocode(&self) -> Vec<PseudocodeLine> {
        vec![
            PseudocodeLine::new(0, MessageKey("scatter-code-build-border")).highlight_on(StepEvent::Started),
            PseudocodeLine::new(0, MessageKey("scatter-code-for-each-cell")),
            PseudocodeLine::new(1, MessageKey("scatter-code-build-wall")).highlight_on(StepEvent::WallBuilt),
            PseudocodeLine::new(1, MessageKey("scatter-code-else-keep-floor")).highlight_on(StepEvent::Skipped),
        ]
    }

    fn describe_step(&self, step: &StepRecord, cell: Position) -> String {
        if step.has_event(StepEvent::WallBuilt) {
            message!("scatter-step-wall", cell)
        } else {
            message!("scatter-step-floor", cell)
        }
    }
}
