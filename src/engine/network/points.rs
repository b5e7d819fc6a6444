//! What the network keeps for each point of the board, and for each line.

use std::ops::{Index, IndexMut};

use super::layout::{LINE_WIDTH, WIDTH};
use super::weights::Features;
use crate::board::{Point, Size};
use crate::engine::cell::{CELLS, Cell, GRID};

/// The number of every diagonal that is too short for a five. Its sums are kept at zero.
pub const NO_LINE: u8 = 0;
/// The most numbers that a board's lines have, rounded up to a power of two so that an index needs
/// no check.
pub const MOST_LINES: usize = 128;
/// Sums along lines are kept this many times their size, which makes their products more exact.
pub const LINE_SCALE: i16 = 4;

/// How many numbers the lines of a board have, `NO_LINE` included.
pub fn line_count(size: Size) -> usize {
    let size = usize::from(size.get());
    1 + 2 * size + 2 * (2 * size - 9)
}

/// The numbers of the lines through `point`, in each direction.
pub fn lines_through(point: Point, size: Size) -> [u8; 4] {
    let size = size.get();
    let diagonals = 2 * size - 9;
    // The four shortest diagonals in each corner hold no five.
    let diagonal = |first: u8, from_corner: u8| match from_corner.checked_sub(4) {
        Some(number) if number < diagonals => first + number,
        _ => NO_LINE,
    };
    [
        1 + point.y,
        1 + size + point.x,
        diagonal(1 + 2 * size, size - 1 + point.y - point.x),
        diagonal(1 + 2 * size + diagonals, point.x + point.y),
    ]
}

/// The sum of the line features of a line's free points, times `LINE_SCALE`. It wraps around at
/// sizes that no trained network reaches.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct LineSum(pub [i16; LINE_WIDTH]);

/// Where a point is kept. A board's rows are packed closer than the grid's, whose columns would each
/// crowd into one set of the processor's cache.
#[inline(always)]
pub const fn place(cell: Cell) -> u16 {
    const STRIDE: usize = 23;
    (cell.index() - (GRID - STRIDE) * cell.row()) as u16
}

/// Something for each point, found by its `place`.
pub struct ByPlace<T>(Box<[T; CELLS]>);

impl<T: Copy> ByPlace<T> {
    fn filled(blank: T) -> Self {
        let Ok(all) = vec![blank; CELLS].try_into() else { unreachable!("there are CELLS") };
        Self(all)
    }
}

impl<T> Index<u16> for ByPlace<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, place: u16) -> &T {
        &self.0[usize::from(place) % CELLS]
    }
}

impl<T> IndexMut<u16> for ByPlace<T> {
    #[inline(always)]
    fn index_mut(&mut self, place: u16) -> &mut T {
        &mut self.0[usize::from(place) % CELLS]
    }
}

/// The free points of a position.
pub struct Points {
    /// The numbers of each one's patterns, and the sum of their features.
    pub patterns: ByPlace<[u16; 4]>,
    pub sums: ByPlace<Features>,
    /// The numbers of the lines through each.
    pub lines: ByPlace<[u8; 4]>,
    pub line_count: usize,
}

impl Points {
    pub fn blank(size: Size) -> Self {
        Self {
            patterns: ByPlace::filled([0; 4]),
            sums: ByPlace::filled(Features([0; WIDTH])),
            lines: ByPlace::filled([NO_LINE; 4]),
            line_count: line_count(size),
        }
    }
}
