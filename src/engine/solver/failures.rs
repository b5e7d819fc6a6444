//! Positions known to have no win within so many plies. A clash only forgets one.

#[derive(Default)]
pub struct Failures {
    slots: Vec<(u64, i32)>,
}

impl Failures {
    /// It starts small, since most problems are, and doubles up to this.
    const MOST_SLOTS: usize = 1 << 18;

    pub fn clear(&mut self) {
        self.slots.clear();
        self.slots.resize(1 << 10, (0, 0));
    }

    pub fn includes(&self, hash: u64, plies: i32) -> bool {
        let (known, within) = self.slots[hash as usize & (self.slots.len() - 1)];
        known == hash && within >= plies
    }

    pub fn add(&mut self, hash: u64, plies: i32, nodes: u64) {
        if self.slots.len() < Self::MOST_SLOTS && nodes > self.slots.len() as u64 {
            // Each entry is now in both of the slots that its hash could pick.
            self.slots.extend_from_within(..);
        }
        let slot = hash as usize & (self.slots.len() - 1);
        self.slots[slot] = (hash, plies);
    }
}
