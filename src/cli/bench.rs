//! `gomoku bench`: fixed searches on one thread. The search uses integers only, so the count of
//! nodes is the same on every machine, and changes only when the engine's play does.

use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use serde_json::json;

use super::console::{Console, Failure};
use crate::board::{Board, Colour, Rule, Size, parse_points};
use crate::engine::{DEFAULT_TABLE_BYTES, Engine, Limits};

/// Even positions from the engine's own games.
const POSITIONS: [(Rule, u8, &str); 1] = [(Rule::Freestyle, 15, "h8 i9")];

#[derive(clap::Args)]
pub struct Args {
    /// How deep to search each position
    #[arg(long, default_value_t = 16, value_parser = clap::value_parser!(u32).range(1..=99))]
    depth: u32,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, console: Console) -> Result<(), Failure> {
    let (mut engine, stop) = (Engine::new(), AtomicBool::new(false));
    let limits = Limits { depth: Some(args.depth), ..Limits::default() };
    let (mut nodes, mut time) = (0, Duration::ZERO);
    for (rule, lines, moves) in POSITIONS {
        let moves = parse_points(moves).expect("the bench's moves are readable");
        let board = Board::after(Size::new(lines).unwrap_or_default(), rule, &moves)
            .expect("the bench's moves are legal");
        engine.prepare(rule, DEFAULT_TABLE_BYTES);
        engine.clear();
        let start = Instant::now();
        nodes += engine
            .analyse(&board, Colour::after(moves.len()), &moves, &limits, &stop, &mut |_| ())
            .nodes;
        time += start.elapsed();
    }
    let speed = (nodes as f64 / time.as_secs_f64()) as u64;
    console.print(&if args.json {
        json!({ "nodes": nodes, "nodes_per_second": speed, "ms": time.as_millis() }).to_string()
    } else {
        console.language.bench_result(nodes, speed)
    })
}
