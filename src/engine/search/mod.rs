//! Iterative deepening at the root, within limits, on one thread or several.

mod horizon;
mod node;
mod picker;
mod table;
mod tuning;

use std::cmp::Reverse;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::{Duration, Instant};

use self::node::{Kind, Task, lateness};
use self::picker::{History, Picker};
pub use self::table::Table;
use self::tuning::PLY;
pub use self::tuning::Tuning;
use super::cell::{Cell, CellSet};
use super::network::{Accumulator, Network};
use super::position::{Position, scramble};
use super::score::{INFINITE, Score, WON, win_in};
use super::threat::Threat;
use crate::board::Point;

const MAX_PLY: i32 = 120;
const MAX_DEPTH: u32 = 99;
/// Iterations after a win or a loss is seen, to find a shorter win or a longer defence.
const ITERATIONS_AFTER_RESULT: u32 = 6;
/// The same after a win, when only the move is wanted.
const ITERATIONS_IN_A_HURRY: u32 = 2;
/// A player with more whim than this also prefers to stay by the last moves, as people do.
const BOLD_WHIM: Score = 45;
/// Nodes between looks at the clock.
const CHECK_INTERVAL: u64 = 256;

/// When a search ends, and what it is to find. The default has no end but `stop`.
#[derive(Clone, Debug)]
pub struct Limits {
    pub nodes: Option<u64>,
    pub depth: Option<u32>,
    pub deadline: Option<Instant>,
    pub threads: usize,
    /// How many of the best moves get a score and a line.
    pub lines: usize,
    /// Whether to answer at once when there is no choice. The score then means little.
    pub hurry: bool,
    /// Each first move is favoured by a random amount up to this, drawn from `seed`.
    pub whim: Score,
    pub seed: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            nodes: None,
            depth: None,
            deadline: None,
            threads: 1,
            lines: 1,
            hurry: false,
            whim: 0,
            seed: 0,
        }
    }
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
pub struct Line {
    pub score: Score,
    /// Never empty.
    pub moves: Vec<Point>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Analysis {
    /// Best first, and empty only if there is no legal move.
    pub lines: Vec<Line>,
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
    estimate: Score,
    picker: Picker,
    line: Vec<Cell>,
}

#[derive(Clone)]
struct RootMove {
    /// The move and what follows it.
    line: Vec<Cell>,
    /// The last score found, with the whim.
    score: Score,
    whim: Score,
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
struct Progress {
    nodes: AtomicU64,
    finished: AtomicBool,
}

impl Search<'_> {
    /// Searches `position`, and calls `report` after each iteration.
    pub fn run(&self, position: &Position, report: &mut dyn FnMut(&Analysis)) -> Analysis {
        let progress = Progress::default();
        let mut analysis = std::thread::scope(|scope| {
            for helper in 1..self.limits.threads {
                // The others only fill the table. If one cannot start, the search goes on without.
                let progress = &progress;
                let help = move || {
                    Searcher::new(self, progress, position)
                        .deepen(1 + helper as u32 % 2, &mut |_| ())
                };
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
    position: Position,
    network: Option<Accumulator<'a>>,
    table: &'a Table,
    tuning: &'a Tuning,
    limits: &'a Limits,
    stop: &'a AtomicBool,
    progress: &'a Progress,
    history: Box<History>,
    frames: Vec<Frame>,
    /// `moves_made` when the nodes were last added to `progress`, and when they next will be.
    counted: u64,
    next_check: u64,
    stopped: bool,
}

impl<'a> Searcher<'a> {
    fn new(search: &Search<'a>, progress: &'a Progress, position: &Position) -> Self {
        Self {
            position: position.clone(),
            network: search.network.map(|network| Accumulator::new(network, position)),
            table: search.table,
            tuning: search.tuning,
            limits: search.limits,
            stop: search.stop,
            progress,
            history: History::new(),
            frames: (0..=MAX_PLY).map(|_| Frame::default()).collect(),
            counted: position.moves_made(),
            // The first iteration always ends, so that even a hurried move has been looked at.
            next_check: u64::MAX,
            stopped: false,
        }
    }

    /// Adds this thread's new nodes to the total, and returns that.
    fn count_nodes(&mut self) -> u64 {
        let made = self.position.moves_made();
        let new = made - std::mem::replace(&mut self.counted, made);
        self.progress.nodes.fetch_add(new, Relaxed) + new
    }

    #[inline]
    fn out_of_budget(&mut self) -> bool {
        if self.position.moves_made() >= self.next_check {
            let left = self.limits.nodes.unwrap_or(u64::MAX).saturating_sub(self.count_nodes());
            self.next_check = self.counted + left.min(CHECK_INTERVAL);
            self.stopped |= left == 0
                || self.stop.load(Relaxed)
                || self.progress.finished.load(Relaxed)
                || self.limits.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        }
        self.stopped
    }

    /// The legal moves worth a look, the likeliest first. Where all lose, the natural ones remain.
    fn root_moves(&mut self) -> Vec<RootMove> {
        let score = self.evaluate();
        let position = &self.position;
        let (own, other) = (position.to_move(), position.to_move().other());
        let centre: CellSet = [position.size().centre().into()].into_iter().collect();
        let pressing = if position.must_block() {
            position.blocks().iter().copied().collect()
        } else if position.short_win().is_some() {
            position.near_stones()
        } else {
            position.candidates()
        };
        let choices = [
            *position.cells(own, Threat::Five),
            pressing,
            *position.cells(other, Threat::Five),
            position.near_stones(),
            centre & *position.free(),
            *position.free(),
        ];
        let legal = |set: CellSet| set.into_iter().filter(|&cell| position.allows(cell)).collect();
        let cells: CellSet = choices
            .into_iter()
            .map(legal)
            .find(|cells: &CellSet| !cells.is_empty())
            .unwrap_or_default();
        let winner = position.short_win().map(|(cell, _)| cell);
        let picker = &mut self.frames[0].picker;
        picker.fill(position, cells, self.network.as_mut(), &self.history, self.tuning);
        let mut cells: Vec<Cell> = std::iter::from_fn(|| Some(picker.take()?.0)).collect();
        cells.sort_by_key(|&cell| Some(cell) != winner);
        let whim = |cell: Cell| {
            let random = scramble(self.limits.seed ^ position.hash_after(cell));
            let known = position.recent().into_iter().filter(|&last| last != Cell::NONE);
            let distance = known.map(|last| last.point().distance(cell.point())).min();
            let shyness = (self.limits.whim - BOLD_WHIM).max(0)
                * Score::from(distance.unwrap_or(1).clamp(1, 3) - 1);
            (random % (u64::from(self.limits.whim.unsigned_abs()) + 1)) as Score - shyness
        };
        cells
            .into_iter()
            .map(|cell| RootMove { line: vec![cell], score, whim: whim(cell) })
            .collect()
    }

    fn deepen(mut self, first_depth: u32, report: &mut dyn FnMut(&Analysis)) -> Analysis {
        let mut moves = self.root_moves();
        let lines = self.limits.lines.max(1).min(moves.len());
        let no_choice = moves.len() == 1 && self.limits.hurry;
        let mut last_depth = self.limits.depth.unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH);
        if moves.is_empty() || no_choice || self.position.is_dead() {
            last_depth = 1;
        }
        self.frames[0].estimate = self.evaluate();
        let (mut reached, mut decided_for) = (0, 0);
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
        let line = |root: &RootMove| Line {
            score: if root.score.abs() >= WON { root.score } else { root.score - root.whim },
            moves: root.line.iter().map(|cell| cell.point()).collect(),
        };
        Analysis { lines: moves.iter().map(line).collect(), depth, nodes: self.count_nodes() }
    }

    /// Brings the best of `moves` to the front, with a window that widens until it holds the score.
    fn aspire(&mut self, moves: &mut [RootMove], depth: u32) {
        let (guess, mut width) = (moves[0].score, self.tuning.aspiration.max(1));
        let (mut alpha, mut beta) = (-INFINITE, INFINITE);
        if depth >= 4 && guess.abs() < WON {
            (alpha, beta) = (guess - width, guess + width);
        }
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
    fn root(&mut self, moves: &mut [RootMove], depth: i32, mut alpha: Score, beta: Score) -> Score {
        let (mut best, mut rank) = (-INFINITE, 0);
        for index in 0..moves.len() {
            let (cell, whim) = (moves[index].line[0], moves[index].whim);
            let shifted =
                |score: Score, by: Score| if score.abs() >= WON { score } else { score + by };
            let task = Task {
                kind: Kind::Principal,
                depth,
                alpha: shifted(alpha, -whim),
                beta: shifted(beta, -whim),
                ply: 0,
                without: Cell::NONE,
            };
            self.frames[1].line.clear();
            let mut score = win_in(1);
            if self.position.threat(cell, self.position.to_move()) != Threat::Five {
                self.play(cell);
                score = if index == 0 {
                    -self.node(task.below(depth - PLY))
                } else {
                    let reduction = self.tuning.root_late * lateness(depth, rank + 1) / 256;
                    self.later_move(task, depth - PLY, reduction)
                };
                self.undo();
            }
            if self.stopped {
                break;
            }
            let score = shifted(score, whim);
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
