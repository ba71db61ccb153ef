//! A maze that is being generated or imported, and the input that waits for it.

use std::collections::VecDeque;

use crate::maze::MazeName;
use crate::maze_creat::Recipe;
use crate::ui::command::Command;
use crate::ui::input::Input;

#[derive(Default)]
pub struct PendingMaze {
    /// `Some` while the screen is about a maze that is not yet a document.
    name: Option<MazeName>,
    /// The recipe before the command that started the pending maze.
    previous_recipe: Option<Recipe>,
    /// Input that arrived while the maze was pending, oldest first.
    input_queue: VecDeque<Input>,
}

impl PendingMaze {
    pub fn get_name(&self) -> Option<&MazeName> {
        self.name.as_ref()
    }

    pub fn is_pending(&self) -> bool {
        self.name.is_some()
    }

    pub fn begin_loading(&mut self, name: MazeName) {
        self.name = Some(name);
    }

    pub fn end_loading(&mut self) {
        self.name = None;
    }

    /// The recipe to restore if the pending maze fails or is cancelled.
    pub fn get_previous_recipe(&self) -> Option<Recipe> {
        self.previous_recipe
    }

    /// Ignored while a maze is pending, since `recipe` then describes that maze.
    pub fn remember_recipe(&mut self, recipe: Recipe) {
        if !self.is_pending() {
            self.previous_recipe = Some(recipe);
        }
    }

    pub fn has_queued_input(&self) -> bool {
        !self.input_queue.is_empty()
    }

    pub fn enqueue_input(&mut self, input: Input) {
        self.input_queue.push_back(input);
    }

    /// Pushes `command` onto the front of the queue, to be dispatched once the maze is ready.
    pub fn defer_command(&mut self, command: Command) {
        self.input_queue.push_front(Input::Command(command));
    }

    /// Returns `None` while the maze is pending.
    pub fn dequeue_input(&mut self) -> Option<Input> {
        if self.is_pending() {
            None
        } else {
            self.input_queue.pop_front()
        }
    }

    pub fn discard_input(&mut self) {
        self.input_queue.clear();
    }
}
