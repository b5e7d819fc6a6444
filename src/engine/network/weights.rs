//! The weights under one rule, laid out for speed.

use super::layout::{
    self, FACTS, GROUP, HALF, HIDDEN, INPUTS, LINE_WIDTH, MOST_INPUT, UNIT_BITS, WEIGHT_BITS, WIDTH,
};
use super::pattern::{PATTERNS, Pattern};
use crate::board::{Colour, Rule};
use crate::engine::position::EnginePosition;
use crate::engine::tables::layout::THREAT_BITS;

/// A pattern's features, or the sum of a point's four.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub struct Features(pub [i16; WIDTH]);

/// The weights of each two inputs lie side by side, as the multiplying instructions want them.
#[repr(C, align(64))]
pub struct Layer<const PAIRS: usize, const OUTPUTS: usize> {
    pub weights: [[[i16; 2]; OUTPUTS]; PAIRS],
    /// For each colour to move.
    pub biases: [[i32; OUTPUTS]; 2],
}

impl<const PAIRS: usize, const OUTPUTS: usize> Layer<PAIRS, OUTPUTS> {
    fn new(weights: &[i16], biases: [&[i16]; 2]) -> Self {
        let pair = |pair, output| [0, 1].map(|i| weights[(2 * pair + i) * OUTPUTS + output]);
        Self {
            weights: std::array::from_fn(|p| std::array::from_fn(|output| pair(p, output))),
            biases: biases.map(|bias| std::array::from_fn(|output| widen_bias(bias[output]))),
        }
    }
}

/// A bias on the scale of products, with the half that makes a later shift round to the nearest.
fn widen_bias(bias: i16) -> i32 {
    (i32::from(bias) << WEIGHT_BITS) + (1 << (WEIGHT_BITS - 1))
}

/// No feature of a pattern is larger, so that sums and differences of them fit an `i16`.
const MOST_PART: i16 = i16::MAX / 8;
/// `PATTERNS` rounded up to a power of two, so that an index needs no check.
const ROWS: usize = PATTERNS.next_power_of_two();

pub struct RuleNetwork {
    rows: Box<[Features; ROWS]>,
    pub first: Layer<{ INPUTS / 2 }, HIDDEN>,
    pub second: Layer<{ HIDDEN / 2 }, HIDDEN>,
    pub point_taste: Layer<{ HIDDEN / 2 }, WIDTH>,
    pub line_taste: Layer<{ HIDDEN / 2 }, LINE_WIDTH>,
    pub value: [i16; HIDDEN],
    /// Padded with zeros to a whole number of the widest vectors.
    pub shortcut: [i16; INPUTS.next_multiple_of(32)],
    pub value_bias: i32,
    pub doubt: [[i16; HIDDEN]; 2],
    pub doubt_biases: [i32; 2],
    pub table_share: i32,
}

impl RuleNetwork {
    pub fn new(weights: &[i16], rule: Rule) -> Self {
        let mut rows = vec![Features([0; WIDTH]); ROWS];
        for (row, pattern) in rows.iter_mut().zip(Pattern::all()) {
            let groups = row.0.as_chunks_mut::<GROUP>().0;
            for colour in Colour::BOTH {
                for start in row_parts(pattern, rule, colour) {
                    for (kind, parts) in weights[start..][..HALF].chunks(GROUP).enumerate() {
                        let features = groups[2 * kind + colour as usize].iter_mut();
                        features.zip(parts).for_each(|(it, &part)| *it = it.saturating_add(part));
                    }
                }
            }
            row.0 = row.0.map(|feature| feature.clamp(-MOST_PART, MOST_PART));
        }
        let from = |start: usize| &weights[start..];
        let first_biases = Colour::BOTH.map(|mover| from(layout::first_bias(rule, mover)));
        Self {
            rows: rows.try_into().expect("there are ROWS rows"),
            first: Layer::new(from(layout::FIRST), first_biases),
            second: Layer::new(from(layout::SECOND), [from(layout::SECOND_BIAS); 2]),
            point_taste: Layer::new(from(layout::POINT_TASTE), [from(layout::POINT_TASTE_BIAS); 2]),
            line_taste: Layer::new(from(layout::LINE_TASTE), [from(layout::LINE_TASTE_BIAS); 2]),
            value: std::array::from_fn(|i| weights[layout::VALUE + i]),
            shortcut: std::array::from_fn(|i| {
                *from(layout::SHORTCUT)[..INPUTS].get(i).unwrap_or(&0)
            }),
            value_bias: widen_bias(weights[layout::VALUE_BIAS]),
            doubt: [0, 1]
                .map(|half| std::array::from_fn(|i| from(layout::DOUBT)[half * HIDDEN + i])),
            doubt_biases: [0, 1].map(|half| widen_bias(weights[layout::DOUBT_BIAS + half])),
            table_share: weights[layout::TABLE_SHARE].into(),
        }
    }

    #[inline(always)]
    pub fn row(&self, pattern: u16) -> &Features {
        &self.rows[usize::from(pattern) % ROWS]
    }
}

/// Where the weights start that add up to `colour`'s half of a pattern's features. A pattern with no
/// stone has none, so the size of the board does not matter.
pub fn row_parts(pattern: Pattern, rule: Rule, colour: Colour) -> impl Iterator<Item = usize> {
    let [own_shape, other_shape] = layout::by_shape(rule, colour, pattern.shapes(rule, colour));
    let own = layout::BY_PATTERN + pattern.seen_by(colour).number() * HALF;
    pattern.has_stones().then_some([own, own_shape, other_shape]).into_iter().flatten()
}

/// Turns each of Black's groups and White's into the mover's and the other side's, or back.
#[inline(always)]
pub fn own_first<const N: usize>(features: &[i16; N], mover: Colour) -> [i16; N] {
    let groups = features.as_chunks::<GROUP>().0;
    let mut turned = [0; N];
    for (index, group) in turned.as_chunks_mut().0.iter_mut().enumerate() {
        *group = groups[index ^ mover as usize];
    }
    turned
}

/// What the head is told besides the pooled features: the threats that each side holds, the
/// tables' estimate, and how full the board is.
#[inline(always)]
pub fn facts(position: &EnginePosition) -> [i16; FACTS] {
    let held = position.threats_held() as u16;
    let estimate = position.evaluate();
    let mut facts = std::array::from_fn(|bit| i16::from(held & 1 << bit != 0) << UNIT_BITS);
    facts[THREAT_BITS] = estimate.clamp(0, MOST_INPUT.into()) as i16;
    facts[THREAT_BITS + 1] = (-estimate).clamp(0, MOST_INPUT.into()) as i16;
    facts[THREAT_BITS + 2] = position.fullness(2 << UNIT_BITS) as i16;
    facts
}
