//! The player's choices.

use serde::{Deserialize, Serialize};

use super::store::{Stored, Subject};
use crate::board::{Colour, Rule, Size};
use crate::engine::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[serde(rename = "en")]
    English,
    #[serde(rename = "zh")]
    Chinese,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    Dark,
    Light,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    Computer,
    /// The computer, at a level that follows the player's rating.
    #[serde(rename = "match")]
    MatchMe,
    Person,
}

/// The person's colour against the computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    Black,
    White,
    /// The colour that they did not have last time.
    Alternate,
}

/// The choices for a new game. `level` and `side` are kept through games between people.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct NewGame {
    pub opponent: Opponent,
    pub level: Level,
    pub side: Side,
    pub size: Size,
    pub rule: Rule,
}

impl Default for NewGame {
    fn default() -> Self {
        Self {
            opponent: Opponent::Computer,
            level: Level::ALL[1],
            side: Side::Black,
            size: Size::default(),
            rule: Rule::default(),
        }
    }
}

/// A missing field takes its default, so adding one needs no conversion of old files.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `None` follows the system.
    pub language: Option<Language>,
    pub theme: Theme,
    pub sound: bool,
    pub move_numbers: bool,
    pub coordinates: bool,
    pub unlimited_undo: bool,
    /// Mark open threes, fours and winning points.
    pub marks: bool,
    /// Stop the game after a move that loses by force.
    pub learning: bool,
    pub new_game: NewGame,
    /// The person's colour in the last new game against the computer.
    pub last_colour: Option<Colour>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: Theme::default(),
            sound: true,
            move_numbers: false,
            coordinates: true,
            unlimited_undo: false,
            marks: false,
            learning: false,
            new_game: NewGame::default(),
            last_colour: None,
        }
    }
}

impl Stored for Settings {
    const SUBJECT: Subject = Subject::Settings;
    const VERSION: u64 = 1;
}
