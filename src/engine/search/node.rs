//! The selective principal-variation search below the root.

use super::table::{Bound, Stored};
use super::tuning::PLY;
use super::{MAX_PLY, Searcher};
use crate::engine::cell::Cell;
use crate::engine::score::{INFINITE, Score, WON, win_in};
use crate::engine::threat::Threat;

/// What a node is expected to do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// On the principal variation, with an open window.
    Principal,
    /// Some move reaches beta.
    Cut,
    /// No move passes alpha.
    All,
}

impl Kind {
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
pub struct Task {
    pub kind: Kind,
    pub depth: i32,
    pub alpha: Score,
    pub beta: Score,
    pub ply: i32,
    /// A move to leave out, while testing whether it is the only good one.
    pub without: Cell,
}

impl Task {
    /// The task of the first child.
    pub fn below(self, depth: i32) -> Self {
        let (alpha, beta) = (-self.beta, -self.alpha);
        Self { kind: self.kind.below(), depth, alpha, beta, ply: self.ply + 1, without: Cell::NONE }
    }

    /// The task of a child that need only be shown not to pass alpha.
    fn scout(self, depth: i32) -> Self {
        Self { kind: Kind::Cut, alpha: -self.alpha - 1, ..self.below(depth) }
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

impl Searcher<'_> {
    /// The score of the position, which means nothing once the search has been stopped.
    pub(super) fn node(&mut self, mut task: Task) -> Score {
        let (ply, tuning) = (task.ply, self.tuning);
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
            return self.forced_node(task);
        }
        if task.depth <= 0 {
            return self.horizon(task);
        }
        if task.alpha >= win_in(ply + 3) {
            return task.alpha;
        }
        if task.beta <= -win_in(ply + 4) {
            return task.beta;
        }

        // 2. So does the table.
        let principal = task.kind == Kind::Principal;
        let whole = task.without == Cell::NONE;
        let stored = self.table.get(self.position.hash(), ply).filter(|_| whole);
        if let Some(stored) = stored {
            let settled = stored.depth >= task.depth || stored.score.abs() >= WON;
            if !principal && settled && stored.cuts(task.alpha, task.beta) {
                return stored.score;
            }
        }
        let mut estimate = self.estimate(&task);
        self.frames[ply as usize].estimate = estimate;
        if let Some(stored) = stored
            && stored.score.abs() < WON
            && stored.cuts(estimate, estimate)
        {
            estimate = stored.score;
        }

        // 3. Far outside the window, trust the estimate.
        let other = self.position.to_move().other();
        let threatened = self.position.has(other, Threat::OpenFour)
            || self.position.has(other, Threat::FourThree);
        if !principal && whole && task.beta.abs() < WON {
            if estimate + tuning.razor_base + tuning.razor * task.depth / PLY <= task.alpha {
                return self.win_by_fours(ply).unwrap_or(estimate);
            }
            let margin = tuning.futility_base
                + tuning.futility * task.depth / PLY
                + tuning.futility_threatened * i32::from(threatened);
            if estimate - margin >= task.beta {
                return estimate;
            }
        }

        // 4. A node met for the first time looks for a win by fours, and is searched less deeply.
        if stored.is_none() && whole {
            if let Some(win) = self.win_by_fours(ply) {
                return win;
            }
            if task.depth > 3 * PLY {
                task.depth -= tuning.unknown_reduction;
            }
        }
        self.try_moves(task, stored, threatened)
    }

    /// A node whose mover must block a five.
    fn forced_node(&mut self, mut task: Task) -> Score {
        let ply = task.ply as usize;
        self.frames[ply].estimate = self.frames[ply.saturating_sub(2)].estimate;
        let mut best = -win_in(task.ply + 2);
        for &cell in self.position.blocks().iter() {
            self.play(cell);
            let score = -self.node(task.below(task.depth - self.tuning.block_cost));
            self.undo();
            if score > best {
                best = score;
                self.extend_line(task, cell);
                task.alpha = task.alpha.max(score);
                if score >= task.beta {
                    break;
                }
            }
        }
        best
    }

    fn try_moves(&mut self, mut task: Task, stored: Option<Stored>, threatened: bool) -> Score {
        let (tuning, depth, ply) = (self.tuning, task.depth, task.ply as usize);
        let mover = self.position.to_move();
        let falling = ply >= 2 && self.frames[ply].estimate < self.frames[ply - 2].estimate;
        let most_moves = (tuning.count_base
            + tuning.count * depth / PLY
            + tuning.count_square * depth * depth / (PLY * PLY))
            / 16;
        let widest_gap = tuning.gap_base + tuning.gap * depth / PLY;
        let hint = stored.filter(|stored| self.position.free().contains(stored.best));

        let (mut best, mut best_cell, mut top_score) = (-INFINITE, Cell::NONE, None);
        let (mut rank, mut tried, mut tried_count) = (0, [Cell::NONE; 16], 0);
        let (mut first, mut generated) = (hint.map(|stored| stored.best), false);
        loop {
            // 5. The stored move comes first; the others are scored only if it does not cut.
            let (cell, gap) = if let Some(cell) = first.take() {
                (cell, 0)
            } else {
                if !std::mem::replace(&mut generated, true) {
                    let cells = self.position.candidates();
                    let (picker, network) = (&mut self.frames[ply].picker, self.network.as_mut());
                    picker.fill(&self.position, cells, network, &self.history, tuning);
                }
                let Some((cell, score)) = self.frames[ply].picker.take() else { break };
                let gap = *top_score.get_or_insert(score) - score;
                if cell == task.without || hint.is_some_and(|stored| stored.best == cell) {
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
                let kind = if task.kind == Kind::Cut { Kind::Cut } else { Kind::All };
                let (alpha, beta, depth) = (bar - 1, bar, depth / 2);
                if self.node(Task { kind, depth, alpha, beta, without: cell, ..task }) < bar {
                    next_depth += tuning.singular_extension;
                } else if bar >= task.beta {
                    return bar;
                }
            }

            // 8. Later moves are searched less deeply, unless they surprise.
            self.play(cell);
            let score = if best == -INFINITE {
                -self.node(task.below(next_depth))
            } else {
                let reduction = tuning.late * lateness(depth, rank + 1) / 256
                    + tuning.late_gap * gap / 16
                    + tuning.falling_reduction * i32::from(falling)
                    + tuning.delay_reduction * i32::from(threatened && threat >= Threat::Four)
                    + match task.kind {
                        Kind::Principal => -tuning.principal_relief,
                        Kind::Cut => tuning.cut_reduction,
                        Kind::All => 0,
                    };
                self.later_move(task, next_depth, reduction)
            };
            self.undo();
            if self.stopped {
                return 0;
            }

            // Moves that simply lose do not crowd out the real defences.
            rank += i32::from(score > -WON);
            best = best.max(score);
            if score > task.alpha {
                best_cell = cell;
                self.extend_line(task, cell);
                if score >= task.beta {
                    self.history.reward(&self.position, cell, &tried[..tried_count], depth);
                    break;
                }
                task.alpha = score;
            } else if let Some(slot) = tried.get_mut(tried_count) {
                *slot = cell;
                tried_count += 1;
            }
        }

        if task.without != Cell::NONE {
            return best.max(-win_in(task.ply + 4));
        }
        if best == -INFINITE {
            // No legal move: either a three cannot be answered, or the game is drawn.
            let lost = self.position.open_four(mover.other()).is_some();
            return if lost { -win_in(task.ply + 4) } else { 0 };
        }
        let bound = match best_cell {
            Cell::NONE => Bound::Upper,
            _ if best >= task.beta => Bound::Lower,
            _ => Bound::Exact,
        };
        self.table.put(
            self.position.hash(),
            task.ply,
            Stored { score: best, bound, depth, best: best_cell },
        );
        best
    }

    /// The score of the move just played, which is expected not to pass alpha.
    pub(super) fn later_move(&mut self, task: Task, depth: i32, reduction: i32) -> Score {
        let reduced = (depth - reduction.max(0)).max(depth.min(1));
        let mut score = -self.node(task.scout(reduced));
        if score > task.alpha && score < WON && reduced < depth {
            let kind = if task.kind == Kind::Cut { Kind::All } else { Kind::Cut };
            score = -self.node(Task { kind, ..task.scout(depth) });
        }
        if task.kind == Kind::Principal && score > task.alpha && score < task.beta {
            score = -self.node(task.below(depth));
        }
        score
    }

    #[inline]
    pub(super) fn play(&mut self, cell: Cell) {
        self.table.prefetch(self.position.hash_after(cell));
        if let Some(network) = &mut self.network {
            network.play(cell, self.position.to_move());
        }
        self.position.play(cell);
    }

    #[inline]
    pub(super) fn undo(&mut self) {
        if let Some(network) = &mut self.network {
            network.undo();
        }
        self.position.undo();
    }

    pub(super) fn evaluate(&mut self) -> Score {
        match &mut self.network {
            Some(network) => network.evaluate(&self.position),
            None => self.position.evaluate(),
        }
    }

    /// The network's estimate, or the tables' where that lies far outside the window.
    #[inline]
    pub(super) fn estimate(&mut self, task: &Task) -> Score {
        let rough = self.position.evaluate();
        let margin = self.tuning.rough_base + self.tuning.rough * task.depth.max(0) / PLY;
        if rough - margin >= task.beta || rough + margin <= task.alpha {
            return rough;
        }
        self.evaluate()
    }

    /// Makes `cell` and the line below it this node's line.
    fn extend_line(&mut self, task: Task, cell: Cell) {
        if task.kind == Kind::Principal
            && let [frame, below, ..] = &mut self.frames[task.ply as usize..]
        {
            frame.line.clear();
            frame.line.push(cell);
            frame.line.extend_from_slice(&below.line);
        }
    }
}

/// Whether a stored move did well in a search nearly as deep as this one.
fn is_promising(stored: &Stored, depth: i32) -> bool {
    stored.bound != Bound::Upper && stored.depth >= depth - 3 * PLY && stored.score.abs() < WON
}
