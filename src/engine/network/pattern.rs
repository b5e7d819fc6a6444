//! A *pattern* is what lies within four cells of an empty point along one line, a mirror image
//! being the same pattern.

use crate::board::{Colour, Rule};
use crate::engine::shape::{self, EMPTY, Shape, WALL};

pub const REACH: usize = 4;
/// The ways to fill one side: three for each cell, up to a wall.
pub const ARMS: usize = 1 + 3 + 9 + 27 + 81;
pub const PATTERNS: usize = ARMS * (ARMS + 1) / 2;

/// One side of a pattern, from the point outwards, in the two bits that lines use.
pub type Arm = [u64; REACH];

fn arm(number: usize) -> Arm {
    let (mut arm, mut rest) = ([WALL; REACH], number);
    for cell in &mut arm {
        let Some(more) = rest.checked_sub(1) else { break };
        (*cell, rest) = (more as u64 % 3, more / 3);
    }
    arm
}

pub fn arm_number(arm: Arm) -> usize {
    arm.iter().rfold(0, |rest, &cell| if cell == WALL { 0 } else { 1 + cell as usize + 3 * rest })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pattern(pub [Arm; 2]);

impl Pattern {
    /// Every pattern, in the order of their numbers.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..ARMS).flat_map(|high| (0..=high).map(move |low| Self([arm(low), arm(high)])))
    }

    pub fn number(self) -> usize {
        let [a, b] = self.0.map(arm_number);
        a.max(b) * (a.max(b) + 1) / 2 + a.min(b)
    }

    pub fn has_stones(self) -> bool {
        self.0.as_flattened().iter().any(|&cell| cell != EMPTY && cell != WALL)
    }

    /// The pattern with `colour`'s stones as Black's.
    pub fn seen_by(self, colour: Colour) -> Self {
        let swapped = |cell: u64| cell >> 1 | (cell & 1) << 1;
        if colour == Colour::Black { self } else { Self(self.0.map(|arm| arm.map(swapped))) }
    }

    /// A line with the point at place 5, and no stone beyond the pattern.
    fn line(self) -> u64 {
        let beyond = |arm: Arm| if arm[REACH - 1] == WALL { WALL } else { EMPTY };
        let [low, high] = self.0;
        let below = std::iter::once(beyond(low)).chain(low.into_iter().rev());
        let cells = below.chain([EMPTY]).chain(high).chain([beyond(high)]);
        cells.rev().fold(0, |line, cell| line << 2 | cell)
    }

    /// Its `shape::key`, read from either end.
    pub fn keys(self) -> [usize; 2] {
        [self, Self([self.0[1], self.0[0]])].map(|way| shape::key(way.line(), 5, REACH as u32))
    }

    /// The shapes that `colour` and the other side would make at the point.
    pub fn shapes(self, rule: Rule, colour: Colour) -> [Shape; 2] {
        let both = shape::table(rule)[shape::key(self.line(), 5, shape::reach(rule))];
        [colour, colour.other()].map(|side| Shape::from_bits(u16::from(both) >> (4 * side as u16)))
    }
}

/// The number of the pattern with each key.
pub fn numbers() -> Box<[u16; 1 << 16]> {
    let mut numbers = Box::new([0; 1 << 16]);
    for (number, pattern) in Pattern::all().enumerate() {
        pattern.keys().into_iter().for_each(|key| numbers[key] = number as u16);
    }
    numbers
}
