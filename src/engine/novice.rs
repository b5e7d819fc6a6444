//! The first levels, which look no move ahead and overlook things as beginners do: split shapes
//! more than solid ones, diagonals more than rows, and whatever is far from the last moves.

use std::iter::repeat_with;

use fastrand::Rng;

use super::cell::Cell;
use super::position::{EnginePosition, scramble};
use super::shape::Shape;
use super::threat::{Cross, Threat};
use crate::board::{Board, Colour, DIRECTIONS};

/// The chances of noticing the plainest line of each length: a solid row at the last move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sight {
    pub fours: f32,
    pub threes: f32,
    pub twos: f32,
    /// How far behind the best-looking move, in move score, another is still often chosen.
    pub vagueness: f32,
}

/// Each of these makes a line as hard to notice as that many more plain ones.
const DIAGONAL: f32 = 0.6;
const SPLIT: f32 = 0.9;
const FAR: f32 = 0.8;
/// A player's own lines are this much as hard to notice as the opponent's.
const OWN: f32 = 0.5;

struct Glance<'a> {
    board: &'a Board,
    position: &'a EnginePosition,
    sight: &'a Sight,
    seed: u64,
}

impl Glance<'_> {
    /// The cross at `cell` without the lines that go unnoticed.
    fn seen(&self, cell: Cell, colour: Colour) -> Cross {
        let cross = self.position.cross(cell, colour);
        (0..4).fold(cross, |seen, direction| {
            let (plain, stones) = match cross.shape(direction) {
                Shape::Five => (self.sight.fours, 4),
                Shape::Four | Shape::OpenFour => (self.sight.threes, 3),
                Shape::ClosedThree | Shape::OpenThree | Shape::WideThree => (self.sight.twos, 2),
                _ => return seen,
            };
            let chance = plain.powf(self.difficulty(cell, direction, colour, stones));
            // One draw for the whole line, or its two ends would be two chances to see it.
            let (line, _) = cell.place_in_line(direction);
            let name = (line * 4 + direction) * 2 + colour as usize;
            let noticed = Rng::with_seed(scramble(self.seed ^ name as u64)).f32() < chance;
            if noticed { seen } else { seen.with(direction, Shape::OpenTwo) }
        })
    }

    fn difficulty(&self, cell: Cell, direction: usize, colour: Colour, stones: i32) -> f32 {
        let (first, last) = self.board.run(cell.point(), colour, DIRECTIONS[direction]);
        let is_split = last.max(-first) < stones;
        let touches = |&recent: &Cell| cell.shared_line(recent) == Some(direction);
        let difficulty = 1.0
            + if direction >= 2 { DIAGONAL } else { 0.0 }
            + if is_split { SPLIT } else { 0.0 }
            + if self.position.recent().iter().any(touches) { 0.0 } else { FAR };
        difficulty * if colour == self.position.to_move() { OWN } else { 1.0 }
    }

    /// How good `cell` looks. Fives and open fours that were noticed outrank all else.
    fn appeal(&self, cell: Cell) -> i32 {
        let mover = self.position.to_move();
        let own = self.seen(cell, mover);
        let other = self.seen(cell, mover.other());
        let threat = |cross, colour| self.position.threat_of(cross, colour);
        let urgency = match (threat(own, mover), threat(other, mover.other())) {
            (Threat::Five, _) => 4,
            (_, Threat::Five) => 3,
            (Threat::OpenFour, _) => 2,
            (_, Threat::OpenFour) => 1,
            _ => 0,
        };
        let distance = self.position.distance_from_recent(cell).unwrap_or(0);
        1_000 * urgency + self.position.cross_score(own, other) - 8 * i32::from(distance.min(6))
    }
}

/// A legal move near the stones, if there is one.
pub fn choose(board: &Board, position: &EnginePosition, sight: &Sight, seed: u64) -> Option<Cell> {
    let glance = Glance { board, position, sight, seed: scramble(seed ^ position.hash()) };
    let mut rng = Rng::with_seed(glance.seed);
    // Adding Gumbel noise and taking the largest draws a move in proportion to exp(appeal).
    let noise = || -sight.vagueness * (-rng.f32().max(f32::MIN_POSITIVE).ln()).ln();
    let noisy = position.legal(position.near_stones()).into_iter().zip(repeat_with(noise));
    noisy.max_by_key(|&(cell, noise)| glance.appeal(cell) + noise as i32).map(|(cell, _)| cell)
}
