//! The instruction sets that the network can run on, chosen at run time. All give the same bits.

#[macro_use]
mod kernels;

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(target_arch = "aarch64")]
mod neon;
mod plain;

use super::accumulator::Ply;
use super::changes::Changes;
use super::layout::{HIDDEN, WIDTH};
use super::{RuleNetwork, Sums};
use crate::board::Colour;
use crate::engine::cell::Cell;
use crate::engine::position::{Lines, Position};

type Pool = [i32; WIDTH];
type Hidden = [i16; HIDDEN];

/// One instruction set's routines, which only a processor that has it may call.
struct Kernels {
    #[cfg_attr(not(any(test, feature = "dev-tools")), expect(dead_code))]
    name: &'static str,
    pool: unsafe fn(&RuleNetwork, &Lines, &Sums, &Ply, &mut Ply),
    shift: unsafe fn(&RuleNetwork, &mut Sums, &Changes, bool),
    judge: unsafe fn(&RuleNetwork, &Position, &Pool, &mut Hidden) -> i32,
    score_moves: unsafe fn(&RuleNetwork, &Sums, &Hidden, Colour, &[Cell], &mut [i32]),
}

/// An instruction set that this processor has. Only `available` makes one.
#[derive(Clone, Copy)]
pub struct Vectors(&'static Kernels);

impl Vectors {
    /// The plain twin, then faster and faster ones.
    pub fn available() -> Vec<Self> {
        let sets = [
            (true, &plain::KERNELS),
            #[cfg(target_arch = "x86_64")]
            (is_x86_feature_detected!("avx2"), &avx2::KERNELS),
            // VBMI2 leaves out the first processors with AVX-512, which slow their clock for it.
            #[cfg(target_arch = "x86_64")]
            (
                is_x86_feature_detected!("avx512bw") && is_x86_feature_detected!("avx512vbmi2"),
                &avx512::KERNELS,
            ),
            #[cfg(target_arch = "aarch64")]
            (std::arch::is_aarch64_feature_detected!("neon"), &neon::KERNELS),
        ];
        sets.into_iter().filter(|set| set.0).map(|set| Self(set.1)).collect()
    }

    pub fn fastest() -> Self {
        Self::available().pop().unwrap_or(Self(&plain::KERNELS))
    }

    #[cfg(any(test, feature = "dev-tools"))]
    pub fn name(self) -> &'static str {
        self.0.name
    }

    /// Works out what the move of `ply` changes, and the sums over the board after it.
    pub(super) fn pool(
        self,
        network: &RuleNetwork,
        lines: &Lines,
        sums: &Sums,
        before: &Ply,
        ply: &mut Ply,
    ) {
        // SAFETY: `available` found the instructions.
        unsafe { (self.0.pool)(network, lines, sums, before, ply) }
    }

    /// Makes the changes to the points, or takes them `back`.
    pub(super) fn shift(
        self,
        network: &RuleNetwork,
        sums: &mut Sums,
        changes: &Changes,
        back: bool,
    ) {
        // SAFETY: `available` found the instructions.
        unsafe { (self.0.shift)(network, sums, changes, back) }
    }

    /// The logarithm of the mover's odds, on the scale of products. Fills in `hidden`.
    pub(super) fn judge(
        self,
        network: &RuleNetwork,
        position: &Position,
        pool: &Pool,
        hidden: &mut Hidden,
    ) -> i32 {
        // SAFETY: `available` found the instructions.
        unsafe { (self.0.judge)(network, position, pool, hidden) }
    }

    pub(super) fn score_moves(
        self,
        network: &RuleNetwork,
        sums: &Sums,
        hidden: &Hidden,
        mover: Colour,
        cells: &[Cell],
        scores: &mut [i32],
    ) {
        // SAFETY: `available` found the instructions.
        unsafe { (self.0.score_moves)(network, sums, hidden, mover, cells, scores) }
    }
}
