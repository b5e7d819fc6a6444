//! The beginner's lesson: six small positions, each about one idea.

use super::{Drill, Goal, Scene};
use crate::board::{Board, Colour, Rule, Size, parse_points};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Five,
    Four,
    OpenThree,
    StopThree,
    DoubleThree,
    FourThree,
}

impl Lesson {
    pub const ALL: [Self; 6] = [
        Self::Five,
        Self::Four,
        Self::OpenThree,
        Self::StopThree,
        Self::DoubleThree,
        Self::FourThree,
    ];

    /// The step's number, from 1.
    pub fn number(self) -> usize {
        self as usize + 1
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self.number()).copied()
    }

    /// The player is Black, under the freestyle rule.
    pub fn drill(self) -> Drill {
        let (goal, black, white, solution) = match self {
            Self::Five => (Goal::Win, "f8 g8 h8 i8", "e8 g9 h7 i10", "j8"),
            Self::Four => (Goal::Hold, "e5 h7 g9 j8", "f6 g7 h8 i9", "j10"),
            Self::OpenThree => (Goal::Win, "g8 h8 i8", "g9 h6 j10", "j8 k8 f8"),
            Self::StopThree => (Goal::Hold, "g8 i9 i6", "h7 h8 h9", "h10"),
            Self::DoubleThree => (Goal::Win, "f8 g8 h9 h10", "f10 j9 g6 k6", "h8 i8 h7 h6 h11"),
            Self::FourThree => (Goal::Win, "e8 f8 g8 h9 h10", "d8 k4 l4 m4 f11", "h8 i8 h7 h6 h11"),
        };
        let points = |list| parse_points(list).expect("the lesson's points are well formed");
        let mut board = Board::new(Size::STANDARD, Rule::Freestyle);
        for (list, colour) in [(black, Colour::Black), (white, Colour::White)] {
            board = points(list).into_iter().fold(board, |board, at| board.with(at, colour));
        }
        Drill::new(Scene { board, to_move: Colour::Black }, goal, points(solution))
    }
}
