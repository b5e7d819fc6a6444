//! Making the clocks run, and Pause.
//!
//! The game holds the time left as it was last charged. The time since then is here, and `charge`
//! moves it there before anything changes the game.

use std::time::{Duration, Instant};

use super::{Controller, Notice};
use crate::board::Colour;
use crate::game::{Ending, Player};

/// How much of a person's thinking time a kill can give back.
const SAVE_EVERY: Duration = Duration::from_secs(10);

/// One player's clock, as it is to be drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    /// Word it with `Language::time_left`.
    pub left: Duration,
    pub is_running: bool,
    pub is_low: bool,
}

#[derive(Default)]
pub(super) struct Timer {
    /// Whose clock runs, and since when it has not been charged.
    running: Option<(Colour, Instant)>,
    is_paused: bool,
    /// For each colour, whether its player has been told of being short of time.
    warned: [bool; 2],
}

impl Controller {
    /// `None` in a game without clocks.
    pub fn clock(&self, colour: Colour) -> Option<Clock> {
        let clocks = self.game().clocks()?;
        let since = self.timer.running.filter(|it| it.0 == colour).map(|it| it.1);
        let spent = since.map(|since| (self.options.now)().saturating_duration_since(since));
        let left = clocks.left(colour).saturating_sub(spent.unwrap_or_default());
        Some(Clock { left, is_running: since.is_some(), is_low: left <= clocks.control.low() })
    }

    /// How soon `poll` and a repaint are due, which is when the running clock shows its next
    /// second. `None` while no clock runs.
    pub fn next_tick(&self) -> Option<Duration> {
        let left = self.clock(self.timer.running?.0)?.left;
        Some(match left.subsec_nanos() {
            0 => left.min(Duration::from_secs(1)),
            nanos => Duration::from_nanos(nanos.into()),
        })
    }

    /// Whether `Command::Pause` applies: to an unfinished game that has clocks or is only watched.
    pub fn can_pause(&self) -> bool {
        let game = self.game();
        game.outcome().is_none() && (game.clocks().is_some() || game.players().is_watched())
    }

    /// While paused, no clock runs and nobody moves. A game with a clock running, or one that is
    /// only watched, comes back paused from a restart or a file.
    pub fn is_paused(&self) -> bool {
        self.timer.is_paused && self.can_pause()
    }

    pub(super) fn pause(&mut self, is_paused: bool) {
        if self.can_pause() && is_paused != self.timer.is_paused {
            self.stop_clock();
            self.timer.is_paused = is_paused;
            self.stop_thinking();
        }
    }

    /// Readies the clocks for a game that has just come on the board.
    pub(super) fn reset_timer(&mut self) {
        let game = self.game();
        let is_under_way = game.outcome().is_none() && !game.moves().is_empty();
        self.timer = Timer { is_paused: is_under_way, ..Timer::default() };
    }

    /// Stops the running clock, and takes off it the time that has passed, up to `most`. A machine
    /// pays only for its thinking, however late the front end comes for the answer.
    pub(super) fn charge(&mut self, most: Duration) {
        if let Some((colour, since)) = self.timer.running.take() {
            let spent = (self.options.now)().saturating_duration_since(since);
            self.current.game.spend(colour, spent.min(most));
        }
    }

    /// Charges the running clock and stores it.
    pub(super) fn stop_clock(&mut self) {
        if self.timer.running.is_some() {
            self.charge(Duration::MAX);
            self.profile.save_game(&self.current);
        }
    }

    /// Ends the game if the running clock is out of time, and warns if it nearly is.
    pub(super) fn watch_clock(&mut self) {
        let Some((colour, since)) = self.timer.running else { return };
        let Some(clock) = self.clock(colour) else { return };
        if clock.left.is_zero() {
            self.alter(|game| game.forfeit(colour, Ending::Time), None);
        } else if self.game().players().of(colour) == Player::Person {
            let was_warned =
                std::mem::replace(&mut self.timer.warned[colour as usize], clock.is_low);
            if clock.is_low && !was_warned {
                self.notify(Notice::LowTime(colour));
            }
            if (self.options.now)().saturating_duration_since(since) >= SAVE_EVERY {
                self.stop_clock();
            }
        }
    }

    /// Runs the clock of whoever is free to act.
    pub(super) fn follow_clock(&mut self) {
        let is_stopped = self.is_paused() || self.is_held_up() || self.engines.is_stalled();
        let wanted = self.game().timed().filter(|_| !is_stopped);
        if wanted != self.timer.running.map(|it| it.0) {
            self.stop_clock();
            self.timer.running = wanted.map(|colour| (colour, (self.options.now)()));
        }
    }

    /// How long the machine that is to act may think, if it has a clock.
    pub(super) fn budget(&self) -> Option<Duration> {
        Some(self.game().clocks()?.budget(self.game().actor()?))
    }
}
