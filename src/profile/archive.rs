//! Every finished game, each in a file of its own, so that adding one costs the same however many
//! there are and damage to one costs no other.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::{SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};

use super::store::{self, Stored, Subject};
use super::{Entry, Score, Trouble};
use crate::board::{Rule, Size};
use crate::game::{Ending, Game, GameId, Outcome, Players};
use crate::record::{self, Defaults};

/// One row of the list of games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PastGame {
    pub result: Entry,
    /// Milliseconds since 1970 began, in UTC.
    pub finished: u64,
    pub rule: Rule,
    pub size: Size,
    pub moves: usize,
    ending: Ending,
    /// The points and the rating once it was counted.
    pub points: i64,
    pub rating: i32,
}

impl PastGame {
    pub fn outcome(&self) -> Outcome {
        Outcome { winner: self.result.winner, ending: self.ending }
    }

    pub fn players(&self) -> Players {
        let with = |(colour, level)| Players::with_computer(colour, level);
        self.result.computer.map_or_else(Players::default, with)
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct Kept {
    summary: PastGame,
    pub sgf: String,
}

impl Stored for Kept {
    const SUBJECT: Subject = Subject::PastGame;
    const VERSION: u64 = 1;
}

impl Kept {
    /// `None` unless the game is over.
    pub fn new(game: &Game, result: Entry, score: &Score) -> Option<Self> {
        let since = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        let summary = PastGame {
            result,
            finished: distinct(since.as_millis() as u64),
            rule: game.rule(),
            size: game.size(),
            moves: game.moves().len(),
            ending: game.outcome()?.ending,
            points: score.points,
            rating: score.rating.value,
        };
        Some(Self { summary, sgf: record::to_sgf(&game.portable()) })
    }

    pub fn id(&self) -> GameId {
        self.summary.result.id
    }

    pub fn game(&self) -> Option<Game> {
        Some(Game::open(record::parse(self.sgf.as_bytes(), Defaults::default()).ok()?.first).0)
    }
}

/// The stored games, the latest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PastGames {
    pub games: Vec<PastGame>,
    /// How many files could not be read. They are left as they are.
    pub unreadable: usize,
    /// The starting points, then the points after each game against the computer since the score
    /// was last reset.
    pub points: Vec<i64>,
    /// The rating after each rated game, the earliest first.
    pub ratings: Vec<i32>,
}

/// The folder of games. It can be sent to another thread to list them.
#[derive(Clone)]
pub struct Archive(Option<PathBuf>);

impl Archive {
    pub(super) fn within(dir: Option<&Path>) -> Self {
        Self(dir.map(|dir| dir.join("games")))
    }

    pub(super) fn path(&self, id: GameId) -> Option<PathBuf> {
        Some(self.0.as_ref()?.join(format!("{id}.json")))
    }

    pub(super) fn has(&self, id: GameId) -> bool {
        self.path(id).is_some_and(|path| path.exists())
    }

    pub(super) fn write(&self, kept: &Kept) -> Result<(), Trouble> {
        self.path(kept.id()).map_or(Ok(()), |path| store::write_alone(&path, kept))
    }

    pub(super) fn read(&self, id: GameId) -> Option<Kept> {
        store::read_alone(&self.path(id)?).filter(|kept: &Kept| kept.id() == id)
    }

    /// Reads every file, and removes the half-written ones that kills left. `go_on` is told the
    /// share done, and ends the work by returning false.
    pub fn list(&self, score: &Score, mut go_on: impl FnMut(f32) -> bool) -> Option<PastGames> {
        self.0.iter().for_each(|folder| record::sweep(folder));
        let files = self.0.iter().flat_map(fs::read_dir).flatten().flatten();
        let id =
            |file: fs::DirEntry| file.file_name().to_str()?.strip_suffix(".json")?.parse().ok();
        let ids: Vec<GameId> = files.filter_map(id).collect();
        let mut games = Vec::with_capacity(ids.len());
        for (done, &id) in ids.iter().enumerate() {
            if done % 256 == 0 && !go_on(done as f32 / ids.len() as f32) {
                return None;
            }
            games.extend(self.read(id).map(|kept| kept.summary));
        }
        games.sort_by_key(|game| Reverse((game.finished, game.result.id)));
        let staked = games.iter().filter(|game| game.result.change().is_some());
        let mut points: Vec<i64> = staked.take(score.total().games()).map(|it| it.points).collect();
        points.push(Score::default().points);
        points.reverse();
        let ratings =
            games.iter().rev().filter(|it| it.result.is_rated).map(|it| it.rating).collect();
        Some(PastGames { unreadable: ids.len() - games.len(), games, points, ratings })
    }
}

/// `now`, or just after the last game's time, so that games within a millisecond keep their order.
fn distinct(now: u64) -> u64 {
    static LAST: Mutex<u64> = Mutex::new(0);
    let mut last = LAST.lock().unwrap_or_else(PoisonError::into_inner);
    *last = now.max(*last + 1);
    *last
}
