//! How far the network's outputs are from an example's answers.

use super::examples::NetworkExample;
use super::floats::{Group, numbers, numbers_mut};
use crate::engine::network::layout::GROUP;

/// How much the move loss and the doubt's count beside the value loss.
pub const MOVE_WEIGHT: f32 = 0.15;
pub const DOUBT_WEIGHT: f32 = 0.02;
/// Beyond this a game is decided, and a further change in its score is no surprise.
const DECIDED: f32 = 5.0;
/// A larger surprise counts as one of this size, or the few wins would drown all else.
const MOST_SURPRISE: f32 = 2.5;

/// What the network made of one example. All are natural logarithms of odds.
pub struct Outputs<'a> {
    pub value: f32,
    pub doubt: [f32; 2],
    pub moves: &'a [f32],
}

impl Outputs<'_> {
    /// The value loss, less what a perfect answer would have, the move loss, and the doubt's.
    pub fn losses(&self, example: &NetworkExample) -> [f32; 3] {
        let chance = sigmoid(self.value).clamp(1e-6, 1.0 - 1e-6);
        let term = |wanted: f32, got: f32| wanted * (wanted.max(1e-9) / got).ln();
        let value_loss = term(example.target, chance) + term(1.0 - example.target, 1.0 - chance);
        let odds_to_chosen = self.moves.iter().map(|score| (score - self.moves[0]).exp());
        let move_loss = odds_to_chosen.sum::<f32>().max(1.0).ln();
        let doubt_loss = self.doubt_errors(example).iter().map(|error| error * error / 2.0).sum();
        [value_loss, move_loss, doubt_loss]
    }

    /// By how much the doubt exceeds the real rise and fall from the value to the search's score.
    /// Training takes the value as given here.
    pub fn doubt_errors(&self, example: &NetworkExample) -> [f32; 2] {
        let surprise = example.score.clamp(-DECIDED, DECIDED) - self.value.clamp(-DECIDED, DECIDED);
        let [rise, fall] = [surprise, -surprise].map(|change| change.clamp(0.0, MOST_SURPRISE));
        [self.doubt[0] - rise, self.doubt[1] - fall]
    }

    pub fn value_slope(&self, example: &NetworkExample) -> f32 {
        sigmoid(self.value) - example.target
    }

    /// Fills `slopes` with that of the weighted move loss at each of the example's points.
    pub fn find_move_slopes(&self, example: &NetworkExample, slopes: &mut Vec<Group>) {
        /// A move this far behind the best has no odds to speak of.
        const FAR_BEHIND: f32 = 30.0;
        let top = self.moves.iter().copied().fold(f32::MIN, f32::max);
        slopes.clear();
        slopes.resize(self.moves.len().div_ceil(GROUP), Group::splat(f32::MIN));
        numbers_mut(slopes)[..self.moves.len()].copy_from_slice(self.moves);
        for group in slopes.iter_mut() {
            *group = (*group - top).fast_max(Group::splat(-FAR_BEHIND)).exp();
        }
        let share = MOVE_WEIGHT / numbers(slopes).iter().sum::<f32>();
        slopes.iter_mut().for_each(|odds| *odds *= share);
        slopes.resize(example.points.len().div_ceil(GROUP), Group::ZERO);
        if !self.moves.is_empty() {
            numbers_mut(slopes)[0] -= MOVE_WEIGHT;
        }
    }
}

fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}
