//! The network that gives the search its estimates and move scores. `docs/engine.md` describes it.

mod accumulator;
mod changes;
pub mod layout;
pub mod pattern;
pub mod points;
#[cfg(test)]
mod tests;
mod vector;
pub mod weights;

use std::sync::{Arc, OnceLock};

pub use self::accumulator::Accumulator;
pub use self::vector::Vectors;
use self::weights::RuleNetwork;
use super::position::EnginePosition;
use crate::board::Rule;

const BUILT_IN_FILE: &[u8; layout::FILE_BYTES] = include_bytes!("../../../assets/network.bin");

/// A full set of weights. They are laid out for each rule when first needed.
pub struct Network {
    weights: Vec<i16>,
    vectors: Vectors,
    by_rule: [OnceLock<Box<RuleNetwork>>; Rule::ALL.len()],
}

impl Network {
    pub fn built_in() -> Arc<Self> {
        static BUILT_IN: OnceLock<Arc<Network>> = OnceLock::new();
        BUILT_IN.get_or_init(|| Arc::new(Self::new(BUILT_IN_FILE))).clone()
    }

    /// The file's header is the caller's concern.
    pub fn new(file: &[u8; layout::FILE_BYTES]) -> Self {
        let pairs = &file.as_chunks().0[layout::HEADER.len()..];
        let weights = pairs.iter().map(|&pair| i16::from_le_bytes(pair)).collect();
        Self { weights, vectors: Vectors::fastest(), by_rule: Default::default() }
    }

    #[cfg(feature = "dev-tools")]
    pub fn weights(&self) -> &[i16] {
        &self.weights
    }

    /// The same network on other instructions.
    #[cfg(any(test, feature = "dev-tools"))]
    pub fn on(&self, vectors: Vectors) -> Self {
        Self { weights: self.weights.clone(), vectors, by_rule: Default::default() }
    }

    /// A view of the position under search, which starts at `root`.
    pub fn accumulator(&self, root: &EnginePosition) -> Accumulator<'_> {
        Accumulator::new(self.for_rule(root.rule()), self.vectors, root)
    }

    pub fn for_rule(&self, rule: Rule) -> &RuleNetwork {
        self.by_rule[rule as usize].get_or_init(|| Box::new(RuleNetwork::new(&self.weights, rule)))
    }
}
