//! What front ends tell the controller, and what it tells them.

use std::path::PathBuf;
use std::time::Duration;

use super::{Source, StudyCommand, TrainCommand};
use crate::board::{Illegal, Point};
use crate::game::{Flaw, Move, Outcome};
use crate::profile::{Language, NewGame, Settings, Trouble};
use crate::record::{IoFailure, ReadError};

/// What the command line hands to the window.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub data_dir: Option<PathBuf>,
    /// A language for this run, ahead of the one in the settings.
    pub language: Option<Language>,
    pub file: Option<PathBuf>,
}

#[derive(Clone, Debug)]
pub struct Options {
    /// With none, nothing is stored.
    pub data_dir: Option<PathBuf>,
    /// Play this game, sharing only the score, and leave the window's game and choices alone.
    /// `None` takes up the game that was left.
    pub apart: Option<NewGame>,
    /// Fixes the computer's choices.
    pub seed: Option<u64>,
    /// The least time that the computer takes, so that its stone is seen to follow the player's.
    pub pace: Duration,
}

impl Options {
    pub fn window(data_dir: Option<PathBuf>) -> Self {
        Self { data_dir, apart: None, seed: None, pace: Duration::from_millis(350) }
    }
}

/// A command that does not apply at the moment does nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// While an earlier position is shown, this only returns to the present.
    Play(Point),
    Undo,
    Redo,
    Resign,
    /// Has the computer play the best move that it has found so far.
    MoveNow,
    /// The first press brings `Controller::hint`, and the second `Controller::hinted_point`.
    Hint,
    /// Takes back the move that `Controller::warning` is about, whatever the limit on Undo.
    TakeBack,
    /// Lets the game go on, past a warning or a check that is still running.
    PlayOn,
    NewGame(NewGame),
    /// Shows the position after this many moves. All of them, or more, is the present.
    View(usize),
    Open(PathBuf),
    Save(PathBuf),
    Configure(Settings),
    ResetScore,
    /// Takes in the games that other running copies have counted.
    RefreshScore,
    /// Opens a game in `Controller::study`, and starts or resumes its review.
    Review(Source),
    Study(StudyCommand),
    /// Puzzles and the lesson, in `Controller::trainer`.
    Train(TrainCommand),
    /// Reads the stored games into `Controller::past_games`. Send it when the list comes on screen.
    ListGames,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A new or opened game has replaced the last.
    Started,
    Placed(Move),
    /// On any screen.
    Refused(Point, Illegal),
    Undone,
    Redone,
    /// The second step of a hint.
    Hint(Point),
    /// `change` is `None` when no points were at stake: between people, and in practice.
    Finished {
        outcome: Outcome,
        change: Option<i64>,
    },
    Notice(Notice),
}

/// Something to tell the player in words.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Saved(PathBuf),
    NotSaved(PathBuf, IoFailure),
    NotOpened(PathBuf, ReadError),
    Flawed(Flaw),
    /// The file holds this many games, and the first was opened.
    FirstOf(usize),
    Profile(Trouble),
}

impl Notice {
    pub fn is_problem(&self) -> bool {
        !matches!(self, Self::Saved(_) | Self::FirstOf(_))
    }
}
