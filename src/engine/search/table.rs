//! The transposition table: the results of searches, and the appraisals of positions. Each is one
//! atomic word, so threads share the table without locks.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::query::{NodeKind, Query};
use super::tuning::PLY;
use crate::engine::cell::Cell;
use crate::engine::score::{Doubt, Estimate, Eval, WON};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    Upper = 1,
    Lower = 2,
    Exact = 3,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TableEntry {
    pub score: Eval,
    pub bound: Bound,
    pub depth: i32,
    pub best: Cell,
}

impl TableEntry {
    /// Whether the true score is known to lie outside the window.
    pub fn cuts(&self, alpha: Eval, beta: Eval) -> bool {
        (self.bound != Bound::Upper && self.score >= beta)
            || (self.bound != Bound::Lower && self.score <= alpha)
    }

    /// Whether the score answers `query`. The principal variation is searched even so, for its moves.
    pub(super) fn settles(&self, query: &Query) -> bool {
        let is_deep_enough = self.depth >= query.depth || self.score.abs() >= WON;
        query.kind != NodeKind::Principal && is_deep_enough && self.cuts(query.alpha, query.beta)
    }
}

/// What a search notes about a position without looking ahead. A position with a five to stop or a
/// short win has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Appraisal {
    pub estimate: Estimate,
    /// Whether the other side threatens an open four or a four-three.
    pub is_threatened: bool,
    /// Whether the mover has a four that may lead to a win. A look that finds none clears this, even
    /// if it was a narrow one.
    pub may_win_by_fours: bool,
}

// An entry, from the lowest bit: score 16, move 10, depth 10, bound 2, age 3, and 23 bits of the hash.
const DEPTH_STEP: i32 = PLY / 8;
const AGE_SHIFT: u32 = 38;
const AGES: u64 = 8;
const CHECK_SHIFT: u32 = 41;

// An appraisal, from the lowest bit: value 16, rise 10, fall 10, these flags, and the same 23 bits.
const IS_THREATENED: u64 = 1 << 36;
const MAY_WIN_BY_FOURS: u64 = 1 << 37;
const IS_APPRAISAL: u64 = 1 << 38;

/// A bucket is a cache line, so one fetch from memory brings both a position's entry and its
/// appraisal. It has this many entries, and then as many appraisals.
const SLOTS: usize = 4;
const BUCKET_WORDS: usize = 2 * SLOTS;
type Bucket = [AtomicU64; BUCKET_WORDS];
const PAGE_BYTES: usize = 4096;

pub struct Table {
    words: Box<[AtomicU64]>,
    /// The words skipped so that no bucket straddles two cache lines.
    skipped: usize,
    buckets: usize,
    age: u64,
}

fn buckets_in(bytes: usize) -> usize {
    (bytes / size_of::<Bucket>()).max(1)
}

fn depth_of(word: u64) -> i32 {
    (word >> 26 & 1023) as i32 * DEPTH_STEP
}

/// Wins are stored as distances from their node, and used as distances from the root.
fn shift_win(score: Eval, plies: i32) -> Eval {
    if score.abs() >= WON { score + plies * score.signum() } else { score }
}

/// Nearly every look-up lands on another small page, and finding that takes longer than reading it.
/// If the system declines, the table is only slower.
#[cfg(target_os = "linux")]
fn ask_for_huge_pages(words: &[AtomicU64]) {
    const HUGE_PAGE_BYTES: usize = 2 << 20;
    let before_first = words.as_ptr().addr().wrapping_neg() % HUGE_PAGE_BYTES;
    if let Some(aligned) = words.get(before_first / size_of::<AtomicU64>()..) {
        let bytes = size_of_val(aligned) / HUGE_PAGE_BYTES * HUGE_PAGE_BYTES;
        // SAFETY: the range lies within `words`, and this advice leaves its contents as they are.
        unsafe { libc::madvise(aligned.as_ptr().cast_mut().cast(), bytes, libc::MADV_HUGEPAGE) };
    }
}

impl Table {
    /// This is quick at any size, since the system hands over zeroed pages as they are used. Huge
    /// ones are soon all in use, even by a small search.
    pub fn new(bytes: usize) -> Self {
        let buckets = buckets_in(bytes);
        // SAFETY: zero bytes are a valid `AtomicU64`.
        let words: Box<[AtomicU64]> =
            unsafe { Box::new_zeroed_slice((buckets + 1) * BUCKET_WORDS).assume_init() };
        let skipped =
            words.as_ptr().addr().wrapping_neg() % size_of::<Bucket>() / size_of::<AtomicU64>();
        #[cfg(target_os = "linux")]
        ask_for_huge_pages(&words);
        Self { words, skipped, buckets, age: 0 }
    }

    /// Has the system hand over the pages of the first `bytes` now, and not during a search.
    pub fn warm_up(&self, bytes: usize) {
        let per_page = PAGE_BYTES / size_of::<AtomicU64>();
        for word in self.words.iter().step_by(per_page).take(bytes / PAGE_BYTES) {
            word.swap(word.load(Relaxed), Relaxed);
        }
    }

    pub fn is_sized_for(&self, bytes: usize) -> bool {
        self.buckets == buckets_in(bytes)
    }

    pub fn clear(&mut self) {
        *self = Self::new(self.buckets * size_of::<Bucket>());
    }

    /// Makes the entries stored so far the first to be replaced.
    pub fn grow_older(&mut self) {
        self.age = (self.age + 1) % AGES;
    }

    #[inline(always)]
    fn bucket(&self, hash: u64) -> &Bucket {
        let index = (u64::from(hash as u32) * self.buckets as u64) >> 32;
        &self.words[self.skipped..].as_chunks().0[index as usize]
    }

    /// Starts fetching a bucket from memory, to have it by the time a move is made.
    #[inline(always)]
    pub fn prefetch(&self, hash: u64) {
        let _bucket: *const Bucket = self.bucket(hash);
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every x86-64 processor has SSE, and a prefetch changes nothing a program sees.
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch::<_MM_HINT_T0>(_bucket.cast());
        }
    }

    #[inline]
    pub fn get(&self, hash: u64, ply: i32) -> Option<TableEntry> {
        let mut words = self.bucket(hash)[..SLOTS].iter().map(|word| word.load(Relaxed));
        let word = words.find(|word| (word ^ hash) >> CHECK_SHIFT == 0)?;
        let bound = [None, Some(Bound::Upper), Some(Bound::Lower), Some(Bound::Exact)];
        Some(TableEntry {
            score: shift_win((word as i16).into(), -ply),
            bound: bound[(word >> 36 & 3) as usize]?,
            depth: depth_of(word),
            best: Cell::from_index((word >> 16) as usize),
        })
    }

    pub fn put(&self, hash: u64, ply: i32, mut new: TableEntry) {
        let age_of = |word: u64| (self.age.wrapping_sub(word >> AGE_SHIFT) % AGES) as i32;
        let slots = &self.bucket(hash)[..SLOTS];
        let mut slot = &slots[0];
        let mut least = i32::MAX;
        for candidate in slots {
            let word = candidate.load(Relaxed);
            if (word ^ hash) >> CHECK_SHIFT == 0 {
                let is_final = new.bound == Bound::Exact || new.score.abs() >= WON;
                if !is_final && age_of(word) == 0 && new.depth + 3 * PLY < depth_of(word) {
                    return;
                }
                if new.best == Cell::NONE {
                    new.best = Cell::from_index((word >> 16) as usize);
                }
                slot = candidate;
                break;
            }
            let worth = if word == 0 { i32::MIN } else { depth_of(word) - 4 * PLY * age_of(word) };
            if worth < least {
                slot = candidate;
                least = worth;
            }
        }
        let word = u64::from(shift_win(new.score, ply) as u16)
            | (new.best.index() as u64) << 16
            | (((new.depth + DEPTH_STEP - 1) / DEPTH_STEP).clamp(0, 1023) as u64) << 26
            | (new.bound as u64) << 36
            | self.age << AGE_SHIFT
            | hash >> CHECK_SHIFT << CHECK_SHIFT;
        slot.store(word, Relaxed);
    }

    /// The one place that a position's appraisal can have. A newer one always takes it.
    #[inline(always)]
    fn appraisal_slot(&self, hash: u64) -> &AtomicU64 {
        &self.bucket(hash)[SLOTS + (hash >> 32) as usize % SLOTS]
    }

    #[inline]
    pub(super) fn appraisal(&self, hash: u64) -> Option<Appraisal> {
        let word = self.appraisal_slot(hash).load(Relaxed);
        let is_found = (word ^ hash) >> CHECK_SHIFT == 0 && word & IS_APPRAISAL != 0;
        let doubt = |shift: u32| (word >> shift) as Eval & Doubt::MOST;
        is_found.then(|| Appraisal {
            estimate: Estimate {
                value: (word as i16).into(),
                doubt: Doubt { rise: doubt(16), fall: doubt(26) },
            },
            is_threatened: word & IS_THREATENED != 0,
            may_win_by_fours: word & MAY_WIN_BY_FOURS != 0,
        })
    }

    #[inline]
    pub(super) fn put_appraisal(&self, hash: u64, appraisal: Appraisal) {
        let Estimate { value, doubt } = appraisal.estimate;
        let word = u64::from(value as u16)
            | (doubt.rise as u64) << 16
            | (doubt.fall as u64) << 26
            | if appraisal.is_threatened { IS_THREATENED } else { 0 }
            | if appraisal.may_win_by_fours { MAY_WIN_BY_FOURS } else { 0 }
            | IS_APPRAISAL
            | hash >> CHECK_SHIFT << CHECK_SHIFT;
        self.appraisal_slot(hash).store(word, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::score::{MOST, win_in};

    #[test]
    fn a_stored_loss_keeps_its_distance_from_the_node() {
        let table = Table::new(1024);
        let best = Cell::from_index(700);
        let stored = TableEntry { score: -win_in(9), bound: Bound::Upper, depth: 5 * PLY, best };
        table.put(u64::MAX - 7, 4, stored);
        assert_eq!(table.get(u64::MAX - 7, 2), Some(TableEntry { score: -win_in(7), ..stored }));
        assert_eq!(table.get(u64::MAX / 2, 2), None);
    }

    #[test]
    fn an_appraisal_comes_back_whole_and_leaves_the_entry_alone() {
        let mut rng = fastrand::Rng::with_seed(1);
        let table = Table::new(1024);
        assert_eq!(table.appraisal(0), None);
        for _ in 0..1000 {
            let hash = rng.u64(..);
            let doubt = Doubt { rise: rng.i32(0..=Doubt::MOST), fall: rng.i32(0..=Doubt::MOST) };
            let appraisal = Appraisal {
                estimate: Estimate { value: rng.i32(-MOST..=MOST), doubt },
                is_threatened: rng.bool(),
                may_win_by_fours: rng.bool(),
            };
            let entry = TableEntry { score: 7, bound: Bound::Exact, depth: PLY, best: Cell::NONE };
            table.put(hash, 0, entry);
            assert_eq!(table.appraisal(hash), None);
            table.put_appraisal(hash, appraisal);
            assert_eq!(table.appraisal(hash), Some(appraisal));
            assert_eq!(table.get(hash, 0), Some(entry));
        }
    }
}
