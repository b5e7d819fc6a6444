//! The ten levels, and every strength between them. Each is set by the work it may do, so it is
//! equally strong on every computer.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::novice::Sight;
use super::score::Eval;

/// How strongly the computer plays: one of the ten numbered levels, or any rating around them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "StoredLevel", into = "StoredLevel")]
pub struct Level {
    rating: i16,
}

/// How a level finds its move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Method {
    /// By the look of the board, overlooking things.
    Glance(Sight),
    /// By a search of one ply, choosing among the moves within `randomness` of the best.
    OnePly { randomness: Eval },
    /// The same by a search of so many nodes.
    Search { nodes: u64, randomness: Eval },
}

/// Ratings in Elo, with the methods that play at them (see `docs/figures.md`). The weakest that the
/// computer can be comes first, and then each level at the place of its number.
const RUNGS: [(i16, Method); 11] = [
    (100, Method::Glance(Sight { fours: 0.56, threes: 0.26, twos: 0.26, vagueness: 20.5 })),
    (400, Method::Glance(Sight { fours: 0.85, threes: 0.55, twos: 0.5, vagueness: 14.0 })),
    (720, Method::Glance(Sight { fours: 0.97, threes: 0.85, twos: 0.75, vagueness: 9.5 })),
    (970, Method::Glance(Sight { fours: 0.998, threes: 0.98, twos: 0.95, vagueness: 4.4 })),
    (1360, Method::OnePly { randomness: 135 }),
    (1690, Method::Search { nodes: 330, randomness: 135 }),
    (2030, Method::Search { nodes: 1_050, randomness: 92 }),
    (2420, Method::Search { nodes: 3_600, randomness: 59 }),
    (2710, Method::Search { nodes: 13_500, randomness: 40 }),
    (3090, Method::Search { nodes: 66_000, randomness: 27 }),
    (3500, Method::Search { nodes: 1_500_000, randomness: 8 }),
];

impl Level {
    pub const ALL: [Self; 10] = {
        let mut all = [Self { rating: 0 }; 10];
        let mut index = 0;
        while index < all.len() {
            all[index].rating = RUNGS[index + 1].0;
            index += 1;
        }
        all
    };

    pub const fn new(number: u8) -> Option<Self> {
        if matches!(number, 1..=10) { Some(Self::ALL[number as usize - 1]) } else { None }
    }

    /// The opponent that is as strong as `rating`, or as near to that as the computer can be.
    pub fn rated(rating: i32) -> Self {
        let [(least, _), .., (most, _)] = RUNGS;
        Self { rating: rating.clamp(least.into(), most.into()) as i16 }
    }

    /// The numbered level above.
    pub fn next(self) -> Option<Self> {
        Self::ALL.into_iter().find(|&level| level > self)
    }

    /// The number of the highest level that is no stronger, or 1. It lends its name and its face.
    pub fn number(self) -> u8 {
        self.rung().max(1)
    }

    /// The level of that `number`.
    pub fn numbered(self) -> Self {
        Self::ALL[usize::from(self.number()) - 1]
    }

    /// Whether it is one of the ten.
    pub fn is_numbered(self) -> bool {
        Self::ALL.contains(&self)
    }

    /// Its strength in Elo, from matches between neighbouring levels. Level 1 is 400.
    pub const fn rating(self) -> i32 {
        self.rating as i32
    }

    pub fn is_top(self) -> bool {
        Self::ALL.last() == Some(&self)
    }

    /// The place of the highest rung that is no stronger: its `number`, or 0 below level 1.
    pub fn rung(self) -> u8 {
        Self::ALL.partition_point(|&level| level <= self) as u8
    }

    /// Its method for one move. `luck` is a random number from 0 to 1.
    pub(super) fn method(self, luck: f32) -> Method {
        let rung = usize::from(self.rung());
        let (low, below) = RUNGS[rung];
        match RUNGS.get(rung + 1) {
            Some(&(high, above)) if self.rating > low => {
                below.towards(above, f32::from(self.rating - low) / f32::from(high - low), luck)
            }
            _ => below,
        }
    }

    /// When the level answers even if a slow computer has not spent its nodes.
    pub(super) fn patience(self) -> Duration {
        Duration::from_millis(if self.number() <= 7 { 900 } else { 2_800 })
    }
}

impl Method {
    /// The method that lies a `share` of the way to `other`. Methods of different kinds have nothing
    /// between them, so `luck` then picks one.
    fn towards(self, other: Self, share: f32, luck: f32) -> Self {
        let between = |from: f32, to: f32| from + share * (to - from);
        match (self, other) {
            (Self::Glance(from), Self::Glance(to)) => Self::Glance(Sight {
                fours: between(from.fours, to.fours),
                threes: between(from.threes, to.threes),
                twos: between(from.twos, to.twos),
                vagueness: between(from.vagueness, to.vagueness),
            }),
            (
                Self::Search { nodes, randomness },
                Self::Search { nodes: to_nodes, randomness: to_randomness },
            ) => Self::Search {
                // Each doubling of the nodes adds about as much strength as the last.
                nodes: between((nodes as f32).ln(), (to_nodes as f32).ln()).exp() as u64,
                randomness: between(randomness as f32, to_randomness as f32).round() as Eval,
            },
            _ if luck < share => other,
            _ => self,
        }
    }
}

/// A level is stored as its number, as `4`, and any other strength as `{"rating": 1500}`.
#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "expected a level from 1 to 10")]
enum StoredLevel {
    Numbered(u8),
    Rated { rating: i32 },
}

impl From<Level> for StoredLevel {
    fn from(level: Level) -> Self {
        match level.is_numbered() {
            true => Self::Numbered(level.number()),
            false => Self::Rated { rating: level.rating() },
        }
    }
}

impl TryFrom<StoredLevel> for Level {
    type Error = String;

    fn try_from(stored: StoredLevel) -> Result<Self, String> {
        match stored {
            StoredLevel::Numbered(number) => Self::try_from(number),
            StoredLevel::Rated { rating } => Ok(Self::rated(rating)),
        }
    }
}

impl TryFrom<u8> for Level {
    type Error = String;

    fn try_from(number: u8) -> Result<Self, String> {
        Self::new(number).ok_or_else(|| format!("levels run from 1 to 10, not {number}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rating_counts_as_the_level_below_it() {
        let ratings = [-5, 399, 400, 719, 720, 3499, 9999];
        assert_eq!(ratings.map(|rating| Level::rated(rating).number()), [1, 1, 1, 1, 2, 9, 10]);
        assert_eq!(Level::rated(800).next(), Level::new(3));
        assert!(Level::rated(9999).is_top() && !Level::rated(800).is_numbered());
    }

    #[test]
    fn the_nodes_rise_smoothly_from_level_5_on() {
        let nodes = |rating| match Level::rated(rating).method(0.5) {
            Method::Search { nodes, .. } => nodes,
            other => panic!("{other:?} at {rating}"),
        };
        for rating in (Level::ALL[4].rating()..Level::ALL[9].rating()).step_by(10) {
            let [low, high] = [rating, rating + 10].map(nodes);
            assert!(low < high && high < low + low / 6, "{low} to {high} at {rating}");
        }
    }

    #[test]
    fn between_two_kinds_of_method_the_nearer_is_drawn_more_often() {
        let near_3 = Level::rated((3 * Level::ALL[2].rating() + Level::ALL[3].rating()) / 4);
        assert_eq!(near_3.method(0.2), Level::ALL[3].method(0.0));
        assert_eq!(near_3.method(0.3), Level::ALL[2].method(0.0));
    }

    #[test]
    fn a_level_is_stored_as_its_number_and_any_other_strength_as_its_rating() {
        for (level, json) in [(Level::ALL[3], "4"), (Level::rated(1500), r#"{"rating":1500}"#)] {
            assert_eq!(serde_json::to_string(&level).unwrap(), json);
            assert_eq!(serde_json::from_str::<Level>(json).unwrap(), level);
        }
        for bad in ["11", "300", "\"two\""] {
            let why = serde_json::from_str::<Level>(bad).unwrap_err().to_string();
            assert!(why.contains("from 1 to 10"), "{why}");
        }
    }
}
