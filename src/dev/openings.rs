//! Random openings that a short search finds balanced.

use std::sync::atomic::AtomicBool;

use fastrand::Rng;

use crate::board::{Board, Colour, Point, Rule, Size};
use crate::engine::opening::scatter;
use crate::engine::score::Score;
use crate::engine::{Engine, Limits};

/// Tries before the most balanced so far is taken, as a tiny board may have no good one.
const ATTEMPTS: usize = 200;

#[derive(Clone, Debug)]
pub struct Opening {
    pub size: Size,
    pub rule: Rule,
    pub moves: Vec<Point>,
}

/// How well balanced an opening must be.
#[derive(Clone, Copy)]
pub struct Balance {
    pub within: Score,
    pub nodes: u64,
}

impl Balance {
    pub const ROUGH: Self = Self { within: 220, nodes: 1_000 };
    pub const FINE: Self = Self { within: 90, nodes: 8_000 };
}

impl Opening {
    pub fn board(&self) -> Board {
        Board::after(self.size, self.rule, &self.moves).expect("an opening's moves are legal")
    }

    /// Two to eight stones in a cluster anywhere on the board.
    fn random(size: Size, rule: Rule, rng: &mut Rng) -> Self {
        let middle = Point::new(rng.u8(1..size.get() - 1), rng.u8(1..size.get() - 1));
        let moves = scatter(&Board::new(size, rule), Colour::Black, middle, rng.usize(2..=8), rng);
        Self { size, rule, moves }
    }

    pub fn balanced(
        size: Size,
        rule: Rule,
        balance: Balance,
        engine: &mut Engine,
        rng: &mut Rng,
    ) -> Self {
        let mut lean = |opening: &Self, nodes| {
            let limits = Limits { nodes: Some(nodes), ..Limits::default() };
            engine.lean(&opening.board(), &opening.moves, &limits, &AtomicBool::new(false))
        };
        let mut best = (Score::MAX, Self::random(size, rule, rng));
        for _ in 0..ATTEMPTS {
            let opening = Self::random(size, rule, rng);
            // A glance throws most of them out.
            let mut score = lean(&opening, 200);
            if score <= balance.within + 50 {
                score = lean(&opening, balance.nodes);
            }
            if score < best.0 {
                best = (score, opening);
            }
            if best.0 <= balance.within {
                break;
            }
        }
        best.1
    }
}
