//! The Progress screen's list of games, which is read only when it is asked for.

use super::Controller;
use super::task::Task;
use crate::profile::PastGames;

enum News {
    Share(f32),
    Done(PastGames),
}

#[derive(Default)]
pub(super) struct Listing {
    games: Option<PastGames>,
    share: f32,
    task: Task<News>,
}

impl Controller {
    /// The last answer to `Command::ListGames`. It stays while a new one is on its way.
    pub fn past_games(&self) -> Option<&PastGames> {
        self.listing.games.as_ref()
    }

    /// How far the list has been read, from 0 to 1, while that goes on.
    pub fn listing_progress(&self) -> Option<f32> {
        self.listing.task.is_running().then_some(self.listing.share)
    }

    pub(super) fn list_games(&mut self) {
        self.profile.refresh_score();
        let (archive, score) = (self.profile.archive(), self.score().clone());
        self.listing.share = 0.0;
        self.listing.task = Task::start(&self.waker, move |outlet| {
            if let Some(games) = archive.list(&score, |share| outlet.send(News::Share(share))) {
                outlet.send(News::Done(games));
            }
        });
    }

    pub(super) fn collect_listing(&mut self, block: bool) {
        match self.listing.task.take(block) {
            Some(News::Share(share)) => self.listing.share = share,
            Some(News::Done(games)) => self.listing.games = Some(games),
            None => {}
        }
    }
}
