//! Openings under swap rules: proposing stones that favour neither side, and choosing a side.

use std::sync::atomic::AtomicBool;
use std::time::Instant;

use fastrand::Rng;

use super::score::Score;
use super::{Engine, Limits};
use crate::board::{Board, Colour, Point};

/// How many proposals are drawn. Each round of searching keeps the most even third.
const PROPOSALS: usize = 243;
const ROUNDS: u32 = 5;
/// The nodes for balancing when the limits set none, which is about a second's work.
const DEFAULT_NODES: u64 = 1_500_000;
/// A position this even gives no reason to prefer a side.
const EVEN: Score = 50;

/// What the chooser does with the stones on offer, White being to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SwapChoice {
    TakeBlack,
    /// With White's move.
    TakeWhite(Point),
    /// Leaves the choice to the other player.
    AddStones(Vec<Point>),
}

/// `count` legal moves, none a five, scattered around `middle`; fewer if the board has no room.
pub fn scatter(
    board: &Board,
    first: Colour,
    middle: Point,
    count: usize,
    rng: &mut Rng,
) -> Vec<Point> {
    let (mut board, mut mover, mut points) = (board.clone(), first, Vec::new());
    let spread = rng.i32(2..=5);
    for _ in 0..100 * count {
        if points.len() == count {
            break;
        }
        let point =
            middle.offset(rng.i32(-spread..=spread), rng.i32(-spread..=spread), board.size());
        let Some(point) = point.filter(|&point| board.check(point, mover).is_ok()) else {
            continue;
        };
        let after = board.with(point, mover);
        if after.winning_row(point).is_none() {
            (board, mover) = (after, mover.other());
            points.push(point);
        }
    }
    points
}

/// A part of what is left of `limits`.
fn part(limits: &Limits, parts: u32) -> Limits {
    let now = Instant::now();
    let deadline = limits.deadline.map(|end| now + end.saturating_duration_since(now) / parts);
    Limits { deadline, nodes: limits.nodes.map(|nodes| nodes / u64::from(parts)), ..limits.clone() }
}

impl Engine {
    /// How far `board`, which `moves` led to, favours one side or the other.
    pub fn lean(
        &mut self,
        board: &Board,
        moves: &[Point],
        limits: &Limits,
        stop: &AtomicBool,
    ) -> Score {
        let mover = Colour::after(moves.len());
        let analysis = self.analyse(board, mover, moves, limits, stop, &mut |_| ());
        analysis.lines.first().map_or(Score::MAX, |line| line.score.abs())
    }

    /// `count` more moves after `moves`, which led to `board`, that leave it as even as can be
    /// found. They vary with the seed in `limits`.
    pub fn balance(
        &mut self,
        board: &Board,
        moves: &[Point],
        count: usize,
        limits: &Limits,
        stop: &AtomicBool,
    ) -> Vec<Point> {
        let (mut rng, lines) = (Rng::with_seed(limits.seed), board.size().get());
        let mut draw = || {
            let anywhere = Point::new(rng.u8(2..lines - 2), rng.u8(2..lines - 2));
            let middle = rng.choice(moves).copied().unwrap_or(anywhere);
            scatter(board, Colour::after(moves.len()), middle, count, &mut rng)
        };
        let mut proposals: Vec<Vec<Point>> =
            std::iter::repeat_with(&mut draw).take(PROPOSALS).collect();
        let nodes = limits.nodes.unwrap_or(DEFAULT_NODES) / u64::from(ROUNDS);
        for rounds_left in (1..=ROUNDS).rev() {
            let (round, mut left) = (part(limits, rounds_left), proposals.len() as u32);
            let nodes = Some(nodes / u64::from(left));
            proposals.sort_by_cached_key(|added| {
                let each = Limits { nodes, ..part(&round, left) };
                left -= 1;
                let all = [moves, added].concat();
                let place = |board: Board, index| board.with(all[index], Colour::after(index));
                let board = (moves.len()..all.len()).fold(board.clone(), place);
                self.lean(&board, &all, &each, stop)
            });
            proposals.truncate(proposals.len() / 3);
        }
        proposals.swap_remove(0)
    }

    /// The better side after an odd number of `moves`. If it `may_add` two stones and sees little
    /// between the sides, it does that.
    pub fn choose_side(
        &mut self,
        board: &Board,
        moves: &[Point],
        may_add: bool,
        limits: &Limits,
        stop: &AtomicBool,
    ) -> SwapChoice {
        let look = part(limits, 1 + u32::from(may_add));
        match self.analyse(board, Colour::White, moves, &look, stop, &mut |_| ()).lines.first() {
            Some(line) if may_add && line.score.abs() < EVEN => {
                SwapChoice::AddStones(self.balance(
                    board,
                    moves,
                    2,
                    &Limits { nodes: look.nodes, ..limits.clone() },
                    stop,
                ))
            }
            Some(line) if line.score >= 0 => SwapChoice::TakeWhite(line.moves[0]),
            _ => SwapChoice::TakeBlack,
        }
    }
}
