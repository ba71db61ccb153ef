//! Seeded mutation fuzzing of the text importer: any input is imported or rejected, and none causes a panic.

use pixelmaze::maze_creat::Rng;

use crate::import_text_support::choose_item;
use crate::support::read_maze_bytes;

const TRIAL_COUNT: usize = 6000;
const MAX_MUTATIONS_PER_TEXT: usize = 5;
const MAX_MOVED_CHARACTERS: usize = 12;
/// Each outcome must occur this often, or the test does not exercise it.
const MIN_TRIALS_PER_OUTCOME: usize = TRIAL_COUNT / 20;

const SEED_TEXTS: [&str; 14] = [
    "3 4\n0 1 0 0\n0 0 0 1\n1 1 0 0\n0 0 2 3",
    "Lab 2\n=====\n#S###\n#   #\n###E#",
    ",0,1,2\n0,S,1,0\n1,0,0,E",
    "| | 0 | 1 |\n|---|---|---|\n| 0 | S | # |\n| 1 | . | E |",
    "int m[2][3] = { /* rows */\n {0,1,0}, // top\n {0,\n0,0}};",
    "m = \"\"\"S.#\n#..\n#.E\"\"\"\nstart = (0, 0)",
    "{\"a\": \"S.#\\n#.E\", \"b\": [\"...\", \".#.\"]}",
    "+--+--+\n|S    |\n+--+  +\n|    E|\n+--+--+",
    " _____\n|S  | |\n|__E__|",
    "┌─┬─┐\n│ ╵ │\n└───┘",
    "+---+\n|S.█|\n|█.E|\n+---+",
    "■■■■■\n■      ■\n■  ■  ■\n■■■■■",
    "1: S.#\n2: ..#\n3: #..\n4: #.E",
    "S2X\n*3E\nhidden costs: 1 2 3",
];
const TOKENS: [&str; 30] = [
    "\n", "\n\n", "\r", " ", "\t", ",", ";", "|", "│", "[", "]", "{", "}", "(", "\"", "\"\"\"", "`", "\\n", "/*", "#",
    "+", "-", "_", "S", "0", "99999", "█", "迷宫", "\u{2003}", "\x1b[1m",
];
const OPTIONS: [&str; 6] = [
    "",
    "",
    "--wall #,1",
    "--wall -",
    "--from 0,0 --to 1,1",
    "--cost numbers",
];

fn mutate_text(text: &mut Vec<char>, rng: &mut Rng) {
    let start = rng.next_below(text.len() + 1);
    let end = text.len().min(start + rng.next_below(MAX_MOVED_CHARACTERS));
    let (range, replacement): (_, Vec<char>) = match rng.next_below(4) {
        0 => (start..end, Vec::new()),
        1 => (start..start, text[start..end].to_vec()),
        2 => (start..start, choose_item(&TOKENS, rng).chars().collect()),
        _ => (
            start..text.len().min(start + 1),
            choose_item(&TOKENS, rng).chars().collect(),
        ),
    };
    text.splice(range, replacement);
}

#[test]
fn mutated_text_is_imported_or_rejected_without_a_panic() {
    let mut rng = Rng::new(24);
    let mut imported_count = 0;
    for _ in 0..TRIAL_COUNT {
        let mut characters = choose_item(&SEED_TEXTS, &mut rng).chars().collect();
        for _ in 0..=rng.next_below(MAX_MUTATIONS_PER_TEXT) {
            mutate_text(&mut characters, &mut rng);
        }
        let text = String::from_iter(characters);
        match read_maze_bytes(&text, choose_item(&OPTIONS, &mut rng)) {
            Ok(imported) => {
                let maze = imported.maze;
                assert!(
                    maze.grid.is_open(maze.entrance) && maze.grid.is_open(maze.exit),
                    "{text}"
                );
                imported_count += 1;
            }
            Err(message) => assert!(!message.contains('\x1b'), "{message}"),
        }
    }
    let expected_range = MIN_TRIALS_PER_OUTCOME..TRIAL_COUNT - MIN_TRIALS_PER_OUTCOME;
    assert!(
        expected_range.contains(&imported_count),
        "imported {imported_count} texts"
    );
}
