//! Storing the variations of a large current game, and finding them again, off the front end's
//! thread. Its moves are stored at once, like those of any game.

use super::task::Task;
use super::{Controller, Notice};
use crate::game::Game;
use crate::profile::Trouble;

#[derive(Default)]
pub(super) struct Shelving {
    reading: Task<Result<Game, Trouble>>,
    /// One write at a time, so that an older one cannot finish last.
    writing: Task<Result<(), Trouble>>,
    is_stale: bool,
}

impl Controller {
    pub(super) fn read_library(&mut self) {
        if let Some(library) = self.profile.library().filter(|library| library.exists()) {
            let read = Task::start(&self.waker, move |outlet| _ = outlet.send(library.read()));
            self.shelving.reading = read;
        }
    }

    /// The current game is another, or has new variations.
    pub(super) fn write_library(&mut self) {
        self.shelving.reading.cancel();
        self.shelving.is_stale = true;
        self.collect_library_write(false);
    }

    /// Whatever needs the variations waits for them, which it can only do just after a restart.
    pub(super) fn collect_library(&mut self, block: bool) {
        match self.shelving.reading.take(block) {
            Some(Ok(whole)) => self.current.game.graft(&whole),
            Some(Err(trouble)) => self.notify(Notice::Profile(trouble)),
            None => {}
        }
    }

    pub(super) fn collect_library_write(&mut self, block: bool) {
        loop {
            if let Some(Err(trouble)) = self.shelving.writing.take(block) {
                self.notify(Notice::Profile(trouble));
            }
            if self.shelving.writing.is_running() || !std::mem::take(&mut self.shelving.is_stale) {
                return;
            }
            let game = &self.current.game;
            if let Some(library) =
                self.profile.library().filter(|it| game.is_large() || it.exists())
            {
                let game = game.clone();
                self.shelving.writing =
                    Task::start(&self.waker, move |outlet| _ = outlet.send(library.write(&game)));
            }
        }
    }
}
