//! The network's sizes, and where each group of weights starts. `assets/network.bin` is `HEADER`
//! and then the weights, all as little-endian `i16`s.

use super::pattern::PATTERNS;
use crate::board::{Colour, Rule};
use crate::engine::shape::Shape;
use crate::engine::tables::{self, SIDES};

/// Features come in groups of this many.
pub const GROUP: usize = 16;
/// The features of a pattern as one colour sees it: a group of *gates*, then one of *line features*.
pub const HALF: usize = 2 * GROUP;
/// Those of a point: Black's gates, White's gates, Black's line features and White's. The layers
/// take each two groups with the mover's first.
pub const WIDTH: usize = 2 * HALF;
/// Both colours' line features, which are summed along each line as well as over the board.
pub const LINE_WIDTH: usize = 2 * GROUP;
/// The inputs that are not made from features.
pub const FACTS: usize = GROUP;
/// The sums over the board, the squares of those along the lines, and the facts.
pub const INPUTS: usize = WIDTH + LINE_WIDTH + FACTS;
pub const HIDDEN: usize = 32;

/// Features, activations and biases are stored with this many binary places.
pub const UNIT_BITS: u32 = 8;
/// And the weights that multiply them with this many.
pub const WEIGHT_BITS: u32 = 10;
/// The sums over the board are divided by two this many times, and so is any product with a sum
/// along a line.
pub const POOL_BITS: u32 = 3;
/// The largest feature of a point. The 33 points that a move changes then add up within an `i16`.
pub const MOST_FEATURE: i16 = 992;
/// The largest input of a layer. With `MOST_WEIGHT`, a layer's sums stay within an `i32`.
pub const MOST_INPUT: i16 = 8191;
#[cfg(any(test, feature = "dev-tools"))]
pub const MOST_WEIGHT: i16 = 2 << WEIGHT_BITS;

/// Raise it when weights come to mean something else, even if the sizes stay.
pub const VERSION: i16 = 2;
/// The letters `GMKN`, the version, and the sizes.
pub const HEADER: [i16; 8] = [
    i16::from_le_bytes(*b"GM"),
    i16::from_le_bytes(*b"KN"),
    VERSION,
    PATTERNS as i16,
    WIDTH as i16,
    LINE_WIDTH as i16,
    INPUTS as i16,
    HIDDEN as i16,
];
pub const FILE_BYTES: usize = 2 * (HEADER.len() + WEIGHTS);

// Padding has each run of weights start at a multiple of `GROUP`, so that training can take whole groups.

/// `HALF` features for each pattern, with one's own stones as Black's.
pub const BY_PATTERN: usize = 0;
/// What a rule adds to a pattern with stones: see `by_shape`.
pub const BY_SHAPE: usize = BY_PATTERN + PATTERNS * HALF;
/// The first layer has biases for each side.
pub const FIRST_BIAS: usize = BY_SHAPE + SIDES * 2 * Shape::ALL.len() * HALF;
pub const SECOND_BIAS: usize = FIRST_BIAS + SIDES * HIDDEN;
pub const POINT_TASTE_BIAS: usize = SECOND_BIAS + HIDDEN;
pub const LINE_TASTE_BIAS: usize = POINT_TASTE_BIAS + WIDTH;
pub const VALUE_BIAS: usize = LINE_TASTE_BIAS + LINE_WIDTH;
/// Two numbers, and padding.
pub const DOUBT_BIAS: usize = VALUE_BIAS + 1;
/// From here on, weights multiply. A layer has all of its first input's, then its second's.
pub const FIRST: usize = VALUE_BIAS + GROUP;
pub const SECOND: usize = FIRST + INPUTS * HIDDEN;
/// From the first layer to the *tastes*: the weights by which a point's features, and the sums along
/// its lines, make its move score.
pub const POINT_TASTE: usize = SECOND + HIDDEN * HIDDEN;
pub const LINE_TASTE: usize = POINT_TASTE + HIDDEN * WIDTH;
/// From the second layer to the value, and from the inputs straight to it.
pub const VALUE: usize = LINE_TASTE + HIDDEN * LINE_WIDTH;
pub const SHORTCUT: usize = VALUE + HIDDEN;
/// How much of the tables' move score is added to the network's, and padding.
pub const TABLE_SHARE: usize = SHORTCUT + INPUTS;
/// From the second layer to the two halves of the `Doubt`.
pub const DOUBT: usize = TABLE_SHARE + GROUP;
pub const WEIGHTS: usize = DOUBT + 2 * HIDDEN;

/// Where the features start for `colour`'s own shape at a point, and for the other side's.
pub fn by_shape(rule: Rule, colour: Colour, shapes: [Shape; 2]) -> [usize; 2] {
    let block = |whose| (2 * tables::side(rule, colour) + whose) * Shape::ALL.len();
    [0, 1].map(|whose| BY_SHAPE + (block(whose) + shapes[whose] as usize) * HALF)
}

pub fn first_bias(rule: Rule, mover: Colour) -> usize {
    FIRST_BIAS + tables::side(rule, mover) * HIDDEN
}
