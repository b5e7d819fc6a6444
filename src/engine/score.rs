//! Scores, always for the side to move: an estimate, or a win or loss in so many plies.

pub type Score = i32;

/// A difference of this much multiplies the odds of winning by e.
pub const ODDS_UNIT: Score = 200;
/// The same in games with slips, fitted to self-play in which one move in 14 is a lesser one.
const SLIPPING_ODDS_UNIT: Score = 340;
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

/// The mover's expected result, from 0 to 1, a draw being a half, between players who sometimes
/// slip. This is the chance that people are shown.
pub fn chance(score: Score) -> f32 {
    logistic(score, SLIPPING_ODDS_UNIT)
}

/// The same if neither side strays from the search's moves. The weights are trained to make it so.
#[cfg(feature = "dev-tools")]
pub fn strict_chance(score: Score) -> f32 {
    logistic(score, ODDS_UNIT)
}

fn logistic(score: Score, unit: Score) -> f32 {
    1.0 / (1.0 + (-score as f32 / unit as f32).exp())
}
