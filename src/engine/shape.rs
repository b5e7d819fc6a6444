//! The *shape* that a stone would make along one line, in tables derived from the rule.
//!
//! A shape depends on the cells within the rule's *reach* on both sides. Two bits a cell, with the
//! middle one left out, make the *key* of the table. Only fives through the middle count.

use std::sync::OnceLock;

use crate::board::{Colour, Rule};

pub const EMPTY: u64 = 0;
pub const WALL: u64 = 3;

/// The two bits that stand for a stone in a line.
pub const fn stone_bits(colour: Colour) -> u64 {
    colour as u64 + 1
}

/// Each *open* shape is one move from the open shape above it, and so is each *closed* one. The
/// *wide* kinds have more such moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    /// No five can ever be made here.
    Dead,
    ClosedOne,
    OpenOne,
    ClosedTwo,
    OpenTwo,
    WideTwo,
    WidestTwo,
    ClosedThree,
    OpenThree,
    WideThree,
    /// One move from a five, which one stone can stop.
    Four,
    /// One move from a five, which no single stone stops.
    OpenFour,
    Five,
    /// Black's overline, or two fours on the one line, under Renju.
    Foul,
}

impl Shape {
    pub const ALL: [Self; 14] = [
        Self::Dead,
        Self::ClosedOne,
        Self::OpenOne,
        Self::ClosedTwo,
        Self::OpenTwo,
        Self::WideTwo,
        Self::WidestTwo,
        Self::ClosedThree,
        Self::OpenThree,
        Self::WideThree,
        Self::Four,
        Self::OpenFour,
        Self::Five,
        Self::Foul,
    ];

    /// The shape in the lowest four bits.
    pub fn from_bits(bits: u16) -> Self {
        Self::ALL[usize::from(bits & 15).min(Self::ALL.len() - 1)]
    }

    pub fn is_open_two(self) -> bool {
        (Self::OpenTwo..=Self::WidestTwo).contains(&self)
    }

    pub fn is_open_three(self) -> bool {
        matches!(self, Self::OpenThree | Self::WideThree)
    }

    pub fn is_four(self) -> bool {
        matches!(self, Self::Four | Self::OpenFour)
    }
}

/// How far along a line a stone can matter: five cells where the cell beyond a five does.
pub const fn reach(rule: Rule) -> u32 {
    if matches!(rule, Rule::Freestyle) { 4 } else { 5 }
}

/// The key for the cell at `place` in `line`.
#[inline(always)]
pub const fn key(line: u64, place: u32, reach: u32) -> usize {
    let window = line >> (2 * (place - reach));
    let side = (1 << (2 * reach)) - 1;
    (window & side | (window >> 2) & side << (2 * reach)) as usize
}

/// For each key, Black's shape in the low four bits and White's in the high four.
pub fn table(rule: Rule) -> &'static [u8] {
    static TABLES: [OnceLock<Vec<u8>>; Rule::ALL.len()] = [const { OnceLock::new() }; _];
    TABLES[rule as usize].get_or_init(|| {
        let reach = reach(rule);
        let mut table = vec![0; 1 << (4 * reach)];
        // Walls come only at the far end of a side.
        let walls_last = |side: &usize, outward: fn(u32, u32) -> u32| {
            let cell = |i| *side as u64 >> (2 * outward(i, reach)) & 3;
            (1..reach).all(|i| cell(i - 1) != WALL || cell(i) == WALL)
        };
        let sides = |outward| (0..1 << (2 * reach)).filter(move |side| walls_last(side, outward));
        let lower: Vec<usize> = sides(|i, reach| reach - 1 - i).collect();
        for colour in Colour::BOTH {
            let mut judge = Judge { rule, colour, reach, known: vec![None; table.len()] };
            for upper in sides(|i, _| i) {
                for key in lower.iter().map(|lower| upper << (2 * reach) | lower) {
                    table[key] |= (judge.shape(key) as u8) << (4 * colour as u8);
                }
            }
        }
        table
    })
}

/// Works out one colour's shapes, each from the shapes with one more stone.
struct Judge {
    rule: Rule,
    colour: Colour,
    reach: u32,
    known: Vec<Option<Shape>>,
}

impl Judge {
    fn shape(&mut self, key: usize) -> Shape {
        if let Some(shape) = self.known[key] {
            return shape;
        }
        let shape = self.finished(key).unwrap_or_else(|| self.unfinished(key));
        self.known[key] = Some(shape);
        shape
    }

    /// The slots of `key` that hold no stone or wall.
    fn gaps(&self, key: usize) -> impl Iterator<Item = u32> + use<> {
        (0..2 * self.reach).filter(move |slot| key as u64 >> (2 * slot) & 3 == EMPTY)
    }

    fn with(key: usize, slot: u32, colour: Colour) -> usize {
        key | (stone_bits(colour) as usize) << (2 * slot)
    }

    /// The shape of a line whose run through the middle has five stones or more.
    fn finished(&self, key: usize) -> Option<Shape> {
        let cell = |slot: u32| key as u64 >> (2 * slot) & 3;
        let own = |slot: &u32| cell(*slot) == stone_bits(self.colour);
        let below = (0..self.reach).rev().take_while(own).count() as u32;
        let above = (self.reach..2 * self.reach).take_while(own).count() as u32;
        let length = (below + 1 + above) as usize;
        if length < 5 {
            return None;
        }
        let blocks = |slot| cell(slot) == stone_bits(self.colour.other());
        let shut_in = below.max(above) < self.reach
            && blocks(self.reach - 1 - below)
            && blocks(self.reach + above);
        Some(if self.rule.run_wins(self.colour, length, shut_in) {
            Shape::Five
        } else if self.rule.restricts(self.colour) {
            Shape::Foul
        } else {
            Shape::Dead
        })
    }

    fn five_slots(&self, key: usize) -> impl Iterator<Item = u32> {
        let five = move |&slot: &u32| self.finished(Self::with(key, slot, self.colour));
        self.gaps(key).filter(move |slot| five(slot) == Some(Shape::Five))
    }

    fn unfinished(&mut self, key: usize) -> Shape {
        let mut ways = [0; Shape::ALL.len()];
        for slot in self.gaps(key) {
            ways[self.shape(Self::with(key, slot, self.colour)) as usize] += 1;
        }
        let ways_to = |first: Shape, last: Shape| ways[first as usize..=last as usize].iter().sum();
        let any = |shape: Shape| ways[shape as usize] > 0;
        if any(Shape::Five) {
            return self.four(key);
        }
        match (ways[Shape::OpenFour as usize], ways_to(Shape::OpenThree, Shape::WideThree)) {
            (1, _) => Shape::OpenThree,
            (2.., _) => Shape::WideThree,
            _ if any(Shape::Four) => Shape::ClosedThree,
            (_, 1 | 2) => Shape::OpenTwo,
            (_, 3) => Shape::WideTwo,
            (_, 4..) => Shape::WidestTwo,
            _ if any(Shape::ClosedThree) => Shape::ClosedTwo,
            _ if ways_to(Shape::OpenTwo, Shape::WidestTwo) > 0 => Shape::OpenOne,
            _ if any(Shape::ClosedTwo) => Shape::ClosedOne,
            _ => Shape::Dead,
        }
    }

    /// Which kind of four a line with a point for a five is.
    fn four(&self, key: usize) -> Shape {
        let stops = |slot| {
            let blocked = Self::with(key, slot, self.colour.other());
            self.five_slots(blocked).next().is_none()
        };
        if self.gaps(key).any(stops) {
            return Shape::Four;
        }
        // The ends of a straight four are five cells apart: four slots, as the middle has none.
        let straight = matches!(self.five_slots(key).collect::<Vec<_>>()[..], [a, b] if b - a == 4);
        if self.rule.restricts(self.colour) && !straight { Shape::Foul } else { Shape::OpenFour }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Black's shape at the `*` of a row, which ends in walls.
    fn shape(rule: Rule, row: &str) -> Shape {
        let cells = format!("#####{row}#####");
        let bits = |mark| ".XO#".find(mark).unwrap_or(0) as u64;
        let line = cells.chars().rev().fold(0, |line, mark| line << 2 | bits(mark));
        let place = cells.find('*').unwrap() as u32;
        Shape::from_bits(table(rule)[key(line, place, reach(rule))].into())
    }

    #[test]
    fn split_shapes_need_no_special_case() {
        for (row, expected) in [
            ("XX*XX", Shape::Five),
            (".XX*X.", Shape::OpenFour),
            ("X.X*X.X", Shape::OpenFour),
            (".X.X*X..", Shape::Four),
            ("..X*X..", Shape::WideThree),
            (".X.*X.", Shape::OpenThree),
            ("O.X*X.O", Shape::ClosedThree),
            ("X.*.X", Shape::ClosedThree),
            ("...X*...", Shape::WidestTwo),
            ("..X..*..", Shape::OpenTwo),
            ("OX*....", Shape::ClosedTwo),
            ("....*....", Shape::OpenOne),
            ("*....", Shape::ClosedOne),
            ("OXX*XO", Shape::Dead),
        ] {
            assert_eq!(shape(Rule::Freestyle, row), expected, "{row}");
        }
    }

    #[test]
    fn each_rule_has_its_own_shapes() {
        use Shape::*;
        // Freestyle, standard, Renju, Caro, Caro with overlines.
        let shapes = |row| Rule::ALL.map(|rule| shape(rule, row));
        assert_eq!(shapes("XXX*XX"), [Five, Dead, Foul, Dead, Five]);
        assert_eq!(shapes("X.X*X.X"), [OpenFour, OpenFour, Foul, OpenFour, OpenFour]);
        assert_eq!(shapes("X.XX*X.."), [OpenFour, Four, Four, Four, OpenFour]);
        assert_eq!(shapes("O.XX*X.."), [OpenFour, OpenFour, OpenFour, Four, Four]);
        assert_eq!(shapes("OXX*X.O"), [Four, Four, Four, Dead, Dead]);
    }
}
