//! The `gomoku` program, run as a person or a script runs it.

mod convert;
mod desk;
mod games;
mod manual;
mod mines;
mod play;
mod players;
mod review;
mod series;
mod show;

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

/// A user with no display, whose working directory holds the data directory too.
struct User(TempDir);

struct Run {
    status: i32,
    out: String,
    err: String,
}

impl User {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gomoku"));
        command.args(args).current_dir(&self.0).env("GOMOKU_DATA_DIR", "data");
        for name in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"] {
            command.env_remove(name);
        }
        if !args.contains(&"--lang") {
            command.args(["--lang", "en"]);
        }
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    fn run(&self, args: &[&str], input: impl AsRef<[u8]>) -> Run {
        let mut child = self.command(args).spawn().unwrap();
        // The program may rightly be done before it has read everything.
        child.stdin.take().unwrap().write_all(input.as_ref()).ok();
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run {
            status: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    fn json(&self, args: &[&str]) -> Value {
        let run = self.run(&[args, &["--json"]].concat(), "");
        assert_eq!(run.status, 0, "{}", run.err);
        serde_json::from_str(&run.out).unwrap()
    }
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_it_points_to_the_terminal_game() {
    let run = User::new().run(&[], "");
    assert_eq!((run.status, run.out.as_str()), (1, ""));
    assert_has(&run.err, "no display");
    assert_has(&run.err, "gomoku play");
}

#[test]
fn bad_usage_exits_with_2() {
    let cases: [&[&str]; 9] = [
        &["show"],
        &["show", "game.sgf", "--moves", "h8"],
        &["show", "--moves", "h8", "--black", "h9"],
        &["play", "--opponent", "11"],
        &["play", "--size", "4"],
        &["play", "--rule", "go"],
        &["score", "--lang", "fr"],
        &["game.sgf", "score"],
        &["--colour"],
    ];
    for args in cases {
        let run = User::new().run(args, "");
        assert_eq!((run.status, run.out.as_str()), (2, ""), "{args:?}");
    }
}

#[test]
fn bad_input_exits_with_1_and_names_the_cause() {
    let cases: [(&[&str], &str); 7] = [
        (&["scroe"], "no file or command named scroe"),
        (&["show", "missing.sgf"], "missing.sgf: there is no such file"),
        (&["show", "-"], "standard input: it is empty"),
        (&["show", "--moves", "h8 i9 h8"], "Move 3 cannot be played: h8 is already taken"),
        (&["show", "--moves", "j10", "--size", "9"], "j10 is off the board"),
        (&["show", "--moves", "h8 nine"], "“nine” is not a point"),
        (&["show", "--black", "h8", "--white", "h8"], "h8 is already taken"),
    ];
    for (args, cause) in cases {
        let run = User::new().run(args, "");
        assert_eq!((run.status, run.out.as_str()), (1, ""), "{args:?}");
        assert_has(&run.err, cause);
    }
}

#[test]
fn the_option_names_the_data_directory_ahead_of_the_environment() {
    let user = User::new();
    user.run(&["--data-dir", "other", "play"], "resign");
    assert_eq!(user.json(&["score", "--data-dir", "other"])["points"], 900);
    assert_eq!(user.json(&["score"])["points"], 1000);
}

#[test]
fn it_speaks_chinese() {
    let run = User::new().run(&["play", "--lang", "zh"], "z99\n认输\n");
    assert_has(&run.err, "z99 在棋盘之外");
    assert_has(&run.out, "积分：900（-100）");
}

#[test]
fn a_closed_pipe_is_no_error() {
    let user = User::new();
    for args in [&["score"][..], &["play"], &["show", "--moves", "h8"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = user.command(args).stdout(writer).output().unwrap();
        assert_eq!(output.status.code(), Some(0), "{args:?}");
    }
}

/// Only a deliberate change to the engine's play may change this number.
#[test]
fn the_bench_counts_the_same_nodes_on_every_machine() {
    assert_eq!(User::new().json(&["bench"])["nodes"], 658_241);
}
