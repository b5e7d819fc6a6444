//! The first levels, which look no move ahead and overlook things as beginners do: split shapes
//! more than solid ones, diagonals more than rows, and whatever is far from the last moves.

use fastrand::Rng;

use super::cell::Cell;
use super::position::{Position, scramble};
use super::shape::Shape;
use super::threat::{Cross, Threat};
use crate::board::{Board, Colour};

/// The chances of noticing the plainest line of each length: a solid row at the last move.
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
    position: &'a Position,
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
            let line = [
                cell.row(),
                cell.column(),
                32 + cell.row() - cell.column(),
                cell.row() + cell.column(),
            ];
            let name = (line[direction] * 4 + direction) * 2 + colour as usize;
            let noticed = Rng::with_seed(scramble(self.seed ^ name as u64)).f32() < chance;
            if noticed { seen } else { seen.with(direction, Shape::OpenTwo) }
        })
    }

    fn difficulty(&self, cell: Cell, direction: usize, colour: Colour, stones: usize) -> f32 {
        let (dx, dy) = [(1, 0), (0, 1), (1, 1), (1, -1)][direction];
        let run = |sign: i32| {
            let along =
                |n: i32| cell.point().offset(dx * n * sign, dy * n * sign, self.board.size());
            (1..5).take_while(|&n| along(n).and_then(|p| self.board.get(p)) == Some(colour)).count()
        };
        let touches = |last: &Cell| {
            cell.way_to(*last).is_some_and(|(way, steps)| way == direction && steps.abs() <= 4)
        };
        let difficulty = 1.0
            + if direction >= 2 { DIAGONAL } else { 0.0 }
            + if run(1).max(run(-1)) < stones { SPLIT } else { 0.0 }
            + if self.position.recent().iter().any(touches) { 0.0 } else { FAR };
        difficulty * if colour == self.position.to_move() { OWN } else { 1.0 }
    }

    /// How good `cell` looks. Fives and open fours that were noticed outrank all else.
    fn appeal(&self, cell: Cell) -> i32 {
        let (mover, rule) = (self.position.to_move(), self.position.rule());
        let (own, other) = (self.seen(cell, mover), self.seen(cell, mover.other()));
        let urgency = match (
            own.threat(rule.restricts(mover)),
            other.threat(rule.restricts(mover.other())),
        ) {
            (Threat::Five, _) => 4,
            (_, Threat::Five) => 3,
            (Threat::OpenFour, _) => 2,
            (_, Threat::OpenFour) => 1,
            _ => 0,
        };
        let known = self.position.recent().into_iter().filter(|&last| last != Cell::NONE);
        let distance = known.map(|last| last.point().distance(cell.point())).min().unwrap_or(0);
        1_000 * urgency + self.position.cross_score(own, other) - 8 * i32::from(distance.min(6))
    }
}

/// A legal move near the stones, if there is one.
pub fn choose(board: &Board, position: &Position, sight: &Sight, seed: u64) -> Option<Cell> {
    let glance = Glance { board, position, sight, seed: scramble(seed ^ position.hash()) };
    let mut rng = Rng::with_seed(glance.seed);
    // Adding Gumbel noise and taking the largest draws a move in proportion to exp(appeal).
    let mut noise = || -sight.vagueness * (-rng.f32().max(f32::MIN_POSITIVE).ln()).ln();
    let legal = position.near_stones().into_iter().filter(|&cell| position.allows(cell));
    legal.max_by_key(|&cell| glance.appeal(cell) + noise() as i32)
}
