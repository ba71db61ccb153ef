//! Random events never panic, and never corrupt a maze.

use std::time::Duration;

use pixelmaze::internal::app::Stage;
use pixelmaze::internal::ui::bindings::{self, KeyContext};
use pixelmaze::internal::ui::command::{Command, DialogKind, ExportCommand, RecipeCommand, WindowCommand};
use pixelmaze::internal::ui::input::{InputEvent, Key, MouseButton};
use pixelmaze::maze::Maze;
use pixelmaze::maze_creat::{Recipe, Rng};

use crate::session::{Session, WINDOW_HEIGHT, WINDOW_WIDTH};
use crate::support::create_random_maze;

/// To keep the test fast, one key in this many is slow, and a session with a larger maze is replaced.
const SLOW_KEY_PERIOD: usize = 300;
const MAX_MAZE_AREA: usize = 10_000;
/// The mouse also moves this many pixels outside the window.
const MOUSE_MARGIN: i32 = 20;

fn is_slow_command(command: Command) -> bool {
    matches!(
        command,
        Command::Recipe(RecipeCommand::IncreaseSize)
            | Command::Export(ExportCommand::SaveFigure | ExportCommand::SaveAnimation | ExportCommand::CopyFigure)
            | Command::Window(WindowCommand::SaveScreenshot)
            | Command::OpenDialog(DialogKind::WorksheetMenu)
            | Command::Quit
    )
}

fn choose_element<T: Copy>(rng: &mut Rng, elements: &[T]) -> T {
    elements[rng.next_below(elements.len())]
}

struct EventGenerator {
    fast_keys: Vec<Key>,
    slow_keys: Vec<Key>,
}

impl EventGenerator {
    fn new() -> EventGenerator {
        let mut fast_keys = Vec::new();
        let mut slow_keys = Vec::new();
        for &context in KeyContext::ALL {
            for &(key, command) in bindings::iter_bindings(context).flat_map(|binding| binding.keys) {
                if is_slow_command(command) {
                    slow_keys.push(key);
                } else {
                    fast_keys.push(key);
                }
            }
        }
        fast_keys.retain(|key| !slow_keys.contains(key));
        EventGenerator { fast_keys, slow_keys }
    }

    fn generate_event(&self, rng: &mut Rng) -> InputEvent {
        let x = rng.next_below((WINDOW_WIDTH + 2 * MOUSE_MARGIN) as usize) as i32 - MOUSE_MARGIN;
        let y = rng.next_below((WINDOW_HEIGHT + 2 * MOUSE_MARGIN) as usize) as i32 - MOUSE_MARGIN;
        let keys = if rng.next_below(SLOW_KEY_PERIOD) == 0 {
            &self.slow_keys
        } else {
            &self.fast_keys
        };
        let key = choose_element(rng, keys);
        let buttons = [
            None,
            Some(MouseButton::Left),
            Some(MouseButton::Left),
            Some(MouseButton::Right),
        ];
        match rng.next_below(40) {
            0 => InputEvent::Resize(x.max(1), y.max(1)),
            1 => InputEvent::Resize(WINDOW_WIDTH, WINDOW_HEIGHT),
            2 | 3 => InputEvent::Wheel(choose_element(rng, &[-1, 1])),
            4 => InputEvent::Hold(key),
            5 => InputEvent::Release(key),
            6 => InputEvent::Type(choose_element(rng, &['5', 'x', '迷', '-'])),
            7 | 8 => InputEvent::Press(Key::Esc),
            9..=20 => InputEvent::Mouse(x, y, choose_element(rng, &buttons)),
            _ => InputEvent::Press(key),
        }
    }
}

fn assert_maze_is_valid(maze: &Maze) {
    assert!(maze.grid.is_open(maze.entrance) && maze.grid.is_open(maze.exit));
    assert_ne!(maze.entrance, maze.exit);
    if let Some(recipe) = Recipe::from_maze(maze) {
        assert!(recipe.make().unwrap().has_same_layout(maze), "{recipe}");
    }
}

#[test]
fn random_input_never_panics_or_changes_unedited_maze() {
    let generator = EventGenerator::new();
    for seed in 0..24 {
        let mut rng = Rng::new(seed);
        let mut session = if seed % 2 == 0 {
            Session::new("eller-9x7-3")
        } else {
            Session::from_maze(create_random_maze(seed))
        };
        for _ in 0..1000 {
            session.send_events([generator.generate_event(&mut rng)]);
            let elapsed = Duration::from_millis(rng.next_below(200) as u64);
            session.controller.advance_time(elapsed);
            if rng.next_below(4) == 0 {
                session.render_frame();
                assert_maze_is_valid(session.get_maze());
            }
            let is_too_large = session.get_maze().get_size().get_area() > MAX_MAZE_AREA;
            if is_too_large || session.get_app().get_stage() == Stage::Close {
                session.wait_until_idle();
                session = Session::new("prim-11x11-1");
            }
        }
        session.wait_until_idle();
    }
}
