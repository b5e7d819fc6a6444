//! What a front end reads to draw. All of it is cheap enough to ask for in every frame.

use super::Controller;
use crate::game::{Choice, Game, Player, Position, Step};
use crate::profile::{Entry, Score, Settings};

impl Controller {
    pub fn game(&self) -> &Game {
        &self.current.game
    }

    /// The position on screen, which is an earlier one while the player looks back.
    pub fn shown(&self) -> &Position {
        self.earlier.as_ref().unwrap_or(self.game().position())
    }

    pub fn is_looking_back(&self) -> bool {
        self.earlier.is_some()
    }

    /// Whether a person is to place a stone in the position on screen. `Game::opening_allows` says
    /// where.
    pub fn can_play(&self) -> bool {
        self.can_act() && !self.game().offers(Choice::White)
    }

    /// The answers that `Command::Choose` takes now. There are none unless a person is to choose.
    pub fn choices(&self) -> &'static [Choice] {
        self.game().step().filter(|_| self.can_act()).map_or(&[], Step::choices)
    }

    fn can_act(&self) -> bool {
        let is_free = !self.is_looking_back() && !self.is_held_up() && !self.is_paused();
        is_free && self.game().mover() == Some(Player::Person)
    }

    /// The coach knows nothing of opening rules, and is silent at their steps.
    pub fn can_hint(&self) -> bool {
        self.can_play() && self.game().step().is_none()
    }

    pub fn can_undo(&self) -> bool {
        self.game().can_undo(self.settings().unlimited_undo)
    }

    pub fn can_redo(&self) -> bool {
        self.game().can_redo()
    }

    pub fn can_resign(&self) -> bool {
        self.game().outcome().is_none() && !self.game().players().is_watched()
    }

    pub fn score(&self) -> &Score {
        self.profile.score()
    }

    /// What the result on the board did to the points, if any were at stake.
    pub fn score_change(&self) -> Option<i64> {
        self.current.result.filter(|_| !self.game().is_practice())?.change()
    }

    /// Whether the game moves the rating, or has moved it.
    pub fn is_rated(&self) -> bool {
        Entry::would_rate(self.game())
    }

    pub fn settings(&self) -> &Settings {
        self.profile.settings()
    }
}
