//! A *pattern* is what lies within four cells of an empty point along one line, a mirror image
//! being the same pattern.

use crate::board::{Colour, Rule};
use crate::engine::cell::Cell;
use crate::engine::position::Lines;
use crate::engine::shape::{self, EMPTY, Shape, WALL};

pub const REACH: usize = 4;
/// The ways to fill one side: three for each cell, up to a wall.
pub const ARMS: usize = 1 + 3 + 9 + 27 + 81;
pub const PATTERNS: usize = ARMS * (ARMS + 1) / 2;

/// One side of a pattern, from the point outwards, in the two bits that lines use.
pub type Arm = [u64; REACH];

fn arm(number: usize) -> Arm {
    let mut arm = [WALL; REACH];
    let mut rest = number;
    for cell in &mut arm {
        let Some(more) = rest.checked_sub(1) else { break };
        *cell = more as u64 % 3;
        rest = more / 3;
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
        let [a, b] = self.0.map(|arm| arm_number(arm) as u16);
        of_arms(a, b).into()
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

    /// The shapes that `colour` and the other side would make at the point.
    pub fn shapes(self, rule: Rule, colour: Colour) -> [Shape; 2] {
        let both = shape::table(rule)[shape::key(self.line(), 5, shape::reach(rule))];
        [colour, colour.other()].map(|side| Shape::from_bits(u16::from(both) >> (4 * side as u16)))
    }
}

/// The numbers of the four patterns around a free `cell`.
#[inline]
pub fn around(lines: &Lines, cell: Cell) -> [u16; 4] {
    std::array::from_fn(|direction| {
        let (line, place) = lines.through(cell, direction);
        let from = |place: u32| (digits(line) >> (2 * place)) as u16;
        of_arms(arm_before(from(place - REACH as u32)), arm_after(from(place + 1)))
    })
}

/// Adds one to each cell of a line, which makes a wall zero. An arm's number is then its cells read
/// in base three, since only walls lie behind a wall.
#[inline(always)]
pub fn digits(line: u64) -> u64 {
    const ONES: u64 = u64::MAX / 3;
    line ^ ONES ^ (line & ONES) << 1
}

/// The number of the arm in the lowest four `digits`, if its point comes next after them.
#[inline(always)]
pub fn arm_before(digits: u16) -> u16 {
    27 * (digits & 3) + 9 * (digits >> 2 & 3) + 3 * (digits >> 4 & 3) + (digits >> 6 & 3)
}

/// The same, if its point comes just before them.
#[inline(always)]
pub fn arm_after(digits: u16) -> u16 {
    (digits & 3) + 3 * (digits >> 2 & 3) + 9 * (digits >> 4 & 3) + 27 * (digits >> 6 & 3)
}

/// The number of the pattern whose arms have these numbers.
#[inline(always)]
pub fn of_arms(a: u16, b: u16) -> u16 {
    // Signed, because the oldest vector instructions compare only such numbers.
    let low = (a as i16).min(b as i16) as u16;
    let high = (a as i16).max(b as i16) as u16;
    high * (high + 1) / 2 + low
}
