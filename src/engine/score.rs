//! Scores, always for the side to move: an estimate, or a win or loss in so many plies.

pub type Eval = i32;

/// A difference of this much multiplies the odds of winning by e.
pub const ODDS_UNIT: Eval = 200;
/// The same in games with slips, fitted to self-play in which one move in 14 is a lesser one.
const SLIPPING_ODDS_UNIT: Eval = 340;
/// The largest estimate.
pub const MOST: Eval = 6_000;
const WIN: Eval = 30_000;
pub const INFINITE: Eval = WIN + 1;
/// Scores from here up are wins.
pub const WON: Eval = WIN - 1_000;

/// How far a small search is expected to move an estimate up, and how far down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Doubt {
    pub rise: Eval,
    pub fall: Eval,
}

impl Doubt {
    /// About that of an average position of self-play.
    pub const USUAL: Self = Self { rise: 48, fall: 48 };
    /// The most of either. It fills the ten bits that the transposition table has for each.
    pub const MOST: Eval = 1023;
}

/// How a position stands for the mover, without looking ahead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Estimate {
    pub value: Eval,
    pub doubt: Doubt,
}

/// A five by the mover `plies` moves from the root.
pub const fn win_in(plies: i32) -> Eval {
    WIN - plies
}

/// The plies up to the five, whoever makes it, if the search saw one.
pub fn plies_to_five(score: Eval) -> Option<i32> {
    (score.abs() >= WON).then(|| WIN - score.abs())
}

/// The mover's expected result, from 0 to 1, a draw being a half, between players who sometimes
/// slip. This is the chance that people are shown.
pub fn chance(score: Eval) -> f32 {
    logistic(score, SLIPPING_ODDS_UNIT)
}

/// The same if neither side strays from the search's moves. The weights are trained to make it so.
#[cfg(feature = "dev-tools")]
pub fn strict_chance(score: Eval) -> f32 {
    logistic(score, ODDS_UNIT)
}

fn logistic(score: Eval, unit: Eval) -> f32 {
    1.0 / (1.0 + (-score as f32 / unit as f32).exp())
}
