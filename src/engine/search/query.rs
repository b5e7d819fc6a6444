//! What a node asks of its children.

use super::tuning::PLY;
use crate::engine::cell::Cell;
use crate::engine::score::Eval;

/// What a node is expected to do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NodeKind {
    /// On the principal variation, with an open window.
    Principal,
    /// Some move reaches beta.
    Cut,
    /// No move passes alpha.
    All,
}

impl NodeKind {
    /// The kind of the first child.
    fn below(self) -> Self {
        match self {
            Self::Principal => Self::Principal,
            Self::Cut => Self::All,
            Self::All => Self::Cut,
        }
    }
}

/// What is asked of a node.
#[derive(Clone, Copy)]
pub struct Query {
    pub kind: NodeKind,
    pub depth: i32,
    pub alpha: Eval,
    pub beta: Eval,
    pub ply: i32,
    /// A move to leave out, while testing whether it is the only good one.
    pub without: Cell,
}

impl Query {
    /// Whether no move is left out.
    pub fn is_whole(self) -> bool {
        self.without == Cell::NONE
    }

    /// The query of the first child.
    pub fn below(self, depth: i32) -> Self {
        let alpha = -self.beta;
        let beta = -self.alpha;
        Self { kind: self.kind.below(), depth, alpha, beta, ply: self.ply + 1, without: Cell::NONE }
    }

    /// The query of a child that need only be shown not to pass alpha.
    pub fn scout(self, depth: i32) -> Self {
        Self { kind: NodeKind::Cut, alpha: -self.alpha - 1, ..self.below(depth) }
    }
}

/// Sixteen times the binary logarithm, in integers so that every machine searches alike.
fn log16(x: i32) -> i32 {
    let x = x.max(1);
    let whole = x.ilog2() as i32;
    16 * whole + ((x << 4) >> whole) - 16
}

/// The reduction that grows with the depth left and a move's rank, before scaling.
pub fn lateness(depth: i32, rank: i32) -> i32 {
    (log16(depth) - log16(PLY)).max(0) * log16(rank)
}
