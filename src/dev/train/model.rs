//! The weights under training, and the optimiser (AdamW).
//!
//! A pattern's features are a sum of those that it started with, its own changes, and parts that it
//! shares with patterns like it, so that a rare one borrows from common ones. Only the last two are
//! pulled towards zero, so what earlier games taught stays. The engine gets the sums.

use std::collections::HashMap;

use anyhow::{Result, ensure};
use fastrand::Rng;

use super::floats::{Group, add, at, at_mut, numbers, numbers_mut};
use super::head::UNIT;
use crate::board::{Colour, Rule};
use crate::engine::network::Network;
use crate::engine::network::layout::{self, FACTS, GROUP, HALF, HIDDEN, INPUTS, WEIGHTS};
use crate::engine::network::pattern::{PATTERNS, Pattern, REACH, arm_number};
use crate::engine::score::ODDS_UNIT;
use crate::engine::shape::WALL;
use crate::engine::tables::layout::THREAT_BITS;

const WEIGHT_UNIT: f32 = (1 << layout::WEIGHT_BITS) as f32;
const MOST_WEIGHT: f32 = layout::MOST_WEIGHT as f32 / WEIGHT_UNIT;
/// Slopes fainter than this move a value less than a full step.
const FAINT: f32 = 0.02;

type Half = [Group; HALF / GROUP];

pub struct NetworkModel {
    /// The engine's layout, then `HALF` values for each shared part.
    values: Vec<Group>,
    /// The running means of the gradient and of its square.
    moments: [Vec<Group>; 2],
    /// For each pattern: the features that it started with, and where its shared parts start.
    starting_features: Vec<Half>,
    parts: Vec<Vec<usize>>,
}

/// What a pattern has in common with others: its shapes, its arms, its middle, and the stones in
/// each row of five through the point.
fn part_names(pattern: Pattern) -> Vec<[usize; 4]> {
    let [own, other] = pattern.shapes(Rule::Freestyle, Colour::Black).map(|shape| shape as usize);
    let mut names = vec![[0, own, other, 0]];
    names.extend(pattern.0.map(|arm| [1, arm_number(arm), 0, 0]));
    for reach in 2..REACH {
        let [a, b] = pattern.0.map(|mut arm| {
            arm[reach..].fill(WALL);
            arm_number(arm)
        });
        names.push([2, reach, a.min(b), a.max(b)]);
    }
    for low in 0..=REACH {
        let cells = || pattern.0[0][..low].iter().chain(&pattern.0[1][..REACH - low]);
        let count = |bits| cells().filter(|&&cell| cell == bits).count();
        if count(WALL) == 0 {
            names.push([3, low.min(REACH - low), count(1), count(2)]);
        }
    }
    names
}

/// What a stored weight is divided by.
fn unit(place: usize) -> f32 {
    if place < layout::FIRST { UNIT } else { WEIGHT_UNIT }
}

impl NetworkModel {
    fn zero() -> Self {
        let mut starts = HashMap::new();
        let mut parts = vec![Vec::new(); PATTERNS];
        for (parts, pattern) in parts.iter_mut().zip(Pattern::all()).filter(|it| it.1.has_stones())
        {
            for name in part_names(pattern) {
                let next = WEIGHTS + starts.len() * HALF;
                parts.push(*starts.entry(name).or_insert(next));
            }
        }
        let values = vec![Group::ZERO; (WEIGHTS + starts.len() * HALF) / GROUP];
        let starting_features = vec![Half::default(); PATTERNS];
        Self { moments: [values.clone(), values.clone()], values, starting_features, parts }
    }

    /// A network that plays like the tables, with small random weights to learn from.
    pub fn random(seed: u64) -> Self {
        let mut model = Self::zero();
        let values = numbers_mut(&mut model.values);
        let mut rng = Rng::with_seed(seed);
        for (range, size) in [
            (layout::FIRST..layout::SECOND, (3.0 / INPUTS as f32).sqrt()),
            (layout::SECOND..layout::POINT_TASTE, (3.0 / HIDDEN as f32).sqrt()),
            (layout::POINT_TASTE..layout::SHORTCUT, 0.02),
            (WEIGHTS..values.len(), 0.04),
        ] {
            values[range].fill_with(|| size * (2.0 * rng.f32() - 1.0));
        }
        let estimate = &mut values[layout::SHORTCUT + INPUTS - FACTS + THREAT_BITS..];
        estimate[0] = UNIT / ODDS_UNIT as f32;
        estimate[1] = -UNIT / ODDS_UNIT as f32;
        values[layout::TABLE_SHARE] = 1.0;
        model
    }

    /// One that goes on from a trained network.
    pub fn starting_from(network: &Network) -> Self {
        let mut model = Self::zero();
        let values = numbers_mut(&mut model.values).iter_mut();
        for (place, (value, &weight)) in values.zip(network.weights()).enumerate() {
            *value = f32::from(weight) / unit(place);
        }
        model.starting_features.swap_with_slice(&mut model.values.as_chunks_mut().0[..PATTERNS]);
        model
    }

    /// The weights in the engine's layout.
    pub fn weights(&self, weights: &mut Vec<Group>) {
        self.values[..WEIGHTS / GROUP].clone_into(weights);
        for (pattern, parts) in self.parts.iter().enumerate() {
            let mut sum = self.starting_features[pattern];
            parts.iter().for_each(|&start| add(&mut sum, at(&self.values, start), 1.0));
            add(at_mut(weights, pattern * HALF), &sum, 1.0);
        }
    }

    pub fn blank_gradient(&self) -> Vec<Group> {
        vec![Group::ZERO; self.values.len()]
    }

    /// One step down the `gradient` of a batch's summed loss, which is left blank.
    pub fn step(&mut self, gradient: &mut [Group], rate: f32) {
        for (pattern, parts) in self.parts.iter().enumerate() {
            let slopes: Half = *at(gradient, pattern * HALF);
            parts.iter().for_each(|&start| add(at_mut(gradient, start), &slopes, 1.0));
        }
        // Each kind's share of the rate, its pull towards zero, and its bound. The kinds are the
        // patterns' own features, the shapes', the biases, the layers, and the shared parts.
        for (range, pace, decay, most) in [
            (layout::BY_PATTERN..layout::BY_SHAPE, 0.8, 1.0, 4.0),
            (layout::BY_SHAPE..layout::FIRST_BIAS, 0.3, 0.1, 4.0),
            (layout::FIRST_BIAS..layout::FIRST, 1.0, 0.0, 16.0),
            (layout::FIRST..WEIGHTS, 1.0, 0.05, MOST_WEIGHT),
            (WEIGHTS..self.values.len() * GROUP, 0.5, 0.1, 4.0),
        ] {
            let [means, squares] = &mut self.moments;
            for i in range.start / GROUP..range.end / GROUP {
                // The tiny term keeps idle values clear of subnormal numbers, which are slow.
                let slope = std::mem::take(&mut gradient[i]) + 1e-12;
                means[i] = means[i] * 0.9 + slope * 0.1;
                squares[i] = squares[i] * 0.99 + slope * slope * 0.01;
                let pull = means[i] / (squares[i].sqrt() + FAINT) + self.values[i] * decay;
                let moved = self.values[i] - pull * (rate * pace);
                self.values[i] = moved.fast_max(Group::splat(-most)).fast_min(Group::splat(most));
            }
        }
    }

    /// The contents of `assets/network.bin`.
    pub fn quantised(&self) -> Vec<u8> {
        let mut weights = Vec::new();
        self.weights(&mut weights);
        let stored = |(place, weight): (usize, &f32)| (weight * unit(place)).round() as i16;
        let stored = numbers(&weights).iter().enumerate().map(stored);
        layout::HEADER.into_iter().chain(stored).flat_map(i16::to_le_bytes).collect()
    }

    /// Everything that training changes.
    pub fn checkpoint(&self) -> Vec<u8> {
        let [means, squares] = &self.moments;
        let all = [&self.values, means, squares].into_iter().flat_map(|groups| numbers(groups));
        all.flat_map(|number| number.to_le_bytes()).collect()
    }

    pub fn restore(&mut self, checkpoint: &[u8]) -> Result<()> {
        let fits = checkpoint.len() == 3 * size_of_val(self.values.as_slice());
        ensure!(fits, "it is cut off, or of another network. Delete it to start the run again");
        let [means, squares] = &mut self.moments;
        let all = [&mut self.values, means, squares].into_iter().flat_map(|it| numbers_mut(it));
        all.zip(checkpoint.as_chunks().0).for_each(|(it, &word)| *it = f32::from_le_bytes(word));
        Ok(())
    }
}
