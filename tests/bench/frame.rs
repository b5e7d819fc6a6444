//! `cargo bench --features dev-tools --bench frame`: what a frame of the window costs.

fn main() -> std::io::Result<()> {
    gomoku::bench_frames()
}
