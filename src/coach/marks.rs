//! The open threes, fours and winning points of both sides.

use super::Scene;
use crate::board::{Colour, Point};
use crate::engine::cell::Cell;
use crate::engine::shape::Shape as LineShape;
use crate::engine::threat::Threat;

/// What a stone on a marked point would make, the weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    DoubleThree,
    FourThree,
    /// An open four, or two fours.
    OpenFour,
    Five,
}

/// An open three or a four, which may have a gap in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub colour: Colour,
    /// Three or more stones, in order along their line.
    pub stones: Vec<Point>,
    /// Whether one more stone makes five. If not, it makes an open four.
    pub is_four: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    pub rows: Vec<Row>,
    /// The free points where a colour may play and make two threats at once, or five.
    pub points: Vec<(Point, Colour, Shape)>,
}

impl Marks {
    pub fn of(scene: &Scene) -> Self {
        let (threats, mut marks) = (scene.threats(), Self::default());
        for colour in Colour::BOTH {
            for cell in *threats.free() {
                let shape = match threats.threat(cell, colour) {
                    _ if threats.is_forbidden(cell, colour) => continue,
                    Threat::Five => Shape::Five,
                    Threat::OpenFour => Shape::OpenFour,
                    Threat::FourThree => Shape::FourThree,
                    // One that Black may play under Renju has a false three in it.
                    Threat::DoubleThree if !threats.rule().restricts(colour) => Shape::DoubleThree,
                    _ => continue,
                };
                marks.points.push((cell.point(), colour, shape));
                for (direction, made) in threats.cross(cell, colour).shapes().iter().enumerate() {
                    let stones = neighbours(scene, cell, direction, colour);
                    let row = Row { colour, is_four: *made == LineShape::Five, stones };
                    let is_three = *made == LineShape::OpenFour && row.stones.len() == 3;
                    if (row.is_four || is_three) && !marks.rows.contains(&row) {
                        marks.rows.push(row);
                    }
                }
            }
        }
        marks
    }

    /// The strongest thing that `colour` can make.
    pub(super) fn strongest(&self, colour: Colour) -> Option<Shape> {
        self.points.iter().filter(|mark| mark.1 == colour).map(|mark| mark.2).max()
    }
}

/// The stones that one more on `cell` would join into an unbroken row.
fn neighbours(scene: &Scene, cell: Cell, direction: usize, colour: Colour) -> Vec<Point> {
    let (dx, dy) = [(1, 0), (0, 1), (1, 1), (1, -1)][direction];
    let side = |sign: i32| {
        (1..)
            .map_while(move |n| {
                cell.point().offset(sign * n * dx, sign * n * dy, scene.board.size())
            })
            .take_while(|&point| scene.board.get(point) == Some(colour))
    };
    let mut stones: Vec<Point> = side(-1).chain(side(1)).collect();
    stones.sort_unstable();
    stones
}
