//! What front ends tell the controller, and what it tells them.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::{EngineFault, Source, StudyCommand, TrainCommand};
use crate::board::{Colour, Illegal, Point};
use crate::game::{Choice, EngineId, Flaw, Move, Outcome, Player, Step};
use crate::profile::{Language, NewGame, Settings, Trouble};
use crate::protocol::PATIENCE;
use crate::record::{Format, IoFailure, Loss, ReadError, Remark, WriteError};

/// What the command line hands to the window.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub data_dir: Option<PathBuf>,
    /// A language for this run, ahead of the one in the settings.
    pub language: Option<Language>,
    pub file: Option<PathBuf>,
    /// Open on Minesweeper.
    pub mines: Option<crate::mines::Setup>,
}

#[derive(Clone)]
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
    /// The time that the clocks go by.
    pub now: Arc<dyn Fn() -> Instant + Send + Sync>,
    /// How far another engine may overrun its time before it has hung.
    pub patience: Duration,
}

impl Options {
    pub fn window(data_dir: Option<PathBuf>) -> Self {
        let (pace, now) = (Duration::from_millis(350), Arc::new(Instant::now));
        Self { data_dir, apart: None, seed: None, pace, now, patience: PATIENCE }
    }
}

/// A command that does not apply at the moment does nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// While an earlier position is shown, this only returns to the present.
    Play(Point),
    /// One of `Controller::choices`.
    Choose(Choice),
    /// Pauses the game, or with `false` goes on.
    Pause(bool),
    Undo,
    Redo,
    Resign,
    /// Has the computer play the best move that it has found so far.
    MoveNow,
    /// The first press brings `Controller::hint`, and the second `Controller::hinted_point`.
    Hint,
    /// Takes back the move that `Controller::warning` is about, whatever the limit on Undo.
    TakeBack,
    /// Lets the game go on, past a warning or a check that is still running. Gives up a hint that
    /// is on its way.
    PlayOn,
    NewGame(NewGame),
    /// Shows the position after this many moves. All of them, or more, is the present.
    View(usize),
    /// Reads a file on another thread. One game goes on the board, and many in
    /// `Controller::game_list`. A failure leaves the game alone.
    Open(PathBuf),
    /// The same for text in any format that a file may have.
    Paste(String),
    /// Gives up the file or text that is being read.
    CancelOpen,
    /// Opens the game at this index in `Controller::game_list`.
    PickGame(usize),
    /// Closes the list of the last file's games, or with `true` brings it back.
    ShowList(bool),
    /// Writes .psq or move text (.txt) if the path ends so, and otherwise SGF.
    Save(PathBuf),
    /// Writes an image that the front end has encoded.
    SavePicture(PathBuf, Vec<u8>),
    /// Tries a program out, and adds it to `Settings::engines` if it speaks the protocol.
    AddEngine(PathBuf),
    RemoveEngine(EngineId),
    /// Starts the engine of `Controller::engine_fault` anew, and asks it again.
    RetryEngine,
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
    NotPasted(ReadError),
    NotWritten(Format, WriteError),
    /// It follows `Saved`.
    LeftOut(Format, Vec<Loss>),
    /// It follows `Event::Started`, and stays in `Controller::remarks`.
    Assumed(Vec<Remark>),
    /// The opening rule does not allow a stone there.
    Barred(Point, Step),
    Chose(Player, Choice),
    /// A person's clock has just become low.
    LowTime(Colour),
    EngineAdded(String),
    EngineNotAdded(EngineFault),
    /// It stays in `Controller::engine_fault`.
    EngineFailed(EngineFault),
    /// The engine that had this colour is not in the settings, and a person has taken over.
    EngineMissing(Colour),
    Profile(Trouble),
}

impl Notice {
    pub fn is_problem(&self) -> bool {
        match self {
            Self::Saved(_)
            | Self::LeftOut(..)
            | Self::Chose(..)
            | Self::LowTime(_)
            | Self::EngineAdded(_) => false,
            Self::Assumed(remarks) => remarks.iter().any(|remark| {
                matches!(
                    remark,
                    Remark::OffBoard { .. } | Remark::EndsEarly | Remark::Leftover { .. }
                )
            }),
            _ => true,
        }
    }
}
