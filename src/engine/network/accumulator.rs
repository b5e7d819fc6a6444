//! The network's view of the position under search, brought up to date only when it is consulted.
//!
//! Most positions are never asked about, and most others only for their value. So a move is first
//! just noted, then *pooled* (its effect on the sums over the board is known), and only then
//! *applied* to the points, when its move scores or a later position need that.

use super::changes::Changes;
use super::layout::{HIDDEN, MOST_FEATURE, UNIT_BITS, WEIGHT_BITS, WIDTH};
use super::{Network, Row, RuleNetwork, Sums, Vectors, pattern};
use crate::board::Colour;
use crate::engine::cell::Cell;
use crate::engine::position::{Lines, Position};
use crate::engine::score::{MOST, ODDS_UNIT, Score};
use crate::engine::shape::stone_bits;

/// A move, and what is known of the position after it.
///
/// The arrays come first, so that each starts a cache line.
#[derive(Clone)]
#[repr(C)]
pub struct Ply {
    pub changes: Changes,
    pub pool: [i32; WIDTH],
    /// The first layer's activations, and the value, once `judged`.
    hidden: [i16; HIDDEN],
    value: Score,
    judged: bool,
    pub cell: Cell,
    pub colour: Colour,
}

impl Ply {
    fn blank() -> Self {
        let (cell, colour, changes) = (Cell::NONE, Colour::Black, Changes::default());
        Self {
            cell,
            colour,
            changes,
            pool: [0; WIDTH],
            hidden: [0; HIDDEN],
            value: 0,
            judged: false,
        }
    }
}

/// It must be told of each move between the root and a position that it is asked about.
pub struct Accumulator<'a> {
    network: &'a RuleNetwork,
    vectors: Vectors,
    /// The lines and each free point's sum of patterns, after `applied` moves.
    lines: Lines,
    sums: Sums,
    /// The root, then each move. `applied <= pooled <= played`.
    plies: Vec<Ply>,
    applied: usize,
    pooled: usize,
    played: usize,
}

impl<'a> Accumulator<'a> {
    pub fn new(network: &'a Network, root: &Position) -> Self {
        let (vectors, network) = (network.vectors, network.for_rule(root.rule()));
        let mut sums = Sums::new();
        let mut ply = Ply::blank();
        for cell in *root.free() {
            let rows = pattern::around(root.lines(), cell).map(|pattern| &network.row(pattern).0);
            let sum = std::array::from_fn(|i| rows[0][i] + rows[1][i] + rows[2][i] + rows[3][i]);
            for (pool, feature) in ply.pool.iter_mut().zip(sum) {
                *pool += i32::from(feature.clamp(0, MOST_FEATURE));
            }
            sums[Sums::place(cell)] = Row(sum);
        }
        let lines = root.lines().clone();
        Self { network, vectors, lines, sums, plies: vec![ply], applied: 0, pooled: 0, played: 0 }
    }

    #[inline]
    pub fn play(&mut self, cell: Cell, colour: Colour) {
        self.played += 1;
        if self.played == self.plies.len() {
            self.plies.push(Ply::blank());
        }
        let ply = &mut self.plies[self.played];
        (ply.cell, ply.colour, ply.judged) = (cell, colour, false);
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

    /// Applies a move to the lines and the sums, or takes it `back`.
    fn shift(&mut self, ply: usize, back: bool) {
        let ply = &self.plies[ply];
        self.lines.toggle(ply.cell, stone_bits(ply.colour));
        self.vectors.shift(self.network, &mut self.sums, &ply.changes, back);
    }

    fn apply_pooled(&mut self) {
        if self.applied < self.pooled {
            self.applied += 1;
            self.shift(self.applied, false);
        }
    }

    /// How `position` stands for the mover, without looking ahead.
    pub fn evaluate(&mut self, position: &Position) -> Score {
        while self.pooled < self.played {
            self.apply_pooled();
            if let [before, ply, ..] = &mut self.plies[self.pooled..] {
                self.vectors.pool(self.network, &self.lines, &self.sums, before, ply);
            }
            self.pooled += 1;
        }
        let ply = &mut self.plies[self.played];
        if !std::mem::replace(&mut ply.judged, true) {
            let logit = self.vectors.judge(self.network, position, &ply.pool, &mut ply.hidden);
            ply.value = (((logit >> WEIGHT_BITS) * ODDS_UNIT) >> UNIT_BITS).clamp(-MOST, MOST);
        }
        ply.value
    }

    /// Turns the tables' score for each of `cells` into the network's, in the same unit.
    pub fn score_moves(&mut self, position: &Position, cells: &[Cell], scores: &mut [i32]) {
        self.evaluate(position);
        self.apply_pooled();
        let (hidden, mover) = (&self.plies[self.played].hidden, position.to_move());
        self.vectors.score_moves(self.network, &self.sums, hidden, mover, cells, scores);
    }
}
