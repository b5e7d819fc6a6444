//! The wording that only the window uses.

mod club;
mod coaching;
mod phrases;

use super::{Language, tr};
use crate::board::{Colour, Point};
use crate::game::{Move, Position};
use crate::profile::Tally;
pub use club::file_name;
pub use phrases::Phrase;

impl Language {
    /// What a screen reader says of a point.
    pub fn point_state(self, position: &Position, point: Point) -> String {
        let is_forbidden = position.forbidden.iter().any(|&(forbidden, _)| forbidden == point);
        let state = match position.board.get(point) {
            Some(Colour::Black) => Phrase::BlackStone,
            Some(Colour::White) => Phrase::WhiteStone,
            None if is_forbidden => Phrase::ForbiddenPoint,
            None => Phrase::EmptyPoint,
        };
        format!("{point}, {}", state.text(self))
    }

    pub fn numbered_move(self, number: usize, played: Move) -> String {
        let (colour, name) = (self.colour(played.colour), self.move_name(played));
        tr!(self, "Move {number}: {colour} {name}", "第 {number} 手：{colour} {name}")
    }

    pub fn looking_at(self, shown: usize, moves: usize) -> String {
        tr!(self, "Move {shown} of {moves}", "第 {shown} 手 / 共 {moves} 手")
    }

    pub fn tally_at_level(self, tally: Tally) -> String {
        let tally = self.tally(tally);
        tr!(self, "This level: {tally}", "本等级：{tally}")
    }

    pub fn streak(self, wins: u32) -> String {
        tr!(self, "{wins} wins in a row", "{wins} 连胜")
    }

    pub fn resigns_for(self, colour: Colour) -> String {
        let colour = self.colour(colour);
        tr!(
            self,
            "{colour} gives up the game. The points do not change.",
            "{colour}放弃本局，积分不变。",
        )
    }
}
