//! Choosing moves: patterns, evaluation, search, the threat solver and the levels. No I/O.
//!
//! `docs/engine.md` explains how the parts work together.

pub mod cell;
mod level;
mod merit;
pub mod network;
mod novice;
mod offers;
mod opening;
pub mod position;
pub mod score;
mod search;
pub mod shape;
pub mod solver;
pub mod tables;
#[cfg(test)]
mod tests;
pub mod threat;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

pub use self::level::Level;
use self::level::Method;
use self::network::Network;
pub use self::offers::{OpeningSearch, Rated};
pub use self::opening::EVEN;
use self::position::{EnginePosition, scramble};
pub use self::search::{Analysis, Limits, Tuning, Variation};
use self::search::{Search, Table};
use self::tables::Tables;
use crate::board::{Board, Colour, Point, Rule};

/// The size of the transposition table unless another is asked for.
pub const DEFAULT_TABLE_BYTES: usize = 16 << 20;
/// More threads than this would crowd a table of that size.
const MOST_SPARE_THREADS: usize = 12;

/// How many threads a search may use and still leave the window a core, where there is one to spare.
pub fn spare_threads() -> usize {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    if cores <= 2 { cores } else { (cores - 1).min(MOST_SPARE_THREADS) }
}

/// A request for a level's move.
#[derive(Clone, Debug)]
pub struct Request {
    pub board: Board,
    pub to_move: Colour,
    /// The moves so far, oldest first.
    pub recent: Vec<Point>,
    pub level: Level,
    pub seed: u64,
    /// The longest that the move may take, in place of the level's own limit.
    pub time: Option<Duration>,
    /// `time` comes from a clock, and the top level is to use it, however many nodes that is.
    pub is_on_clock: bool,
}

/// What the chooser does with the stones on offer, White being to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SwapChoice {
    TakeBlack,
    /// With White's move.
    TakeWhite(Point),
    /// Leaves the choice to the other player.
    AddStones(Vec<Point>),
}

/// The computer player. It remembers what it searched, which speeds up the next move.
pub struct Engine {
    tables: Arc<Tables>,
    /// Without one, the search goes by the tables alone.
    network: Option<Arc<Network>>,
    tuning: Tuning,
    table: Table,
    /// How many threads the top level may use. Each adds the level's nodes again.
    pub threads: usize,
}

impl Engine {
    pub fn new() -> Self {
        let network = Some(Network::built_in());
        Self::with(Tables::built_in(), network, Tuning::default(), DEFAULT_TABLE_BYTES)
    }

    pub fn with(
        tables: Arc<Tables>,
        network: Option<Arc<Network>>,
        tuning: Tuning,
        table_bytes: usize,
    ) -> Self {
        Self { tables, network, tuning, table: Table::new(table_bytes), threads: 1 }
    }

    /// Gives the transposition table another size, which empties it.
    pub fn resize(&mut self, table_bytes: usize) {
        if !self.table.is_sized_for(table_bytes) {
            self.table = Table::new(table_bytes);
        }
    }

    /// Does the work that would otherwise slow the first search under `rule`.
    pub fn warm_up(&self, rule: Rule) {
        shape::table(rule);
        self.tables.for_rule(rule);
        if let Some(network) = &self.network {
            network.for_rule(rule);
        }
        self.table.warm_up(DEFAULT_TABLE_BYTES);
    }

    /// Forgets earlier searches.
    pub fn clear(&mut self) {
        self.table.clear();
    }

    /// The level's move, or `None` if none is legal. Setting `stop` brings the best one so far.
    pub fn choose(&mut self, request: &Request, stop: &AtomicBool) -> Option<Point> {
        self.choose_except(request, Vec::new(), stop)
    }

    /// As [`Self::choose`], but never one of the `excluded` points.
    pub fn choose_except(
        &mut self,
        request: &Request,
        excluded: Vec<Point>,
        stop: &AtomicBool,
    ) -> Option<Point> {
        let Request { board, to_move, recent, level, seed, time, is_on_clock } = request;
        let limits = Limits { seed: *seed, hurry: true, excluded, ..Limits::default() };
        let mut limits = limits.within(time.unwrap_or(level.patience()));
        let luck = fastrand::Rng::with_seed(scramble(seed ^ recent.len() as u64)).f32();
        match level.method(luck) {
            Method::Glance(sight) => {
                let position = EnginePosition::new(board, *to_move, recent, &self.tables);
                if let Some(cell) = novice::choose(board, &position, &sight, *seed)
                    && !limits.excluded.contains(&cell.point())
                {
                    return Some(cell.point());
                }
                limits.depth = Some(1);
            }
            Method::OnePly { randomness } => {
                limits = Limits { depth: Some(1), randomness, ..limits };
            }
            Method::Search { nodes, randomness } => {
                let threads = if level.is_top() { self.threads } else { 1 };
                let is_unbounded = level.is_top() && *is_on_clock;
                let nodes = (!is_unbounded).then_some(nodes * threads as u64);
                limits = Limits { nodes, randomness, threads, ..limits };
            }
        }
        self.analyse(board, *to_move, recent, &limits, stop, &mut |_| ()).best()
    }

    /// Searches the position after `moves`, which alternate from Black.
    pub fn analyse_game(
        &mut self,
        board: &Board,
        moves: &[Point],
        limits: &Limits,
        stop: &AtomicBool,
    ) -> Analysis {
        self.analyse(board, Colour::after(moves.len()), moves, limits, stop, &mut |_| ())
    }

    /// Searches a position that holds no five, and calls `report` each time it has looked deeper.
    /// `recent` is the moves so far, oldest first, as far as they are known.
    pub fn analyse(
        &mut self,
        board: &Board,
        to_move: Colour,
        recent: &[Point],
        limits: &Limits,
        stop: &AtomicBool,
        report: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        let position = EnginePosition::new(board, to_move, recent, &self.tables);
        self.table.grow_older();
        let network = self.network.as_deref();
        Search { table: &self.table, network, tuning: &self.tuning, limits, stop }
            .run(&position, report)
    }
}
