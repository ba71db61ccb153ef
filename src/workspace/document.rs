//! A maze with its undo history, its autosave and its paused game.

use std::mem;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;

use super::autosave::Autosave;
use super::game::Game;
use crate::import::MazeSource;
use crate::maze::{Cell, Cost, GoalMode, GoalSet, Maze, MazeName, Unit};
use crate::report::request::MazeReference;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    ChangeCell {
        cell_index: usize,
        cell: Cell,
        cost: Cost,
    },
    /// Moves the entrance to a cell index.
    MoveEntrance(usize),
    /// Replaces every goal. There must be at least one.
    SetGoals(GoalSet),
}

impl Edit {
    /// Returns the inverse edit.
    fn apply_to(self, maze: &mut Maze) -> Result<Edit> {
        match self {
            Edit::MoveEntrance(cell_index) => Ok(Edit::MoveEntrance(mem::replace(&mut maze.entrance, cell_index))),
            Edit::SetGoals(goals) => {
                let inverse = Edit::SetGoals(maze.iter_goals().collect());
                maze.set_goals(goals.as_slice().iter().copied());
                Ok(inverse)
            }
            Edit::ChangeCell { cell_index, cell, cost } => {
                let grid = &mut maze.grid;
                let inverse = Edit::ChangeCell {
                    cell_index,
                    cell: grid.get_cell(cell_index),
                    cost: grid.terrain.get_cost(cell_index),
                };
                grid.terrain.set_cost(grid.size, cell_index, cost)?;
                grid.set_cell(cell_index, cell);
                Ok(inverse)
            }
        }
    }
}

/// The inverse edits of one key press or drag, which are undone together.
struct Stroke {
    edits: Vec<Edit>,
    /// The unit in which they were made, and which undoing them restores. In the other they may not be valid.
    unit: Unit,
}

pub struct Document {
    maze: Arc<Maze>,
    /// The maze's name before any edit. It returns when all edits are undone.
    original_name: MazeName,
    /// How the file was interpreted. Empty for a generated maze.
    import_summary: String,
    /// The file that gives this maze, before any edit, when it is read with default options.
    source_path: Option<PathBuf>,
    /// The picture from whose pixels the maze was read.
    picture_source: Option<MazeSource>,
    undo_stack: Vec<Stroke>,
    redo_stack: Vec<Stroke>,
    /// Whether the next edit joins the stroke on top of `undo_stack`.
    is_stroke_open: bool,
    autosave: Autosave,
    /// The unfinished game. An edit ends it.
    game: Option<Game>,
}

impl Document {
    pub fn new(maze: Maze, import_summary: String) -> Document {
        Document {
            original_name: maze.name.clone(),
            maze: Arc::new(maze),
            import_summary,
            source_path: None,
            picture_source: None,
            undo_stack: Vec::new(),
            redo_stack: Vec::new(),
            is_stroke_open: false,
            autosave: Autosave::default(),
            game: None,
        }
    }

    pub(super) fn with_picture_source(mut self, source: &MazeSource) -> Document {
        self.picture_source = source.is_picture().then(|| source.clone());
        self
    }

    pub fn get_picture_source(&self) -> Option<&MazeSource> {
        self.picture_source.as_ref()
    }

    pub(super) fn with_source_path(mut self, source_path: Option<PathBuf>) -> Document {
        self.source_path = source_path;
        self
    }

    /// The file that gives the maze as it is now, or as it will be after the next autosave.
    pub(super) fn find_file_path(&self) -> Option<&Path> {
        if self.can_undo() {
            self.autosave.get_path()
        } else {
            self.source_path.as_deref()
        }
    }

    /// The argument by which a command obtains the maze.
    pub fn get_reference(&self) -> MazeReference {
        match (&self.maze.name, self.find_file_path()) {
            (MazeName::Code(code), _) => MazeReference::Code(code.clone()),
            (_, Some(path)) => MazeReference::File(path.into()),
            (_, None) => MazeReference::Unsaved,
        }
    }

    /// Sets the number of the first row and column. It is not an edit.
    pub(super) fn set_index_base(&mut self, index_base: usize) -> Result<()> {
        if self.maze.grid.base != index_base {
            make_unique(&mut self.maze)?.grid.base = index_base;
        }
        Ok(())
    }

    /// It is not an edit, but it ends the game. Fails if `unit` is rooms and the maze has none.
    pub(super) fn set_unit(&mut self, unit: Unit) -> Result<()> {
        if self.maze.grid.unit == unit {
            return Ok(());
        }
        make_unique(&mut self.maze)?.set_unit(unit)?;
        self.record_rule_change()
    }

    /// It is not an edit, but it ends the game.
    pub(super) fn set_goal_mode(&mut self, goal_mode: GoalMode) -> Result<()> {
        make_unique(&mut self.maze)?.goal_mode = goal_mode;
        self.record_rule_change()
    }

    /// The file of an edited maze stores its unit and goal mode too.
    fn record_rule_change(&mut self) -> Result<()> {
        self.game = None;
        self.is_stroke_open = false;
        if self.can_undo() {
            self.record_change()?;
        }
        Ok(())
    }

    pub fn get_maze(&self) -> &Arc<Maze> {
        &self.maze
    }

    /// False if the cells were released, so that only the maze's name is left.
    pub fn has_cells(&self) -> bool {
        !self.maze.grid.get_cells().is_empty()
    }

    pub fn get_import_summary(&self) -> &str {
        &self.import_summary
    }

    pub fn get_game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    /// The game, if the player has made a move in it.
    pub fn get_started_game(&self) -> Option<&Game> {
        self.get_game().filter(|game| game.has_started())
    }

    pub fn get_game_mut(&mut self) -> Option<&mut Game> {
        self.game.as_mut()
    }

    pub fn set_game(&mut self, game: Game) {
        self.game = Some(game);
    }

    pub fn take_game(&mut self) -> Option<Game> {
        self.game.take()
    }

    pub fn can_undo(&self) -> bool {
        !self.undo_stack.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo_stack.is_empty()
    }

    /// Makes the next edit a separate undo step.
    pub fn close_stroke(&mut self) {
        self.is_stroke_open = false;
    }

    pub fn apply_edit(&mut self, edit: Edit) -> Result<()> {
        let inverse = edit.apply_to(make_unique(&mut self.maze)?)?;
        match self.undo_stack.last_mut() {
            Some(stroke) if self.is_stroke_open => stroke.edits.push(inverse),
            _ => self.undo_stack.push(Stroke {
                edits: vec![inverse],
                unit: self.maze.grid.unit,
            }),
        }
        self.redo_stack.clear();
        self.is_stroke_open = true;
        self.record_change()
    }

    pub fn undo_stroke(&mut self) -> Result<()> {
        if !self.can_undo() {
            return Ok(());
        }
        let inverse = apply_top_stroke(&mut self.undo_stack, &mut self.maze)?;
        self.redo_stack.push(inverse);
        self.is_stroke_open = false;
        self.record_change()
    }

    pub fn redo_stroke(&mut self) -> Result<()> {
        if !self.can_redo() {
            return Ok(());
        }
        let inverse = apply_top_stroke(&mut self.redo_stack, &mut self.maze)?;
        self.undo_stack.push(inverse);
        self.is_stroke_open = false;
        self.record_change()
    }

    fn record_change(&mut self) -> Result<()> {
        let is_edited = self.can_undo();
        self.autosave.record_change(is_edited);
        self.game = None;
        make_unique(&mut self.maze)?.name = if is_edited {
            MazeName::Edited
        } else {
            self.original_name.clone()
        };
        Ok(())
    }

    pub fn get_autosave(&self) -> &Autosave {
        &self.autosave
    }

    pub fn get_autosave_mut(&mut self) -> &mut Autosave {
        &mut self.autosave
    }

    pub(super) fn poll_autosave(&mut self, elapsed: Duration, directories: &[PathBuf]) -> Option<Result<PathBuf>> {
        self.autosave.poll_save(elapsed, &self.maze, directories)
    }

    /// Saves pending edits, and releases the cells if the maze code reproduces them.
    pub(super) fn flush_and_release_cells(&mut self) {
        self.autosave.flush_now();
        if !self.can_undo() && !self.can_redo() && matches!(self.original_name, MazeName::Code(_)) {
            let mut placeholder = Maze {
                name: self.original_name.clone(),
                goal_mode: self.maze.goal_mode,
                ..Maze::default()
            };
            placeholder.grid.base = self.maze.grid.base;
            placeholder.grid.unit = self.maze.grid.unit;
            self.maze = Arc::new(placeholder);
        }
    }

    /// `maze` is as its code generates it.
    pub(super) fn restore_maze(&mut self, mut maze: Maze) {
        maze.goal_mode = self.maze.goal_mode;
        maze.grid.base = self.maze.grid.base;
        maze.set_unit(self.maze.grid.unit).expect("the same maze had this unit");
        self.maze = Arc::new(maze);
    }
}

/// Pops a stroke and applies its edits, last first. Returns the inverse stroke.
fn apply_top_stroke(stack: &mut Vec<Stroke>, maze: &mut Arc<Maze>) -> Result<Stroke> {
    // Copying the maze and changing its unit can fail, so they precede the removal of the stroke.
    let maze = make_unique(maze)?;
    let unit = stack.last().expect("there is a stroke").unit;
    maze.set_unit(unit)?;
    let stroke = stack.pop().expect("there is a stroke");
    let edits = stroke.edits.into_iter().rev().map(|edit| edit.apply_to(maze));
    Ok(Stroke {
        edits: edits.collect::<Result<_>>()?,
        unit,
    })
}

/// A fallible `Arc::make_mut`. A save or a search that still reads the maze keeps the old copy.
fn make_unique(maze: &mut Arc<Maze>) -> Result<&mut Maze> {
    if Arc::strong_count(maze) > 1 {
        *maze = Arc::new(maze.try_clone()?);
    }
    Ok(Arc::get_mut(maze).expect("the maze has one owner"))
}
