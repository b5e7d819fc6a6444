//! The network's view of the position under search, brought up to date only when it is consulted.
//!
//! Most positions are never asked about, and most others only for their value. So a move is first
//! just noted, then *pooled* (its effect on the sums over the board is known), and only then
//! *applied* to the points, when its move scores or a later position need that.

use super::layout::{HIDDEN, UNIT_BITS, WEIGHT_BITS, WIDTH};
use super::pattern::REACH;
use super::{FREE_KEY, Network, Row, RuleNetwork, TAKEN, TAKEN_KEY, Vectors};
use crate::board::Colour;
use crate::engine::cell::{CELLS, Cell};
use crate::engine::position::{Lines, Position};
use crate::engine::score::{MOST, ODDS_UNIT, Score};
use crate::engine::shape::{self, EMPTY, stone_bits};

/// One of a point's patterns, by its key before a move and after it.
#[derive(Clone, Copy, Default)]
#[repr(align(8))]
pub struct Change {
    pub cell: Cell,
    pub old: u16,
    pub new: u16,
}

/// A move changes its own point and four on each side in four directions.
const MOST_CHANGES: usize = 1 + 4 * 2 * REACH;

/// A move, and what is known of the position after it.
#[derive(Clone)]
struct Ply {
    cell: Cell,
    colour: Colour,
    changes: [Change; MOST_CHANGES],
    changed: usize,
    pool: [i32; WIDTH],
    /// The first layer's activations, and the value, once `judged`.
    hidden: [i16; HIDDEN],
    value: Score,
    judged: bool,
}

impl Ply {
    const BLANK: Self = Self {
        cell: Cell::NONE,
        colour: Colour::Black,
        changes: [Change { cell: Cell::NONE, old: 0, new: 0 }; MOST_CHANGES],
        changed: 0,
        pool: [0; WIDTH],
        hidden: [0; HIDDEN],
        value: 0,
        judged: false,
    };

    /// Lists what the move changes in `lines`, which do not hold it yet. Branches on a point's
    /// contents mispredict often, so every point is written and only the empty ones are kept.
    #[inline(always)]
    fn list_changes(&mut self, lines: &Lines) {
        const SPAN: u32 = REACH as u32;
        self.changes[0] = Change { cell: self.cell, old: FREE_KEY, new: TAKEN_KEY };
        let mut changed = 1;
        for direction in 0..4 {
            let (line, place) = lines.through(self.cell, direction);
            // The move comes to lie at `2 * SPAN`. What wraps around is seen only from walls.
            let before = line.rotate_left(4 * SPAN).rotate_right(2 * place);
            let after = before | stone_bits(self.colour) << (4 * SPAN);
            for steps in [-4, -3, -2, -1, 1, 2, 3, 4] {
                let at = (2 * SPAN).wrapping_add_signed(steps);
                let [old, new] = [before, after].map(|line| shape::key(line, at, SPAN) as u16);
                self.changes[changed] = Change { cell: self.cell.step(direction, steps), old, new };
                changed += usize::from(before >> (2 * at) & 3 == EMPTY);
            }
        }
        self.changed = changed;
    }

    fn changes(&self) -> &[Change] {
        &self.changes[..self.changed]
    }
}

/// It must be told of each move between the root and a position that it is asked about.
pub struct Accumulator<'a> {
    network: &'a RuleNetwork,
    vectors: Vectors,
    /// The lines and each point's sum of patterns, after `applied` moves.
    lines: Lines,
    sums: Box<[Row; CELLS]>,
    /// The root, then each move. `applied <= pooled <= played`.
    plies: Vec<Ply>,
    applied: usize,
    pooled: usize,
    played: usize,
}

impl<'a> Accumulator<'a> {
    pub fn new(network: &'a Network, root: &Position) -> Self {
        let (vectors, network) = (network.vectors, network.for_rule(root.rule()));
        let mut sums: Box<[Row; CELLS]> =
            vec![Row([TAKEN; WIDTH]); CELLS].try_into().expect("there are CELLS sums");
        let mut ply = Ply::BLANK;
        for cell in *root.free() {
            let rows = super::keys(root.lines(), cell).map(|key| &network.row(key).0);
            let sum = std::array::from_fn(|i| rows[0][i] + rows[1][i] + rows[2][i] + rows[3][i]);
            for (pool, feature) in ply.pool.iter_mut().zip(sum) {
                *pool += i32::from(feature.clamp(0, super::layout::MOST_FEATURE));
            }
            sums[cell.index()] = Row(sum);
        }
        let lines = root.lines().clone();
        Self { network, vectors, lines, sums, plies: vec![ply], applied: 0, pooled: 0, played: 0 }
    }

    #[inline]
    pub fn play(&mut self, cell: Cell, colour: Colour) {
        self.played += 1;
        if self.played == self.plies.len() {
            self.plies.push(Ply::BLANK);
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
        self.vectors.shift(self.network, &mut self.sums, ply.changes(), back);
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
                ply.list_changes(&self.lines);
                let changes = &ply.changes[..ply.changed];
                self.vectors.pool(self.network, &self.sums, changes, &before.pool, &mut ply.pool);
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
