//! Which patterns a move changes.

use super::pattern::REACH;
use crate::board::Colour;
use crate::engine::cell::{Cell, STEPS};
use crate::engine::position::Lines;
use crate::engine::shape::{self, stone_bits};

const SPAN: u32 = REACH as u32;
/// The place of the move in the lines that `Changes` keeps.
const MIDDLE: u32 = 2 * SPAN;

/// One of the points that see a move.
#[derive(Clone, Copy)]
#[repr(align(4))]
struct Neighbour {
    /// What it takes to get there from the move's cell.
    offset: i16,
    /// Its place in the line.
    place: u8,
    /// The move's first bit in its key.
    bit: u8,
}

/// For each direction: the four points before the move, then the four after it.
const NEIGHBOURS: [Neighbour; 8 * REACH] = {
    let mut all = [Neighbour { offset: 0, place: 0, bit: 0 }; 8 * REACH];
    let mut i = 0;
    while i < all.len() {
        let steps = [-4, -3, -2, -1, 1, 2, 3, 4][i % 8];
        let offset = (STEPS[i / 8] * steps) as i16;
        all[i] =
            Neighbour { offset, place: (MIDDLE as i32 + steps) as u8, bit: 14 - i as u8 % 8 * 2 };
        i += 1;
    }
    all
};

/// One of a free point's patterns, by its key before the move and after it.
pub struct Change {
    pub cell: Cell,
    pub old: u16,
    pub new: u16,
}

/// The changes are worked out as they are used, while the vector instructions wait for memory.
#[derive(Clone, Copy, Default)]
pub struct Changes {
    /// The move. Its own point keeps its patterns, and just stops counting.
    pub cell: Cell,
    stone: u16,
    /// The four lines through it, without it.
    lines: [u64; 4],
    /// Every other bit stands for one of `NEIGHBOURS`, and is set if that is free.
    free: u64,
}

impl Changes {
    /// `lines` do not hold the move yet.
    #[inline(always)]
    pub fn new(lines: &Lines, cell: Cell, colour: Colour) -> Self {
        let mut changes = Self { cell, stone: stone_bits(colour) as u16, ..Self::default() };
        for direction in 0..4 {
            let (line, place) = lines.through(cell, direction);
            // What wraps around is seen only from walls.
            let line = line.rotate_left(2 * MIDDLE).rotate_right(2 * place);
            let side = |first: u32| !(line | line >> 1) >> (2 * first) & 0x55;
            changes.lines[direction] = line;
            changes.free |= (side(MIDDLE - SPAN) | side(MIDDLE + 1) << 8) << (16 * direction);
        }
        changes
    }

    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = Change> {
        let mut free = self.free;
        std::iter::from_fn(
            #[inline(always)]
            move || {
                let index = (free != 0).then(|| free.trailing_zeros() as usize / 2)?;
                free &= free - 1;
                let Neighbour { offset, place, bit } = NEIGHBOURS[index];
                let old = shape::key(self.lines[index / 8], place.into(), SPAN) as u16;
                let cell = Cell::from_index(self.cell.index().wrapping_add_signed(offset.into()));
                Some(Change { cell, old, new: old | self.stone << bit })
            },
        )
    }
}
