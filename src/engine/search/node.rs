//! The selective principal-variation search below the root.

use super::appraisal::NodePlan;
use super::query::{NodeKind, Query, lateness};
use super::table::{Bound, TableEntry};
use super::tuning::PLY;
use super::{MAX_PLY, Searcher};
use crate::engine::cell::Cell;
use crate::engine::score::{Eval, INFINITE, WON, win_in};
use crate::engine::threat::Threat;

impl Searcher<'_> {
    /// The score of the position, which means nothing once the search has been stopped.
    pub(super) fn node(&mut self, mut query: Query) -> Eval {
        let ply = query.ply;
        self.frames[ply as usize].line.clear();

        // 1. Threats settle many nodes.
        if let Some((cell, plies)) = self.position.short_win() {
            self.frames[ply as usize].line.push(cell);
            return win_in(ply + plies);
        }
        if ply >= MAX_PLY || self.out_of_budget() {
            return self.evaluate();
        }
        if self.position.must_block() {
            return self.forced_node(query);
        }
        if query.alpha >= win_in(ply + 3) {
            return query.alpha;
        }
        if query.beta <= -win_in(ply + 4) {
            return query.beta;
        }

        // 2. So does the transposition table, whose entry may be newer than `try_move` saw.
        let stored = self.table.get(self.position.hash(), ply).filter(|_| query.is_whole());
        if let Some(stored) = stored.filter(|stored| stored.settles(&query)) {
            return stored.score;
        }

        // 3. So does the estimate, where the depth has run out or the window is far away.
        let appraisal = self.appraise(&query);
        self.frames[ply as usize].value = appraisal.estimate.value;
        match NodePlan::new(&query, &appraisal, stored, self.tuning) {
            NodePlan::Return(score) => return score,
            NodePlan::TryFours(score) => return self.win_by_fours(ply).unwrap_or(score),
            NodePlan::TryMoves => {}
        }

        // 4. A node never searched before looks for a win by fours, and is searched less deeply.
        if stored.is_none() && query.is_whole() {
            if appraisal.may_win_by_fours
                && let Some(win) = self.win_by_fours(ply)
            {
                return win;
            }
            if query.depth > 3 * PLY {
                query.depth -= self.tuning.unknown_reduction;
            }
        }
        self.try_moves(query, stored, appraisal.is_threatened)
    }

    /// The mover's score for playing `cell`. `query` is for the position after it.
    pub(super) fn try_move(&mut self, cell: Cell, query: Query) -> Eval {
        let hash = self.position.hash_after(cell);
        let stored = self.table.get(hash, query.ply);
        if let Some(score) = self.recall(hash, stored, &query) {
            self.recalled += 1;
            self.frames[query.ply as usize].line.clear();
            return -score;
        }
        // The reply's bucket arrives from memory while the move is made.
        if let Some(reply) = self.likely_reply(cell, stored) {
            self.table.prefetch(self.position.hash_after_reply(cell, reply));
        }
        self.play(cell);
        let score = -self.node(query);
        self.undo();
        score
    }

    /// `stored` is the entry of the position after `cell`.
    #[inline]
    fn likely_reply(&self, cell: Cell, stored: Option<TableEntry>) -> Option<Cell> {
        let mover = self.position.to_move();
        match stored {
            Some(stored) => Some(stored.best).filter(|&best| best != Cell::NONE),
            None if self.position.threat(cell, mover) >= Threat::Four => {
                self.position.block_of_four(cell, mover)
            }
            None => None,
        }
    }

    /// A node whose mover must block a five.
    fn forced_node(&mut self, mut query: Query) -> Eval {
        let ply = query.ply as usize;
        self.frames[ply].value = self.frames[ply.saturating_sub(2)].value;
        let mut best = -win_in(query.ply + 2);
        for cell in self.position.blocks() {
            let score = self.try_move(cell, query.below(query.depth - self.tuning.block_cost));
            if score > best {
                best = score;
                self.extend_line(query, cell);
                query.alpha = query.alpha.max(score);
                if score >= query.beta {
                    break;
                }
            }
        }
        best
    }

    fn try_moves(
        &mut self,
        mut query: Query,
        stored: Option<TableEntry>,
        threatened: bool,
    ) -> Eval {
        let tuning = self.tuning;
        let depth = query.depth;
        let ply = query.ply as usize;
        let mover = self.position.to_move();
        let falling = ply >= 2 && self.frames[ply].value < self.frames[ply - 2].value;
        let most_moves = (tuning.count_base
            + tuning.count * depth / PLY
            + tuning.count_square * depth * depth / (PLY * PLY))
            / 16;
        let widest_gap = tuning.widest_gap(depth);
        let hint = stored.filter(|stored| self.position.free().contains(stored.best));

        let mut best = -INFINITE;
        let mut best_cell = Cell::NONE;
        let mut rank = 0;
        let mut tried = arrayvec::ArrayVec::<Cell, 16>::new();
        let mut first = hint.map(|stored| stored.best);
        let mut generated = false;
        loop {
            // 5. The stored move comes first; the others are scored only if it does not cut.
            let (cell, gap) = if let Some(cell) = first.take() {
                (cell, 0)
            } else {
                if !std::mem::replace(&mut generated, true) {
                    let margin = tuning.shortlist_base + tuning.shortlist * depth / PLY;
                    self.fill_picker(ply, self.position.candidates(), margin);
                    for cell in self.frames[ply].picker.within(widest_gap) {
                        self.table.prefetch(self.position.hash_after(cell));
                    }
                }
                let Some((cell, gap)) = self.frames[ply].picker.take() else { break };
                if cell == query.without || hint.is_some_and(|stored| stored.best == cell) {
                    continue;
                }
                (cell, gap)
            };

            // 6. Skip unlikely moves, but not before one is known not to lose: a claimed win has
            // met every defence.
            if best > -WON && (rank >= most_moves || gap > widest_gap) {
                break;
            }
            if !self.position.allows(cell) {
                continue;
            }

            // 7. Forcing sequences use up less depth, and the only good move gets more.
            let threat = self.position.threat(cell, mover);
            let mut next_depth = depth
                - match threat {
                    _ if threat >= Threat::Four => tuning.four_cost,
                    _ if threatened => tuning.answer_cost,
                    _ if threat >= Threat::Three => tuning.three_cost,
                    _ => PLY,
                };
            if let Some(stored) = hint.filter(|stored| !generated && is_promising(stored, depth))
                && depth >= tuning.singular_depth
            {
                let bar = stored.score - tuning.singular_margin * depth / PLY;
                let kind = if query.kind == NodeKind::Cut { NodeKind::Cut } else { NodeKind::All };
                let others = Query { kind, alpha: bar - 1, beta: bar, without: cell, ..query };
                if self.node(Query { depth: depth / 2, ..others }) < bar {
                    next_depth += tuning.singular_extension;
                } else if bar >= query.beta {
                    return bar;
                }
            }

            // 8. Later moves are searched less deeply, unless they surprise.
            let score = if best == -INFINITE {
                self.try_move(cell, query.below(next_depth))
            } else {
                let reduction = tuning.late * lateness(depth, rank + 1) / 256
                    + tuning.late_gap * gap / 16
                    + tuning.falling_reduction * i32::from(falling)
                    + tuning.delay_reduction * i32::from(threatened && threat >= Threat::Four)
                    + match query.kind {
                        NodeKind::Principal => -tuning.principal_relief,
                        NodeKind::Cut => tuning.cut_reduction,
                        NodeKind::All => 0,
                    };
                self.later_move(cell, query, next_depth, reduction)
            };
            if self.stopped {
                return 0;
            }

            // Moves that simply lose do not crowd out the real defences.
            rank += i32::from(score > -WON);
            best = best.max(score);
            if score > query.alpha {
                best_cell = cell;
                self.extend_line(query, cell);
                if score >= query.beta {
                    self.history.reward(&self.position, cell, &tried, depth);
                    break;
                }
                query.alpha = score;
            } else if !tried.is_full() {
                tried.push(cell);
            }
        }

        if !query.is_whole() {
            return best.max(-win_in(query.ply + 4));
        }
        if best == -INFINITE {
            // No legal move: either a three cannot be answered, or the game is drawn.
            let lost = self.position.open_four(mover.other()).is_some();
            return if lost { -win_in(query.ply + 4) } else { 0 };
        }
        let bound = match best_cell {
            Cell::NONE => Bound::Upper,
            _ if best >= query.beta => Bound::Lower,
            _ => Bound::Exact,
        };
        let entry = TableEntry { score: best, bound, depth, best: best_cell };
        self.table.put(self.position.hash(), query.ply, entry);
        best
    }

    /// The score of the move `cell`, which is expected not to pass alpha.
    pub(super) fn later_move(
        &mut self,
        cell: Cell,
        query: Query,
        depth: i32,
        reduction: i32,
    ) -> Eval {
        let reduced = (depth - reduction.max(0)).max(depth.min(1));
        let mut score = self.try_move(cell, query.scout(reduced));
        if score > query.alpha && score < WON && reduced < depth {
            let kind = if query.kind == NodeKind::Cut { NodeKind::All } else { NodeKind::Cut };
            score = self.try_move(cell, Query { kind, ..query.scout(depth) });
        }
        if query.kind == NodeKind::Principal && score > query.alpha && score < query.beta {
            score = self.try_move(cell, query.below(depth));
        }
        score
    }

    #[inline]
    fn play(&mut self, cell: Cell) {
        if let Some(network) = &mut self.network {
            network.play(cell, self.position.to_move());
        }
        self.position.play(cell);
    }

    #[inline]
    fn undo(&mut self) {
        if let Some(network) = &mut self.network {
            network.undo();
        }
        self.position.undo();
    }

    pub(super) fn evaluate(&mut self) -> Eval {
        match &mut self.network {
            Some(network) => network.evaluate(&self.position),
            None => self.position.evaluate(),
        }
    }

    /// Makes `cell` and the line below it this node's line.
    fn extend_line(&mut self, query: Query, cell: Cell) {
        if query.kind == NodeKind::Principal
            && let [frame, below, ..] = &mut self.frames[query.ply as usize..]
        {
            frame.line.clear();
            frame.line.push(cell);
            frame.line.extend_from_slice(&below.line);
        }
    }
}

/// Whether a stored move did well in a search nearly as deep as this one.
fn is_promising(stored: &TableEntry, depth: i32) -> bool {
    stored.bound != Bound::Upper && stored.depth >= depth - 3 * PLY && stored.score.abs() < WON
}
