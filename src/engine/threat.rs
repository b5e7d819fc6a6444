//! What a point's four shapes add up to.

use super::shape::Shape;

/// The shapes that one colour's stone would make at a point, four bits for each direction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cross(pub u16);

impl Cross {
    /// How many crosses differ by more than the order of their shapes.
    pub const KINDS: usize = 2380;

    pub fn shape(self, direction: usize) -> Shape {
        Shape::from_bits(self.0 >> (4 * direction))
    }

    pub fn shapes(self) -> [Shape; 4] {
        std::array::from_fn(|direction| self.shape(direction))
    }

    pub fn with(self, direction: usize, shape: Shape) -> Self {
        Self(self.0 & !(15 << (4 * direction)) | (shape as u16) << (4 * direction))
    }

    /// Every cross.
    pub fn all() -> impl Iterator<Item = Self> {
        let real =
            |bits: &u16| (0..4).all(|i| usize::from(bits >> (4 * i) & 15) < Shape::ALL.len());
        (0..=u16::MAX).filter(real).map(Self)
    }

    /// A number below `KINDS` that ignores which direction has which shape.
    pub fn kind(self) -> usize {
        let mut shapes = self.shapes().map(|shape| shape as usize);
        shapes.sort_unstable();
        let [a, b, c, d] = shapes;
        a + b * (b + 1) / 2 + c * (c + 1) * (c + 2) / 6 + d * (d + 1) * (d + 2) * (d + 3) / 24
    }

    pub fn open_threes(self) -> usize {
        self.shapes().into_iter().filter(|shape| shape.is_open_three()).count()
    }

    /// `restricted` is for Black under Renju.
    pub fn threat(self, restricted: bool) -> Threat {
        let shapes = self.shapes();
        let fours = shapes.into_iter().filter(|shape| shape.is_four()).count();
        let more = shapes.into_iter().any(|s| s.is_open_two() || s == Shape::ClosedThree);
        match (fours, self.open_threes()) {
            _ if shapes.contains(&Shape::Five) => Threat::Five,
            _ if shapes.contains(&Shape::Foul) => Threat::Foul,
            (2.., _) if restricted => Threat::Foul,
            (2.., _) => Threat::OpenFour,
            _ if shapes.contains(&Shape::OpenFour) => Threat::OpenFour,
            (1, 1..) => Threat::FourThree,
            (1, _) if more => Threat::FourAndMore,
            (1, _) => Threat::Four,
            (_, 2..) => Threat::DoubleThree,
            (_, 1) if more => Threat::ThreeAndMore,
            (_, 1) => Threat::Three,
            _ => Threat::None,
        }
    }
}

/// The strongest thing that a stone on a point would make. "More" is a closed three or an open two
/// on another line, with which an attack can go on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    #[default]
    None,
    /// Black's overline or double four under Renju. Double threes take a closer look.
    Foul,
    Three,
    ThreeAndMore,
    DoubleThree,
    Four,
    FourAndMore,
    FourThree,
    /// An open four or two fours.
    OpenFour,
    Five,
}

impl Threat {
    /// How many threats four bits could name. An index of four bits needs no check against it.
    pub const SLOTS: usize = 16;

    /// The reverse of `as usize`.
    #[inline(always)]
    pub fn from_number(number: usize) -> Self {
        match number {
            0 => Self::None,
            1 => Self::Foul,
            2 => Self::Three,
            3 => Self::ThreeAndMore,
            4 => Self::DoubleThree,
            5 => Self::Four,
            6 => Self::FourAndMore,
            7 => Self::FourThree,
            8 => Self::OpenFour,
            _ => Self::Five,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn kinds_number_the_crosses_without_gaps() {
        let kinds: BTreeSet<usize> = Cross::all().map(Cross::kind).collect();
        assert!(kinds.into_iter().eq(0..Cross::KINDS));
    }
}
