//! Progress through the puzzles and the course, and what the player's own games have shown.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use jiff::{Timestamp, ToSpan};
use serde::{Deserialize, Serialize};

use super::Rating;
use super::json_file::Stored;
use super::trouble::Subject;
use crate::game::GameId;

/// The oldest of the player's own puzzles make way beyond this many.
const MOST_OWN: usize = 300;
/// The most that a miss costs. While the rating is young, each solution in a row may earn this
/// much more than the last, so that a strong player soon leaves the easy puzzles.
const STAKE: f64 = 50.0;
/// A missed puzzle returns after the first of these, and after the next each time that it is solved.
const DAYS_TO_RETURN: [i8; 5] = [1, 3, 7, 16, 35];
/// How many of the latest games a player's habits are drawn from.
pub const HABIT_GAMES: usize = 10;
/// The exercises of the course that version 1 had as its one lesson.
const FIRST_LESSON: [&str; 6] =
    ["five/1", "four/1", "open-three/1", "stop-three/1", "double-three/1", "four-three/1"];

/// How a puzzle went the last time it was tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    /// With no wrong move and no help.
    pub solved: bool,
    /// How many attempts at any puzzle came before.
    pub turn: u32,
    /// The day from which a puzzle that was once missed is to be set again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    due: Option<Date>,
    /// How often it has come back and been solved since the last miss.
    #[serde(default)]
    returns: usize,
}

impl Attempt {
    /// Version 1 gave a miss no day.
    pub fn is_due(self, today: Date) -> bool {
        self.due.map_or(!self.solved, |due| due <= today)
    }
}

/// The kinds of mistake that the player made in one game, by their names.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameLapses {
    pub id: GameId,
    pub started: Timestamp,
    pub lapses: Vec<String>,
}

/// The days in a row, up to the `last`, on which the puzzle of the day was solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct DailyRun {
    last: Date,
    days: u32,
}

/// A puzzle is known by its key, and written in the form of `assets/puzzles.txt`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Training {
    pub rating: Rating,
    pub solved: u32,
    pub missed: u32,
    /// Puzzles solved in a row, up to now.
    pub streak: u32,
    /// The player has finished version 1's lesson.
    lesson_done: bool,
    /// The solved exercises of the course, by their keys.
    exercises: BTreeSet<String>,
    daily: Option<DailyRun>,
    /// The latest games that were reviewed, the oldest first.
    games: Vec<GameLapses>,
    attempts: BTreeMap<u64, Attempt>,
    own: Vec<(u64, String)>,
}

impl Stored for Training {
    const NAME: &str = "puzzles";
    const SUBJECT: Subject = Subject::Puzzles;
    const VERSION: u64 = 2;
}

impl Training {
    pub fn attempt(&self, key: u64) -> Option<Attempt> {
        self.attempts.get(&key).copied()
    }

    /// How many attempts there have been.
    pub fn turn(&self) -> u32 {
        self.solved.saturating_add(self.missed)
    }

    /// The puzzles from the player's own games, the oldest first.
    pub fn own(&self) -> &[(u64, String)] {
        &self.own
    }

    /// Whether a puzzle has never been tried, or was missed and has come back.
    pub fn is_waiting(&self, key: u64, today: Date) -> bool {
        self.attempt(key).is_none_or(|attempt| attempt.is_due(today))
    }

    pub fn own_waiting(&self, today: Date) -> usize {
        self.own.iter().filter(|(key, _)| self.is_waiting(*key, today)).count()
    }

    /// How many missed puzzles have come back, leaving out the player's own.
    pub fn due(&self, today: Date) -> usize {
        let due = self.attempts.iter().filter(|(_, attempt)| attempt.is_due(today));
        due.filter(|&(key, _)| self.own.iter().all(|own| own.0 != *key)).count()
    }

    /// Only the first attempt at a puzzle that has a `rating` moves the player's.
    pub fn record(&mut self, key: u64, rating: Option<i32>, solved: bool, today: Date) {
        let last = self.attempt(key);
        let after =
            |returns: usize| Some(today.saturating_add(DAYS_TO_RETURN.get(returns)?.days()));
        let (due, returns) = match last {
            _ if !solved => (after(0), 0),
            Some(last) if last.is_due(today) => {
                let returns = last.returns.saturating_add(1);
                (after(returns), returns)
            }
            Some(last) => (last.due, last.returns),
            None => (None, 0),
        };
        self.attempts.insert(key, Attempt { solved, turn: self.turn(), due, returns });
        if let Some(rating) = rating.filter(|_| last.is_none()) {
            let run = if solved { f64::from(self.streak) } else { 0.0 };
            self.rating.add_puzzle(rating, solved, STAKE * (1.0 + run));
        }
        let count = if solved { &mut self.solved } else { &mut self.missed };
        *count = count.saturating_add(1);
        self.streak = if solved { self.streak.saturating_add(1) } else { 0 };
    }

    pub fn has_solved_exercise(&self, key: &str) -> bool {
        self.exercises.contains(key) || self.lesson_done && FIRST_LESSON.contains(&key)
    }

    pub fn solve_exercise(&mut self, key: String) {
        self.exercises.insert(key);
    }

    pub fn has_solved_daily(&self, day: Date) -> bool {
        self.daily.is_some_and(|run| run.last >= day)
    }

    /// The days in a row with the puzzle of the day solved. Today's may be yet to come.
    pub fn daily_streak(&self, today: Date) -> u32 {
        let is_alive = |run: &DailyRun| run.last.saturating_add(1.day()) >= today;
        self.daily.filter(is_alive).map_or(0, |run| run.days)
    }

    pub fn solve_daily(&mut self, day: Date) {
        if !self.has_solved_daily(day) {
            let days = self.daily_streak(day).saturating_add(1);
            self.daily = Some(DailyRun { last: day, days });
        }
    }

    pub fn games(&self) -> &[GameLapses] {
        &self.games
    }

    pub fn add_game(&mut self, game: GameLapses) {
        self.games.retain(|known| known.id != game.id);
        self.games.push(game);
        self.games.sort_by_key(|known| known.started);
        self.games.drain(..self.games.len().saturating_sub(HABIT_GAMES));
    }

    pub fn add_own(&mut self, key: u64, puzzle: String) {
        if self.own.iter().all(|own| own.0 != key) {
            self.own.push((key, puzzle));
        }
        if self.own.len() > MOST_OWN {
            self.attempts.remove(&self.own.remove(0).0);
        }
    }
}
