//! The points, and the tallies of wins, losses and draws.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Rating;
use super::json_file::Stored;
use super::trouble::Subject;
use crate::board::Colour;
use crate::engine::Level;
use crate::game::GameId;
use crate::library::{GameResult, ScoreEvent};

const STARTING_POINTS: i64 = 1000;
/// How many of the latest results the score names. The library has the rest.
pub(super) const RECENT: usize = 100;

/// Games against one opponent, from the player's side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

impl Tally {
    /// The same games from the opponent's side.
    pub fn reversed(self) -> Self {
        Self { wins: self.losses, losses: self.wins, draws: self.draws }
    }

    pub fn games(self) -> usize {
        self.wins.saturating_add(self.losses).saturating_add(self.draws) as usize
    }
}

/// Games between people, by the colour that won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PeopleTally {
    pub black: u32,
    pub white: u32,
    pub draws: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    /// It has no floor.
    pub points: i64,
    /// Wins in a row against the computer, up to now.
    pub streak: u32,
    pub best_streak: u32,
    /// By the level's number. Games against anything weaker than level 1 are under 0.
    levels: BTreeMap<u8, Tally>,
    pub people: PeopleTally,
    /// The points before the latest games against the computer, then after each of them.
    pub history: Vec<i64>,
    #[serde(default)]
    pub rating: Rating,
    /// The latest results and resets, the oldest first. They show how far the score has come
    /// through the library's log.
    pub(super) counted: Vec<GameId>,
}

impl Default for Score {
    fn default() -> Self {
        Self {
            points: STARTING_POINTS,
            streak: 0,
            best_streak: 0,
            levels: BTreeMap::new(),
            people: PeopleTally::default(),
            history: vec![STARTING_POINTS],
            rating: Rating::default(),
            counted: Vec::new(),
        }
    }
}

impl Stored for Score {
    const NAME: &str = "score";
    const SUBJECT: Subject = Subject::Score;
}

impl Score {
    pub fn at(&self, level: Level) -> Tally {
        self.levels.get(&level.rung()).copied().unwrap_or_default()
    }

    /// The games in which Match me was weaker than level 1.
    pub fn below_levels(&self) -> Tally {
        self.levels.get(&0).copied().unwrap_or_default()
    }

    /// The highest level that the player has beaten.
    pub fn best_beaten(&self) -> Option<Level> {
        Level::ALL.into_iter().rfind(|&level| self.at(level).wins > 0)
    }

    /// Against the computer and between people.
    pub fn games(&self) -> usize {
        let PeopleTally { black, white, draws } = self.people;
        self.total().games() + Tally { wins: black, losses: white, draws }.games()
    }

    /// All levels together.
    pub fn total(&self) -> Tally {
        self.levels.values().fold(Tally::default(), |sum, tally| Tally {
            wins: sum.wins.saturating_add(tally.wins),
            losses: sum.losses.saturating_add(tally.losses),
            draws: sum.draws.saturating_add(tally.draws),
        })
    }

    /// The starting points and the points after each game since the last reset, given what every
    /// game has done to them.
    pub fn points_through(&self, changes: &[i64]) -> Vec<i64> {
        let mut points = vec![self.points];
        for change in changes.iter().rev().take(self.total().games()) {
            points.push(points[points.len() - 1].saturating_sub(*change));
        }
        points.reverse();
        points
    }

    /// False, with nothing changed, if it has been applied before.
    pub(super) fn apply(&mut self, event: ScoreEvent) -> bool {
        if self.counted.contains(&event.id()) {
            return false;
        }
        let mut counted = std::mem::take(&mut self.counted);
        match event {
            ScoreEvent::Result(result) => self.count(result),
            ScoreEvent::Reset(_) => *self = Self { rating: self.rating, ..Self::default() },
            ScoreEvent::Deleted(_) => *self = Self::default(),
        }
        counted.push(event.id());
        counted.drain(..counted.len().saturating_sub(RECENT));
        self.counted = counted;
        true
    }

    fn count(&mut self, result: GameResult) {
        let games = match result.computer.zip(result.change()) {
            Some(((_, level), change)) => {
                self.points = self.points.saturating_add(change);
                self.history.push(self.points);
                self.history.drain(..self.history.len().saturating_sub(RECENT + 1));
                if result.is_rated {
                    self.rating.add_game(level.rating(), 0.5 + 0.5 * change.signum() as f64);
                }
                self.streak = if change > 0 { self.streak.saturating_add(1) } else { 0 };
                self.best_streak = self.best_streak.max(self.streak);
                let tally = self.levels.entry(level.rung()).or_default();
                match change {
                    1.. => &mut tally.wins,
                    0 => &mut tally.draws,
                    _ => &mut tally.losses,
                }
            }
            None => match result.winner {
                Some(Colour::Black) => &mut self.people.black,
                Some(Colour::White) => &mut self.people.white,
                None => &mut self.people.draws,
            },
        };
        *games = games.saturating_add(1);
    }
}
