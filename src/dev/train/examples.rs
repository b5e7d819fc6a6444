//! Turns self-play games into what training needs: each position's patterns, and the answers.

use crate::board::{Board, Colour};
use crate::dev::selfplay::Sample;
use crate::engine::cell::Cell;
use crate::engine::network;
use crate::engine::network::layout::FACTS;
use crate::engine::network::pattern::{self, Pattern};
use crate::engine::position::Position;
use crate::engine::score::{self, WON};
use crate::engine::tables::Tables;

/// The weight of the next position's target in a position's own. Its search score has the rest.
const HINDSIGHT: f32 = 0.7;

pub struct Example {
    pub mover: Colour,
    /// The numbers of each point's four patterns. The candidate moves come first, led by the
    /// chosen one. Other points with no stone in sight have no features, and are left out.
    pub points: Box<[[u16; 4]]>,
    /// The tables' score for each candidate. Empty if the choice says nothing.
    pub scores: Box<[i16]>,
    pub facts: [i16; FACTS],
    /// The mover's expected result.
    pub target: f32,
}

pub struct Reader {
    has_stones: Vec<bool>,
}

impl Reader {
    pub fn new() -> Self {
        let has_stones = Pattern::all().map(Pattern::has_stones).collect();
        Self { has_stones }
    }

    pub fn of_game(&self, game: &Sample) -> Vec<Example> {
        let board = Board::new(game.size, game.rule);
        let mut position = Position::new(&board, Colour::Black, &[], &Tables::built_in());
        let mut examples = Vec::new();
        for (turn, target) in game.turns.iter().zip(targets(game)) {
            // The search never evaluates a position that threats settle.
            let open = !position.must_block() && position.short_win().is_none();
            if let Some((best, score)) = turn.found.filter(|_| open) {
                examples.push(self.example(
                    &position,
                    target,
                    (score > -WON).then_some(best.into()),
                ));
            }
            position.play(turn.played.into());
        }
        examples
    }

    pub fn example(&self, position: &Position, target: f32, best: Option<Cell>) -> Example {
        let patterns = |cell| pattern::around(position.lines(), cell);
        let (candidates, mut rest) = (position.candidates(), *position.free());
        let moves = best.filter(|&best| candidates.contains(best)).map_or_else(Vec::new, |best| {
            let others = candidates.into_iter().filter(|&c| c != best && position.allows(c));
            std::iter::once(best).chain(others).collect()
        });
        moves.iter().for_each(|&cell| rest.toggle(cell));
        let in_sight = |point: &[u16; 4]| point.iter().any(|&p| self.has_stones[usize::from(p)]);
        let rest = rest.into_iter().map(patterns).filter(in_sight);
        Example {
            mover: position.to_move(),
            points: moves.iter().copied().map(patterns).chain(rest).collect(),
            scores: moves
                .iter()
                .map(|&c| position.move_score(c, position.recent()) as i16)
                .collect(),
            facts: network::facts(position),
            target,
        }
    }
}

/// Each mover's expected result: the search's score, mixed with the later ones up to the first
/// stray move. That looks deeper than the score, and is steadier than the game's result.
fn targets(game: &Sample) -> Vec<f32> {
    let last_mover = Colour::after(game.turns.len()).other();
    let mut later = if last_mover == Colour::Black { game.result } else { 1.0 - game.result };
    let mut targets = vec![0.5; game.turns.len()];
    for (turn, target) in game.turns.iter().zip(&mut targets).rev() {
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
}
