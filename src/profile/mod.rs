//! What lives in the data directory: the score, the settings, the games and the puzzles' results.
//!
//! No failure here stops play. It becomes a [`Trouble`] to tell the player, and the profile
//! carries on from memory. `docs/stored-data.md` describes the files.

mod archive;
mod best_times;
mod current;
mod library;
mod rating;
mod score;
mod settings;
mod store;
#[cfg(test)]
mod tests;
mod training;

use std::path::PathBuf;

use archive::Kept;
pub use archive::{Archive, PastGame, PastGames};
pub use best_times::BestTimes;
pub use current::Current;
use current::{Slot, StoredGame};
pub use library::Library;
pub use rating::Rating;
pub use score::{Entry, PeopleTally, Score, Tally};
pub use settings::{Language, NewGame, Opponent, OtherEngine, Settings, Side, Theme};
use store::Store;
pub use store::{Subject, Trouble};
pub use training::Training;

use crate::game::{Game, GameId};

const PUZZLES: &str = "puzzles";
const SCORE: &str = "score";
const SETTINGS: &str = "settings";

/// The platform's place for this user's data. There is none for a user without a home.
pub fn default_dir() -> Option<PathBuf> {
    directories::ProjectDirs::from("", "", "Gomoku").map(|dirs| dirs.data_dir().to_owned())
}

/// The language chosen in the settings, read without reporting or repairing anything.
pub fn chosen_language(dir: Option<PathBuf>) -> Option<Language> {
    Store::new(dir).peek::<Settings>(SETTINGS)?.language
}

pub struct Profile {
    store: Store,
    settings: Settings,
    /// The score on disk when it was last read, with `unsaved` counted in.
    score: Score,
    /// Results that the disk has refused so far. Each later save tries them again.
    unsaved: Vec<Entry>,
    archive: Archive,
    /// Finished games that the disk has refused so far.
    unkept: Vec<Kept>,
    training: Training,
    /// Held from `resume` on. Without it, games are not stored.
    slot: Option<Slot>,
}

impl Profile {
    pub fn open(dir: Option<PathBuf>) -> Self {
        let archive = Archive::within(dir.as_deref());
        let mut store = Store::new(dir);
        let settings = store.load(SETTINGS).unwrap_or_default();
        let score = store.load(SCORE).unwrap_or_default();
        let training = store.load(PUZZLES).unwrap_or_default();
        let (unsaved, unkept) = (Vec::new(), Vec::new());
        Self { store, settings, score, unsaved, archive, unkept, training, slot: None }
    }

    /// What has gone wrong since the last call.
    pub fn take_troubles(&mut self) -> Vec<Trouble> {
        self.store.take_troubles()
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn set_settings(&mut self, settings: Settings) {
        if settings != self.settings {
            self.store.update(SETTINGS, |_| settings.clone());
            self.settings = settings;
        }
    }

    pub fn score(&self) -> &Score {
        &self.score
    }

    /// Takes in what other running copies have counted.
    pub fn refresh_score(&mut self) {
        if !self.unsaved.is_empty() {
            self.save_score(|_| {});
        } else if let Some(score) = self.store.load(SCORE) {
            self.score = score;
        }
    }

    pub fn has_counted(&self, id: GameId) -> bool {
        self.score.has_counted(id) || self.archive.has(id)
    }

    /// Counts a result. False if its game was counted before, by this copy or another.
    pub fn count(&mut self, entry: Entry) -> bool {
        if self.has_counted(entry.id) {
            return false;
        }
        let mut is_new = true;
        if !self.save_score(|score| is_new = score.count(entry)) {
            self.score.count(entry);
            self.unsaved.push(entry);
        }
        is_new
    }

    /// Adds a finished game to the archive, after its `result` has been counted.
    pub fn keep(&mut self, game: &Game, result: Entry) {
        if !self.archive.has(result.id) {
            self.unkept.extend(Kept::new(game, result, &self.score));
            self.retry();
        }
    }

    pub fn archive(&self) -> Archive {
        self.archive.clone()
    }

    /// A game that cannot be read is a trouble each time it is asked for.
    pub fn past_game(&mut self, id: GameId) -> Option<Game> {
        let game = self.archive.read(id).and_then(|kept| kept.game());
        if game.is_none() {
            self.store.forget_troubles(Subject::PastGame);
            self.store.tell(Subject::PastGame, Trouble::GameLost(self.archive.path(id)?));
        }
        game
    }

    /// Stores the variations of an archived game. One played on as practice is another game.
    pub fn annotate(&mut self, game: &Game) {
        let is_same = |kept: &Kept| {
            kept.game()
                .is_some_and(|it| (it.moves(), it.outcome()) == (game.moves(), game.outcome()))
        };
        if let Some(mut kept) = self.archive.read(game.record().id).filter(is_same) {
            kept.sgf = crate::record::to_sgf(&game.portable());
            if let Err(trouble) = self.archive.write(&kept) {
                self.store.tell(Subject::PastGame, trouble);
            }
        }
    }

    pub fn training(&self) -> &Training {
        &self.training
    }

    /// Changes the puzzles' results as they are on disk now, or else in memory alone.
    pub fn train(&mut self, change: impl Fn(&mut Training)) {
        let mut changed = self.training.clone();
        change(&mut changed);
        if changed != self.training {
            let saved = self.store.update(PUZZLES, |stored: Option<Training>| {
                let mut training = stored.unwrap_or_else(|| self.training.clone());
                change(&mut training);
                training
            });
            self.training = saved.unwrap_or(changed);
        }
    }

    /// Does nothing if the disk refuses, since the old score would come back at the next start.
    pub fn reset_score(&mut self) {
        self.store.forget_troubles(Subject::Score);
        self.save_score(Score::reset);
    }

    fn save_score(&mut self, change: impl FnOnce(&mut Score)) -> bool {
        self.store.catch_up(SCORE, &mut self.score, &mut self.unsaved, Score::count, change)
    }

    /// Starts storing the current game, and returns the one that was left.
    pub fn resume(&mut self) -> Option<Current> {
        self.store.sweep();
        let slot = self.slot.insert(Slot::claim(&self.store));
        self.store.load::<StoredGame>(slot.name())?.restore()
    }

    /// Where the variations of a large current game are kept, if games are stored.
    pub fn library(&self) -> Option<Library> {
        let [path, _] = self.store.paths(&format!("{}.library", self.slot.as_ref()?.name()))?;
        Some(Library(path))
    }

    pub fn save_game(&mut self, current: &Current) {
        if let Some(slot) = &self.slot {
            self.store.update(slot.name(), |_| StoredGame::new(current));
        }
        self.retry();
    }

    fn retry(&mut self) {
        // A game in the archive passes for counted, so none goes there ahead of its result.
        if !self.unsaved.is_empty() && !self.save_score(|_| {}) {
            return;
        }
        while let Some(kept) = self.unkept.last() {
            if let Err(trouble) = self.archive.write(kept) {
                return self.store.tell(Subject::PastGame, trouble);
            }
            self.unkept.pop();
        }
    }
}

impl Drop for Profile {
    fn drop(&mut self) {
        self.retry();
    }
}
