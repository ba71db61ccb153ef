//! Output files: no command destroys an existing file, or writes a format that contradicts the file's extension.

use std::fs::{self, File};
#[cfg(unix)]
use std::os::unix::fs::symlink;
#[cfg(unix)]
use std::process::{Command, Output};

#[cfg(unix)]
use crate::desktop::{ChildGuard, wait_until};
use crate::support::{TestShell, get_field, list_files};

const EXISTING_CONTENTS: &str = "existing contents";
#[cfg(unix)]
const INTERRUPTED_STATUS: i32 = 130;

fn read_text_file(shell: &TestShell, file_name: &str) -> String {
    fs::read_to_string(shell.get_path(file_name)).unwrap()
}

fn count_files(shell: &TestShell) -> usize {
    list_files(shell.0.path()).len()
}

/// In `script`, `$0` is the path of pixelmaze.
#[cfg(unix)]
fn run_shell_script(shell: &TestShell, script: &str) -> Output {
    Command::new("sh")
        .args(["-c", script, env!("CARGO_BIN_EXE_pixelmaze")])
        .current_dir(shell.0.path())
        .output()
        .unwrap()
}

/// Sends `signal` to `child`, and returns its exit status.
#[cfg(unix)]
fn signal_and_wait(shell: &TestShell, child: &mut ChildGuard, signal: &str) -> Option<i32> {
    run_shell_script(shell, &format!("kill -{signal} {}", child.0.id()));
    wait_until("the process to exit", || child.0.try_wait().unwrap()).code()
}

#[test]
fn input_file_is_not_overwritten_through_any_alias() {
    let shell = TestShell::new();
    shell.run_successfully("generate prim-9-1 -o maze.png");
    let maze_path = shell.get_path("maze.png");
    let original_bytes = fs::read(&maze_path).unwrap();
    fs::create_dir(shell.get_path("sub")).unwrap();
    fs::hard_link(&maze_path, shell.get_path("hard.png")).unwrap();
    #[cfg(unix)]
    symlink("maze.png", shell.get_path("soft.png")).unwrap();
    let aliases = [
        "maze.png",
        "./maze.png",
        "sub/../maze.png",
        "hard.png",
        #[cfg(unix)]
        "soft.png",
    ];

    for alias in aliases {
        for command in [
            "solve",
            "generate",
            "figure",
            "capture",
            "compare prim-9-2",
            "figure prim-9-1 --answer",
        ] {
            let output = shell.run_command(&format!("{command} maze.png -o {alias}"));
            assert_eq!(output.status, 2, "{command} {alias}");
            assert!(
                output.stderr.contains("also an input file"),
                "{command} {alias}: {}",
                output.stderr
            );
        }
    }
    let mut stdin_command = shell.create_command("figure - -o maze.png");
    let output = stdin_command.stdin(File::open(&maze_path).unwrap()).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert_eq!(fs::read(&maze_path).unwrap(), original_bytes);
}

#[test]
fn capture_does_not_overwrite_file_opened_by_its_keys() {
    let shell = TestShell::new();
    shell.run_successfully("generate prim-11x7-1 -o maze.png");
    let original_bytes = fs::read(shell.get_path("maze.png")).unwrap();

    let output = shell.run_command("capture --keys '/ type:maze.png Enter' -o maze.png");

    assert_eq!(output.status, 2);
    assert_eq!(fs::read(shell.get_path("maze.png")).unwrap(), original_bytes);
}

#[cfg(target_os = "linux")]
#[test]
fn open_descriptor_is_written_at_its_current_offset() {
    let shell = TestShell::new();
    symlink("/proc/self/fd/1", shell.get_path("out")).unwrap();
    let summary = shell.run_successfully("solve prim-9-1");

    run_shell_script(&shell, r#"(echo first; "$0" solve prim-9-1 -o out; echo last) > log"#);
    run_shell_script(&shell, r#""$0" solve prim-9-1 -o out >> log"#);

    assert_eq!(
        read_text_file(&shell, "log"),
        format!("first\n{summary}last\n{summary}")
    );
    assert_eq!(shell.run_successfully("solve prim-9-1 -o out"), summary);
    assert!(shell.get_path("out").is_symlink());
}

#[cfg(unix)]
#[test]
fn write_through_symlink_replaces_its_target() {
    let shell = TestShell::new();
    fs::write(shell.get_path("target.txt"), EXISTING_CONTENTS).unwrap();
    symlink("target.txt", shell.get_path("link.txt")).unwrap();

    shell.run_successfully("generate prim-9-1 -o link.txt");

    assert!(shell.get_path("link.txt").is_symlink());
    assert_eq!(
        read_text_file(&shell, "target.txt"),
        shell.run_successfully("generate prim-9-1")
    );
}

#[cfg(unix)]
#[test]
fn write_through_dangling_symlink_creates_its_target() {
    let shell = TestShell::new();
    fs::create_dir(shell.get_path("sub")).unwrap();
    symlink("target.txt", shell.get_path("sub/link.txt")).unwrap();

    shell.run_successfully("generate prim-9-1 -o sub/link.txt");

    assert!(shell.get_path("sub/link.txt").is_symlink());
    assert_eq!(
        read_text_file(&shell, "sub/target.txt"),
        shell.run_successfully("generate prim-9-1")
    );
}

#[cfg(unix)]
#[test]
fn symlink_loop_is_an_error() {
    let shell = TestShell::new();
    symlink("loop.txt", shell.get_path("loop.txt")).unwrap();

    let output = shell.run_command("generate prim-9-1 -o loop.txt");

    assert_eq!(output.status, 2);
    assert!(output.stderr.contains("symbolic links"), "{}", output.stderr);
}

#[cfg(target_os = "linux")]
#[test]
fn named_pipe_is_written_in_place() {
    let shell = TestShell::new();
    let output = run_shell_script(
        &shell,
        r#"mkfifo pipe; "$0" generate prim-9-1 -o pipe & cat pipe; wait"#,
    );
    assert_eq!(
        String::from_utf8(output.stdout).unwrap(),
        shell.run_successfully("generate prim-9-1")
    );
}

#[cfg(target_os = "linux")]
#[test]
fn signal_ends_process_blocked_on_named_pipe() {
    let shell = TestShell::new();
    run_shell_script(&shell, "mkfifo pipe.csv");
    for signal in ["INT", "TERM"] {
        // Writing a regular file first installs the interrupt handler.
        let file_name = format!("{signal}.csv");
        let mut command = shell.create_command(&format!("compare --runs 1 -o {file_name} -o pipe.csv"));
        let mut child = ChildGuard(command.spawn().unwrap());
        wait_until("the regular file", || shell.get_path(&file_name).exists().then_some(()));

        assert_eq!(signal_and_wait(&shell, &mut child, signal), Some(INTERRUPTED_STATUS));
    }
}

#[test]
fn compare_validates_every_output_before_searching() {
    let shell = TestShell::new();
    let read_only_path = shell.get_path("read-only.csv");
    fs::write(&read_only_path, EXISTING_CONTENTS).unwrap();
    let original_permissions = fs::metadata(&read_only_path).unwrap().permissions();
    let mut read_only_permissions = original_permissions.clone();
    read_only_permissions.set_readonly(true);
    fs::set_permissions(&read_only_path, read_only_permissions).unwrap();

    // These searches would take hours.
    let output = shell.run_command("compare --size 2001 --runs 1000000 -o chart.png -o read-only.csv");

    assert_eq!(output.status, 2);
    assert!(output.stderr.contains("read-only.csv"), "{}", output.stderr);
    assert_eq!(count_files(&shell), 1);
    // Windows cannot delete a read-only file.
    fs::set_permissions(&read_only_path, original_permissions).unwrap();
}

#[cfg(unix)]
#[test]
fn compare_writes_remaining_files_after_one_fails() {
    let shell = TestShell::new();
    let output = run_shell_script(
        &shell,
        r#"ulimit -f 2 && exec "$0" compare --runs 2 -o large.png -o small.csv"#,
    );
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8(output.stderr).unwrap().contains("large.png"));
    assert_eq!(list_files(shell.0.path()), [shell.get_path("small.csv")]);
}

#[test]
fn extension_selects_format_unless_format_is_specified() {
    let shell = TestShell::new();
    for (file_name, file_options, stdout_options) in [
        ("a.csv", "", "--format csv"),
        ("a.JSON", "", "--format json"),
        ("a.txt", "", ""),
        ("b.csv", "--format triples", "--format triples"),
    ] {
        shell.run_successfully(&format!("solve prim-9-1 {file_options} -o {file_name}"));
        let expected = shell.run_successfully(&format!("solve prim-9-1 {stdout_options}"));
        assert_eq!(read_text_file(&shell, file_name), expected, "{file_name}");
    }
}

#[test]
fn unsupported_extension_is_an_error() {
    let shell = TestShell::new();
    for command_line in [
        "solve -o a.png",
        "solve -o a.pdf",
        "solve -o a.xlsx",
        "generate -o a.md",
        "generate -o a.svg",
    ] {
        assert_eq!(shell.run_command(command_line).status, 2, "{command_line}");
    }
    assert_eq!(count_files(&shell), 0);
}

#[cfg(target_os = "linux")]
#[test]
fn out_of_memory_is_reported_and_leaves_no_file() {
    let shell = TestShell::new();
    for command_line in [
        "figure binary-8001-1 --bare --view heat -o a.png",
        "solve binary-16385-1 -o a.txt",
    ] {
        let output = run_shell_script(&shell, &format!(r#"ulimit -v 250000 && exec "$0" {command_line}"#));
        let stderr = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(2), "{command_line}: {stderr}");
        assert!(stderr.contains("memory"), "{command_line}: {stderr}");
        assert_eq!(count_files(&shell), 0);
    }
}

#[cfg(unix)]
#[test]
fn failed_write_preserves_existing_file() {
    let shell = TestShell::new();
    fs::write(shell.get_path("existing.gif"), EXISTING_CONTENTS).unwrap();

    let output = run_shell_script(&shell, r#"ulimit -f 4 && exec "$0" figure --size 41 -o existing.gif"#);

    assert_eq!(output.status.code(), Some(2));
    assert_eq!(read_text_file(&shell, "existing.gif"), EXISTING_CONTENTS);
    assert_eq!(count_files(&shell), 1);
}

#[cfg(unix)]
#[test]
fn interrupted_write_preserves_existing_file() {
    let shell = TestShell::new();
    fs::write(shell.get_path("existing.gif"), EXISTING_CONTENTS).unwrap();
    let mut command = shell.create_command("figure binary-1001-1 --cell 2 -o existing.gif");
    let mut child = ChildGuard(command.spawn().unwrap());
    wait_until("the temporary file", || (count_files(&shell) == 2).then_some(()));

    assert_eq!(signal_and_wait(&shell, &mut child, "INT"), Some(INTERRUPTED_STATUS));
    assert_eq!(read_text_file(&shell, "existing.gif"), EXISTING_CONTENTS);
    assert_eq!(count_files(&shell), 1);
}

#[test]
#[cfg(unix)]
fn hangup_stays_ignored_as_under_nohup() {
    let shell = TestShell::new();
    let script = r#"trap '' HUP && exec "$0" figure binary-401-1 --cell 2 -o a.gif"#;
    let mut command = Command::new("sh");
    command
        .args(["-c", script, env!("CARGO_BIN_EXE_pixelmaze")])
        .current_dir(shell.0.path());
    let mut child = ChildGuard(command.spawn().unwrap());
    wait_until("the temporary file", || (count_files(&shell) == 1).then_some(()));

    assert_eq!(signal_and_wait(&shell, &mut child, "HUP"), Some(0));
    assert!(shell.get_path("a.gif").exists());
}

#[test]
fn bordered_maze_has_blank_floor_and_also_imports_with_dots() {
    let shell = TestShell::new();
    let blank_text = shell.run_successfully("generate wilson-7x5-0");
    assert!(blank_text.contains(' ') && !blank_text.contains('.'), "{blank_text}");

    let expected_summary = shell.run_successfully("solve wilson-7x5-0");
    for text in [blank_text.replace(' ', "."), blank_text] {
        fs::write(shell.get_path("maze.txt"), text).unwrap();
        let summary = shell.run_successfully("solve maze.txt");
        assert_eq!(get_field(&summary, "path"), get_field(&expected_summary, "path"));
    }
}

#[test]
fn step_past_the_end_is_clamped_and_reported() {
    let shell = TestShell::new();
    let summary = shell.run_successfully("solve prim-9-1");
    let last_step = get_field(&summary, "expanded");

    let output = shell.run_command("figure prim-9-1 --stage during --step 9999 -o a.svg");

    assert_eq!(output.status, 0);
    assert!(
        output.stderr.contains(&format!("step {last_step}, the last")),
        "{}",
        output.stderr
    );
    assert!(read_text_file(&shell, "a.svg").contains(&format!(">{last_step} expanded")));
    assert_eq!(shell.run_command("figure prim-9-1 --step 3 -o a.png").stderr, "");
}

#[test]
fn endpoint_error_does_not_suggest_option_already_specified() {
    let stderr = TestShell::new().run_command("generate prim-9-1 --from 2,2").stderr;
    assert!(stderr.contains("is a wall") && !stderr.contains("--from"), "{stderr}");
}
