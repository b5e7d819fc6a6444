//! The layers that turn the sums over the board into a value and tastes, in floating point.

use super::examples::View;
use super::floats::{Group, add, at, at_mut, clip, numbers, numbers_mut, products, unclipped};
use super::layer::FloatLayer;
use crate::engine::network::layout::{self, GROUP, UNIT_BITS};

pub const UNIT: f32 = (1 << UNIT_BITS) as f32;
pub const MOST_INPUT: f32 = layout::MOST_INPUT as f32 / UNIT;

// The layout's sizes, in groups.
const INPUT_GROUPS: usize = layout::INPUTS / GROUP;
const HIDDEN_GROUPS: usize = layout::HIDDEN / GROUP;
pub const POINT_GROUPS: usize = layout::WIDTH / GROUP;
pub const LINE_GROUPS: usize = layout::LINE_WIDTH / GROUP;

pub type Inputs = [Group; INPUT_GROUPS];

/// The head's outputs, or the loss's slopes at them.
#[derive(Default)]
pub struct HeadOutputs {
    /// The natural logarithm of the mover's odds.
    pub value: f32,
    /// How far a search is likely to raise that, and to lower it.
    pub doubt: [f32; 2],
    pub point_taste: [Group; POINT_GROUPS],
    pub line_taste: [Group; LINE_GROUPS],
}

pub struct Head {
    first: FloatLayer<INPUT_GROUPS, HIDDEN_GROUPS>,
    second: FloatLayer<HIDDEN_GROUPS, HIDDEN_GROUPS>,
    point_taste: FloatLayer<HIDDEN_GROUPS, POINT_GROUPS>,
    line_taste: FloatLayer<HIDDEN_GROUPS, LINE_GROUPS>,
    /// What went into each layer in the last `forward`, and what came out of the second.
    inputs: Inputs,
    hidden: [Group; HIDDEN_GROUPS],
    last: [Group; HIDDEN_GROUPS],
}

impl Head {
    pub fn new(view: View) -> Self {
        Self {
            first: FloatLayer::new(layout::FIRST, layout::first_bias(view.rule, view.mover)),
            second: FloatLayer::new(layout::SECOND, layout::SECOND_BIAS),
            point_taste: FloatLayer::new(layout::POINT_TASTE, layout::POINT_TASTE_BIAS),
            line_taste: FloatLayer::new(layout::LINE_TASTE, layout::LINE_TASTE_BIAS),
            inputs: Default::default(),
            hidden: Default::default(),
            last: Default::default(),
        }
    }

    /// Must come before `backward` whenever the weights have changed.
    pub fn begin(&mut self, weights: &[Group]) {
        self.first.begin(weights);
        self.second.begin(weights);
        self.point_taste.begin(weights);
        self.line_taste.begin(weights);
    }

    pub fn forward(&mut self, weights: &[Group], inputs: Inputs) -> HeadOutputs {
        let clipped = |group| clip(group, MOST_INPUT);
        self.inputs = inputs.map(clipped);
        self.hidden = self.first.forward(weights, &self.inputs).map(clipped);
        self.last = self.second.forward(weights, &self.hidden).map(clipped);
        let terms = products(at(weights, layout::VALUE), &self.last)
            + products(at(weights, layout::SHORTCUT), &self.inputs);
        let doubt = |half: usize| {
            let terms = products(at(weights, layout::DOUBT + half * layout::HIDDEN), &self.last);
            numbers(weights)[layout::DOUBT_BIAS + half] + terms.reduce_add()
        };
        HeadOutputs {
            doubt: [doubt(0), doubt(1)],
            value: numbers(weights)[layout::VALUE_BIAS] + terms.reduce_add(),
            point_taste: self.point_taste.forward(weights, &self.hidden),
            line_taste: self.line_taste.forward(weights, &self.hidden),
        }
    }

    /// Takes the `slopes` at the last outputs back to the weights, and returns those at the inputs.
    pub fn backward(
        &self,
        weights: &[Group],
        gradient: &mut [Group],
        slopes: &HeadOutputs,
    ) -> Inputs {
        numbers_mut(gradient)[layout::VALUE_BIAS] += slopes.value;
        add(at_mut(gradient, layout::VALUE), &self.last, slopes.value);
        add(at_mut(gradient, layout::SHORTCUT), &self.inputs, slopes.value);
        let mut at_last = at(weights, layout::VALUE).map(|weight| weight * slopes.value);
        for (half, slope) in slopes.doubt.into_iter().enumerate() {
            let place = layout::DOUBT + half * layout::HIDDEN;
            numbers_mut(gradient)[layout::DOUBT_BIAS + half] += slope;
            add(at_mut(gradient, place), &self.last, slope);
            add(&mut at_last, at(weights, place), slope);
        }
        let at_last = unclipped(at_last, &self.last, MOST_INPUT);

        let mut at_hidden = Default::default();
        self.second.backward(gradient, &self.hidden, &at_last, &mut at_hidden);
        self.point_taste.backward(gradient, &self.hidden, &slopes.point_taste, &mut at_hidden);
        self.line_taste.backward(gradient, &self.hidden, &slopes.line_taste, &mut at_hidden);
        let at_hidden = unclipped(at_hidden, &self.hidden, MOST_INPUT);

        let mut at_inputs = at(weights, layout::SHORTCUT).map(|weight| weight * slopes.value);
        self.first.backward(gradient, &self.inputs, &at_hidden, &mut at_inputs);
        unclipped(at_inputs, &self.inputs, MOST_INPUT)
    }
}
