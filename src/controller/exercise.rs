//! A drill, with its judging done off the front end's thread.

use std::time::Duration;

use super::Event;
use super::task::{Task, Waker};
use crate::board::Point;
use crate::coach::{Drill, Ruling, Status};

/// What a player can do in a puzzle, a step of the lesson, or Try again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrillCommand {
    /// After a wrong move, this only takes it back.
    Play(Point),
    /// Takes back a move that failed or is still being checked, or else starts over.
    Retry,
    /// Shows the solution from here.
    Reveal,
}

pub(super) struct Exercise {
    pub drill: Drill,
    judging: Task<Ruling>,
}

impl Exercise {
    pub fn new(drill: Drill) -> Self {
        Self { drill, judging: Task::default() }
    }

    /// Returns the refusal of an illegal move.
    pub fn send(&mut self, command: DrillCommand, waker: &Waker, pace: Duration) -> Option<Event> {
        let drill = &mut self.drill;
        match command {
            DrillCommand::Play(point)
                if drill.can_play() || matches!(drill.status(), Status::Shown(_)) =>
            {
                match drill.play(point) {
                    Ok(judge) => self.judging = Task::ask(waker, pace, judge),
                    Err(why) => return Some(Event::Refused(point, why)),
                }
            }
            DrillCommand::Play(_)
                if *drill.status() == Status::Checking || drill.is_solved() == Some(true) => {}
            DrillCommand::Play(_) | DrillCommand::Retry => {
                self.judging.cancel();
                drill.retry();
            }
            DrillCommand::Reveal => {
                self.judging.cancel();
                drill.reveal();
            }
        }
        None
    }

    pub fn collect(&mut self, block: bool) {
        if let Some(ruling) = self.judging.take(block) {
            self.drill.accept(ruling);
        }
    }
}
