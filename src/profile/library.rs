//! The variations of a current game that is too large to write after every move.
//!
//! The game's own file then holds only its main line. This one has the whole tree, and is read and
//! written on another thread.

use std::fs;
use std::path::PathBuf;

use serde::{Deserialize, Serialize, Serializer};

use super::Trouble;
use super::store::{self, Stored, Subject};
use crate::game::Game;
use crate::record::{self, Defaults, Sgf};

#[derive(Serialize, Deserialize)]
struct Whole {
    sgf: String,
}

/// A [`Whole`] whose text goes to the disk as it is made.
#[derive(Serialize)]
struct Streamed<'a> {
    #[serde(serialize_with = "stream")]
    sgf: &'a Game,
}

fn stream<S: Serializer>(game: &Game, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(&Sgf(game))
}

impl Stored for Whole {
    const SUBJECT: Subject = Subject::Game;
    const VERSION: u64 = 1;
}

/// The file, which need not exist.
pub struct Library(pub(super) PathBuf);

impl Library {
    pub fn exists(&self) -> bool {
        self.0.exists()
    }

    pub fn read(&self) -> Result<Game, Trouble> {
        let parse = |whole: Whole| record::parse(whole.sgf.as_bytes(), Defaults::default()).ok();
        let collection = store::read_alone(&self.0).and_then(parse);
        Ok(Game::open(collection.ok_or_else(|| Trouble::GameLost(self.0.clone()))?.first).0)
    }

    /// Stores a large game, and removes the file for any other.
    pub fn write(&self, game: &Game) -> Result<(), Trouble> {
        if game.is_large() {
            return store::write_alone_as::<Whole>(&self.0, &Streamed { sgf: game });
        }
        // One that stays behind is another game's, and is passed over.
        fs::remove_file(&self.0).ok();
        Ok(())
    }
}
