//! The engine for Gomocup managers.

fn main() {
    gomoku::run_brain();
}
