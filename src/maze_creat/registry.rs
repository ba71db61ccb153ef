//! The list of generators. A new one needs a variant and an arm in each match here.

use clap::ValueEnum;

use super::backtracker::Backtracker;
use super::binary_tree::BinaryTree;
use super::division::RecursiveDivision;
use super::eller::Eller;
use super::hunt_and_kill::HuntAndKill;
use super::kruskal::Kruskal;
use super::prim::Prim;
use super::rng::Rng;
use super::rooms::Rooms;
use super::scatter::Scatter;
use super::sidewinder::Sidewinder;
use super::wilson::Wilson;
use crate::choice::display_as_choice_name;
use crate::collections::AllocResult;
use crate::locale::message;
use crate::maze::Size;
use crate::runner::{DynStepper, InitialFill};

/// An algorithm that generates mazes. It displays as its name in a maze code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, ValueEnum)]
pub enum Generator {
    #[default]
    #[value(name = "backtracker")]
    Backtracker,
    #[value(name = "scatter")]
    Scatter,
    #[value(name = "prim")]
    Prim,
    #[value(name = "kruskal")]
    Kruskal,
    #[value(name = "wilson")]
    Wilson,
    #[value(name = "eller")]
    Eller,
    #[value(name = "huntkill")]
    HuntAndKill,
    #[value(name = "division")]
    RecursiveDivision,
    #[value(name = "sidewinder")]
    Sidewinder,
    #[value(name = "binary")]
    BinaryTree,
}

display_as_choice_name!(Generator);

impl Generator {
    /// How it works, in a few words.
    pub fn get_description(self) -> String {
        match self {
            Generator::Backtracker => message!("backtracker-summary"),
            Generator::Scatter => message!("scatter-summary"),
            Generator::Prim => message!("prim-summary"),
            Generator::Kruskal => message!("kruskal-summary"),
            Generator::Wilson => message!("wilson-summary"),
            Generator::Eller => message!("eller-summary"),
            Generator::HuntAndKill => message!("huntkill-summary"),
            Generator::RecursiveDivision => message!("division-summary"),
            Generator::Sidewinder => message!("sidewinder-summary"),
            Generator::BinaryTree => message!("binary-summary"),
        }
    }

    /// Only scatter uses `wall_percent`.
    pub(super) fn create_stepper(self, size: Size, rng: Rng, wall_percent: u8) -> AllocResult<Box<dyn DynStepper>> {
        let rooms = Rooms::new(size);
        Ok(match self {
            Generator::Backtracker => Box::new(Backtracker::new(rooms, rng)),
            Generator::Scatter => Box::new(Scatter::new(rng, wall_percent)),
            Generator::Prim => Box::new(Prim::new(rooms, rng)),
            Generator::Kruskal => Box::new(Kruskal::new(rooms, rng)?),
            Generator::Wilson => Box::new(Wilson::new(rooms, rng)),
            Generator::Eller => Box::new(Eller::new(rooms, rng)),
            Generator::HuntAndKill => Box::new(HuntAndKill::new(rooms, rng)),
            Generator::RecursiveDivision => Box::new(RecursiveDivision::new(rooms, rng)),
            Generator::Sidewinder => Box::new(Sidewinder::new(rooms, rng)),
            Generator::BinaryTree => Box::new(BinaryTree::new(rooms, rng)),
        })
    }

    /// Most generators carve passages out of solid wall, but two add walls to open floor.
    pub(super) fn get_initial_fill(self) -> InitialFill {
        match self {
            Generator::Scatter | Generator::RecursiveDivision => InitialFill::BorderedFloor,
            _ => InitialFill::Walls,
        }
    }

    /// A rough figure, which sets the pace of an animation until its true length is known.
    pub(super) fn estimate_steps_per_room(self) -> f64 {
        match self {
            Generator::RecursiveDivision => 0.4,
            Generator::Backtracker | Generator::Kruskal | Generator::Eller => 1.8,
            Generator::Scatter => 4.0,
            Generator::Wilson => 8.0,
            _ => 1.0,
        }
    }
}
