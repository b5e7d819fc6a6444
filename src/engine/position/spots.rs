//! What is known of each free point, and how a move changes that. A search spends more time here
//! than anywhere else.

use std::ops::Index;

use super::lines::Lines;
use crate::board::Colour;
use crate::engine::cell::{CELLS, Cell, CellSet, STEPS};
use crate::engine::merit::{Merit, ValueChange};
use crate::engine::shape;
use crate::engine::tables::RuleTables;
use crate::engine::threat::{Cross, Threat};

/// What is known of a point. A taken point has `BLANK`, which counts for nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, align(16))]
pub struct Spot {
    pub merit: Merit,
    /// What each colour's stone would make here.
    pub crosses: [Cross; 2],
    /// Which point it is, for `Undo`.
    cell: Cell,
}

impl Spot {
    const BLANK: Self = Self { merit: Merit::NONE, crosses: [Cross(0); 2], cell: Cell::NONE };
}

/// Sums over all points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SpotTotals {
    pub value: [i32; 2],
    /// For each colour: how many points have each threat.
    pub threats: [[i16; Threat::SLOTS]; 2],
}

impl SpotTotals {
    const ZERO: Self = Self { value: [0; 2], threats: [[0; Threat::SLOTS]; 2] };
}

/// A move changes its own point and up to five on each side in four directions. The length is the
/// next power of two, so that an index needs no check.
const MOST_CHANGES: usize = 64;

/// What it takes to undo one move.
#[derive(Clone)]
pub struct Undo {
    pub cell: Cell,
    totals: SpotTotals,
    /// The first `changed` of these are the spots as they were.
    spots: [Spot; MOST_CHANGES],
    changed: usize,
    /// A bit for each of those whose threats changed.
    threats_changed: u64,
}

impl Undo {
    pub const BLANK: Self = Self {
        cell: Cell::NONE,
        totals: SpotTotals::ZERO,
        spots: [Spot::BLANK; MOST_CHANGES],
        changed: 0,
        threats_changed: 0,
    };
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spots {
    at: [Spot; CELLS],
    /// For each colour: the points with each threat.
    pub with_threat: [[CellSet; Threat::SLOTS]; 2],
    pub totals: SpotTotals,
}

impl Index<Cell> for Spots {
    type Output = Spot;

    #[inline(always)]
    fn index(&self, cell: Cell) -> &Spot {
        &self.at[cell.index()]
    }
}

impl Spots {
    /// Those of a board with no free point.
    pub fn new() -> Self {
        Self { at: [Spot::BLANK; CELLS], with_threat: Default::default(), totals: SpotTotals::ZERO }
    }

    /// Adds a free point.
    pub fn add(&mut self, tables: &RuleTables, cell: Cell, crosses: [Cross; 2]) {
        let merit = tables.merit(crosses);
        self.at[cell.index()] = Spot { merit, crosses, cell };
        let mut values = ValueChange::default();
        values.add(Merit::NONE, merit);
        values.apply(&mut self.totals.value);
        self.change_threats(cell, Merit::NONE, merit);
    }

    /// Brings up to date the points that the new stone on `cell` can matter to. `lines` hold it.
    ///
    /// Branches on a point's contents mispredict often, so the loops have none.
    #[inline(always)]
    pub fn take<const REACH: u32>(
        &mut self,
        cell: Cell,
        lines: &Lines,
        shapes: &[u8],
        tables: &RuleTables,
        undo: &mut Undo,
    ) {
        let shapes = &shapes[..1 << (4 * REACH)];
        let taken = std::mem::replace(&mut self.at[cell.index()], Spot::BLANK);
        undo.cell = cell;
        undo.totals = self.totals;
        undo.spots[0] = taken;
        let mut values = ValueChange::default();
        values.add(taken.merit, Merit::NONE);
        let mut threats_changed = u64::from(taken.merit.differs_in_threats(Merit::NONE));

        // 1. Give each neighbour its new shapes, and the merit that follows from them.
        let mut changed = 1;
        let (windows, free) = neighbours(cell, lines, REACH);
        for bit in bits(free) {
            let (direction, step) = const { &neighbour_table(REACH) }[bit];
            let direction = usize::from(direction) % 4;
            let place_in_line = bit % 32 / 2;
            let key = shape::key(windows[direction] >> (2 * place_in_line), REACH, REACH);
            let spot = &mut self.at[cell.index().wrapping_add_signed(step.into()) % CELLS];
            undo.spots[changed % MOST_CHANGES] = *spot;
            let old = spot.merit;
            let crosses = with_shapes(spot.crosses, direction, shapes[key]);
            let new = tables.merit(crosses);
            spot.crosses = crosses;
            spot.merit = new;
            values.add(old, new);
            threats_changed |= u64::from(old.differs_in_threats(new)) << (changed % MOST_CHANGES);
            changed += 1;
        }
        values.apply(&mut self.totals.value);
        undo.changed = changed;
        undo.threats_changed = threats_changed;

        // 2. Move those with new threats to their new sets.
        for old in bits(threats_changed).map(|index| &undo.spots[index]) {
            self.change_threats(old.cell, old.merit, self[old.cell].merit);
        }
    }

    /// Takes back the last `take`.
    #[inline(always)]
    pub fn restore(&mut self, undo: &Undo) {
        for old in bits(undo.threats_changed).map(|index| &undo.spots[index]) {
            self.toggle_threats(old.cell, self[old.cell].merit);
            self.toggle_threats(old.cell, old.merit);
        }
        for old in undo.spots.iter().take(undo.changed) {
            self.at[old.cell.index()] = *old;
        }
        self.totals = undo.totals;
    }

    #[inline(always)]
    fn change_threats(&mut self, cell: Cell, old: Merit, new: Merit) {
        self.toggle_threats(cell, old);
        self.toggle_threats(cell, new);
        for (counts, colour) in self.totals.threats.iter_mut().zip(Colour::BOTH) {
            counts[old.threat_number(colour)] -= 1;
            counts[new.threat_number(colour)] += 1;
        }
    }

    #[inline(always)]
    fn toggle_threats(&mut self, cell: Cell, merit: Merit) {
        for (sets, colour) in self.with_threat.iter_mut().zip(Colour::BOTH) {
            sets[merit.threat_number(colour)].toggle(cell);
        }
    }
}

/// Both colours' `crosses`, with `both` their shapes, as a table gives them, in one `direction`.
#[inline(always)]
fn with_shapes(crosses: [Cross; 2], direction: usize, both: u8) -> [Cross; 2] {
    let old = u32::from(crosses[0].0) | u32::from(crosses[1].0) << 16;
    let mask = 0x000F_000F << (4 * direction);
    // White's shape moves from the second four bits to the start of White's cross.
    let spread = u32::from(both) | u32::from(both) << 12;
    let new = old & !mask | spread << (4 * direction) & mask;
    [Cross(new as u16), Cross((new >> 16) as u16)]
}

/// The four lines through `cell`, each moved to have that at place `2 * reach`, and a bit for each
/// free point on them within `reach`. One loop can then visit all those points.
///
/// A line gives each point two bits, so two directions are woven into each half of the number.
#[inline(always)]
fn neighbours(cell: Cell, lines: &Lines, reach: u32) -> ([u64; 4], u64) {
    const EVERY_OTHER_BIT: u64 = u64::MAX / 3;
    let places = 2 * reach + 1;
    let within_reach = EVERY_OTHER_BIT >> (64 - 2 * places);
    let mut windows = [0; 4];
    let mut free = 0;
    for (direction, window) in windows.iter_mut().enumerate() {
        let (line, place) = lines.through(cell, direction);
        // What wraps around is seen only from walls.
        *window = line.rotate_left(4 * reach).rotate_right(2 * place);
        let empties = !(*window | *window >> 1) >> (2 * reach) & within_reach;
        free |= empties << (direction / 2 * 32 + direction % 2);
    }
    (windows, free)
}

/// For each bit that `neighbours` may set: its direction, and how far its cell's index lies.
const fn neighbour_table(reach: u32) -> [(u8, i16); 64] {
    let mut table = [(0, 0); 64];
    let mut bit = 0;
    while bit < 64 {
        let direction = bit / 32 * 2 + bit % 2;
        let steps = (bit % 32 / 2) as i32 - reach as i32;
        table[bit] = (direction as u8, (STEPS[direction] * steps) as i16);
        bit += 1;
    }
    table
}

/// The places of the bits that are set.
#[inline(always)]
fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (set != 0).then(|| set.trailing_zeros() as usize % 64);
        set &= set.wrapping_sub(1);
        bit
    })
}
