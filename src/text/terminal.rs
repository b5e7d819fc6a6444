//! The words that only the command line uses.

use super::arguments::printable;
use crate::board::{Colour, Foul, Point};
use crate::engine::Level;
use crate::game::{Game, Outcome, Player, Players, Position};
use crate::language::{Language, words};
use crate::profile::{Score, Tally};

impl Language {
    pub fn player(self, game: &Game, colour: Colour) -> String {
        let players = game.players();
        match players.of(colour) {
            Player::Person | Player::Friend if let Some(name) = game.name(colour) => {
                printable(name)
            }
            Player::Computer(level) => {
                let strength = self.strength(level);
                words!(self, "terminal-computer", strength)
            }
            Player::Engine(_) => words!(self, "terminal-engine"),
            Player::Friend => words!(self, "your-friend"),
            Player::Person if players.computer().is_some() || players.friend().is_some() => {
                words!(self, "terminal-you")
            }
            Player::Person => words!(self, "terminal-person"),
        }
    }

    pub fn result(self, outcome: Outcome, players: Players, position: &Position) -> String {
        let by_row = !position.winning_row.is_empty();
        let ending = if by_row { self.ending_on(position) } else { self.ending(outcome) };
        words!(self, "result", headline = self.headline(outcome, players), ending)
    }

    pub fn forbidden_line(self, forbidden: &[(Point, Foul)]) -> String {
        let explained =
            |&(point, foul): &(Point, Foul)| words!(self, "show-forbidden-point", point, foul);
        let points: Vec<_> = forbidden.iter().map(explained).collect();
        words!(self, "show-forbidden", points = points.join(&words!(self, "list-separator")))
    }

    pub fn score_sheet(self, score: &Score) -> String {
        let mut lines = vec![
            words!(self, "sheet-points", points = score.points),
            words!(self, "sheet-computer", tally = self.tally(score.total())),
        ];
        if score.below_levels() != Tally::default() {
            let line = words!(self, "sheet-below-levels", tally = self.tally(score.below_levels()));
            lines.push(format!("  {line}"));
        }
        for level in Level::ALL.into_iter().filter(|&it| score.at(it) != Tally::default()) {
            let line = words!(self, "sheet-level", level, tally = self.tally(score.at(level)));
            lines.push(format!("  {line}"));
        }
        lines.extend([
            words!(self, "sheet-streak", streak = score.streak, best = score.best_streak),
            words!(self, "sheet-people", tally = self.people_tally(score.people)),
            words!(self, "sheet-rating", rating = self.rating(score.rating)),
        ]);
        lines.join("\n")
    }
}
