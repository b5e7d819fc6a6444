//! Elo ratings, for games and for puzzles.

use serde::{Deserialize, Serialize};

/// The most that one result can move a rating: a first game, a first puzzle, and any result once
/// the rating has settled.
const FIRST_GAME_STAKE: f64 = 750.0;
const FIRST_PUZZLE_STAKE: f64 = 320.0;
const SETTLED_STAKE: f64 = 40.0;
/// A rating that rests on fewer results says little but where it started, and is not shown.
const TELLING_RESULTS: u32 = 5;
const RANGE: (i32, i32) = (100, 4000);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating {
    pub value: i32,
    /// How many results it rests on.
    pub results: u32,
}

impl Default for Rating {
    fn default() -> Self {
        Self { value: 500, results: 0 }
    }
}

impl Rating {
    /// How many more results it takes before the rating is worth showing.
    pub fn results_to_go(self) -> u32 {
        TELLING_RESULTS.saturating_sub(self.results)
    }

    /// Whether it still rests on so few results that it is only a guess.
    pub fn is_provisional(self) -> bool {
        self.results < 10
    }

    /// `result` is 1 for a win, a half for a draw and 0 for a loss. The first games' stakes are so
    /// high that seven wins against equals take a strong player from 500 to 2500.
    pub fn add_game(&mut self, opponent: i32, result: f64) {
        let stake = FIRST_GAME_STAKE / (1.0 + (f64::from(self.results) / 6.0).powi(2));
        self.add(opponent, result, stake.max(SETTLED_STAKE));
    }

    /// The puzzle moves the rating by `most` and no more.
    pub(super) fn add_puzzle(&mut self, difficulty: i32, is_solved: bool, most: f64) {
        let stake = FIRST_PUZZLE_STAKE / (1.0 + f64::from(self.results) / 4.0);
        self.add(difficulty, is_solved.into(), stake.max(SETTLED_STAKE).min(most));
    }

    fn add(&mut self, opponent: i32, result: f64, stake: f64) {
        let value = f64::from(self.value);
        let expected = 1.0 / (1.0 + 10_f64.powf((f64::from(opponent) - value) / 400.0));
        let change = stake * (result - expected);
        self.value = ((value + change).round() as i32).clamp(RANGE.0, RANGE.1);
        self.results = self.results.saturating_add(1);
    }
}
