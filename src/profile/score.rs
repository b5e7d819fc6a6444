//! The points, and the tallies of wins, losses and draws.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::store::{Stored, Subject};
use crate::board::Colour;
use crate::engine::Level;
use crate::game::{Game, GameId};

const STARTING_POINTS: i64 = 1000;
const STAKE: i64 = 100;

/// Games against the computer, from the person's side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

/// Games between people, by the colour that won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PeopleTally {
    pub black: u32,
    pub white: u32,
    pub draws: u32,
}

/// A game's result, as the score takes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub id: GameId,
    winner: Option<Colour>,
    /// The computer's colour and level, if it played.
    computer: Option<(Colour, Level)>,
}

impl Entry {
    /// `None` until the game is over.
    pub fn of(game: &Game) -> Option<Self> {
        let winner = game.outcome()?.winner;
        Some(Self { id: game.record().id, winner, computer: game.players().computer() })
    }

    /// What it does to the points. Games between people have none at stake.
    pub fn change(self) -> Option<i64> {
        let (computer, _) = self.computer?;
        Some(self.winner.map_or(0, |winner| if winner == computer { -STAKE } else { STAKE }))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    /// It has no floor.
    pub points: i64,
    /// Wins in a row against the computer, up to now.
    pub streak: u32,
    pub best_streak: u32,
    /// By the level's number.
    levels: BTreeMap<u8, Tally>,
    pub people: PeopleTally,
    /// The starting points, then the points after each game against the computer.
    pub history: Vec<i64>,
    counted: BTreeSet<GameId>,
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
            counted: BTreeSet::new(),
        }
    }
}

impl Stored for Score {
    const SUBJECT: Subject = Subject::Score;
    const VERSION: u64 = 1;
}

impl Score {
    pub fn at(&self, level: Level) -> Tally {
        self.levels.get(&level.number()).copied().unwrap_or_default()
    }

    /// All levels together.
    pub fn total(&self) -> Tally {
        self.levels.values().fold(Tally::default(), |sum, tally| Tally {
            wins: sum.wins.saturating_add(tally.wins),
            losses: sum.losses.saturating_add(tally.losses),
            draws: sum.draws.saturating_add(tally.draws),
        })
    }

    pub(super) fn has_counted(&self, id: GameId) -> bool {
        self.counted.contains(&id)
    }

    /// False, with nothing changed, if the game was counted before.
    pub(super) fn count(&mut self, entry: Entry) -> bool {
        if !self.counted.insert(entry.id) {
            return false;
        }
        let games = match entry.computer.zip(entry.change()) {
            Some(((_, level), change)) => {
                self.points = self.points.saturating_add(change);
                self.history.push(self.points);
                self.streak = if change > 0 { self.streak.saturating_add(1) } else { 0 };
                self.best_streak = self.best_streak.max(self.streak);
                let tally = self.levels.entry(level.number()).or_default();
                match change {
                    1.. => &mut tally.wins,
                    0 => &mut tally.draws,
                    _ => &mut tally.losses,
                }
            }
            None => match entry.winner {
                Some(Colour::Black) => &mut self.people.black,
                Some(Colour::White) => &mut self.people.white,
                None => &mut self.people.draws,
            },
        };
        *games = games.saturating_add(1);
        true
    }

    /// Starts again. Games that were counted stay so, or the last one would count anew.
    pub(super) fn reset(&mut self) {
        *self = Self { counted: std::mem::take(&mut self.counted), ..Self::default() };
    }
}
