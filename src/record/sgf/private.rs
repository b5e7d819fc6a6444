//! Private properties of the root, which let a saved game carry on as it was.

use crate::game::Note;

/// The game's identity.
pub const ID: &str = "XI";
/// The computer's colour and level, as `W:2`.
pub const COMPUTER: &str = "XC";
/// The computer's colour and rating, as `W:1500`, if that is none of the ten levels'. It follows
/// [`COMPUTER`], which is all that release 0.1 reads.
pub const RATING: &str = "XM";
/// Another engine's colour and its identity in the settings, as `W:12345`.
pub const ENGINE: &str = "XE";
/// The opening rule and the choices made under it, as `swap2 add white`.
pub const OPENING: &str = "XO";
/// The time control and the milliseconds left to each side, as `300+3 281500 290250`.
pub const CLOCKS: &str = "XT";
/// An `RU` that names no rule of ours, and so has to make way for the one assumed.
pub const RULE: &str = "XR";
/// How a draw came about that the board does not show: [`BY_AGREEMENT`] or [`BY_PASSES`].
pub const DRAW: &str = "XD";
pub const BY_AGREEMENT: &str = "agreement";
pub const BY_PASSES: &str = "passes";
/// Present in a practice game.
pub const PRACTICE: &str = "XP";
/// A property that SGF does not allow as or where it stood, with its name, as `5A:gg`.
pub const MISFIT: &str = "XN";
/// Those that the reader takes into the record, and does not keep as notes.
pub const FACTS: [&str; 8] = [ID, COMPUTER, RATING, ENGINE, OPENING, CLOCKS, DRAW, PRACTICE];

pub fn misfit(name: &str, value: &str) -> Note {
    Note::Other { name: MISFIT.into(), value: format!("{name}:{value}").into() }
}
