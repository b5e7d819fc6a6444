//! The order in which a node tries its moves, and what it learns from cut-offs.

use super::tuning::{PLY, Tuning};
use crate::engine::cell::{CELLS, Cell, CellSet};
use crate::engine::network::Accumulator;
use crate::engine::position::EnginePosition;

const FULL_HISTORY: i32 = 1 << 12;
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
#[derive(Default)]
pub struct Picker {
    cells: Vec<Cell>,
    /// For each of `cells`: its score times `CELLS`, plus its index. `TAKEN` once it is handed out.
    moves: Vec<i32>,
}

impl Picker {
    pub fn fill(
        &mut self,
        position: &EnginePosition,
        cells: CellSet,
        network: Option<&mut Accumulator>,
        history: &Cutoffs,
        tuning: &Tuning,
    ) {
        let mover = position.to_move() as usize;
        let recent = position.recent();
        let refutation = history.refutations[mover][recent[0].index()];
        self.cells.clear();
        self.cells.extend(cells);
        self.moves.clear();
        self.moves.extend(self.cells.iter().map(|&cell| position.move_score(cell, recent)));
        if let Some(network) = network {
            network.score_moves(position, &self.cells, &mut self.moves);
        }
        for (index, (packed, &cell)) in self.moves.iter_mut().zip(&self.cells).enumerate() {
            let cutoffs = i32::from(history.cutoffs[mover][cell.index()]);
            let score = *packed
                + ((cutoffs * tuning.history) >> FULL_HISTORY.ilog2())
                + tuning.refutation * i32::from(cell == refutation);
            *packed = score * CELLS as i32 + index as i32;
        }
    }

    /// The best move left, and its score.
    pub fn take(&mut self) -> Option<(Cell, i32)> {
        let best = self.moves.iter().copied().reduce(i32::max).filter(|&best| best != TAKEN)?;
        let index = best as usize % CELLS;
        self.moves[index] = TAKEN;
        Some((self.cells[index], best >> CELLS.ilog2()))
    }
}
