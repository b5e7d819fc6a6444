//! Which patterns a move changes.
//!
//! The 32 points that see a move are all worked out alike, with no branch and no table, so that
//! the compiler does them side by side on whichever instruction set calls `Changes::set`.

use super::layout::{HIDDEN, LINE_WIDTH, WIDTH};
use super::pattern::{self, REACH};
use super::points::{self, LineSum, MOST_LINES};
use crate::board::Colour;
use crate::engine::cell::{CELLS, Cell, GRID};
use crate::engine::position::Lines;
use crate::engine::score::Estimate;
use crate::engine::shape::stone_bits;

/// For each direction: the four points before the move, then the four after it.
const NEIGHBOURS: usize = 8 * REACH;

/// What is the same about the neighbours of every move.
struct Neighbours {
    /// What it takes to get from the move's `place` to theirs.
    offsets: [i16; NEIGHBOURS],
    /// What the move's cell is worth in the number of the arm before them, and the arm after them.
    before: [u16; NEIGHBOURS],
    after: [u16; NEIGHBOURS],
}

const AROUND: Neighbours = {
    let mut all =
        Neighbours { offsets: [0; NEIGHBOURS], before: [0; NEIGHBOURS], after: [0; NEIGHBOURS] };
    let middle = Cell::from_index(CELLS / 2 + GRID / 2);
    let mut i = 0;
    while i < NEIGHBOURS {
        let steps: i32 = [-4, -3, -2, -1, 1, 2, 3, 4][i % 8];
        let place = points::place(middle.step(i / 8, steps));
        all.offsets[i] = place as i16 - points::place(middle) as i16;
        let arm = if steps > 0 { &mut all.before } else { &mut all.after };
        arm[i] = 3_u16.pow(steps.unsigned_abs() - 1);
        i += 1;
    }
    all
};

/// One of a free point's patterns, by its number before the move and after it.
pub struct PatternChange {
    /// The point's `place`.
    pub place: u16,
    pub direction: usize,
    pub old: u16,
    pub new: u16,
}

#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub struct Changes {
    places: [u16; NEIGHBOURS],
    old: [u16; NEIGHBOURS],
    new: [u16; NEIGHBOURS],
    /// Every other bit stands for a neighbour, and is set if that is free.
    free: u64,
}

/// A move, and what is known of the position after it.
///
/// The fields are in an order that has each array start a cache line.
#[repr(C)]
pub struct Ply {
    pub changes: Changes,
    /// The sums of the features over the board.
    pub pool: [i32; WIDTH],
    /// The sum of the squares of the `line_sums`. It is large where promising points share a line.
    pub squares: [i16; LINE_WIDTH],
    /// The first layer's activations, once there is an `estimate`.
    pub hidden: [i16; HIDDEN],
    pub estimate: Option<Estimate>,
    pub cell: Cell,
    pub colour: Colour,
    pub line_sums: [LineSum; MOST_LINES],
}

impl Ply {
    pub const BLANK: Self = Self {
        changes: Changes { places: [0; _], old: [0; _], new: [0; _], free: 0 },
        pool: [0; _],
        squares: [0; _],
        hidden: [0; _],
        estimate: None,
        cell: Cell::NONE,
        colour: Colour::Black,
        line_sums: [LineSum([0; _]); _],
    };
}

impl Changes {
    /// Becomes the changes of a move that `lines` do not hold yet.
    #[inline(always)]
    pub fn set(&mut self, lines: &Lines, cell: Cell, colour: Colour) {
        let mut before = [[0; 8]; 8];
        let mut after = [[0; 8]; 8];
        self.free = 0;
        for direction in 0..4 {
            // The move comes to place 8. What wraps around is seen only from walls.
            let (line, place) = lines.through(cell, direction);
            let line = line.rotate_left(16).rotate_right(2 * place);
            let free = !(line | line >> 1);
            self.free |= (free >> 8 & 0x55 | free >> 10 & 0x5500) << (16 * direction);
            let digits = pattern::digits(line);
            before[2 * direction] = arms(digits, 0);
            before[2 * direction + 1] = arms(digits, 5);
            after[2 * direction] = arms(digits, 5);
            after[2 * direction + 1] = arms(digits, 10);
        }
        let before = before.as_flattened().as_chunks().0;
        let after = after.as_flattened().as_chunks().0;
        let stone = stone_bits(colour) as u16;
        let place = points::place(cell);
        for i in 0..NEIGHBOURS {
            let before = pattern::arm_before(u16::from_le_bytes(before[i]));
            let after = pattern::arm_after(u16::from_le_bytes(after[i]));
            self.places[i] = place.wrapping_add_signed(AROUND.offsets[i]);
            self.old[i] = pattern::of_arms(before, after);
            let before = before + stone * AROUND.before[i];
            self.new[i] = pattern::of_arms(before, after + stone * AROUND.after[i]);
        }
    }

    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = PatternChange> {
        let mut free = self.free;
        std::iter::from_fn(
            #[inline(always)]
            move || {
                let i = (free != 0).then(|| free.trailing_zeros() as usize / 2)?;
                free &= free - 1;
                Some(PatternChange {
                    place: self.places[i],
                    direction: i / (2 * REACH),
                    old: self.old[i],
                    new: self.new[i],
                })
            },
        )
    }
}

/// Four numbers of two bytes: the `digits` from place `first` on, from the next place on, and so on.
#[inline(always)]
fn arms(digits: u64, first: u32) -> [u8; 8] {
    // Each copy of the seven digits lies one digit lower in its number than the last.
    ((digits >> (2 * first) & 0x3FFF) * (1 | 1 << 14 | 1 << 28 | 1 << 42)).to_le_bytes()
}
