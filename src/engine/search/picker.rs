//! The order in which a node tries its moves, and what it learns from cut-offs.

use super::tuning::{PLY, Tuning};
use crate::engine::cell::{CELLS, Cell, CellSet};
use crate::engine::network::Accumulator;
use crate::engine::position::EnginePosition;

const FULL_HISTORY: i32 = 1 << 12;
/// With no more moves than this, the network scores them all.
const FEW_MOVES: usize = 24;
const TAKEN: i32 = i32::MIN;

/// Which moves have lately been good, for each colour.
pub struct Cutoffs {
    cutoffs: [[i16; CELLS]; 2],
    /// The move that last refuted each move.
    refutations: [[Cell; CELLS]; 2],
}

impl Cutoffs {
    pub fn new() -> Box<Self> {
        Box::new(Self { cutoffs: [[0; CELLS]; 2], refutations: [[Cell::NONE; CELLS]; 2] })
    }

    /// Notes that `best` cut off a search in which the moves `tried` before it did not.
    pub fn reward(&mut self, position: &EnginePosition, best: Cell, tried: &[Cell], depth: i32) {
        let mover = position.to_move() as usize;
        let bonus = (depth * depth / (PLY * PLY / 8) + depth).min(FULL_HISTORY / 3);
        for (cell, change) in tried.iter().map(|&cell| (cell, -bonus)).chain([(best, bonus)]) {
            let count = &mut self.cutoffs[mover][cell.index()];
            *count += (change - i32::from(*count) * bonus / FULL_HISTORY) as i16;
        }
        self.refutations[mover][position.recent()[0].index()] = best;
    }
}

/// A node's moves, handed out best first. Most nodes take only a few, so they are never sorted.
///
/// The network scores only the *shortlist*, which the tables choose. The other moves follow it.
#[derive(Default)]
pub struct Picker {
    /// Every move, with the tables' score. It is emptied once all are among the `cells`.
    offered: Vec<(Cell, i32)>,
    /// The highest of those scores, and the lowest that the shortlist takes.
    top: i32,
    bar: i32,
    /// The moves to hand out.
    cells: Vec<Cell>,
    /// For each of `cells`: the tables' score, and from `score` on its final one, `pack`ed with its
    /// index. `TAKEN` once it is handed out.
    scores: Vec<i32>,
    /// The scores of the first move that was handed out, and of the last.
    handed_out: Option<(i32, i32)>,
}

impl Picker {
    /// Starts anew, with a shortlist of the `cells` that are at most `margin` behind the best.
    pub fn offer(&mut self, position: &EnginePosition, cells: CellSet, margin: i32) {
        let recent = position.recent();
        let mut top = i32::MIN;
        self.offered.clear();
        cells.into_iter().for_each(|cell| {
            let score = position.move_score(cell, recent);
            top = top.max(score);
            self.offered.push((cell, score));
        });
        self.top = top;
        self.handed_out = None;
        let count = self.offered.len();
        self.bar = if count > FEW_MOVES { top.saturating_sub(margin) } else { i32::MIN };

        // Each move is written, and stays only if it is wanted. A branch would mispredict.
        self.cells.resize(count, Cell::NONE);
        self.scores.resize(count, 0);
        let mut listed = 0;
        for &(cell, score) in &self.offered {
            self.cells[listed] = cell;
            self.scores[listed] = score;
            listed += usize::from(score >= self.bar);
        }
        self.cells.truncate(listed);
        self.scores.truncate(listed);
    }

    /// Gives the shortlist its final scores. This must come between `offer` and `take`.
    pub fn score(
        &mut self,
        position: &EnginePosition,
        network: Option<&mut Accumulator>,
        history: &Cutoffs,
        tuning: &Tuning,
    ) {
        let mover = position.to_move() as usize;
        let refutation = history.refutations[mover][position.recent()[0].index()];
        if let Some(network) = network {
            network.score_moves(position, &self.cells, &mut self.scores);
        }
        for (index, (packed, &cell)) in self.scores.iter_mut().zip(&self.cells).enumerate() {
            let cutoffs = i32::from(history.cutoffs[mover][cell.index()]);
            let score = *packed
                + ((cutoffs * tuning.history) >> FULL_HISTORY.ilog2())
                + tuning.refutation * i32::from(cell == refutation);
            *packed = pack(score, index);
        }
    }

    /// The moves of the shortlist that are at most `gap` behind the best one left, in no order.
    pub fn within(&self, gap: i32) -> impl Iterator<Item = Cell> {
        let least = pack(score_of(self.best().unwrap_or(0)) - gap, 0);
        let scored = self.cells.iter().zip(&self.scores);
        scored.filter(move |&(_, &score)| score >= least).map(|(&cell, _)| cell)
    }

    /// The best move left, and its *gap*: how far its score lies behind the first move's.
    pub fn take(&mut self) -> Option<(Cell, i32)> {
        let best = self.best().or_else(|| {
            self.add_the_rest();
            self.best()
        })?;
        let index = best as usize % CELLS;
        self.scores[index] = TAKEN;
        let score = score_of(best);
        let first = self.handed_out.map_or(score, |(first, _)| first);
        self.handed_out = Some((first, score));
        Some((self.cells[index], first - score))
    }

    fn best(&self) -> Option<i32> {
        self.scores.iter().copied().reduce(i32::max).filter(|&best| best != TAKEN)
    }

    /// Puts the other moves as far behind the first as the tables do, and none before the last.
    fn add_the_rest(&mut self) {
        let Some((first, last)) = self.handed_out else { return };
        for (cell, score) in self.offered.drain(..).filter(|&(_, score)| score < self.bar) {
            let gap = self.top - score;
            self.scores.push(pack(last.min(first - gap), self.cells.len()));
            self.cells.push(cell);
        }
    }
}

fn pack(score: i32, index: usize) -> i32 {
    score * CELLS as i32 + index as i32
}

fn score_of(packed: i32) -> i32 {
    packed >> CELLS.ilog2()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Board, Colour, Rule, Size};
    use crate::engine::network::Network;
    use crate::engine::tables::Tables;

    #[test]
    fn every_move_is_handed_out_once_and_best_first_however_short_the_shortlist() {
        let board = Board::new(Size::default(), Rule::Freestyle);
        let mut position = EnginePosition::new(&board, Colour::Black, &[], &Tables::built_in());
        for point in ["h8", "i9", "h9", "g7", "j8"] {
            position.play(point.parse::<crate::board::Point>().unwrap().into());
        }
        let network = Network::built_in();
        let mut accumulator = network.accumulator(&position);
        let mut picker = Picker::default();
        for margin in [i32::MAX, 40, 0] {
            picker.offer(&position, position.near_stones(), margin);
            assert_eq!(picker.cells.len() < picker.offered.len(), margin != i32::MAX);
            let listed = picker.cells.len();
            picker.score(&position, Some(&mut accumulator), &Cutoffs::new(), &Tuning::default());
            let near: CellSet = picker.within(20).collect();
            let taken: Vec<_> = std::iter::from_fn(|| picker.take()).collect();
            let cells: CellSet = taken.iter().map(|&(cell, _)| cell).collect();
            assert_eq!(cells, position.near_stones());
            assert_eq!(taken.len(), cells.into_iter().count());
            assert!(taken.is_sorted_by_key(|&(_, gap)| gap), "{margin}");
            assert!(taken[listed..].iter().all(|&(_, gap)| gap > margin));
            assert!(taken[..listed].iter().all(|&(cell, gap)| near.contains(cell) == (gap <= 20)));
        }
    }
}
