//! The network's sizes, and where each group of weights starts in `assets/network.bin`, which is
//! little-endian `i16`s.

use super::pattern::PATTERNS;
use crate::board::{Colour, Rule};
use crate::engine::shape::Shape;
use crate::engine::tables::{self, SIDES};

/// The features of a point as one colour sees it.
pub const HALF: usize = 32;
/// Black's features, then White's.
pub const WIDTH: usize = 2 * HALF;
/// The inputs of the head that are not pooled features.
pub const FACTS: usize = 16;
pub const INPUTS: usize = WIDTH + FACTS;
pub const HIDDEN: usize = 32;

/// Features, activations and biases are stored with this many binary places.
pub const UNIT_BITS: u32 = 8;
/// And the weights that multiply them with this many.
pub const WEIGHT_BITS: u32 = 10;
/// The sums over the board are divided by two this many times.
pub const POOL_BITS: u32 = 3;
/// The largest feature of a point. The 33 points that a move changes then add up within an `i16`.
pub const MOST_FEATURE: i16 = 992;
/// The largest input of a layer. With `MOST_WEIGHT`, a layer's sums stay within an `i32`.
pub const MOST_INPUT: i16 = 8191;
#[cfg(any(test, feature = "dev-tools"))]
pub const MOST_WEIGHT: i16 = 3 << WEIGHT_BITS;

/// `HALF` features for each pattern, with one's own stones as Black's.
pub const BY_PATTERN: usize = 0;
/// What a rule adds to a pattern with stones: see `by_shape`.
pub const BY_SHAPE: usize = BY_PATTERN + PATTERNS * HALF;
/// The first layer has biases for each side.
pub const FIRST_BIAS: usize = BY_SHAPE + SIDES * 2 * Shape::ALL.len() * HALF;
pub const SECOND_BIAS: usize = FIRST_BIAS + SIDES * HIDDEN;
pub const POLICY_BIAS: usize = SECOND_BIAS + HIDDEN;
pub const VALUE_BIAS: usize = POLICY_BIAS + WIDTH;
/// From here on, weights multiply. A layer has all of its first input's, then its second's.
pub const FIRST: usize = VALUE_BIAS + 1;
pub const SECOND: usize = FIRST + INPUTS * HIDDEN;
/// From the first layer to the weights by which a point's features make its move score.
pub const POLICY: usize = SECOND + HIDDEN * HIDDEN;
/// From the second layer to the value, and from the inputs straight to it.
pub const VALUE: usize = POLICY + HIDDEN * WIDTH;
pub const SHORTCUT: usize = VALUE + HIDDEN;
/// How much of the tables' move score is added to the network's.
pub const TABLE_SHARE: usize = SHORTCUT + INPUTS;
pub const WEIGHTS: usize = TABLE_SHARE + 1;

/// Where the features start for `colour`'s own shape at a point, and for the other side's.
pub fn by_shape(rule: Rule, colour: Colour, shapes: [Shape; 2]) -> [usize; 2] {
    let block = |whose| (2 * tables::side(rule, colour) + whose) * Shape::ALL.len();
    [0, 1].map(|whose| BY_SHAPE + (block(whose) + shapes[whose] as usize) * HALF)
}

pub fn first_bias(rule: Rule, mover: Colour) -> usize {
    FIRST_BIAS + tables::side(rule, mover) * HIDDEN
}
