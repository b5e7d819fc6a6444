//! The look for a win by continuous fours (VCF), which a node takes before it trusts a low estimate
//! or tries its moves for the first time.
//!
//! This search is quick and not complete: it follows only fours that lead somewhere.

use super::Searcher;
use super::table::{Appraisal, Bound, TableEntry};
use crate::engine::cell::Cell;
use crate::engine::score::{Eval, WON, win_in};
use crate::engine::threat::Threat;

/// The fours that one look may try, which keeps a crowded board from stalling the search.
const MOST_FOURS: u32 = 48;
/// From this ply on, a look starts only with fours that build on the mover's last stone. The other
/// wins were mostly seen before that stone.
pub const NARROW_FROM_PLY: i32 = 3;

impl Searcher<'_> {
    /// Whether even a bare four can win, because its block may be forbidden.
    fn can_trap(&self) -> bool {
        let other = self.position.to_move().other();
        let has = |threat| self.position.has(other, threat);
        self.position.rule().restricts(other) && (has(Threat::Foul) || has(Threat::DoubleThree))
    }

    pub(super) fn has_useful_four(&self) -> bool {
        let has = |threat| self.position.has(self.position.to_move(), threat);
        has(Threat::FourAndMore) || has(Threat::FourThree) || has(Threat::Four) && self.can_trap()
    }

    /// The score of a win by fours, in a position with no five to play or stop.
    pub(super) fn win_by_fours(&mut self, ply: i32) -> Option<Eval> {
        let last = if ply >= NARROW_FROM_PLY { self.position.recent()[1] } else { Cell::NONE };
        let hash = self.position.hash();
        let Some((best, plies)) = self.next_four(last, &mut { MOST_FOURS }) else {
            if let Some(known) = self.table.appraisal(hash) {
                self.table.put_appraisal(hash, Appraisal { may_win_by_fours: false, ..known });
            }
            return None;
        };
        let score = win_in(ply + plies);
        debug_assert!(score >= WON);
        let entry = TableEntry { score, bound: Bound::Lower, depth: 0, best };
        self.table.put(hash, ply, entry);
        Some(score)
    }

    /// A winning four that builds on the `last` stone, and the plies up to the five.
    fn next_four(&mut self, last: Cell, budget: &mut u32) -> Option<(Cell, i32)> {
        if !self.has_useful_four() {
            return None;
        }
        let mover = self.position.to_move();
        let mut fours = *self.position.cells(mover, Threat::FourThree)
            | *self.position.cells(mover, Threat::FourAndMore);
        if self.can_trap() {
            fours |= *self.position.cells(mover, Threat::Four);
        }
        for cell in fours {
            let builds = last == Cell::NONE || last.shared_line(cell).is_some();
            if builds && let Some(plies) = self.try_four(cell, budget) {
                return Some((cell, plies));
            }
        }
        None
    }

    /// The plies up to the five, if the four at `cell` wins against every block.
    fn try_four(&mut self, cell: Cell, budget: &mut u32) -> Option<i32> {
        if !self.position.allows(cell) {
            return None;
        }
        *budget = budget.checked_sub(1)?;
        self.position.play(cell);
        let plies = self.position.blocks().iter().try_fold(3, |longest: i32, &block| {
            self.position.play(block);
            let plies = self.after_block(cell, budget);
            self.position.undo();
            Some(longest.max(plies? + 2))
        });
        self.position.undo();
        plies
    }

    fn after_block(&mut self, last: Cell, budget: &mut u32) -> Option<i32> {
        if let Some((_, plies)) = self.position.short_win() {
            return Some(plies);
        }
        if !self.position.must_block() {
            return self.next_four(last, budget).map(|(_, plies)| plies);
        }
        // The block made a four. The attack goes on only if stopping it makes one too.
        let mover = self.position.to_move();
        let blocks = self.position.blocks();
        let four =
            blocks.iter().find(|&&cell| self.position.threat(cell, mover) >= Threat::Four)?;
        self.try_four(*four, budget)
    }
}
