//! A position that knows, move by move, what a stone on each empty point would make.

mod fouls;
mod lines;
mod spots;
mod tactics;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use self::lines::Lines;
use self::spots::{Spots, Undo};
use super::cell::{Cell, CellSet};
use super::score::Eval;
use super::shape::{self, Shape, stone_bits};
use super::tables::{RuleTables, Tables, VALUE_SCALE};
use super::threat::{Cross, Threat};
use crate::board::{Board, Colour, Point, Rule, Size};

#[derive(Clone)]
pub struct EnginePosition {
    size: Size,
    rule: Rule,
    shapes: &'static [u8],
    tables: Arc<RuleTables>,
    to_move: Colour,
    lines: Lines,
    stones: CellSet,
    /// How many they are.
    taken: u32,
    free: CellSet,
    spots: Spots,
    hash: u64,
    /// The first `plies` of these are in use. The first two are the last moves before the root.
    undos: Vec<Undo>,
    plies: usize,
    moves_made: u64,
}

/// A well-mixed number for each `seed` (the SplitMix64 finaliser).
pub const fn scramble(seed: u64) -> u64 {
    let mut x = seed.wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    x = (x ^ x >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    x = (x ^ x >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    x ^ x >> 31
}

const TURN_HASH: u64 = scramble(1 << 20);

fn stone_hash(cell: Cell, colour: Colour) -> u64 {
    scramble(2 * cell.index() as u64 + colour as u64)
}

impl EnginePosition {
    /// `recent` holds the moves that led here, oldest first, as far as they are known.
    pub fn new(board: &Board, to_move: Colour, recent: &[Point], tables: &Tables) -> Self {
        let rule = board.rule();
        let mut position = Self {
            size: board.size(),
            rule,
            shapes: shape::table(rule),
            tables: tables.for_rule(rule),
            to_move,
            lines: Lines::new(board),
            stones: board.stones().map(|(point, _)| point.into()).collect(),
            taken: board.stones().count() as u32,
            free: board.free_points().map(Cell::from).collect(),
            spots: Spots::new(),
            hash: scramble(1 << 21 | u64::from(board.size().get()) << 8 | rule as u64),
            undos: vec![Undo::BLANK; 2],
            plies: 2,
            moves_made: 0,
        };
        for (undo, &point) in position.undos.iter_mut().rev().zip(recent.iter().rev()) {
            undo.cell = point.into();
        }
        position.hash ^= TURN_HASH * to_move as u64;
        for (point, colour) in board.stones() {
            position.hash ^= stone_hash(point.into(), colour);
        }
        for cell in position.free {
            let crosses = Colour::BOTH.map(|c| position.cross_in(&position.lines, cell, c));
            position.spots.add(&position.tables, cell, crosses);
        }
        position
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    pub fn to_move(&self) -> Colour {
        self.to_move
    }

    pub fn hash(&self) -> u64 {
        self.hash
    }

    /// The hash that `play(cell)` will give.
    pub fn hash_after(&self, cell: Cell) -> u64 {
        self.hash ^ stone_hash(cell, self.to_move) ^ TURN_HASH
    }

    /// The hash that playing `cell` and then `reply` will give.
    pub fn hash_after_reply(&self, cell: Cell, reply: Cell) -> u64 {
        self.hash ^ stone_hash(cell, self.to_move) ^ stone_hash(reply, self.to_move.other())
    }

    /// The hash that `pass` will give.
    pub fn hash_after_pass(&self) -> u64 {
        self.hash ^ TURN_HASH
    }

    /// How often `play` was called.
    pub fn moves_made(&self) -> u64 {
        self.moves_made
    }

    /// The last two moves, the latest first. A pass or an unknown move is `Cell::NONE`.
    pub fn recent(&self) -> [Cell; 2] {
        [self.undos[self.plies - 1].cell, self.undos[self.plies - 2].cell]
    }

    /// How far `cell` is from the nearer of those, if either is known.
    pub fn distance_from_recent(&self, cell: Cell) -> Option<u8> {
        let known = self.recent().into_iter().filter(|&last| last != Cell::NONE);
        known.map(|last| last.point().distance(cell.point())).min()
    }

    pub fn lines(&self) -> &Lines {
        &self.lines
    }

    /// The share of the points that are taken, from 0 to `whole`.
    #[inline(always)]
    pub fn fullness(&self, whole: u32) -> u32 {
        whole * self.taken / u32::from(self.size.get()).pow(2)
    }

    pub fn free(&self) -> &CellSet {
        &self.free
    }

    /// The free points near stones, which are the only ones worth searching.
    pub fn near_stones(&self) -> CellSet {
        self.stones.surroundings() & self.free
    }

    pub fn cross(&self, cell: Cell, colour: Colour) -> Cross {
        self.spots[cell].crosses[colour as usize]
    }

    pub fn threat(&self, cell: Cell, colour: Colour) -> Threat {
        self.spots[cell].merit.threat(colour)
    }

    /// The points where `colour` would make `threat`, which is not `Threat::None`.
    pub fn cells(&self, colour: Colour, threat: Threat) -> &CellSet {
        &self.spots.with_threat[colour as usize][threat as usize]
    }

    pub fn count(&self, colour: Colour, threat: Threat) -> i16 {
        self.spots.totals.threats[colour as usize][threat as usize]
    }

    pub fn has(&self, colour: Colour, threat: Threat) -> bool {
        self.count(colour, threat) != 0
    }

    /// A bit for each threat from a three to a four-three that the mover could make, then one for
    /// each up to an open four that the other side could.
    pub fn threats_held(&self) -> usize {
        let held = |colour: Colour, last: Threat| {
            let counts = &self.spots.totals.threats[colour as usize];
            let counts = counts[Threat::Three as usize..=last as usize].iter().enumerate();
            counts.fold(0, |bits, (i, &count)| bits | usize::from(count != 0) << i)
        };
        held(self.to_move, Threat::FourThree) | held(self.to_move.other(), Threat::OpenFour) << 6
    }

    /// How the position stands for the mover, without looking ahead.
    pub fn evaluate(&self) -> Eval {
        let mover = self.to_move as usize;
        let points = self.spots.totals.value[mover] * (1 - 2 * mover as i32);
        let value = points + self.tables.threat_value(self.threats_held(), self.to_move);
        (value / VALUE_SCALE).clamp(-super::score::MOST, super::score::MOST)
    }

    /// How promising a move looks, in sixteenths of a natural logarithm of odds.
    #[inline(always)]
    pub fn move_score(&self, cell: Cell, recent: [Cell; 2]) -> i32 {
        self.spots[cell].merit.score(self.to_move)
            + self.tables.near_score(cell, recent, self.to_move)
    }

    /// The part of a move's score that comes from the mover's cross and the other side's.
    #[inline(always)]
    pub fn cross_score(&self, own: Cross, other: Cross) -> i32 {
        let crosses = Colour::BOTH.map(|colour| if colour == self.to_move { own } else { other });
        self.tables.merit(crosses).score(self.to_move)
    }

    /// Puts the mover's stone on a free point. Whether that is legal is the caller's concern.
    pub fn play(&mut self, cell: Cell) {
        debug_assert!(self.free.contains(cell));
        self.moves_made += 1;
        self.hash ^= stone_hash(cell, self.to_move);
        self.lines.toggle(cell, stone_bits(self.to_move));
        self.stones.toggle(cell);
        self.free.toggle(cell);
        self.taken += 1;
        self.pass();
        let Self { spots, tables, shapes, lines, .. } = self;
        let undo = &mut self.undos[self.plies - 1];
        match shape::reach(self.rule) {
            4 => spots.take::<4>(cell, lines, shapes, tables, undo),
            _ => spots.take::<5>(cell, lines, shapes, tables, undo),
        }
    }

    /// Gives the turn away, to see what the other side threatens.
    pub fn pass(&mut self) {
        if self.plies == self.undos.len() {
            self.undos.push(Undo::BLANK);
        }
        self.undos[self.plies].cell = Cell::NONE;
        self.plies += 1;
        self.to_move = self.to_move.other();
        self.hash ^= TURN_HASH;
    }

    /// Takes back the last `play` or `pass`.
    pub fn undo(&mut self) {
        self.plies -= 1;
        self.to_move = self.to_move.other();
        self.hash ^= TURN_HASH;
        let undo = &self.undos[self.plies];
        if undo.cell == Cell::NONE {
            return;
        }
        self.hash ^= stone_hash(undo.cell, self.to_move);
        self.lines.toggle(undo.cell, stone_bits(self.to_move));
        self.stones.toggle(undo.cell);
        self.free.toggle(undo.cell);
        self.taken -= 1;
        self.spots.restore(undo);
    }

    /// The shape that `colour` would make at the cell at `place` in `line`.
    fn shape_in(&self, line: u64, place: u32, colour: Colour) -> Shape {
        let both = self.shapes[shape::key(line, place, shape::reach(self.rule))];
        Shape::from_bits(u16::from(both) >> (4 * colour as u16))
    }

    fn cross_in(&self, lines: &Lines, cell: Cell, colour: Colour) -> Cross {
        (0..4).fold(Cross::default(), |cross, direction| {
            let (line, place) = lines.through(cell, direction);
            cross.with(direction, self.shape_in(line, place, colour))
        })
    }

    pub fn threat_of(&self, cross: Cross, colour: Colour) -> Threat {
        self.tables.merit([cross; 2]).threat(colour)
    }
}
