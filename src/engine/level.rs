//! The ten levels. Each is set by the work it may do, so it is equally strong on every computer.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::novice::Sight;
use super::score::Score;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Level(u8);

/// How a level finds its move.
pub(super) enum Method {
    /// By the look of the board, overlooking things.
    Glance(Sight),
    /// By search, choosing among the moves within `whim` of the best.
    Search { nodes: u64, depth: Option<u32>, whim: Score },
}

impl Level {
    pub const ALL: [Self; 10] =
        [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7), Self(8), Self(9), Self(10)];

    pub const fn new(number: u8) -> Option<Self> {
        if matches!(number, 1..=10) { Some(Self(number)) } else { None }
    }

    pub const fn number(self) -> u8 {
        self.0
    }

    /// The level's strength in Elo, from matches between neighbouring levels. Level 1 is 400.
    pub const fn rating(self) -> i32 {
        [400, 660, 920, 1180, 1440, 1700, 1960, 2220, 2460, 2700][self.0 as usize - 1]
    }

    pub(super) fn method(self) -> Method {
        let search = |nodes, depth, whim| Method::Search { nodes, depth, whim };
        match self.0 {
            1 => Method::Glance(Sight { fours: 0.85, threes: 0.55, twos: 0.5, vagueness: 14.0 }),
            2 => Method::Glance(Sight { fours: 0.96, threes: 0.82, twos: 0.7, vagueness: 10.0 }),
            3 => Method::Glance(Sight { fours: 0.995, threes: 0.95, twos: 0.9, vagueness: 6.0 }),
            4 => search(200, Some(1), 200),
            5 => search(800, None, 120),
            6 => search(4_000, None, 70),
            7 => search(20_000, None, 40),
            8 => search(90_000, None, 24),
            9 => search(400_000, None, 14),
            _ => search(2_500_000, None, 8),
        }
    }

    /// When the level answers even if a slow computer has not spent its nodes.
    pub(super) fn patience(self) -> Duration {
        Duration::from_millis(if self.0 <= 7 { 900 } else { 2_800 })
    }
}

impl TryFrom<u8> for Level {
    type Error = String;

    fn try_from(number: u8) -> Result<Self, String> {
        Self::new(number).ok_or_else(|| format!("levels run from 1 to 10, not {number}"))
    }
}

impl From<Level> for u8 {
    fn from(level: Level) -> Self {
        level.0
    }
}
