//! Minesweeper's file: the best time on each field, and the field that the window last had.

use std::path::PathBuf;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Trouble;
use super::store::{Store, Stored, Subject};
use crate::mines::{Game, Layout};

const NAME: &str = "mines";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Best {
    field: Layout,
    ms: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Content {
    field: Layout,
    best: Vec<Best>,
}

impl Stored for Content {
    const SUBJECT: Subject = Subject::BestTimes;
    const VERSION: u64 = 1;
}

impl Content {
    /// Says whether `new` is the best on its field.
    fn add(&mut self, new: Best) -> bool {
        match self.best.iter_mut().find(|old| old.field == new.field) {
            Some(old) if old.ms <= new.ms => return false,
            Some(old) => *old = new,
            None => self.best.push(new),
        }
        true
    }
}

/// It stands apart from the `Profile`, so that Gomoku never waits for it or hears of its troubles.
pub struct BestTimes {
    store: Store,
    /// The file when it was last read, with `unsaved` added.
    content: Content,
    /// Times that the disk has refused so far.
    unsaved: Vec<Best>,
}

impl BestTimes {
    pub fn open(dir: Option<PathBuf>) -> Self {
        let mut store = Store::new(dir);
        let content = store.load(NAME).unwrap_or_default();
        Self { store, content, unsaved: Vec::new() }
    }

    /// What has gone wrong since the last call.
    pub fn take_troubles(&mut self) -> Vec<Trouble> {
        self.store.take_troubles()
    }

    pub fn on(&self, layout: Layout) -> Option<Duration> {
        self.all().find(|best| best.0 == layout).map(|best| best.1)
    }

    pub fn all(&self) -> impl Iterator<Item = (Layout, Duration)> {
        self.content.best.iter().map(|best| (best.field, Duration::from_millis(best.ms)))
    }

    /// Says whether `game` has set a best time, against those of other running copies too.
    pub fn count(&mut self, game: &Game) -> bool {
        let Some(time) = game.winning_time() else { return false };
        let ms = time.as_millis().try_into().unwrap_or(u64::MAX);
        let best = Best { field: game.layout(), ms };
        let mut is_best = false;
        if !self.save(|content| is_best = content.add(best)) {
            is_best = self.content.add(best);
            self.unsaved.push(best);
        }
        is_best
    }

    pub fn last_field(&self) -> Layout {
        self.content.field
    }

    /// Notes the field of a new game, and takes in what other running copies have stored.
    pub fn start(&mut self, layout: Layout) {
        if layout != self.content.field || !self.unsaved.is_empty() {
            self.save(|content| content.field = layout);
        } else if let Some(content) = self.store.load(NAME) {
            self.content = content;
        }
    }

    fn save(&mut self, change: impl FnOnce(&mut Content)) -> bool {
        self.store.catch_up(NAME, &mut self.content, &mut self.unsaved, Content::add, change)
    }
}

impl Drop for BestTimes {
    fn drop(&mut self) {
        if !self.unsaved.is_empty() {
            self.save(|_| {});
        }
    }
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    use super::*;
    use crate::mines::{Dealer, Face, Move, Preset};

    const BEGINNER: Layout = Preset::Beginner.layout();
    const SAMPLE: &str = include_str!("../../tests/samples/mines-1/mines.json");

    fn open(dir: &Path) -> BestTimes {
        BestTimes::open(Some(dir.into()))
    }

    fn won(seconds: u64, shows_mines: bool) -> Game {
        let seen = Dealer::new(Some(1)).deal(BEGINNER, true);
        let mut game = Dealer::new(Some(1)).deal(BEGINNER, shows_mines);
        for cell in BEGINNER.cells().filter(|&cell| seen.face(cell) == Face::Closed) {
            let now = Duration::from_secs(if game.opened() == 0 { 0 } else { seconds });
            game.play(Move::Open(cell), now).ok();
        }
        game
    }

    fn seconds(times: &BestTimes) -> Option<u64> {
        times.on(BEGINNER).map(|time| time.as_secs())
    }

    #[test]
    fn the_sample_opens_whole_and_is_written_back_the_same() {
        let dir = tempfile::tempdir().unwrap();
        fs::write(dir.path().join("mines.json"), SAMPLE).unwrap();
        let mut times = open(dir.path());
        let custom = Layout::new(12, 20, 45).unwrap();
        let all = [(BEGINNER, 18_420), (custom, 131_007)];
        assert!(times.all().eq(all.map(|(field, ms)| (field, Duration::from_millis(ms)))));
        assert_eq!(times.last_field(), Preset::Expert.layout());
        assert!(times.save(|_| {}));
        let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
        assert_eq!(json(&fs::read_to_string(dir.path().join("mines.json")).unwrap()), json(SAMPLE));
    }

    #[test]
    fn only_a_faster_win_without_practice_counts_even_across_copies() {
        let dir = tempfile::tempdir().unwrap();
        let (mut one, mut other) = (open(dir.path()), open(dir.path()));
        assert!(!one.count(&won(1, true)));
        assert!(one.count(&won(20, false)));
        assert!(!other.count(&won(30, false)) && !other.count(&won(20, false)));
        assert!(other.count(&won(10, false)));
        one.start(Preset::Expert.layout());
        assert_eq!((seconds(&one), seconds(&open(dir.path()))), (Some(10), Some(10)));
    }

    #[test]
    fn a_damaged_file_is_set_aside_and_the_backup_serves() {
        for damage in ["", "{\"version\": 1}", &SAMPLE.replace("\"rows\": 9", "\"rows\": 0")] {
            let dir = tempfile::tempdir().unwrap();
            open(dir.path()).count(&won(20, false));
            fs::write(dir.path().join("mines.json"), damage).unwrap();
            let mut times = open(dir.path());
            assert_eq!(seconds(&times), Some(20));
            let [Trouble::Damaged { path, restored: true, .. }] = &times.take_troubles()[..] else {
                panic!("the damage was not told: {damage}");
            };
            assert_eq!(fs::read_to_string(path).unwrap(), damage);
        }
    }

    #[test]
    fn a_newer_file_is_left_untouched() {
        let dir = tempfile::tempdir().unwrap();
        let (path, newer) = (dir.path().join("mines.json"), "{\"version\": 2}");
        fs::write(&path, newer).unwrap();
        let mut times = open(dir.path());
        assert!(times.count(&won(20, false)));
        assert!(matches!(times.take_troubles()[..], [Trouble::Newer { .. }]));
        drop(times);
        assert_eq!(fs::read_to_string(path).unwrap(), newer);
    }

    #[test]
    fn a_time_that_the_disk_refused_is_saved_later() {
        let scratch = tempfile::tempdir().unwrap();
        let dir = scratch.path().join("data");
        fs::write(&dir, "in the way").unwrap();
        let mut times = open(&dir);
        assert!(times.count(&won(20, false)));
        assert!(matches!(times.take_troubles()[..], [Trouble::NotSaved { .. }]));
        assert_eq!(seconds(&times), Some(20));
        fs::remove_file(&dir).unwrap();
        drop(times);
        assert_eq!(seconds(&open(&dir)), Some(20));
    }
}
