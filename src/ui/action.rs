//! What the player can ask for, by button, menu or shortcut.
//!
//! Widgets only report actions. The app carries them out once the frame is laid out.

use std::path::PathBuf;

use eframe::egui::{Context, Event, Key, KeyboardShortcut, Modifiers};

use super::dialogs::{Purpose, Topic};
use super::mines::MinesAction;
use super::review::Mode;
use super::screen::Tab;
use crate::board::Point;
use crate::controller::{Source, StudyCommand, TrainCommand};
use crate::game::{Choice, EngineId};
use crate::profile::{NewGame, Opponent, Theme};
use crate::text::Language;
use crate::text::window::Phrase;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Play(Point),
    Choose(Choice),
    /// Pauses the game, or goes on with it.
    PauseGame,
    Undo,
    Redo,
    MoveNow,
    Hint,
    TakeBack,
    PlayOn,
    Show(Tab),
    Review(Source),
    Study(StudyCommand),
    SetMode(Mode),
    /// Stops or resumes the search for the best moves.
    TogglePause,
    Train(TrainCommand),
    ShowMines,
    Mines(MinesAction),
    MatchMe,
    NewGame,
    StartGame(NewGame),
    Resign,
    ResetScore,
    Open(PathBuf),
    OpenText(String),
    CancelOpen,
    PickGame(usize),
    Save(PathBuf),
    SavePicture(PathBuf),
    CopyMoves,
    Paste,
    AddEngine(PathBuf),
    RemoveEngine(EngineId),
    RetryEngine,
    SetEngineMillis(u32),
    Look(Look),
    AskSetUp,
    AskSetUpWith(Opponent),
    AskResign,
    AskReset,
    AskFile(Purpose),
    ShowGames,
    ShowAssumed,
    ShowEngines,
    ShowScore,
    ShowHelp(Topic),
    CloseDialog,
    OpenMenu,
    Toggle(Switch),
    SetTheme(Theme),
    SetLanguage(Language),
    ToggleFullScreen,
    Exit,
}

/// A step through the move list, which changes nothing in the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// At the position after this many moves.
    At(usize),
    Back,
    Forward,
    Latest,
}

impl Look {
    /// The number of moves to show, when `shown` are. Any beyond the last mean the last.
    pub fn from(self, shown: usize) -> usize {
        match self {
            Self::At(moves) => moves,
            Self::Back => shown.saturating_sub(1),
            Self::Forward => shown + 1,
            Self::Latest => usize::MAX,
        }
    }
}

/// A setting that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    MoveNumbers,
    Coordinates,
    Sound,
    UnlimitedUndo,
    Marks,
    Learning,
}

pub struct Shortcut {
    pub keys: KeyboardShortcut,
    pub action: Action,
    pub name: Phrase,
}

const fn shortcut(modifiers: Modifiers, key: Key, action: Action, name: Phrase) -> Shortcut {
    Shortcut { keys: KeyboardShortcut::new(modifiers, key), action, name }
}

const PLAIN: Modifiers = Modifiers::NONE;
const COMMAND: Modifiers = Modifiers::COMMAND;
const COMMAND_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);

/// Menus and Help show the first shortcut of each action.
pub static SHORTCUTS: [Shortcut; 31] = [
    shortcut(PLAIN, Key::F10, Action::OpenMenu, Phrase::KeyMenu),
    shortcut(PLAIN, Key::PageUp, Action::Look(Look::Back), Phrase::PreviousMove),
    shortcut(PLAIN, Key::PageDown, Action::Look(Look::Forward), Phrase::NextMove),
    shortcut(PLAIN, Key::Home, Action::Look(Look::At(0)), Phrase::FirstMove),
    shortcut(PLAIN, Key::End, Action::Look(Look::Latest), Phrase::LastMove),
    shortcut(PLAIN, Key::N, Action::Toggle(Switch::MoveNumbers), Phrase::MoveNumbers),
    shortcut(PLAIN, Key::M, Action::Toggle(Switch::Sound), Phrase::Sound),
    shortcut(PLAIN, Key::P, Action::PauseGame, Phrase::PauseGame),
    shortcut(PLAIN, Key::H, Action::Hint, Phrase::Hint),
    shortcut(PLAIN, Key::T, Action::Toggle(Switch::Marks), Phrase::ThreatMarks),
    shortcut(PLAIN, Key::L, Action::Toggle(Switch::Learning), Phrase::LearningMode),
    shortcut(PLAIN, Key::J, Action::Study(StudyCommand::NextMistake), Phrase::NextMistake),
    shortcut(COMMAND, Key::Num1, Action::Show(Tab::Play), Phrase::Play),
    shortcut(COMMAND, Key::Num2, Action::Show(Tab::Review), Phrase::Review),
    shortcut(COMMAND, Key::Num3, Action::Show(Tab::Puzzles), Phrase::Puzzles),
    shortcut(COMMAND, Key::Num4, Action::Show(Tab::Progress), Phrase::Progress),
    shortcut(COMMAND, Key::N, Action::NewGame, Phrase::NewGame),
    shortcut(COMMAND_SHIFT, Key::N, Action::AskSetUp, Phrase::SetUpGame),
    shortcut(COMMAND, Key::O, Action::AskFile(Purpose::Open), Phrase::OpenFile),
    shortcut(COMMAND, Key::S, Action::AskFile(Purpose::Save), Phrase::SaveFile),
    // The system sends these two as clipboard events.
    shortcut(COMMAND, Key::C, Action::CopyMoves, Phrase::CopyMoves),
    shortcut(COMMAND, Key::V, Action::Paste, Phrase::PasteGame),
    shortcut(COMMAND, Key::Z, Action::Undo, Phrase::Undo),
    shortcut(COMMAND, Key::Y, Action::Redo, Phrase::Redo),
    shortcut(COMMAND_SHIFT, Key::Z, Action::Redo, Phrase::Redo),
    shortcut(COMMAND, Key::Enter, Action::MoveNow, Phrase::MoveNow),
    shortcut(COMMAND, Key::R, Action::AskResign, Phrase::Resign),
    shortcut(PLAIN, Key::F2, Action::ShowScore, Phrase::ShowScore),
    shortcut(PLAIN, Key::F1, Action::ShowHelp(Topic::HowToPlay), Phrase::Help),
    shortcut(PLAIN, Key::F11, Action::ToggleFullScreen, Phrase::FullScreen),
    shortcut(COMMAND, Key::Q, Action::Exit, Phrase::Exit),
];

impl Action {
    /// The action's shortcut as this system writes it, or nothing.
    pub fn keys(&self, ctx: &Context) -> String {
        let shortcut = SHORTCUTS.iter().find(|shortcut| shortcut.action == *self);
        shortcut.map(|shortcut| ctx.format_shortcut(&shortcut.keys)).unwrap_or_default()
    }

    /// Takes the key presses that are `allowed` shortcuts out of this frame's input, in order.
    pub fn from_keys(ctx: &Context, allowed: impl Fn(&Self) -> bool) -> Vec<Self> {
        let mut actions = Vec::new();
        ctx.input_mut(|input| {
            input.events.retain(|event| {
                let &Event::Key { key, modifiers, pressed: true, .. } = event else {
                    return true;
                };
                let found = SHORTCUTS.iter().find(|Shortcut { keys, action, .. }| {
                    keys.logical_key == key
                        && modifiers.matches_exact(keys.modifiers)
                        && allowed(action)
                });
                actions.extend(found.map(|shortcut| shortcut.action.clone()));
                found.is_none()
            });
        });
        actions
    }
}
