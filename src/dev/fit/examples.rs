//! Turns self-play positions into what the fit needs: which weights count in each, and the answers.

use crate::board::{Board, Colour};
use crate::dev::selfplay::Sample;
use crate::engine::cell::Cell;
use crate::engine::position::Position;
use crate::engine::score::{self, WON};
use crate::engine::tables::{self, Tables, layout};
use crate::engine::threat::Cross;

/// The weight of the game's result in a position's target. The search's score has the rest.
const RESULT_SHARE: f32 = 0.3;

/// One position. Weights are named by their places in the mover's block or the other side's.
pub struct Example {
    /// Where the mover's block and the other side's start.
    pub blocks: [usize; 2],
    /// For each of the two: weights, each with how often it counts towards the mover's value.
    pub terms: [Vec<(u16, i16)>; 2],
    pub target: f32,
    /// The candidate moves, the chosen one first: a weight of the other side's, then three of the
    /// mover's. Empty if the choice says nothing.
    pub moves: Vec<[u16; 4]>,
}

pub fn of_game(game: &Sample, kinds: &[u16]) -> Vec<Example> {
    let mut position =
        Position::new(&Board::new(game.size, game.rule), Colour::Black, &[], &Tables::built_in());
    let mut examples = Vec::new();
    for turn in &game.turns {
        // The search never evaluates a position that threats settle.
        let open = !position.must_block() && position.short_win().is_none();
        if let Some((best, score)) = turn.found.filter(|_| open) {
            let result =
                if position.to_move() == Colour::Black { game.result } else { 1.0 - game.result };
            let target = RESULT_SHARE * result + (1.0 - RESULT_SHARE) * score::strict_chance(score);
            examples.push(example(&position, kinds, target, (score > -WON).then_some(best.into())));
        }
        position.play(turn.played.into());
    }
    examples
}

/// `Cross::kind` for every cross.
pub fn kinds() -> Vec<u16> {
    let mut kinds = vec![0; 1 << 16];
    Cross::all().for_each(|cross| kinds[usize::from(cross.0)] = cross.kind() as u16);
    kinds
}

fn example(position: &Position, kinds: &[u16], target: f32, best: Option<Cell>) -> Example {
    let (own, other) = (position.to_move(), position.to_move().other());
    let weight = |table: usize, cell, colour| {
        table as u16 + kinds[usize::from(position.cross(cell, colour).0)]
    };
    let terms = |table: usize, colour, sign: i16| -> Vec<(u16, i16)> {
        let mut weights: Vec<u16> =
            position.free().into_iter().map(|cell| weight(table, cell, colour)).collect();
        weights.retain(|&weight| weight != table as u16);
        weights.sort_unstable();
        weights.chunk_by(u16::eq).map(|same| (same[0], sign * same.len() as i16)).collect()
    };
    let mut terms = [terms(layout::TO_MOVE, own, 1), terms(layout::WAITING, other, -1)];
    terms[0].push(((layout::THREATS + position.threats_held()) as u16, 1));

    let candidates = position.candidates();
    let near = |age: usize, cell| {
        (layout::NEAR + age * layout::NEARNESSES + tables::nearness(position.recent()[age], cell))
            as u16
    };
    let describe = |cell| {
        [
            weight(layout::DEFENCE, cell, other),
            weight(layout::ATTACK, cell, own),
            near(0, cell),
            near(1, cell),
        ]
    };
    let moves = best.filter(|&best| candidates.contains(best)).map_or_else(Vec::new, |best| {
        let rest = candidates.into_iter().filter(|&cell| cell != best && position.allows(cell));
        std::iter::once(best).chain(rest).map(describe).collect()
    });
    let blocks = [own, other].map(|colour| tables::side(position.rule(), colour) * layout::BLOCK);
    Example { blocks, terms, target, moves }
}
