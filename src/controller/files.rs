//! Opening, pasting and saving games, and the list of a file that has many.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::task::Task;
use super::{Controller, Notice};
use crate::game::Game;
use crate::record::{self, Defaults, Entry, Flush, Format, ReadError, Remark};

/// How many files `Settings::recent` keeps.
const RECENT: usize = 10;

/// The games of a file, or of pasted text, that has more than one.
pub struct GameList {
    /// `None` for pasted text.
    pub path: Option<PathBuf>,
    entries: Vec<Entry>,
}

impl GameList {
    pub fn count(&self) -> usize {
        self.entries.len()
    }

    /// For `Language::game_in_list`. It plays the game out, so ask only for the rows in view.
    pub fn game(&self, index: usize) -> Option<Game> {
        Some(Game::open(self.entries.get(index)?.record.clone()).0)
    }
}

#[derive(Default)]
pub(super) struct Files {
    opening: Task<Result<GameList, Notice>>,
    list: Option<GameList>,
    is_listing: bool,
    remarks: Vec<Remark>,
    saving: Vec<Task<Vec<Notice>>>,
}

impl Files {
    pub fn cancel(&mut self) {
        self.opening.cancel();
    }

    /// A game that the player starts comes before a file that is still being read.
    pub fn leave(&mut self) {
        self.opening.cancel();
        (self.is_listing, self.remarks) = (false, Vec::new());
    }
}

/// The text for Copy moves, such as `h8 i9 j10`, or else the reason that there is none.
pub fn moves_text(game: &Game) -> Result<String, Notice> {
    let text = Format::Moves.write(game).map_err(|why| Notice::NotWritten(Format::Moves, why))?;
    Ok(text.trim_end().into())
}

/// Writes the format that the extension names, or else SGF.
fn write(path: PathBuf, game: &Game) -> Vec<Notice> {
    let format = Format::of_path(&path).unwrap_or(Format::Sgf);
    let text = match format.write(game) {
        Ok(text) => text,
        Err(why) => return vec![Notice::NotWritten(format, why)],
    };
    if let Err(error) = record::replace(&path, text.as_bytes(), Flush::ToDisk) {
        return vec![Notice::NotSaved(path, error.into())];
    }
    let losses = Some(format.losses(game)).filter(|losses| !losses.is_empty());
    [Notice::Saved(path)].into_iter().chain(losses.map(|it| Notice::LeftOut(format, it))).collect()
}

impl Controller {
    /// Whether a file or pasted text is being read. The game on screen goes on meanwhile.
    pub fn is_opening(&self) -> bool {
        self.files.opening.is_running()
    }

    /// Whether a large game is still being written.
    pub fn is_saving(&self) -> bool {
        !self.files.saving.is_empty()
    }

    /// The list to show, until `Command::PickGame` or `Command::ShowList(false)`.
    pub fn game_list(&self) -> Option<&GameList> {
        self.files.list.as_ref().filter(|_| self.files.is_listing)
    }

    /// Whether the last file had many games, so that `Command::ShowList(true)` applies.
    pub fn has_game_list(&self) -> bool {
        self.files.list.is_some()
    }

    /// What was assumed in reading the game on screen. Word each with `Language::remark`.
    pub fn remarks(&self) -> &[Remark] {
        &self.files.remarks
    }

    pub(super) fn open(&mut self, path: PathBuf) {
        if let Some(link) = record::as_link(&path) {
            return self.paste(link.into());
        }
        self.files.opening = Task::start(&self.waker, move |outlet| {
            outlet.send(match record::open(&path, Defaults::default()) {
                Ok(games) => Ok(GameList { path: Some(path), entries: games.into_entries() }),
                Err(error) => Err(Notice::NotOpened(path, error)),
            });
        });
    }

    pub(super) fn paste(&mut self, text: String) {
        self.files.opening = Task::start(&self.waker, move |outlet| {
            let defaults = Defaults { encoding: Some(encoding_rs::UTF_8), ..Defaults::default() };
            let games = record::parse(text.as_bytes(), defaults).map_err(Notice::NotPasted);
            outlet.send(games.map(|games| GameList { path: None, entries: games.into_entries() }));
        });
    }

    pub(super) fn show_list(&mut self, is_shown: bool) {
        self.files.is_listing = is_shown;
    }

    pub(super) fn pick_game(&mut self, index: usize) {
        if let Some(entry) = self.files.list.as_ref().and_then(|list| list.entries.get(index)) {
            self.take_up(entry.clone());
        }
    }

    fn take_up(&mut self, Entry { record, remarks }: Entry) {
        let (game, flaw) = Game::open(record);
        self.start(game);
        if !remarks.is_empty() {
            self.notify(Notice::Assumed(remarks.clone()));
        }
        if let Some(flaw) = flaw {
            self.notify(Notice::Flawed(flaw));
        }
        self.files.remarks = remarks;
    }

    pub(super) fn save(&mut self, path: PathBuf, game: Game) {
        if game.is_large() {
            let save = Task::start(&self.waker, move |outlet| _ = outlet.send(write(path, &game)));
            self.files.saving.push(save);
        } else {
            self.tell_of_files(write(path, &game));
        }
    }

    pub(super) fn save_picture(&mut self, path: PathBuf, bytes: &[u8]) {
        self.notify(match record::replace(&path, bytes, Flush::ToDisk) {
            Ok(()) => Notice::Saved(path),
            Err(error) => Notice::NotSaved(path, error.into()),
        });
    }

    pub(super) fn collect_saves(&mut self, block: bool) {
        let notices = Task::take_all(&mut self.files.saving, block).concat();
        self.tell_of_files(notices);
    }

    pub(super) fn collect_opened(&mut self, block: bool) {
        match self.files.opening.take(block) {
            None => {}
            Some(Err(notice)) => self.tell_of_files(vec![notice]),
            Some(Ok(mut list)) => {
                self.files.opening.cancel();
                list.path.iter().for_each(|path| self.remember(path, true));
                self.files.is_listing = list.count() > 1;
                if list.count() == 1 {
                    self.take_up(list.entries.swap_remove(0));
                }
                self.files.list = self.files.is_listing.then_some(list);
            }
        }
    }

    fn tell_of_files(&mut self, notices: Vec<Notice>) {
        for notice in notices {
            match &notice {
                Notice::Saved(path) => self.remember(path, true),
                Notice::NotOpened(path, ReadError::Io(it)) if it.kind == ErrorKind::NotFound => {
                    self.remember(path, false);
                }
                _ => {}
            }
            self.notify(notice);
        }
    }

    /// Puts a file at the top of the recent ones, or takes it out.
    fn remember(&mut self, path: &Path, exists: bool) {
        // The settings are text, and so cannot hold every path.
        let path = std::path::absolute(path).ok().filter(|path| path.to_str().is_some());
        let Some(path) = path.filter(|_| self.is_window()) else { return };
        let mut settings = self.settings().clone();
        settings.recent.retain(|known| *known != path);
        settings.recent.splice(..0, exists.then_some(path));
        settings.recent.truncate(RECENT);
        self.profile.set_settings(settings);
    }
}
