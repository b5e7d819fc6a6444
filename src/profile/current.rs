//! The game being played, and the file that each running window keeps it in.

use std::cmp::Reverse;
use std::fs::{File, TryLockError};

use serde::{Deserialize, Serialize};

use super::Entry;
use super::store::{Store, Stored, Subject};
use crate::game::{Game, GameId, History};
use crate::record::{self, Defaults};

pub struct Current {
    pub game: Game,
    /// The game's first result, if it counts. It is stored before the score is, so that the next
    /// start can make up for a kill between the two.
    pub result: Option<Entry>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredGame {
    sgf: String,
    history: History,
    result: Option<Entry>,
}

impl StoredGame {
    pub fn new(Current { game, result }: &Current) -> Self {
        Self {
            sgf: record::to_sgf(&game.portable()),
            history: game.history().clone(),
            result: *result,
        }
    }

    pub fn restore(&self) -> Option<Current> {
        let record = record::parse(self.sgf.as_bytes(), Defaults::default()).ok()?.first;
        Some(Current { game: Game::resume(record, self.history.clone()), result: self.result })
    }
}

impl Stored for StoredGame {
    const SUBJECT: Subject = Subject::Game;
    const VERSION: u64 = 1;

    fn is_sound(&self) -> bool {
        record::parse(self.sgf.as_bytes(), Defaults::default()).is_ok()
    }
}

/// The right to one of `game.json`, `game-2.json`… Were two windows to share one, they would
/// overwrite each other's moves, and their two results would count as those of one game.
pub(super) struct Slot {
    name: String,
    /// The system lets go of it however the process ends.
    _lock: Option<File>,
}

impl Slot {
    const COUNT: usize = 32;

    /// Takes the most recently played game that no other window has open.
    pub fn claim(store: &Store) -> Self {
        let later = (2..=Self::COUNT).map(|number| format!("game-{number}"));
        let mut names: Vec<String> = std::iter::once("game".into()).chain(later).collect();
        names.sort_by_cached_key(|name| Reverse(store.modified(name)));
        for name in names {
            // On a read-only disk there is no lock to be had, and no writing to guard.
            let lock = store.lock_file(&name).ok();
            if !matches!(lock.as_ref().map(File::try_lock), Some(Err(TryLockError::WouldBlock))) {
                return Self { name, _lock: lock };
            }
        }
        Self { name: format!("game-{}", GameId::random()), _lock: None }
    }

    pub fn name(&self) -> &str {
        &self.name
    }
}
