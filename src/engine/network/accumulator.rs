//! The network's view of the position under search, brought up to date only when it is consulted.
//!
//! Most positions are never asked about, and most others only for their value. So a move is first
//! just noted, then *pooled* (its effect on the sums over the board is known), and only then
//! *applied* to the points, when its move scores or a later position need that.

use super::changes::Ply;
use super::layout::{UNIT_BITS, WEIGHT_BITS};
use super::points::{self, Points};
use super::weights::RuleNetwork;
use super::{Vectors, pattern};
use crate::board::Colour;
use crate::engine::cell::Cell;
use crate::engine::position::{EnginePosition, Lines};
use crate::engine::score::{Doubt, Estimate, Eval, MOST, ODDS_UNIT};
use crate::engine::shape::stone_bits;

/// It must be told of each move between the root and a position that it is asked about.
pub struct Accumulator<'a> {
    network: &'a RuleNetwork,
    vectors: Vectors,
    /// The lines and the points after `applied` moves.
    lines: Lines,
    points: Points,
    /// The root, then each move. `applied <= pooled <= played`.
    plies: Vec<Box<Ply>>,
    applied: usize,
    pooled: usize,
    played: usize,
}

impl<'a> Accumulator<'a> {
    pub(super) fn new(network: &'a RuleNetwork, vectors: Vectors, root: &EnginePosition) -> Self {
        let mut points = Points::blank(root.size());
        for cell in *root.free() {
            let place = points::place(cell);
            points.patterns[place] = pattern::around(root.lines(), cell);
            points.lines[place] = points::lines_through(cell.point(), root.size());
        }
        let mut plies = vec![Box::new(Ply::BLANK)];
        (vectors.start)(network, root.free(), &mut points, &mut plies[0]);
        let lines = root.lines().clone();
        Self { network, vectors, lines, points, plies, applied: 0, pooled: 0, played: 0 }
    }

    #[inline]
    pub fn play(&mut self, cell: Cell, colour: Colour) {
        self.played += 1;
        if self.played == self.plies.len() {
            self.plies.push(Box::new(Ply::BLANK));
        }
        let ply = &mut self.plies[self.played];
        ply.cell = cell;
        ply.colour = colour;
        ply.estimate = None;
    }

    #[inline]
    pub fn undo(&mut self) {
        if self.applied == self.played {
            self.shift(self.played, true);
            self.applied -= 1;
        }
        self.played -= 1;
        self.pooled = self.pooled.min(self.played);
    }

    /// Notes a pass, or that one was taken back.
    pub fn change_turn(&mut self) {
        self.plies[self.played].estimate = None;
    }

    /// Applies a move to the lines and the points, or takes it `back`.
    fn shift(&mut self, ply: usize, back: bool) {
        let ply = &self.plies[ply];
        self.lines.toggle(ply.cell, stone_bits(ply.colour));
        (self.vectors.shift)(self.network, &mut self.points, &ply.changes, back);
    }

    fn apply_pooled(&mut self) {
        if self.applied < self.pooled {
            self.applied += 1;
            self.shift(self.applied, false);
        }
    }

    /// The value of the `estimate`.
    pub fn evaluate(&mut self, position: &EnginePosition) -> Eval {
        self.estimate(position).value
    }

    /// How `position` stands for the mover, without looking ahead.
    pub fn estimate(&mut self, position: &EnginePosition) -> Estimate {
        while self.pooled < self.played {
            self.apply_pooled();
            if let [before, ply, ..] = &mut self.plies[self.pooled..] {
                (self.vectors.pool)(self.network, &self.lines, &self.points, before, ply);
            }
            self.pooled += 1;
        }
        let ply = &mut self.plies[self.played];
        if let Some(estimate) = ply.estimate {
            return estimate;
        }
        let logits = (self.vectors.judge)(self.network, position, ply);
        let [value, rise, fall] = logits.map(|it| ((it >> WEIGHT_BITS) * ODDS_UNIT) >> UNIT_BITS);
        let doubt = Doubt { rise: rise.clamp(0, Doubt::MOST), fall: fall.clamp(0, Doubt::MOST) };
        *ply.estimate.insert(Estimate { value: value.clamp(-MOST, MOST), doubt })
    }

    /// Turns the tables' score for each of `cells` into the network's, in the same unit.
    pub fn score_moves(&mut self, position: &EnginePosition, cells: &[Cell], scores: &mut [i32]) {
        self.estimate(position);
        self.apply_pooled();
        let ply = &self.plies[self.played];
        let mover = position.to_move();
        (self.vectors.score_moves)(self.network, &self.points, ply, mover, cells, scores);
    }
}
