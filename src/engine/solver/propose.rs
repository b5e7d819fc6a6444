//! The search as the solver's scout. It is far quicker at spotting a win with quiet moves, since it
//! skips distant defences, and so its wins are only proposals for the proof to try first.

use super::hunt::{Hunt, Miss, UNLIMITED};
use super::question::Attack;
use crate::engine::cell::Cell;
use crate::engine::score::{self, WON};
use crate::engine::search::{Bound, Limits, Search, Table, TableEntry, Tuning};

const TABLE_BYTES: usize = 8 << 20;
/// The nodes of the first turn at a proof. Every round doubles them.
const FIRST_ROUND: u64 = 2_000;
/// The nodes of the first turns at a proof by threes, and the plies of the short win to try after each.
const TURNS_BY_THREES: [(u64, i32); 2] = [(50_000, 11), (200_000, 15)];

/// The search counts the defender's delays, so its wins may be this many plies too long.
const DELAYS: i32 = 4;

/// What a search makes of the attacker's position.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Forecast {
    WinsIn(i32),
    /// More nodes might show a win.
    Open,
    /// They would not: the search sees a loss, or has nothing left to look at.
    NoWin,
}

impl Hunt<'_> {
    /// Proves a win by threes and fours. A proof can lose itself in long lines beside a short win,
    /// so it stops now and then to look for one: as long as the search foresees, or else a guess.
    pub(super) fn prove_by_threes(&mut self) -> Result<i32, Miss> {
        for (nodes, guess) in TURNS_BY_THREES {
            let alone = self.within(nodes, |hunt| hunt.prove(Attack::Threes, UNLIMITED));
            if alone != Err(Miss::OutOfBudget) || self.out_of_budget() {
                return alone;
            }
            let plies = match self.forecast(nodes / 4) {
                Forecast::WinsIn(plies) => plies,
                Forecast::Open | Forecast::NoWin => guess,
            };
            if let Ok(plies) = self.within(nodes, |hunt| hunt.prove(Attack::Threes, plies)) {
                return Ok(plies);
            }
        }
        self.prove(Attack::Threes, UNLIMITED)
    }

    /// Proves a win of any kind. The proof and the search take ever longer turns.
    pub(super) fn prove_with_search(&mut self) -> Result<i32, Miss> {
        let mut forecast = Forecast::Open;
        let mut nodes = FIRST_ROUND;
        loop {
            let alone = self.within(nodes, |hunt| hunt.prove(Attack::Any, UNLIMITED));
            // With no room for more wins a proof makes no move, and so would never spend its budget.
            if alone.is_ok() || self.out_of_budget() || self.memory.wins.is_full() {
                return alone.or(Err(Miss::OutOfBudget));
            }
            if forecast == Forecast::Open {
                forecast = self.forecast(nodes);
            }
            let proposed = match forecast {
                Forecast::WinsIn(plies) => {
                    self.within(nodes * 2, |hunt| hunt.prove(Attack::Any, plies))
                }
                Forecast::Open => Err(Miss::OutOfBudget),
                Forecast::NoWin => return Err(Miss::NoWin),
            };
            if proposed.is_ok() || (proposed == Err(Miss::NoWin) && alone == proposed) {
                return proposed;
            }
            nodes = nodes.saturating_mul(2).min(u64::from(u32::MAX));
        }
    }

    /// Searches the present position for up to `nodes`, and keeps the moves that the search likes.
    pub(super) fn forecast(&mut self, nodes: u64) -> Forecast {
        let nodes = nodes.min(self.nodes_left());
        let limits = Limits { nodes: Some(nodes), deadline: self.deadline, ..Limits::default() };
        let table = self.proposals.get_or_insert_with(|| Table::new(TABLE_BYTES));
        let network = Some(self.network);
        let search =
            Search { table, network, tuning: &Tuning::default(), limits: &limits, stop: self.stop };
        let analysis = search.run(&self.position, &mut |_| ());
        self.searched += analysis.nodes;
        let Some(line) = analysis.lines.first() else { return Forecast::NoWin };
        let best = line.moves[0].into();
        let entry = TableEntry { score: line.score, bound: Bound::Exact, depth: 0, best };
        table.put(self.position.hash(), 0, entry);
        match score::plies_to_five(line.score) {
            Some(plies) if (line.score > 0) == self.is_attacking() => Forecast::WinsIn(plies),
            None if analysis.nodes >= nodes => Forecast::Open,
            Some(_) | None => Forecast::NoWin,
        }
    }

    /// The move with which the search saw the attacker, who is to move, win in about `plies`.
    pub(super) fn proposal(&self, plies: i32) -> Option<Cell> {
        let entry = self.proposals.as_ref()?.get(self.position.hash(), 0)?;
        let wins =
            entry.bound != Bound::Upper && entry.score >= score::win_in(plies + DELAYS).max(WON);
        (wins && entry.best != Cell::NONE).then_some(entry.best)
    }

    /// Whether the search saw the defender, who is to move, lose.
    pub(super) fn is_seen_to_lose(&self) -> bool {
        let entry = self.proposals.as_ref().and_then(|table| table.get(self.position.hash(), 0));
        entry.is_some_and(|entry| entry.bound != Bound::Lower && entry.score <= -WON)
    }
}
