//! The points, and the tallies of wins, losses and draws.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Rating;
use super::store::{Stored, Subject};
use crate::board::Colour;
use crate::engine::Level;
use crate::game::{Game, GameId};

const STARTING_POINTS: i64 = 1000;
const STAKE: i64 = 100;
/// How many of the latest games the score names. The archive has the rest, so the file stays small.
const RECENT: usize = 100;
/// On fewer lines so many games are drawn that a result says little about strength.
const SMALLEST_RATED: u8 = 13;

/// Games against the computer, from the person's side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

impl Tally {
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

/// A game's result, as the score takes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub id: GameId,
    pub(super) winner: Option<Colour>,
    /// The computer's colour and level, if it played.
    pub(super) computer: Option<(Colour, Level)>,
    #[serde(default, rename = "rated")]
    pub is_rated: bool,
}

impl Entry {
    /// `None` until the game is over, and for one that another engine plays or nobody does.
    pub fn of(game: &Game) -> Option<Self> {
        let winner = game.outcome().filter(|_| game.players().is_scored())?.winner;
        let (id, computer) = (game.record().id, game.players().computer());
        Some(Self { id, winner, computer, is_rated: Self::would_rate(game) })
    }

    /// Whether the game's result moves the rating.
    pub fn would_rate(game: &Game) -> bool {
        let is_fair = !game.is_aided() && game.size().get() >= SMALLEST_RATED;
        is_fair && game.players().computer().is_some()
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
    /// The points before the latest games against the computer, then after each of them.
    pub history: Vec<i64>,
    #[serde(default)]
    pub rating: Rating,
    /// The latest games, the oldest first.
    counted: Vec<GameId>,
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
        if self.has_counted(entry.id) {
            return false;
        }
        self.counted.push(entry.id);
        self.counted.drain(..self.counted.len().saturating_sub(RECENT));
        let games = match entry.computer.zip(entry.change()) {
            Some(((_, level), change)) => {
                self.points = self.points.saturating_add(change);
                self.history.push(self.points);
                self.history.drain(..self.history.len().saturating_sub(RECENT + 1));
                if entry.is_rated {
                    self.rating.add(level.rating(), 0.5 + 0.5 * change.signum() as f64);
                }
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

    /// Starts again, but for the rating. Games that were counted stay so, or the last one would count anew.
    pub(super) fn reset(&mut self) {
        let (rating, counted) = (self.rating, std::mem::take(&mut self.counted));
        *self = Self { rating, counted, ..Self::default() };
    }
}
