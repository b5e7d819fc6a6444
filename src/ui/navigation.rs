//! What an action means on the screen that is open.
//!
//! Undo, Hint and the steps through the moves work on whichever board is in view, and nothing
//! changes the game while that is out of sight.

use super::action::{Action, Look};
use super::dialogs::Topic;
use super::mines::MinesAction;
use super::puzzles::PuzzleScreen;
use super::screen::Tab;
use crate::controller::{Controller, DrillCommand, Study, StudyCommand, TrainCommand};

/// `None` if the action has no meaning there.
pub fn meaning(
    action: Action,
    tab: Tab,
    controller: &Controller,
    puzzles: &PuzzleScreen,
) -> Option<Action> {
    let is_warned = controller.warning().is_some();
    let is_drill = controller.study().is_some_and(|study| study.drill().is_some());
    let step = |look| Some(Action::Study(step(controller.study()?, look)));
    Some(match (tab, action) {
        (Tab::Play, Action::Undo) if is_warned => Action::TakeBack,
        (Tab::Play, Action::Play(_)) if controller.is_paused() && !controller.is_looking_back() => {
            Action::PauseGame
        }
        (Tab::Play, Action::MoveNow) if !controller.is_thinking() => Action::PlayOn,
        (Tab::Play | Tab::Puzzles | Tab::Progress, Action::Study(_)) => return None,
        (Tab::Play, action) => action,

        (Tab::Review, Action::Undo) if is_drill => {
            Action::Study(StudyCommand::Drill(DrillCommand::Retry))
        }
        (Tab::Review, Action::Undo) => step(Look::Back)?,
        (Tab::Review, Action::Redo) => step(Look::Forward)?,
        (Tab::Review, Action::Look(look)) => step(look)?,

        (Tab::Puzzles, Action::Undo) => Action::Train(TrainCommand::Drill(DrillCommand::Retry)),
        (Tab::Puzzles, Action::Hint) => Action::Train(TrainCommand::Hint),
        (Tab::Puzzles, Action::Look(Look::Forward)) => puzzles.next(controller),
        (Tab::Puzzles, Action::Look(_)) => return None,

        (Tab::Mines, Action::NewGame) => Action::Mines(MinesAction::Start(None)),
        (Tab::Mines, Action::AskSetUp) => Action::Mines(MinesAction::AskCustom),
        (Tab::Mines, Action::PauseGame) => Action::Mines(MinesAction::TogglePause),
        (Tab::Mines, Action::ShowHelp(Topic::HowToPlay)) => Action::Mines(MinesAction::ShowHelp),

        (
            _,
            Action::Undo
            | Action::Redo
            | Action::Hint
            | Action::MoveNow
            | Action::AskResign
            | Action::PauseGame,
        ) => {
            return None;
        }
        (_, action) => action,
    })
}

fn step(study: &Study, look: Look) -> StudyCommand {
    StudyCommand::Go(look.from(study.walk().position().moves))
}
