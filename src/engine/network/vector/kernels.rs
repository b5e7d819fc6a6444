//! The network's arithmetic, written once over a few operations that each instruction set supplies.
//!
//! A set's module defines `Short`, a vector of `LANES` `i16`s, and `Long`, one of half as many
//! `i32`s. It has `short` and `long` to make them from arrays, `shorts` and `longs` for the reverse,
//! and these operations, which wrap around unless they say otherwise:
//!
//! - `add`, `sub`, and `add_capped`, which stops at the ends of the range;
//! - `scale`, a product divided by 2 to the 15th and rounded;
//! - `clip`, from 0 to `MOST_FEATURE`;
//! - `pairs`, two numbers over and over;
//! - `add_products`, by which each lane gains the products of two neighbouring ones, and `total`.

use crate::board::Colour;
use crate::engine::cell::{Cell, CellSet};
use crate::engine::network::changes::{Changes, Ply};
use crate::engine::network::points::Points;
use crate::engine::network::weights::RuleNetwork;
use crate::engine::position::{EnginePosition, Lines};

/// The routines of an instruction set that this processor has.
#[derive(Clone, Copy)]
pub struct Vectors {
    #[cfg_attr(not(any(test, feature = "dev-tools")), expect(dead_code))]
    pub name: &'static str,
    /// Works out all the sums of a blank ply from the patterns of its free points.
    pub start: fn(&RuleNetwork, &CellSet, &mut Points, &mut Ply),
    /// Works out what the move of the second ply changes, and the sums over the board and along the
    /// lines after it.
    pub pool: fn(&RuleNetwork, &Lines, &Points, &Ply, &mut Ply),
    /// Makes the changes to the points, or takes them back.
    pub shift: fn(&RuleNetwork, &mut Points, &Changes, bool),
    /// The logarithm of the mover's odds, its likely rise and its likely fall, on the scale of
    /// products. Fills in the activations.
    pub judge: fn(&RuleNetwork, &EnginePosition, &mut Ply) -> [i32; 3],
    pub score_moves: fn(&RuleNetwork, &Points, &Ply, Colour, &[Cell], &mut [i32]),
}

macro_rules! kernels {
    ($name:literal $(, $features:literal)?) => {
        use $crate::board::Colour;
        use $crate::engine::cell::{Cell, CellSet};
        use $crate::engine::network::changes::{Changes, PatternChange, Ply};
        use $crate::engine::network::layout::*;
        use $crate::engine::network::points::{self, LineSum, MOST_LINES, NO_LINE, Points};
        use $crate::engine::network::weights::{Layer, RuleNetwork, facts, own_first};
        use $crate::engine::position::{EnginePosition, Lines};

        /// Whoever may call this may call the routines, so they are handed out as safe ones.
        $(#[target_feature(enable = $features)])?
        pub fn vectors() -> super::Vectors {
            super::Vectors { name: $name, start, pool, shift, judge, score_moves }
        }

        const PARTS: usize = WIDTH / LANES;
        /// The gates are the first so many parts, and the line features the rest.
        const LINE_PARTS: usize = LINE_WIDTH / LANES;

        #[inline]
        $(#[target_feature(enable = $features)])?
        fn part(row: &[i16], index: usize) -> Short {
            short(row.as_chunks().0[index])
        }

        /// Multiplies by `LINE_SCALE`. Two numbers on that scale make a `scale`d product that is in
        /// the usual unit, and divided as `POOL_BITS` says.
        #[inline]
        $(#[target_feature(enable = $features)])?
        fn on_line_scale(a: Short) -> Short {
            const { assert!(points::LINE_SCALE == 4 && UNIT_BITS + POOL_BITS + 2 * 2 == 15) };
            let twice = add(a, a);
            add(twice, twice)
        }

        /// Adds a change in the features of a point to the sums along its `lines`.
        #[inline]
        $(#[target_feature(enable = $features)])?
        fn add_to_lines(sums: &mut [LineSum; MOST_LINES], lines: [u8; 4], change: &[Short; PARTS]) {
            for i in 0..LINE_PARTS {
                let change = on_line_scale(change[LINE_PARTS + i]);
                for line in lines {
                    let sum = &mut sums[usize::from(line) % MOST_LINES].0.as_chunks_mut().0[i];
                    *sum = shorts(add(short(*sum), change));
                }
            }
        }

        #[inline]
        $(#[target_feature(enable = $features)])?
        fn add_to_pool(pool: &mut [i32; WIDTH], gains: &[Short; PARTS]) {
            for (pool, &gains) in pool.as_chunks_mut::<LANES>().0.iter_mut().zip(gains) {
                for (sum, gain) in pool.iter_mut().zip(shorts(gains)) {
                    *sum += i32::from(gain);
                }
            }
        }

        #[inline]
        $(#[target_feature(enable = $features)])?
        fn square_lines(ply: &mut Ply, line_count: usize) {
            ply.line_sums[usize::from(NO_LINE)] = LineSum([0; LINE_WIDTH]);
            let mut squares = [short([0; LANES]); LINE_PARTS];
            for line in &ply.line_sums[..line_count] {
                for (i, square) in squares.iter_mut().enumerate() {
                    *square = add_capped(*square, scale(part(&line.0, i), part(&line.0, i)));
                }
            }
            for (stored, square) in ply.squares.as_chunks_mut().0.iter_mut().zip(squares) {
                *stored = shorts(square);
            }
        }

        $(#[target_feature(enable = $features)])?
        fn start(network: &RuleNetwork, free: &CellSet, points: &mut Points, ply: &mut Ply) {
            for place in free.into_iter().map(points::place) {
                let mut features = [short([0; LANES]); PARTS];
                for (i, stored) in points.sums[place].0.as_chunks_mut().0.iter_mut().enumerate() {
                    let mut sum = short([0; LANES]);
                    for pattern in points.patterns[place] {
                        sum = add(sum, part(&network.row(pattern).0, i));
                    }
                    *stored = shorts(sum);
                    features[i] = clip(sum);
                }
                add_to_pool(&mut ply.pool, &features);
                add_to_lines(&mut ply.line_sums, points.lines[place], &features);
            }
            square_lines(ply, points.line_count);
        }

        $(#[target_feature(enable = $features)])?
        fn pool(network: &RuleNetwork, lines: &Lines, points: &Points, before: &Ply, ply: &mut Ply) {
            ply.changes.set(lines, ply.cell, ply.colour);
            let line_count = points.line_count;
            ply.line_sums[..line_count].copy_from_slice(&before.line_sums[..line_count]);

            // The move's own point keeps its patterns, and just stops counting.
            let taken = points::place(ply.cell);
            let mut gains = [short([0; LANES]); PARTS];
            for (i, gain) in gains.iter_mut().enumerate() {
                *gain = sub(*gain, clip(part(&points.sums[taken].0, i)));
            }
            add_to_lines(&mut ply.line_sums, points.lines[taken], &gains);

            for PatternChange { place, old, new, .. } in ply.changes.iter() {
                let old = &network.row(old).0;
                let new = &network.row(new).0;
                let mut change = [short([0; LANES]); PARTS];
                for i in 0..PARTS {
                    let was = part(&points.sums[place].0, i);
                    let is = add(was, sub(part(new, i), part(old, i)));
                    change[i] = sub(clip(is), clip(was));
                    gains[i] = add(gains[i], change[i]);
                }
                add_to_lines(&mut ply.line_sums, points.lines[place], &change);
            }
            ply.pool = before.pool;
            add_to_pool(&mut ply.pool, &gains);
            square_lines(ply, line_count);
        }

        $(#[target_feature(enable = $features)])?
        fn shift(network: &RuleNetwork, points: &mut Points, changes: &Changes, back: bool) {
            for PatternChange { place, direction, old, new } in changes.iter() {
                let (from, to) = if back { (new, old) } else { (old, new) };
                points.patterns[place][direction] = to;
                let lost = &network.row(from).0;
                let gained = &network.row(to).0;
                for (i, sum) in points.sums[place].0.as_chunks_mut().0.iter_mut().enumerate() {
                    *sum = shorts(add(short(*sum), sub(part(gained, i), part(lost, i))));
                }
            }
        }

        #[inline]
        $(#[target_feature(enable = $features)])?
        fn dot(inputs: &[i16], weights: &[i16], bias: i32) -> i32 {
            let mut sum = long([0; LANES / 2]);
            for i in 0..inputs.len() / LANES {
                sum = add_products(sum, part(inputs, i), part(weights, i));
            }
            total(sum).wrapping_add(bias)
        }

        /// A layer's outputs, which go no lower than `least`.
        #[inline]
        $(#[target_feature(enable = $features)])?
        fn through<const PAIRS: usize, const OUTPUTS: usize>(
            layer: &Layer<PAIRS, OUTPUTS>,
            mover: Colour,
            inputs: &[i16],
            least: i16,
        ) -> [i16; OUTPUTS] {
            let mut sums = [long([0; LANES / 2]); 2 * PARTS];
            for (sum, &bias) in sums.iter_mut().zip(layer.biases[mover as usize].as_chunks().0) {
                *sum = long(bias);
            }
            // Taking four pairs at a time lets the compiler add their products up side by side.
            let inputs = inputs.as_chunks::<2>().0.as_chunks::<4>().0;
            for (weights, inputs) in layer.weights.as_chunks::<4>().0.iter().zip(inputs) {
                for (weights, &pair) in weights.iter().zip(inputs) {
                    let pair = pairs(pair);
                    for (sum, &weights) in sums.iter_mut().zip(weights.as_flattened().as_chunks().0) {
                        *sum = add_products(*sum, pair, short(weights));
                    }
                }
            }
            let mut outputs = [0; OUTPUTS];
            for (outputs, sum) in outputs.chunks_exact_mut(LANES / 2).zip(sums) {
                for (output, sum) in outputs.iter_mut().zip(longs(sum)) {
                    *output = (sum >> WEIGHT_BITS).clamp(least.into(), MOST_INPUT.into()) as i16;
                }
            }
            outputs
        }

        $(#[target_feature(enable = $features)])?
        fn judge(network: &RuleNetwork, position: &EnginePosition, ply: &mut Ply) -> [i32; 3] {
            let mover = position.to_move();
            let mut sums = [0; WIDTH + LINE_WIDTH];
            for (sum, &pooled) in sums.iter_mut().zip(&ply.pool) {
                *sum = (pooled >> POOL_BITS).min(MOST_INPUT.into()) as i16;
            }
            for (sum, &square) in sums[WIDTH..].iter_mut().zip(&ply.squares) {
                *sum = square.clamp(0, MOST_INPUT);
            }
            let mut inputs = [0; INPUTS.next_multiple_of(LANES)];
            inputs[..INPUTS - FACTS].copy_from_slice(&own_first(&sums, mover));
            inputs[INPUTS - FACTS..INPUTS].copy_from_slice(&facts(position));
            ply.hidden = through(&network.first, mover, &inputs, 0);
            let second = through(&network.second, mover, &ply.hidden, 0);
            let shortcut = dot(&inputs, &network.shortcut, network.value_bias);
            [
                dot(&second, &network.value, shortcut),
                dot(&second, &network.doubt[0], network.doubt_biases[0]),
                dot(&second, &network.doubt[1], network.doubt_biases[1]),
            ]
        }

        $(#[target_feature(enable = $features)])?
        fn score_moves(
            network: &RuleNetwork,
            points: &Points,
            ply: &Ply,
            mover: Colour,
            cells: &[Cell],
            scores: &mut [i32],
        ) {
            // Move scores are in sixteenths.
            const SCORE_BITS: u32 = 2 * UNIT_BITS - 4;
            let point_taste = through(&network.point_taste, mover, &ply.hidden, -MOST_INPUT);
            let point_taste = own_first(&point_taste, mover);
            let line_taste = through(&network.line_taste, mover, &ply.hidden, -MOST_INPUT);
            let line_taste = own_first(&line_taste, mover);
            for (&cell, score) in cells.iter().zip(scores) {
                let place = points::place(cell);
                let mut sum = long([0; LANES / 2]);
                for i in 0..PARTS {
                    let features = clip(part(&points.sums[place].0, i));
                    sum = add_products(sum, features, part(&point_taste, i));
                }
                // The pattern on each line says how much of what lies along it matters to this move.
                for (&line, &pattern) in points.lines[place].iter().zip(&points.patterns[place]) {
                    let along = &ply.line_sums[usize::from(line) % MOST_LINES].0;
                    for i in 0..LINE_PARTS {
                        let wanted = scale(part(along, i), on_line_scale(part(&line_taste, i)));
                        sum = add_products(sum, wanted, part(&network.row(pattern).0, i));
                    }
                }
                let share = (*score * network.table_share) << (SCORE_BITS - WEIGHT_BITS);
                *score = total(sum).wrapping_add(share) >> SCORE_BITS;
            }
        }
    };
}

/// The conversions between arrays and an instruction set's vectors.
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
macro_rules! conversions {
    () => {
        conversions!(short: [i16; LANES] => Short);
        conversions!(shorts: Short => [i16; LANES]);
        conversions!(long: [i32; LANES / 2] => Long);
        conversions!(longs: Long => [i32; LANES / 2]);
    };
    ($name:ident: $from:ty => $to:ty) => {
        #[inline(always)]
        fn $name(from: $from) -> $to {
            // SAFETY: both are integers side by side, of the same size, and any bits are valid.
            unsafe { std::mem::transmute::<$from, $to>(from) }
        }
    };
}
