//! The values and move scores fitted to self-play, and their layout in `assets/tables.bin`.
//!
//! The file is little-endian `i16`s: a block of `layout::BLOCK` weights for each of `SIDES`.

use std::sync::{Arc, OnceLock};

use super::cell::{CELLS, Cell, GRID};
use super::merit::{Merit, MeritShare};
use super::threat::Cross;
use crate::board::{Colour, Rule};

/// Where each table starts within a side's block.
pub mod layout {
    use super::Cross;

    /// For each kind of cross: what an empty point is worth to its side when that is to move.
    pub const TO_MOVE: usize = 0;
    /// The same when the other side is to move.
    pub const WAITING: usize = TO_MOVE + Cross::KINDS;
    /// The score for playing on one's own cross.
    pub const ATTACK: usize = WAITING + Cross::KINDS;
    /// The other side's score for playing on this side's cross.
    pub const DEFENCE: usize = ATTACK + Cross::KINDS;
    /// For each `EnginePosition::threats_held`, with this side to move: a value.
    pub const THREATS: usize = DEFENCE + Cross::KINDS;
    pub const THREAT_BITS: usize = 13;
    /// For the last move and the one before, and each `nearness`: a move score.
    pub const NEAR: usize = THREATS + (1 << THREAT_BITS);
    pub const NEARNESSES: usize = 36;
    pub const BLOCK: usize = NEAR + 2 * NEARNESSES;
}

/// Freestyle, standard, Renju's Black, Renju's White, and Caro.
pub const SIDES: usize = 5;
/// Values are stored this many times finer than scores.
pub const VALUE_SCALE: i32 = 4;

/// The block that serves `colour` under `rule`.
pub fn side(rule: Rule, colour: Colour) -> usize {
    match rule {
        Rule::Freestyle => 0,
        Rule::Standard => 1,
        Rule::Renju => 2 + colour as usize,
        Rule::Caro | Rule::CaroOverline => 4,
    }
}

/// Where the offset from `from` to `to` is kept in a table of offsets.
fn offset(from: Cell, to: Cell) -> usize {
    (CELLS + to.index() - from.index()) % (2 * CELLS)
}

/// A class of distance between two cells, the same under every symmetry of the board.
#[cfg(feature = "dev-tools")]
pub fn nearness(from: Cell, to: Cell) -> usize {
    nearness_of(offset(from, to))
}

fn nearness_of(offset: usize) -> usize {
    let centred = offset + GRID / 2;
    let dx = (centred % GRID).abs_diff(GRID / 2);
    let dy = (centred / GRID).abs_diff(GRID);
    if dx.max(dy) > 5 { 0 } else { dx.max(dy) * 6 + dx.min(dy) }
}

/// `Cross::KINDS` rounded up to a power of two, so that an index needs no check.
const KIND_SLOTS: usize = Cross::KINDS.next_power_of_two();

/// Both colours' tables under one rule, laid out for speed. Going by kind takes a second look-up,
/// but keeps the shares in use within the processor's cache.
pub struct RuleTables {
    kinds: [u16; 1 << 16],
    shares: [[MeritShare; KIND_SLOTS]; 2],
    threats: [[i16; 1 << layout::THREAT_BITS]; 2],
    near: [[[i8; 2 * CELLS]; 2]; 2],
}

impl RuleTables {
    fn new(weights: &[i16], rule: Rule) -> Self {
        let block = |colour| &weights[side(rule, colour) * layout::BLOCK..][..layout::BLOCK];
        let narrow = |weight: i16| weight.clamp(i8::MIN.into(), i8::MAX.into()) as i8;
        let near = |colour, age: usize| {
            let scores = &block(colour)[layout::NEAR + age * layout::NEARNESSES..];
            std::array::from_fn(|offset| narrow(scores[nearness_of(offset)]))
        };
        let mut tables = Self {
            kinds: [0; 1 << 16],
            shares: [[MeritShare::default(); KIND_SLOTS]; 2],
            threats: Colour::BOTH.map(|c| std::array::from_fn(|i| block(c)[layout::THREATS + i])),
            near: Colour::BOTH.map(|colour| [near(colour, 0), near(colour, 1)]),
        };
        for cross in Cross::all() {
            let kind = cross.kind();
            tables.kinds[usize::from(cross.0)] = kind as u16;
            for colour in Colour::BOTH.into_iter().filter(|_| cross.shapes().is_sorted()) {
                let weight = |table: usize| block(colour)[table + kind];
                let to_move = weight(layout::TO_MOVE);
                let waiting = weight(layout::WAITING);
                let values = match colour {
                    // Taken points have four dead shapes too, and must be worth nothing.
                    _ if kind == 0 => [0, 0],
                    Colour::Black => [to_move, waiting],
                    Colour::White => [-waiting, -to_move],
                };
                let scores = Colour::BOTH.map(|mover| {
                    narrow(weight(if mover == colour { layout::ATTACK } else { layout::DEFENCE }))
                });
                let threat = cross.threat(rule.restricts(colour));
                tables.shares[colour as usize][kind] =
                    MeritShare::new(values, scores, colour, threat);
            }
        }
        tables
    }

    /// The merit of a point where Black and White would make these `crosses`.
    #[inline(always)]
    pub fn merit(&self, crosses: [Cross; 2]) -> Merit {
        let kind = |side: usize| usize::from(self.kinds[usize::from(crosses[side].0)]) % KIND_SLOTS;
        self.shares[0][kind(0)] + self.shares[1][kind(1)]
    }

    pub fn threat_value(&self, held: usize, mover: Colour) -> i32 {
        self.threats[mover as usize][held].into()
    }

    /// The move score for how near `cell` is to the last two moves, the latest first.
    #[inline(always)]
    pub fn near_score(&self, cell: Cell, recent: [Cell; 2], mover: Colour) -> i32 {
        let near = &self.near[mover as usize];
        i32::from(near[0][offset(recent[0], cell)]) + i32::from(near[1][offset(recent[1], cell)])
    }
}

/// A full set of weights. Each rule's tables are laid out when first needed.
pub struct Tables {
    weights: Vec<i16>,
    by_rule: [OnceLock<Arc<RuleTables>>; Rule::ALL.len()],
}

impl Tables {
    pub fn built_in() -> Arc<Self> {
        static BUILT_IN: OnceLock<Arc<Tables>> = OnceLock::new();
        const BYTES: &[u8; 2 * SIDES * layout::BLOCK] = include_bytes!("../../assets/tables.bin");
        BUILT_IN.get_or_init(|| Arc::new(Self::new(BYTES))).clone()
    }

    pub fn new(bytes: &[u8; 2 * SIDES * layout::BLOCK]) -> Self {
        let weights = bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).collect();
        Self { weights, by_rule: Default::default() }
    }

    pub fn for_rule(&self, rule: Rule) -> Arc<RuleTables> {
        self.by_rule[rule as usize]
            .get_or_init(|| Arc::new(RuleTables::new(&self.weights, rule)))
            .clone()
    }
}
