//! Switches a maze between counting in cells and counting in rooms.

use anyhow::{Result, bail, ensure};

use super::direction::Direction;
use super::grid::Grid;
use super::position::Position;
use super::unit::Unit;
use super::{Maze, Size};
use crate::locale::message;

/// One room and the walls around it.
const MIN_SIDE_WITH_ROOMS: usize = 3;

impl Grid {
    /// Fails unless the grid can be counted in rooms. Unlike [`Grid::has_rooms`], it examines every post.
    ///
    /// Some drawings omit a post that no wall touches. That changes no path, so a minority of posts may be omitted.
    pub fn check_rooms(&self) -> Result<()> {
        let size = self.size;
        let is_valid_side = |side: usize| side % 2 == 1 && side >= MIN_SIDE_WITH_ROOMS;
        ensure!(
            is_valid_side(size.width) && is_valid_side(size.height),
            message!("rooms-size-invalid", size)
        );
        let mut omitted_posts = self.iter_omitted_posts().peekable();
        let Some(&first_omitted_post) = omitted_posts.peek() else {
            return Ok(());
        };
        let inner_post_count = (size.width / 2 - 1) * (size.height / 2 - 1);
        for (omitted_count, post) in (1..).zip(omitted_posts) {
            let open_side_count = self.iter_open_directions(size.get_index(post)).count();
            let invalid_post = if open_side_count < Direction::CARDINAL.len() {
                post
            } else if 2 * omitted_count > inner_post_count {
                first_omitted_post
            } else {
                continue;
            };
            bail!(message!("rooms-post-missing", position = self.add_base(invalid_post)));
        }
        Ok(())
    }

    fn iter_omitted_posts(&self) -> impl Iterator<Item = Position> {
        self.iter_rows().enumerate().step_by(2).flat_map(|(row, cells)| {
            let posts = cells.iter().enumerate().step_by(2);
            posts
                .filter(|(_, post)| !post.is_wall())
                .map(move |(column, _)| Position::new(row, column))
        })
    }

    /// The cell index of the room that an endpoint stands for: its own, or the one beside its gap in the border.
    fn find_endpoint_room(&self, endpoint: usize) -> Result<usize> {
        let Size { width, height } = self.size;
        let position = self.size.get_position(endpoint);
        let inner = Position::new(position.row.clamp(1, height - 2), position.column.clamp(1, width - 2));
        let room = self.size.get_index(inner);
        let is_room = Unit::Room.is_position(inner);
        ensure!(
            is_room && self.is_open(room),
            message!("rooms-endpoint-between", position = self.add_base(position))
        );
        Ok(room)
    }

    /// Yields the gaps in the border that are adjacent to a cell inside it.
    pub fn iter_adjacent_gaps(&self, cell_index: usize) -> impl Iterator<Item = usize> {
        let neighbors = self.size.get_cardinal_neighbors(cell_index).into_iter();
        neighbors.filter(|&neighbor| self.is_open(neighbor) && self.is_in_border(neighbor))
    }
}

impl Maze {
    /// With [`Unit::Room`], an endpoint in a gap of the border moves to the room beside it. Changing back to
    /// [`Unit::Cell`] moves it into that gap again.
    ///
    /// Fails, and changes nothing, if the maze has no rooms or an endpoint lies between two.
    pub fn set_unit(&mut self, unit: Unit) -> Result<()> {
        if unit == self.grid.unit {
            return Ok(());
        }
        let grid = &self.grid;
        let (entrance, goals): (usize, Vec<usize>) = if unit == Unit::Room {
            grid.check_rooms()?;
            let entrance = grid.find_endpoint_room(self.entrance)?;
            let goal_rooms = self.iter_goals().map(|goal| grid.find_endpoint_room(goal));
            (entrance, goal_rooms.collect::<Result<_>>()?)
        } else {
            let entrance = grid.iter_adjacent_gaps(self.entrance).next().unwrap_or(self.entrance);
            let find_goal_gap = |goal: usize| grid.iter_adjacent_gaps(goal).last().unwrap_or(goal);
            (entrance, self.iter_goals().map(find_goal_gap).collect())
        };
        self.grid.unit = unit;
        self.entrance = entrance;
        self.set_goals(goals);
        Ok(())
    }
}
