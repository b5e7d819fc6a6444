//! Minesweeper's rules. They share nothing with Gomoku's, and do no I/O.
//!
//! A [`Layout`] is a size and a count of mines. A [`Dealer`] makes a [`Game`] of it, which is a
//! field with a timer.

mod field;
mod game;
mod layout;
#[cfg(test)]
mod tests;

pub use field::{Face, Refusal, State};
pub use game::{Dealer, Game, Move, Setup};
pub use layout::{Cell, Impossible, Layout, Preset};
