//! Iterative deepening at the root, within limits, on one thread or several.

mod appraisal;
mod fours;
mod node;
mod picker;
mod query;
mod table;
mod tuning;

use std::cmp::Reverse;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::{Duration, Instant};

use self::picker::{Cutoffs, Picker};
use self::query::{NodeKind, Query, lateness};
pub use self::table::{Bound, Table, TableEntry};
use self::tuning::PLY;
pub use self::tuning::Tuning;
use super::cell::{Cell, CellSet};
use super::network::{Accumulator, Network};
use super::position::{EnginePosition, scramble};
use super::score::{Eval, INFINITE, WON, win_in};
use super::threat::Threat;
use crate::board::Point;

const MAX_PLY: i32 = 120;
const MAX_DEPTH: u32 = 99;
/// Iterations after a win or a loss is seen, to find a shorter win or a longer defence.
const ITERATIONS_AFTER_RESULT: u32 = 6;
/// The same after a win, when only the move is wanted.
const ITERATIONS_IN_A_HURRY: u32 = 2;
/// A player with more randomness than this also prefers to stay by the last moves, as people do.
const HUMANLIKE_RANDOMNESS: Eval = 45;
/// Nodes between looks at the clock.
const CHECK_INTERVAL: u64 = 256;

/// When a search ends, and what it is to find. The default has no end but `stop`.
#[derive(Clone, Debug, Default)]
pub struct Limits {
    pub nodes: Option<u64>,
    pub depth: Option<u32>,
    pub deadline: Option<Instant>,
    /// One at the least.
    pub threads: usize,
    /// How many of the best moves get a score and a line, one at the least.
    pub lines: usize,
    /// Whether to answer at once when there is no choice. The score then means little.
    pub hurry: bool,
    /// Whether to skip unlikely first moves, as later ones are. A very small search then goes deeper.
    pub skips_unlikely: bool,
    /// Each first move is favoured by a random amount up to this, drawn from `seed`.
    pub randomness: Eval,
    pub seed: u64,
    /// Points that may not be the first move. Later moves may go there.
    pub excluded: Vec<Point>,
    /// If there are any, the only points that may be the first move.
    pub only: Vec<Point>,
}

impl Limits {
    /// These limits, ending no later than `time` from now.
    pub fn within(self, time: Duration) -> Self {
        let deadline = self.deadline.into_iter().chain(Instant::now().checked_add(time)).min();
        Self { deadline, ..self }
    }
}

/// A move with the play expected to follow it, and the mover's score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variation {
    pub score: Eval,
    /// Never empty.
    pub moves: Vec<Point>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Analysis {
    /// Best first, and empty only if every legal move is excluded, or there is none.
    pub lines: Vec<Variation>,
    pub depth: u32,
    pub nodes: u64,
}

impl Analysis {
    pub fn best(&self) -> Option<Point> {
        self.lines.first().map(|line| line.moves[0])
    }
}

#[derive(Default)]
struct Frame {
    /// The value of the node's estimate.
    value: Eval,
    picker: Picker,
    line: Vec<Cell>,
}

#[derive(Clone)]
struct RootMove {
    /// The move and what follows it.
    line: Vec<Cell>,
    /// The last score found, with the bonus.
    score: Eval,
    bonus: Eval,
    /// How far its move score lies behind the likeliest move's.
    gap: i32,
}

/// What the threads of one search share.
pub struct Search<'a> {
    pub table: &'a Table,
    pub network: Option<&'a Network>,
    pub tuning: &'a Tuning,
    pub limits: &'a Limits,
    pub stop: &'a AtomicBool,
}

#[derive(Default)]
struct SharedProgress {
    nodes: AtomicU64,
    finished: AtomicBool,
}

impl Search<'_> {
    /// Searches `position`, and calls `report` after each iteration.
    pub fn run(&self, position: &EnginePosition, report: &mut dyn FnMut(&Analysis)) -> Analysis {
        let progress = SharedProgress::default();
        let mut analysis = std::thread::scope(|scope| {
            for helper in 1..self.limits.threads {
                // The others only fill the table. If one cannot start, the search goes on without.
                let progress = &progress;
                let depth = 1 + helper as u32 % 2;
                let help =
                    move || Searcher::new(self, progress, position).deepen(depth, &mut |_| ());
                if std::thread::Builder::new().spawn_scoped(scope, help).is_err() {
                    break;
                }
            }
            let analysis = Searcher::new(self, &progress, position).deepen(1, report);
            progress.finished.store(true, Relaxed);
            analysis
        });
        analysis.nodes = progress.nodes.into_inner();
        analysis
    }
}

/// One thread's search.
struct Searcher<'a> {
    position: EnginePosition,
    network: Option<Accumulator<'a>>,
    table: &'a Table,
    tuning: &'a Tuning,
    limits: &'a Limits,
    stop: &'a AtomicBool,
    progress: &'a SharedProgress,
    history: Box<Cutoffs>,
    frames: Vec<Frame>,
    /// How many moves were scored from the table, without being made.
    recalled: u64,
    /// The `nodes` when they were last added to `progress`, and when they next will be.
    counted: u64,
    next_check: u64,
    stopped: bool,
}

impl<'a> Searcher<'a> {
    fn new(search: &Search<'a>, progress: &'a SharedProgress, position: &EnginePosition) -> Self {
        Self {
            position: position.clone(),
            network: search.network.map(|network| network.accumulator(position)),
            table: search.table,
            tuning: search.tuning,
            limits: search.limits,
            stop: search.stop,
            progress,
            history: Cutoffs::new(),
            frames: (0..=MAX_PLY).map(|_| Frame::default()).collect(),
            recalled: 0,
            counted: position.moves_made(),
            // The first iteration always ends, so that even a hurried move has been looked at.
            next_check: u64::MAX,
            stopped: false,
        }
    }

    /// A count that grows by one with each move that this thread tries.
    fn nodes(&self) -> u64 {
        self.position.moves_made() + self.recalled
    }

    /// Adds this thread's new nodes to the total, and returns that.
    fn count_nodes(&mut self) -> u64 {
        let nodes = self.nodes();
        let new = nodes - std::mem::replace(&mut self.counted, nodes);
        self.progress.nodes.fetch_add(new, Relaxed) + new
    }

    #[inline]
    fn out_of_budget(&mut self) -> bool {
        if self.nodes() >= self.next_check {
            let left = self.limits.nodes.unwrap_or(u64::MAX).saturating_sub(self.count_nodes());
            self.next_check = self.counted + left.min(CHECK_INTERVAL);
            self.stopped |= left == 0
                || self.stop.load(Relaxed)
                || self.progress.finished.load(Relaxed)
                || self.limits.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        }
        self.stopped
    }

    /// Scores `cells` as the moves of the node at `ply`. The network sees those that the tables put
    /// within `margin` of their best.
    fn fill_picker(&mut self, ply: usize, cells: CellSet, margin: i32) {
        let picker = &mut self.frames[ply].picker;
        picker.offer(&self.position, cells, margin);
        picker.score(&self.position, self.network.as_mut(), &self.history, self.tuning);
    }

    /// The legal moves worth a look, the likeliest first. Where all lose, the natural ones remain.
    fn root_moves(&mut self) -> Vec<RootMove> {
        let score = self.evaluate();
        let position = &self.position;
        let centre: CellSet = [position.size().centre().into()].into_iter().collect();
        let pressing = if position.must_block() {
            position.blocks().into_iter().collect()
        } else if position.short_win().is_some() {
            position.near_stones()
        } else {
            position.candidates()
        };
        let choices = [
            *position.cells(position.to_move(), Threat::Five),
            pressing,
            *position.cells(position.to_move().other(), Threat::Five),
            position.near_stones(),
            centre & *position.free(),
            *position.free(),
        ];
        let is_wanted = |cell: &Cell| !self.limits.excluded.contains(&cell.point());
        let allowed =
            |cells| -> CellSet { position.legal(cells).into_iter().filter(is_wanted).collect() };
        let legal = match self.limits.only.is_empty() {
            true => choices.into_iter().map(allowed).find(|it: &CellSet| !it.is_empty()),
            false => {
                let is_chosen = |cell: &Cell| self.limits.only.contains(&cell.point());
                Some(allowed(*position.free()).into_iter().filter(is_chosen).collect())
            }
        };
        let winner = position.short_win().map(|(cell, _)| cell);
        self.fill_picker(0, legal.unwrap_or_default(), i32::MAX);
        let mut moves = Vec::new();
        while let Some((cell, gap)) = self.frames[0].picker.take() {
            let bonus = self.bonus(cell);
            moves.push(RootMove { line: vec![cell], score, bonus, gap });
        }
        moves.sort_by_key(|root| Some(root.line[0]) != winner);
        moves
    }

    /// How much the limits' randomness favours the first move `cell`.
    fn bonus(&self, cell: Cell) -> Eval {
        let Limits { seed, randomness, .. } = *self.limits;
        let random = scramble(seed ^ self.position.hash_after(cell));
        let distance = self.position.distance_from_recent(cell).unwrap_or(1).clamp(1, 3);
        let penalty = (randomness - HUMANLIKE_RANDOMNESS).max(0) * Eval::from(distance - 1);
        (random % (u64::from(randomness.unsigned_abs()) + 1)) as Eval - penalty
    }

    fn deepen(mut self, first_depth: u32, report: &mut dyn FnMut(&Analysis)) -> Analysis {
        let mut moves = self.root_moves();
        let lines = self.limits.lines.max(1).min(moves.len());
        let no_choice = moves.len() == 1 && self.limits.hurry;
        let mut last_depth = self.limits.depth.unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH);
        if moves.is_empty() || no_choice || self.position.is_dead() {
            last_depth = 1;
        }
        self.frames[0].value = self.evaluate();
        let mut reached = 0;
        let mut decided_for = 0;
        for depth in first_depth..=last_depth {
            for line in 0..lines {
                self.aspire(&mut moves[line..], depth);
            }
            if self.stopped {
                break;
            }
            moves[..lines].sort_by_key(|root| Reverse(root.score));
            reached = depth;
            report(&self.analysis(&moves[..lines], depth));
            let decided = moves[..lines].iter().all(|root| root.score.abs() >= WON);
            let short = moves[..lines].iter().all(|root| root.score.abs() >= win_in(5));
            decided_for = if decided { decided_for + 1 } else { 0 };
            self.next_check = 0;
            let won = moves.first().is_some_and(|root| root.score >= WON);
            let hurried = self.limits.hurry && won;
            let enough = if hurried { ITERATIONS_IN_A_HURRY } else { ITERATIONS_AFTER_RESULT };
            if short || decided_for > enough || self.out_of_budget() {
                break;
            }
        }
        moves[..lines].sort_by_key(|root| Reverse(root.score));
        self.analysis(&moves[..lines], reached)
    }

    fn analysis(&mut self, moves: &[RootMove], depth: u32) -> Analysis {
        let line = |root: &RootMove| Variation {
            score: if root.score.abs() >= WON { root.score } else { root.score - root.bonus },
            moves: root.line.iter().map(|cell| cell.point()).collect(),
        };
        Analysis { lines: moves.iter().map(line).collect(), depth, nodes: self.count_nodes() }
    }

    /// Brings the best of `moves` to the front, with a window that widens until it holds the score.
    fn aspire(&mut self, moves: &mut [RootMove], depth: u32) {
        let guess = moves[0].score;
        let mut width = self.tuning.aspiration.max(1);
        let is_narrow = depth >= 4 && guess.abs() < WON;
        let mut alpha = if is_narrow { guess - width } else { -INFINITE };
        let mut beta = if is_narrow { guess + width } else { INFINITE };
        while !self.stopped {
            let score = self.root(moves, depth as i32 * PLY, alpha, beta);
            width *= 2;
            if score <= alpha {
                alpha = if score <= -WON { -INFINITE } else { score - width };
            } else if score >= beta {
                beta = if score >= WON { INFINITE } else { score + width };
            } else {
                break;
            }
        }
    }

    /// Searches each of `moves`. One that passes alpha goes to the front at once, so an
    /// unfinished iteration is not wasted.
    fn root(&mut self, moves: &mut [RootMove], depth: i32, mut alpha: Eval, beta: Eval) -> Eval {
        let mut best = -INFINITE;
        let mut rank = 0;
        let widest_gap = self.tuning.widest_gap(depth);
        for index in 0..moves.len() {
            if self.limits.skips_unlikely && best > -WON && moves[index].gap > widest_gap {
                continue;
            }
            let cell = moves[index].line[0];
            let bonus = moves[index].bonus;
            let shifted =
                |score: Eval, by: Eval| if score.abs() >= WON { score } else { score + by };
            let query = Query {
                kind: NodeKind::Principal,
                depth,
                alpha: shifted(alpha, -bonus),
                beta: shifted(beta, -bonus),
                ply: 0,
                without: Cell::NONE,
            };
            self.frames[1].line.clear();
            let mut score = win_in(1);
            if self.position.threat(cell, self.position.to_move()) != Threat::Five {
                score = if index == 0 {
                    self.try_move(cell, query.below(depth - PLY))
                } else {
                    let reduction = self.tuning.root_late * lateness(depth, rank + 1) / 256
                        + self.tuning.root_gap * moves[index].gap / 16;
                    self.later_move(cell, query, depth - PLY, reduction)
                };
            }
            if self.stopped {
                break;
            }
            let score = shifted(score, bonus);
            rank += i32::from(score > -WON);
            // A move just seen to lose gives way even to one that falls short of alpha.
            let rescues = best <= -WON && score > -WON;
            best = best.max(score);
            if index == 0 || score > alpha || rescues {
                moves[index].score = score;
                if score > alpha {
                    moves[index].line.truncate(1);
                    moves[index].line.extend_from_slice(&self.frames[1].line);
                }
                moves[..=index].rotate_right(1);
            }
            alpha = alpha.max(score);
            if score >= beta {
                break;
            }
        }
        best
    }
}
