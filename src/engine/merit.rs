//! What the tables say about a point, packed into one number.
//!
//! A move changes up to forty points, and a search spends more time on those than on anything else.
//! Packed, a point's merit is one addition of the two colours' shares.

use std::ops::Add;

use super::threat::Threat;
use crate::board::Colour;

/// Each colour has 32 bits for when it is to move. From the lowest: value 16, score 12, threat 4.
const COLOUR_BITS: u32 = 32;
const SCORE_SHIFT: u32 = 16;
const THREAT_SHIFT: u32 = 28;
const VALUES: u64 = 0x0000_FFFF_0000_FFFF;
const THREATS: u64 = 0xF000_0000_F000_0000;
/// A share's numbers are raised by these, so that none is negative and borrows from its neighbour.
const VALUE_BIAS: i32 = 1 << 14;
const SCORE_BIAS: i32 = 1 << 7;

/// What one colour's cross gives to a point's [`Merit`].
#[derive(Clone, Copy, Debug, Default)]
pub struct MeritShare(u64);

impl MeritShare {
    /// Each array has an item for each side to move. `threat` is the one that `colour` would make.
    pub fn new(values: [i16; 2], scores: [i8; 2], colour: Colour, threat: Threat) -> Self {
        let mut bits = (threat as u64) << (THREAT_SHIFT + COLOUR_BITS * colour as u32);
        for mover in 0..2 {
            let value = i32::from(values[mover]).clamp(-VALUE_BIAS, VALUE_BIAS - 1) + VALUE_BIAS;
            let score = i32::from(scores[mover]) + SCORE_BIAS;
            bits |= ((value | score << SCORE_SHIFT) as u64) << (COLOUR_BITS * mover as u32);
        }
        Self(bits)
    }
}

impl Add for MeritShare {
    type Output = Merit;

    /// One of the two is Black's, and the other is White's.
    #[inline(always)]
    fn add(self, other: Self) -> Merit {
        Merit(self.0 + other.0)
    }
}

/// For each colour: what a point is worth to Black when that colour is to move, the colour's score
/// for moving there, and the threat that this would make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Merit(u64);

impl Merit {
    /// No value, no score and no threat.
    pub const NONE: Self = {
        let half = (2 * (VALUE_BIAS | SCORE_BIAS << SCORE_SHIFT)) as u64;
        Self(half | half << COLOUR_BITS)
    };

    #[inline(always)]
    fn half(self, colour: Colour) -> u32 {
        (self.0 >> (COLOUR_BITS * colour as u32)) as u32
    }

    /// In sixteenths of a natural logarithm of odds, leaving aside where the last moves were.
    #[inline(always)]
    pub fn score(self, mover: Colour) -> i32 {
        let score = (self.half(mover) % (1 << THREAT_SHIFT)) >> SCORE_SHIFT;
        score as i32 - 2 * SCORE_BIAS
    }

    #[inline(always)]
    pub fn threat(self, colour: Colour) -> Threat {
        Threat::from_number(self.threat_number(colour))
    }

    /// The same as a number, which is below `Threat::SLOTS`.
    #[inline(always)]
    pub fn threat_number(self, colour: Colour) -> usize {
        (self.half(colour) >> THREAT_SHIFT) as usize
    }

    #[inline(always)]
    pub fn differs_in_threats(self, other: Self) -> bool {
        (self.0 ^ other.0) & THREATS != 0
    }
}

/// How much some points' values have changed.
#[derive(Default)]
pub struct ValueChange {
    lost: u64,
    gained: u64,
}

impl ValueChange {
    #[inline(always)]
    pub fn add(&mut self, old: Merit, new: Merit) {
        self.lost += old.0 & VALUES;
        self.gained += new.0 & VALUES;
    }

    /// `totals` has a sum of values for each side to move.
    #[inline(always)]
    pub fn apply(&self, totals: &mut [i32; 2]) {
        for (total, shift) in totals.iter_mut().zip([0, COLOUR_BITS]) {
            *total += (self.gained >> shift) as i32 - (self.lost >> shift) as i32;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_shares_add_up_without_one_number_spilling_into_another() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..1000 {
            let values = [(); 2].map(|()| [(); 2].map(|()| rng.i16(-16_384..16_384)));
            let scores = [(); 2].map(|()| [(); 2].map(|()| rng.i8(..)));
            let threats =
                [(); 2].map(|()| Threat::from_number(rng.usize(..=Threat::Five as usize)));
            let [black, white] = Colour::BOTH.map(|colour| {
                let side = colour as usize;
                MeritShare::new(values[side], scores[side], colour, threats[side])
            });
            let merit = black + white;
            let mut change = ValueChange::default();
            let mut totals = [0; 2];
            change.add(Merit::NONE, merit);
            change.apply(&mut totals);
            for colour in Colour::BOTH {
                let i = colour as usize;
                assert_eq!(totals[i], i32::from(values[0][i]) + i32::from(values[1][i]));
                assert_eq!(merit.score(colour), i32::from(scores[0][i]) + i32::from(scores[1][i]));
                assert_eq!(merit.threat(colour), threats[i]);
                assert_eq!(merit.threat_number(colour), threats[i] as usize);
            }
        }
    }
}
