//! The game: the window, and the subcommands for the terminal.

// Windows opens no console for such a program. `cli::windows` finds one for the subcommands.
#![cfg_attr(feature = "gui", windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    gomoku::run_gomoku()
}
