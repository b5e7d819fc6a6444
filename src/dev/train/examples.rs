//! Turns self-play games into what training needs: each position's patterns, and the answers.

use std::sync::LazyLock;

use crate::board::{Colour, Rule};
use crate::dev::selfplay::Sample;
use crate::engine::cell::Cell;
use crate::engine::network::layout::FACTS;
use crate::engine::network::pattern::{self, Pattern};
use crate::engine::network::points;
use crate::engine::network::weights::facts;
use crate::engine::position::EnginePosition;
use crate::engine::score::{self, ODDS_UNIT, WON};

/// The weight of the next position's target in a position's own. Its search score has the rest.
const HINDSIGHT: f32 = 0.7;

/// A rule as one side sees it. Examples of one view share their rows of features.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct View {
    pub rule: Rule,
    /// Black stands for both sides under a rule that treats them alike.
    pub mover: Colour,
}

impl View {
    fn of(position: &EnginePosition) -> Self {
        let rule = position.rule();
        let is_uneven = rule.restricts(Colour::Black);
        Self { rule, mover: if is_uneven { position.to_move() } else { Colour::Black } }
    }
}

#[derive(Clone, Copy)]
pub struct ExamplePoint {
    /// The numbers of its patterns, with the mover's stones as Black's, and those of its lines.
    pub patterns: [u16; 4],
    pub lines: [u8; 4],
    /// The tables' move score, in sixteenths.
    table_score: i16,
}

impl ExamplePoint {
    #[inline(always)]
    pub fn lines_and_patterns(&self) -> impl Iterator<Item = (usize, usize)> {
        (0..4).map(|direction| (self.lines[direction].into(), self.patterns[direction].into()))
    }

    /// As a natural logarithm of odds.
    pub fn table_score(&self) -> f32 {
        f32::from(self.table_score) / 16.0
    }
}

pub struct NetworkExample {
    pub view: View,
    /// The candidate moves come first, led by the chosen one. Other points with no stone in sight
    /// have no features, and are left out.
    pub points: Vec<ExamplePoint>,
    /// Zero if the search's choice says nothing.
    candidate_count: usize,
    pub line_count: usize,
    pub facts: [i16; FACTS],
    /// The mover's expected result.
    pub target: f32,
    /// The search's score, as a natural logarithm of odds.
    pub score: f32,
}

impl NetworkExample {
    pub fn candidates(&self) -> &[ExamplePoint] {
        &self.points[..self.candidate_count]
    }
}

/// By each pattern's number: its number as each colour sees it, and whether it has a stone.
static SEEN: LazyLock<Vec<([u16; 2], bool)>> = LazyLock::new(|| {
    let numbers = |it: Pattern| Colour::BOTH.map(|colour| it.seen_by(colour).number() as u16);
    Pattern::all().map(|pattern| (numbers(pattern), pattern.has_stones())).collect()
});

pub fn of_game(game: &Sample) -> Vec<NetworkExample> {
    let targets = targets(game);
    let mut examples = Vec::new();
    game.replay(|position, turn, score, moves| {
        let score = score as f32 / ODDS_UNIT as f32;
        examples.push(NetworkExample {
            target: targets[turn],
            score,
            ..unanswered(position, moves)
        });
    });
    examples
}

/// A position with these candidate `moves`, and no answers yet.
pub fn unanswered(position: &EnginePosition, moves: &[Cell]) -> NetworkExample {
    let seen = SEEN.as_slice();
    let mover = position.to_move() as usize;
    let mut rest = *position.free();
    moves.iter().for_each(|&cell| rest.toggle(cell));
    let mut points = Vec::with_capacity(position.size().area());
    for cell in moves.iter().copied().chain(rest) {
        let around = pattern::around(position.lines(), cell).map(|it| seen[usize::from(it)]);
        if points.len() < moves.len() || around.iter().any(|&(_, has_stones)| has_stones) {
            points.push(ExamplePoint {
                patterns: around.map(|(numbers, _)| numbers[mover]),
                lines: points::lines_through(cell.point(), position.size()),
                table_score: position.move_score(cell, position.recent()) as i16,
            });
        }
    }
    NetworkExample {
        view: View::of(position),
        points,
        candidate_count: moves.len(),
        line_count: points::line_count(position.size()),
        facts: facts(position),
        target: 0.5,
        score: 0.0,
    }
}

/// Each mover's expected result: the search's score, mixed with the later ones up to the first
/// stray move. That looks deeper than the score, and is steadier than the game's result.
fn targets(game: &Sample) -> Vec<f32> {
    let mut later = game.result_for(Colour::after(game.turns.len()).other());
    let mut targets = vec![0.5; game.turns.len()];
    for (turn, target) in game.turns.iter().zip(&mut targets).rev() {
        *target = later;
        if let Some((best, score)) = turn.found {
            let share = if best == turn.played && score.abs() < WON { HINDSIGHT } else { 0.0 };
            *target = share * later + (1.0 - share) * score::strict_chance(score);
        }
        later = 1.0 - *target;
    }
    targets
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hindsight_stops_at_a_stray_move() {
        let game = "freestyle 15 0 a1:a1:0 b1:b1:0 c1:d1:0 e1:e1:29990".parse().unwrap();
        assert_eq!(targets(&game), [0.5, 0.5, 0.5, 1.0]);
        let game = "freestyle 15 0 c1:c1:0 e1:e1:29990".parse().unwrap();
        assert_eq!(targets(&game), [0.5 * (1.0 - HINDSIGHT), 1.0]);
    }

    #[test]
    fn hindsight_passes_through_a_forced_block() {
        let game = "freestyle 15 1 a1:a1:0 b1 c1:c1:29990".parse().unwrap();
        assert_eq!(targets(&game), [HINDSIGHT + 0.5 * (1.0 - HINDSIGHT), 0.0, 1.0]);
    }
}
