//! The words for moves, results and tallies.

use crate::board::{Board, Colour};
use crate::coach::{Row, RowKind};
use crate::engine::Level;
use crate::game::{Ending, Move, Outcome, Players, Position};
use crate::language::{Language, words};
use crate::profile::{PeopleTally, Rating, Tally};

impl Language {
    /// A level's number and name, or the rating at which Match me plays.
    pub fn strength(self, level: Level) -> String {
        match level.is_numbered() {
            true => words!(self, "numbered-level", level),
            false => words!(self, "matched-level", rating = level.rating()),
        }
    }

    /// The opponent's name, with its level or with the rating at which Match me plays.
    pub fn opponent_and_strength(self, level: Level) -> String {
        match level.is_numbered() {
            true => words!(self, "opponent-at-level", level),
            false => words!(self, "opponent-at-rating", level, rating = level.rating()),
        }
    }

    pub fn move_name(self, played: Move) -> String {
        played.point.map_or_else(|| words!(self, "pass"), |point| point.to_string())
    }

    /// The move with this `number`, and the fours and open threes that are on the board after it.
    pub fn spoken_move(self, number: usize, played: Option<Move>, threats: &[Row]) -> String {
        let opening = played.map(|played| {
            let name = self.move_name(played);
            let title = words!(self, "numbered-move", number, colour = played.colour, name);
            words!(self, "title-as-sentence", title)
        });
        let threats = threats.iter().map(|&Row { colour, ref stones, kind }| {
            let points = Vec::from_iter(stones.iter().map(ToString::to_string));
            let points = points.join(&words!(self, "list-separator"));
            match kind {
                RowKind::Four => words!(self, "spoken-four", colour, points),
                _ => words!(self, "spoken-open-three", colour, points),
            }
        });
        Vec::from_iter(opening.into_iter().chain(threats)).join(&words!(self, "sentence-separator"))
    }

    pub fn rule_line(self, board: &Board) -> String {
        words!(self, "rule-line", rule = board.rule(), size = board.size())
    }

    /// Who won, said to the person who played.
    pub fn headline(self, outcome: Outcome, players: Players) -> String {
        match (outcome.winner, players.computer()) {
            (None, _) => words!(self, "headline-draw"),
            (Some(winner), Some((computer, _))) if winner == computer => {
                words!(self, "headline-computer")
            }
            (winner, _) if winner == players.person() => words!(self, "headline-you"),
            (Some(colour), _) => words!(self, "headline-colour", colour),
        }
    }

    /// How the game was decided.
    pub fn ending(self, outcome: Outcome) -> String {
        let loser = outcome.winner.map_or(Colour::Black, Colour::other);
        match outcome.ending {
            Ending::Five => words!(self, "ending-five"),
            Ending::Foul(foul) => words!(self, "ending-foul", foul),
            Ending::Resignation => words!(self, "ending-resignation", colour = loser),
            Ending::Time => words!(self, "ending-time", colour = loser),
            Ending::FullBoard => words!(self, "ending-full-board"),
            Ending::Passes => words!(self, "ending-passes"),
            Ending::Agreement => words!(self, "ending-agreement"),
            Ending::NoLegalMove => words!(self, "ending-no-legal-move"),
            Ending::Recorded => words!(self, "ending-recorded"),
        }
    }

    /// The same, telling a longer row from a five. Empty until the game is over.
    pub fn ending_on(self, position: &Position) -> String {
        match position.winning_row.len() {
            stones @ 6.. => words!(self, "ending-long-row", stones),
            _ => position.outcome.map(|outcome| self.ending(outcome)).unwrap_or_default(),
        }
    }

    pub fn tally(self, Tally { wins, losses, draws }: Tally) -> String {
        words!(self, "tally", wins, losses, draws)
    }

    pub fn people_tally(self, PeopleTally { black, white, draws }: PeopleTally) -> String {
        words!(self, "people-tally", black, white, draws)
    }

    /// The number, marked as rough while it is provisional, or a dash until it means something.
    pub fn rating(self, rating: Rating) -> String {
        if rating.results_to_go() > 0 {
            "–".into()
        } else if rating.is_provisional() {
            words!(self, "rating-provisional", value = rating.value)
        } else {
            rating.value.to_string()
        }
    }
}
