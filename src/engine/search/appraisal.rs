//! What a position looks like without a search, and when that is enough.
//!
//! About half of the positions that a search meets, it has met before, and most of those have nothing
//! searched below them. The transposition table keeps their appraisals, so the move to them need not
//! even be made.

use super::Searcher;
use super::fours::NARROW_FROM_PLY;
use super::query::{NodeKind, Query};
use super::table::{Appraisal, TableEntry};
use super::tuning::{PLY, Tuning};
use crate::engine::score::{Doubt, Estimate, Eval, WON};
use crate::engine::threat::Threat;

/// What a node is to do, as far as its appraisal and its entry in the table can tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NodePlan {
    Return(Eval),
    /// Return this, unless the mover wins by fours.
    TryFours(Eval),
    TryMoves,
}

impl NodePlan {
    #[inline]
    pub fn new(
        query: &Query,
        appraisal: &Appraisal,
        stored: Option<TableEntry>,
        tuning: &Tuning,
    ) -> Self {
        let Estimate { mut value, doubt } = appraisal.estimate;
        if let Some(stored) = stored.filter(|stored| stored.cuts(value, value)) {
            if stored.score.abs() < WON {
                value = stored.score;
            } else if query.depth <= 0 {
                return Self::Return(stored.score);
            }
        }
        let give_up =
            if appraisal.may_win_by_fours { Self::TryFours(value) } else { Self::Return(value) };
        if query.depth <= 0 {
            return if value >= query.beta { Self::Return(value) } else { give_up };
        }
        if query.kind == NodeKind::Principal || !query.is_whole() || query.beta.abs() >= WON {
            return Self::TryMoves;
        }

        // Far outside the window, trust the estimate.
        let margin = tuning.razor_base + tuning.razor * query.depth / PLY;
        let margin = stretched(margin, tuning.razor_doubt, doubt.rise - Doubt::USUAL.rise);
        if value + margin <= query.alpha {
            return give_up;
        }
        let margin = tuning.futility_base + tuning.futility * query.depth / PLY;
        let margin = stretched(margin, tuning.futility_doubt, doubt.fall - Doubt::USUAL.fall)
            + tuning.futility_threatened * i32::from(appraisal.is_threatened);
        if value - margin >= query.beta { Self::Return(value) } else { Self::TryMoves }
    }
}

/// A `margin` that grows by `rate` 4,096ths for each point of doubt beyond the usual.
fn stretched(margin: Eval, rate: i32, extra_doubt: Eval) -> Eval {
    margin + margin * (rate * extra_doubt / 64) / 64
}

impl Searcher<'_> {
    /// Near the root none is used, so that a narrow look for fours never stands in for a full one.
    #[inline]
    fn kept_appraisal(&self, hash: u64, ply: i32) -> Option<Appraisal> {
        self.table.appraisal(hash).filter(|_| ply >= NARROW_FROM_PLY)
    }

    /// The score of the position with this `hash`, if the transposition table alone can give it.
    #[inline]
    pub(super) fn recall(
        &self,
        hash: u64,
        stored: Option<TableEntry>,
        query: &Query,
    ) -> Option<Eval> {
        if let Some(stored) = stored.filter(|stored| stored.settles(query)) {
            return Some(stored.score);
        }
        match NodePlan::new(query, &self.kept_appraisal(hash, query.ply)?, stored, self.tuning) {
            NodePlan::Return(score) => Some(score),
            NodePlan::TryFours(_) | NodePlan::TryMoves => None,
        }
    }

    /// The present position's appraisal. The tables' estimate serves where it lies far outside the
    /// window, but only the network's is kept.
    #[inline]
    pub(super) fn appraise(&mut self, query: &Query) -> Appraisal {
        if let Some(known) = self.kept_appraisal(self.position.hash(), query.ply) {
            return known;
        }
        let other = self.position.to_move().other();
        let rough = self.position.evaluate();
        let mut appraisal = Appraisal {
            estimate: Estimate { value: rough, doubt: Doubt::USUAL },
            is_threatened: self.position.has(other, Threat::OpenFour)
                || self.position.has(other, Threat::FourThree),
            may_win_by_fours: self.has_useful_four(),
        };
        let margin = self.tuning.rough_base + self.tuning.rough * query.depth.max(0) / PLY;
        let is_near_window = rough - margin < query.beta && rough + margin > query.alpha;
        if is_near_window && let Some(network) = &mut self.network {
            appraisal.estimate = network.estimate(&self.position);
            self.table.put_appraisal(self.position.hash(), appraisal);
        }
        appraisal
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::cell::Cell;
    use crate::engine::score::win_in;
    use crate::engine::search::Bound;

    /// The plan for a window just above 0. `stored` is a score and its bound.
    fn plan(kind: NodeKind, depth: i32, value: Eval, stored: Option<(Eval, Bound)>) -> NodePlan {
        let query = Query { kind, depth, alpha: 0, beta: 1, ply: 4, without: Cell::NONE };
        let estimate = Estimate { value, doubt: Doubt::USUAL };
        let appraisal = Appraisal { estimate, is_threatened: false, may_win_by_fours: true };
        let entry = |(score, bound)| TableEntry { score, bound, depth: 0, best: Cell::NONE };
        NodePlan::new(&query, &appraisal, stored.map(entry), &Tuning::default())
    }

    #[test]
    fn a_far_estimate_is_trusted_off_the_principal_variation_and_a_low_one_after_the_fours() {
        assert_eq!(plan(NodeKind::Cut, PLY, 900, None), NodePlan::Return(900));
        assert_eq!(plan(NodeKind::Cut, PLY, -900, None), NodePlan::TryFours(-900));
        assert_eq!(plan(NodeKind::Cut, PLY, 5, None), NodePlan::TryMoves);
        assert_eq!(plan(NodeKind::Principal, PLY, 900, None), NodePlan::TryMoves);
    }

    #[test]
    fn a_leaf_takes_a_stored_score_that_contradicts_its_estimate() {
        let leaf = |score, bound| plan(NodeKind::Principal, 0, 50, Some((score, bound)));
        assert_eq!(leaf(80, Bound::Lower), NodePlan::Return(80));
        assert_eq!(leaf(80, Bound::Upper), NodePlan::Return(50));
        assert_eq!(leaf(-win_in(9), Bound::Upper), NodePlan::Return(-win_in(9)));
    }
}
