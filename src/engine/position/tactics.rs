//! What the threats on the board settle without search: short wins, and the moves that can meet
//! the other side's.

use super::EnginePosition;
use super::lines::gaps;
use crate::board::{Colour, Rule};
use crate::engine::cell::{Cell, CellSet};
use crate::engine::shape::{self, Shape, stone_bits};
use crate::engine::threat::Threat;

/// The moves that stop a five: one at most, or three under Caro, where shutting it in also does.
pub type Blocks = arrayvec::ArrayVec<Cell, 3>;

impl EnginePosition {
    pub fn is_caro(&self) -> bool {
        matches!(self.rule, Rule::Caro | Rule::CaroOverline)
    }

    /// The points where `colour` would make a four of any kind. Some may be forbidden.
    pub fn fours(&self, colour: Colour) -> CellSet {
        *self.cells(colour, Threat::Four)
            | *self.cells(colour, Threat::FourAndMore)
            | *self.cells(colour, Threat::FourThree)
            | *self.cells(colour, Threat::OpenFour)
    }

    pub fn has_fours(&self, colour: Colour) -> bool {
        let counts = &self.spots.totals.threats[colour as usize];
        counts[Threat::Four as usize..=Threat::OpenFour as usize].iter().any(|&count| count != 0)
    }

    /// Whether the other side would make five next.
    pub fn must_block(&self) -> bool {
        self.has(self.to_move.other(), Threat::Five)
    }

    /// The legal moves after which the other side has no five to play.
    #[inline]
    pub fn blocks(&self) -> Blocks {
        let other = self.to_move.other();
        let mut blocks = Blocks::default();
        let Some(five) = self.cells(other, Threat::Five).first() else { return blocks };
        if self.is_caro() {
            let stoppers = self.spoilers_of_all(Threat::Five, other).unwrap_or_default();
            blocks.extend(stoppers.into_iter().take(blocks.capacity()));
        } else if self.count(other, Threat::Five) == 1 && self.allows(five) {
            blocks.push(five);
        }
        blocks
    }

    /// A legal move that makes an open four or two fours for `colour`.
    #[inline]
    pub fn open_four(&self, colour: Colour) -> Option<Cell> {
        if !self.has(colour, Threat::OpenFour) {
            return None;
        }
        self.cells(colour, Threat::OpenFour).into_iter().find(|&c| !self.is_forbidden(c, colour))
    }

    /// A move that wins by force within five plies, and how many it takes up to the five.
    #[inline]
    pub fn short_win(&self) -> Option<(Cell, i32)> {
        let own = self.to_move;
        let other = self.to_move.other();
        if self.has(own, Threat::Five) {
            return Some((self.cells(own, Threat::Five).first()?, 1));
        }
        if self.must_block() {
            return None;
        }
        if let Some(cell) = self.open_four(own) {
            return Some((cell, 3));
        }
        if let Some((cell, _)) = self.winning_four_three(own) {
            return Some((cell, 5));
        }
        if self.has(own, Threat::DoubleThree) && !self.rule.restricts(own) && !self.has_fours(other)
        {
            return Some((self.cells(own, Threat::DoubleThree).first()?, 5));
        }
        None
    }

    /// A four-three whose block makes no four in return, with that block.
    #[inline]
    fn winning_four_three(&self, colour: Colour) -> Option<(Cell, Cell)> {
        // Under Caro a four has several blocks, so it is left to search.
        if !self.has(colour, Threat::FourThree) || self.is_caro() {
            return None;
        }
        self.cells(colour, Threat::FourThree).into_iter().find_map(|cell| {
            let block = self.block_of_four(cell, colour)?;
            let sound = self.threat(block, colour.other()) < Threat::Four
                && (!self.rule.restricts(colour)
                    || !self.may_be_double_three(cell, colour) && self.makes_real_three(cell));
            sound.then_some((cell, block))
        })
    }

    /// Where the four that `colour` would make at `cell` becomes five.
    pub fn block_of_four(&self, cell: Cell, colour: Colour) -> Option<Cell> {
        let direction = self.cross(cell, colour).shapes().iter().position(|s| s.is_four())?;
        let (line, place) = self.lines.through(cell, direction);
        let five = |&at: &u32| {
            self.shape_in(line | stone_bits(colour) << (2 * at), place, colour) == Shape::Five
        };
        gaps(line, place, 4).find(five).map(|at| cell.step(direction, at as i32 - place as i32))
    }

    /// Every point where one more stone of the other side's could change the mover's four at
    /// `cell`: take its place or that of its five, shut it in, or make it forbidden.
    pub fn spoilers_of_four(&self, cell: Cell) -> CellSet {
        let own = self.to_move;
        let other = self.to_move.other();
        if self.may_be_double_three(cell, own) {
            return self.free;
        }
        let mut spoilers = CellSet::default();
        spoilers.insert(cell);
        for (direction, four) in self.cross(cell, own).shapes().into_iter().enumerate() {
            if four.is_four() {
                // Under Caro a stone nearby can add a way to block and leave the shape the same.
                let changed = |shape| shape != four || self.is_caro();
                self.collect_along(cell, direction, other, own, &mut spoilers, changed);
            }
        }
        spoilers
    }

    /// If the other side threatens an open four: every move that might not lose to it, which is
    /// those that spoil it and the mover's own fours. Some may be forbidden.
    pub fn answers_to_three(&self) -> Option<CellSet> {
        let other = self.to_move.other();
        if !self.has(other, Threat::OpenFour) {
            return None;
        }
        Some(self.spoilers_of_all(Threat::OpenFour, other)? | self.fours(self.to_move))
    }

    /// The same for a threatened four-three, which a move can also meet by arranging that the
    /// block will make a four.
    pub fn answers_to_four_three(&self) -> Option<CellSet> {
        let own = self.to_move;
        let other = self.to_move.other();
        let (cell, block) = self.winning_four_three(other)?;
        let mut answers = self.spoilers(cell, Threat::FourThree, other) | self.fours(own);
        for direction in 0..4 {
            let shape = self.cross(block, own).shape(direction);
            if (Shape::ClosedThree..=Shape::WideThree).contains(&shape) {
                self.collect_along(block, direction, own, own, &mut answers, Shape::is_four);
            }
        }
        Some(answers)
    }

    /// The moves that leave `colour` no point with `threat`, or `None` if it has no sure one.
    fn spoilers_of_all(&self, threat: Threat, colour: Colour) -> Option<CellSet> {
        self.cells(colour, threat)
            .into_iter()
            .filter(|&cell| !self.may_be_double_three(cell, colour))
            .map(|cell| self.spoilers(cell, threat, colour))
            .reduce(|some, others| some & others)
    }

    /// The moves that leave `colour` less than `threat` at `cell`.
    fn spoilers(&self, cell: Cell, threat: Threat, colour: Colour) -> CellSet {
        let cross = self.cross(cell, colour);
        let mut spoilers = CellSet::default();
        spoilers.insert(cell);
        for direction in 0..4 {
            let spoils = |shape| self.threat_of(cross.with(direction, shape), colour) < threat;
            if cross.shape(direction) >= Shape::OpenThree && spoils(Shape::Dead) {
                self.collect_along(cell, direction, colour.other(), colour, &mut spoilers, spoils);
            }
        }
        spoilers
    }

    /// Adds the points along a line where a `stone` leaves `colour` a `wanted` shape at `cell`.
    fn collect_along(
        &self,
        cell: Cell,
        direction: usize,
        stone: Colour,
        colour: Colour,
        into: &mut CellSet,
        wanted: impl Fn(Shape) -> bool,
    ) {
        let (line, place) = self.lines.through(cell, direction);
        for at in gaps(line, place, shape::reach(self.rule)) {
            if wanted(self.shape_in(line | stone_bits(stone) << (2 * at), place, colour)) {
                into.insert(cell.step(direction, at as i32 - place as i32));
            }
        }
    }

    /// The moves worth searching when no five is threatened. Some may be forbidden.
    pub fn candidates(&self) -> CellSet {
        self.answers_to_three()
            .or_else(|| self.answers_to_four_three())
            .unwrap_or_else(|| self.near_stones())
    }

    /// Whether no free point can be part of anyone's five.
    pub fn is_dead(&self) -> bool {
        self.free.into_iter().all(|cell| self.spots[cell].crosses == [Default::default(); 2])
    }
}
