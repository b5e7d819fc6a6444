//! Tools for measuring and tuning the engine.

fn main() -> std::process::ExitCode {
    gomoku::run_dev_tools()
}
