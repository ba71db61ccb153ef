//! The contents of each drop-down menu.

mod output;
mod prompts;
mod recipe;
mod solver;
mod speed;

pub use self::output::{create_save_menu, create_view_menu, create_worksheet_menu};
pub use self::prompts::{create_quit_prompt, create_wall_prompt};
pub use self::recipe::{create_generator_menu, create_size_menu};
pub use self::solver::{create_race_menu, create_solver_menu};
pub use self::speed::{SpeedChoice, create_speed_menu};
