//! The computer's part in an opening: proposing stones, choosing a colour, and keeping to Pro.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use crate::board::{Board, Colour, Point};
use crate::engine::{Engine, Limits, Request, SwapChoice};
use crate::game::{Choice, Step};

/// The nodes that a step may take for each level. Level 10 works for about a second.
const NODES_PER_LEVEL: u64 = 150_000;
/// The longest that a step takes on a slow computer.
const LONGEST: Duration = Duration::from_millis(2_800);

/// A choice, if one is due, and then stones.
#[derive(Default)]
pub(super) struct Decision {
    pub choice: Option<Choice>,
    pub stones: Vec<Point>,
}

pub(super) fn decide(step: Step, request: &Request, stop: &AtomicBool) -> Decision {
    let Request { board, recent, level, seed, time, .. } = request;
    let nodes = NODES_PER_LEVEL * u64::from(level.number());
    let limits = Limits { nodes: Some(nodes), seed: *seed, ..Limits::default() };
    let (limits, mut engine) = (limits.within(time.unwrap_or(LONGEST)), Engine::new());
    let (choice, stones) = match step {
        Step::Centre => (None, vec![board.size().centre()]),
        Step::Outside { distance } => {
            let best = best_on_ring(&mut engine, board, recent, distance, &limits, stop);
            (None, best.into_iter().collect())
        }
        Step::Deal { left } | Step::Propose { left } | Step::Add { left } => {
            (None, engine.balance(board, recent, left, &limits, stop))
        }
        Step::Choose { may_add } => {
            match engine.choose_side(board, recent, may_add, &limits, stop) {
                SwapChoice::TakeBlack => (Some(Choice::Black), Vec::new()),
                // The move itself is left to the level, or to the engine that has this side.
                SwapChoice::TakeWhite(_) => (Some(Choice::White), Vec::new()),
                SwapChoice::AddStones(stones) => (Some(Choice::AddTwo), stones),
            }
        }
    };
    Decision { choice, stones }
}

/// Black's best move among the nearest that Pro allows.
fn best_on_ring(
    engine: &mut Engine,
    board: &Board,
    moves: &[Point],
    distance: u8,
    limits: &Limits,
    stop: &AtomicBool,
) -> Option<Point> {
    let is_on_ring = |point: &Point| point.distance(board.size().centre()) == distance;
    let mut ring: Vec<Point> = board.free_points().filter(is_on_ring).collect();
    fastrand::Rng::with_seed(limits.seed).shuffle(&mut ring);
    let nodes = limits.nodes.map(|nodes| nodes / ring.len().max(1) as u64);
    let each = Limits { nodes, ..limits.clone() };
    ring.into_iter().min_by_key(|&point| {
        let (after, moves) = (board.with(point, Colour::Black), [moves, &[point]].concat());
        let analysis = engine.analyse(&after, Colour::White, &moves, &each, stop, &mut |_| ());
        analysis.lines.first().map(|line| line.score)
    })
}
