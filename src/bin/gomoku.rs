//! The game: the window, and the subcommands for the terminal.

fn main() -> std::process::ExitCode {
    gomoku::run_gomoku()
}
