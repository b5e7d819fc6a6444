//! The words for a game in the library's list.

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::arguments::{file_name, printable};
use crate::board::Colour;
use crate::game::Player;
use crate::language::{Language, words};
use crate::library::{FileLink, Origin, Summary};

impl Language {
    /// The file's name, the game's place in it, and a star if there are changes to save.
    pub fn window_title(self, file: Option<&FileLink>) -> String {
        let program = words!(self, "gomoku");
        let Some(file) = file else { return program };
        let mark = if file.is_modified { "*" } else { "" };
        let place = if file.games > 1 {
            format!(" ({}/{})", file.index + 1, file.games)
        } else {
            String::new()
        };
        format!("{mark}{}{place} – {program}", file_name(&file.path))
    }

    /// Who played, or else where the game came from.
    pub fn summary_title(self, game: &Summary) -> String {
        let side = |colour: Colour| match (&game.names[colour as usize], game.players.of(colour)) {
            (_, Player::Computer(level)) => self.opponent_and_strength(level),
            _ if game.players.person() == Some(colour) => words!(self, "you"),
            (Some(name), _) => printable(name),
            (None, Player::Friend) => words!(self, "your-friend"),
            (None, _) => words!(self, "colour", colour),
        };
        let has_players = game.names != [None, None] || game.players != Default::default();
        match (game.origin, &game.file) {
            _ if has_players => Colour::BOTH.map(side).join(" – "),
            (Origin::SetUp, _) => words!(self, "set-up-origin"),
            (Origin::Opened, Some(file)) => file_name(&file.path),
            (Origin::Opened, None) => words!(self, "pasted-origin"),
            (Origin::Edited, _) => words!(self, "edited-origin"),
            (Origin::Played, _) => words!(self, "between-people"),
        }
    }

    pub fn summary_result(self, game: &Summary) -> String {
        let outcome = match game.outcome {
            Some(outcome) => outcome,
            None if game.origin != Origin::Played && game.moves == 0 => {
                return words!(self, "position");
            }
            None => return words!(self, "unfinished"),
        };
        match (outcome.winner, game.players.person()) {
            (None, _) => words!(self, "drawn"),
            (Some(colour), None) => words!(self, "past-winner", colour),
            (winner, person) if winner == person => words!(self, "won"),
            _ => words!(self, "lost"),
        }
    }

    pub fn summary_facts(self, game: &Summary) -> String {
        let mut facts = vec![words!(self, "rule-and-size", rule = game.rule, size = game.size)];
        facts.extend((game.moves > 0).then(|| words!(self, "move-count", moves = game.moves)));
        facts.extend((game.origin == Origin::Edited).then(|| words!(self, "edited-origin")));
        facts.extend(game.clock.map(|clock| self.time_control(clock)));
        if game.file.as_ref().is_some_and(|file| file.is_modified) {
            facts.push(words!(self, "changed-since-saved"));
        }
        facts.join(" · ")
    }
}

/// The day and the minute, where the player is.
pub fn local_time(time: Timestamp) -> String {
    time.to_zoned_datetime(TimeZone::system()).strftime("%Y-%m-%d %H:%M").to_string()
}
