//! Scores, always for the side to move: an estimate, or a win or loss in so many plies.

pub type Score = i32;

/// A difference of this much multiplies the odds of winning by e.
pub const ODDS_UNIT: Score = 200;
/// The largest estimate.
pub const MOST: Score = 6_000;
const WIN: Score = 30_000;
pub const INFINITE: Score = WIN + 1;
/// Scores from here up are wins.
pub const WON: Score = WIN - 1_000;

/// A five by the mover `plies` moves from the root.
pub const fn win_in(plies: i32) -> Score {
    WIN - plies
}

/// The plies up to the five, whoever makes it, if the search saw one.
pub fn plies_to_five(score: Score) -> Option<i32> {
    (score.abs() >= WON).then(|| WIN - score.abs())
}

/// The mover's expected result, from 0 to 1, a draw being a half. The tables are fitted to make
/// this so.
pub fn chance(score: Score) -> f32 {
    1.0 / (1.0 + (-score as f32 / ODDS_UNIT as f32).exp())
}
