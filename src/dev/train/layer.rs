//! One layer of the network, forwards and backwards.

use super::floats::{Group, add, at, at_mut, numbers, numbers_mut};
use crate::engine::network::layout::GROUP;

/// A layer from `INPUTS` groups to `OUTPUTS` groups.
pub struct FloatLayer<const INPUTS: usize, const OUTPUTS: usize> {
    /// Where its weights and its biases start.
    weights: usize,
    bias: usize,
    /// The weights again, with a row for each output.
    transposed: Vec<[Group; INPUTS]>,
}

impl<const INPUTS: usize, const OUTPUTS: usize> FloatLayer<INPUTS, OUTPUTS> {
    pub fn new(weights: usize, bias: usize) -> Self {
        Self { weights, bias, transposed: vec![[Group::ZERO; INPUTS]; OUTPUTS * GROUP] }
    }

    fn rows<'a>(&self, weights: &'a [Group]) -> &'a [[Group; OUTPUTS]] {
        &weights[self.weights / GROUP..].as_chunks().0[..INPUTS * GROUP]
    }

    /// Must come before `backward` whenever the weights have changed.
    pub fn begin(&mut self, weights: &[Group]) {
        for (input, row) in self.rows(weights).iter().enumerate() {
            for (transposed, &weight) in self.transposed.iter_mut().zip(numbers(row)) {
                numbers_mut(transposed)[input] = weight;
            }
        }
    }

    #[inline(always)]
    pub fn forward(&self, weights: &[Group], inputs: &[Group; INPUTS]) -> [Group; OUTPUTS] {
        let mut outputs = *at(weights, self.bias);
        for (row, &input) in self.rows(weights).iter().zip(numbers(inputs)) {
            add(&mut outputs, row, input);
        }
        outputs
    }

    /// Takes the loss's `slopes` at the outputs back to the weights, and adds them `at_inputs`.
    #[inline(always)]
    pub fn backward(
        &self,
        gradient: &mut [Group],
        inputs: &[Group; INPUTS],
        slopes: &[Group; OUTPUTS],
        at_inputs: &mut [Group; INPUTS],
    ) {
        add(at_mut(gradient, self.bias), slopes, 1.0);
        let rows = gradient[self.weights / GROUP..].as_chunks_mut().0;
        for (row, &input) in rows.iter_mut().zip(numbers(inputs)) {
            add(row, slopes, input);
        }
        for (row, &slope) in self.transposed.iter().zip(numbers(slopes)) {
            add(at_inputs, row, slope);
        }
    }
}
