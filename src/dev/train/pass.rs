//! The network in floating point, forwards and backwards. The mover's groups always come first.

use super::examples::{ExamplePoint, NetworkExample, View};
use super::floats::{Group, add, at, at_mut, clip, numbers, numbers_mut, products, unclipped};
use super::head::{Head, HeadOutputs, Inputs, LINE_GROUPS, POINT_GROUPS, UNIT};
use super::loss::{DOUBT_WEIGHT, Outputs};
use crate::engine::network::layout;
use crate::engine::network::pattern::{PATTERNS, Pattern};
use crate::engine::network::points::{MOST_LINES, NO_LINE};
use crate::engine::network::weights::row_parts;

const MOST_FEATURE: f32 = layout::MOST_FEATURE as f32 / UNIT;
const POOL_SHARE: f32 = 1.0 / (1 << layout::POOL_BITS) as f32;
/// A move whose slope is fainter teaches its lines too little to be worth the time.
const FAINT: f32 = 2e-5;

type PointFeatures = [Group; POINT_GROUPS];
type LineFeatures = [Group; LINE_GROUPS];

#[inline(always)]
fn gates(features: &PointFeatures) -> LineFeatures {
    [features[0], features[1]]
}

#[inline(always)]
fn line_features(features: &PointFeatures) -> LineFeatures {
    [features[2], features[3]]
}

#[inline(always)]
fn times(a: &LineFeatures, b: &LineFeatures) -> LineFeatures {
    [a[0] * b[0], a[1] * b[1]]
}

/// Runs the examples of one view through the network.
pub struct Pass {
    head: Head,
    /// For each pattern, for the mover and the other side: where the weights start that make its row.
    parts: Vec<[Vec<usize>; 2]>,
    rows: Vec<PointFeatures>,
    row_slopes: Vec<PointFeatures>,

    // The rest is of the last example.
    features: Vec<PointFeatures>,
    line_sums: Vec<LineFeatures>,
    line_slopes: Vec<LineFeatures>,
    /// For each candidate: the sums along its lines, each times its pattern's gates.
    contexts: Vec<LineFeatures>,
    moves: Vec<f32>,
    move_slopes: Vec<Group>,
    outputs: HeadOutputs,
}

impl Pass {
    pub fn new(view: View) -> Self {
        let parts = |seen: Pattern| {
            let pattern = seen.seen_by(view.mover);
            [view.mover, view.mover.other()].map(|it| row_parts(pattern, view.rule, it).collect())
        };
        Self {
            head: Head::new(view),
            parts: Pattern::all().map(parts).collect(),
            rows: vec![Default::default(); PATTERNS],
            row_slopes: vec![Default::default(); PATTERNS],
            features: Vec::new(),
            line_sums: vec![Default::default(); MOST_LINES],
            line_slopes: vec![Default::default(); MOST_LINES],
            contexts: Vec::new(),
            moves: Vec::new(),
            move_slopes: Vec::new(),
            outputs: HeadOutputs::default(),
        }
    }

    /// Must come before `forward` whenever the weights have changed.
    pub fn begin(&mut self, weights: &[Group]) {
        self.head.begin(weights);
        for (row, parts) in self.rows.iter_mut().zip(&self.parts) {
            for (side, parts) in parts.iter().enumerate() {
                let mut half = [Group::ZERO; 2];
                parts.iter().for_each(|&start| add(&mut half, at(weights, start), 1.0));
                [row[side], row[LINE_GROUPS + side]] = half;
            }
        }
    }

    /// Completes the `gradient` of the examples that went `backward` since the last call.
    pub fn end(&mut self, gradient: &mut [Group]) {
        for (row, parts) in self.row_slopes.iter_mut().zip(&self.parts) {
            let row = std::mem::take(row);
            for (side, parts) in parts.iter().enumerate() {
                let half = [row[side], row[LINE_GROUPS + side]];
                parts.iter().for_each(|&start| add(at_mut(gradient, start), &half, 1.0));
            }
        }
    }

    pub fn forward(&mut self, weights: &[Group], example: &NetworkExample) -> Outputs<'_> {
        let [a, b, c, d] = self.pool(&example.points).map(|sum| sum * POOL_SHARE);
        let mut squares = LineFeatures::default();
        for sum in &self.line_sums[..example.line_count] {
            add(&mut squares, &times(sum, sum), POOL_SHARE);
        }
        let facts = Group::from_array(example.facts.map(|fact| f32::from(fact) / UNIT));
        self.outputs = self.head.forward(weights, [a, b, c, d, squares[0], squares[1], facts]);
        self.score_moves(example.candidates(), numbers(weights)[layout::TABLE_SHARE]);
        Outputs { value: self.outputs.value, doubt: self.outputs.doubt, moves: &self.moves }
    }

    /// Works out each point's features and their sums along the lines, and returns their sum.
    fn pool(&mut self, points: &[ExamplePoint]) -> PointFeatures {
        let mut pool = PointFeatures::default();
        self.line_sums.fill(Default::default());
        self.features.clear();
        for point in points {
            let mut sum = PointFeatures::default();
            for pattern in point.patterns {
                add(&mut sum, &self.rows[usize::from(pattern)], 1.0);
            }
            let features = std::array::from_fn(|i| clip(sum[i], MOST_FEATURE));
            add(&mut pool, &features, 1.0);
            for line in point.lines {
                add(&mut self.line_sums[usize::from(line)], &line_features(&features), 1.0);
            }
            self.features.push(features);
        }
        self.line_sums[usize::from(NO_LINE)] = Default::default();
        pool
    }

    fn score_moves(&mut self, candidates: &[ExamplePoint], table_share: f32) {
        self.contexts.clear();
        self.moves.clear();
        for (point, features) in candidates.iter().zip(&self.features) {
            let mut context = LineFeatures::default();
            for (line, pattern) in point.lines_and_patterns() {
                let gated = times(&self.line_sums[line], &gates(&self.rows[pattern]));
                add(&mut context, &gated, POOL_SHARE);
            }
            let terms = products(features, &self.outputs.point_taste)
                + products(&context, &self.outputs.line_taste);
            self.moves.push(terms.reduce_add() + table_share * point.table_score());
            self.contexts.push(context);
        }
    }

    /// Adds the loss's slopes to `gradient`, for the `example` that last went `forward`.
    pub fn backward(
        &mut self,
        weights: &[Group],
        example: &NetworkExample,
        gradient: &mut [Group],
    ) {
        let outputs =
            Outputs { value: self.outputs.value, doubt: self.outputs.doubt, moves: &self.moves };
        outputs.find_move_slopes(example, &mut self.move_slopes);
        let mut slopes = HeadOutputs {
            value: outputs.value_slope(example),
            doubt: outputs.doubt_errors(example).map(|error| DOUBT_WEIGHT * error),
            ..Default::default()
        };
        let at_table_share = self.unscore_moves(example.candidates(), &mut slopes);
        numbers_mut(gradient)[layout::TABLE_SHARE] += at_table_share;
        let at_inputs = self.head.backward(weights, gradient, &slopes);
        self.unpool(example, &at_inputs);
    }

    /// Takes the slopes at the move scores back to the tastes, the lines and the gates. Returns that
    /// at the tables' share.
    fn unscore_moves(&mut self, candidates: &[ExamplePoint], slopes: &mut HeadOutputs) -> f32 {
        let mut at_table_share = 0.0;
        self.line_slopes.fill(Default::default());
        for (index, point) in candidates.iter().enumerate() {
            let slope = numbers(&self.move_slopes)[index];
            at_table_share += slope * point.table_score();
            add(&mut slopes.point_taste, &self.features[index], slope);
            add(&mut slopes.line_taste, &self.contexts[index], slope);
            if slope.abs() < FAINT {
                continue;
            }
            let taste = &self.outputs.line_taste;
            for (line, pattern) in point.lines_and_patterns() {
                let by_gates = times(taste, &gates(&self.rows[pattern]));
                add(&mut self.line_slopes[line], &by_gates, slope * POOL_SHARE);
                let by_line = times(taste, &self.line_sums[line]);
                add(at_mut(&mut self.row_slopes[pattern], 0), &by_line, slope * POOL_SHARE);
            }
        }
        at_table_share
    }

    /// Takes the slopes at the head's inputs, the lines and the move scores back to each point's
    /// patterns.
    fn unpool(&mut self, example: &NetworkExample, at_inputs: &Inputs) {
        let [a, b, c, d, own_squares, other_squares, _] = at_inputs.map(|slope| slope * POOL_SHARE);
        for (slopes, sum) in self.line_slopes.iter_mut().zip(&self.line_sums[..example.line_count])
        {
            add(slopes, &times(sum, &[own_squares, other_squares]), 2.0);
        }
        self.line_slopes[usize::from(NO_LINE)] = Default::default();
        let points = example.points.iter().zip(&self.features);
        for ((point, features), &move_slope) in points.zip(numbers(&self.move_slopes)) {
            let mut along = [c, d];
            for line in point.lines {
                add(&mut along, &self.line_slopes[usize::from(line)], 1.0);
            }
            let mut slopes = [a, b, along[0], along[1]];
            add(&mut slopes, &self.outputs.point_taste, move_slope);
            let slopes = unclipped(slopes, features, MOST_FEATURE);
            for pattern in point.patterns {
                add(&mut self.row_slopes[usize::from(pattern)], &slopes, 1.0);
            }
        }
    }
}
