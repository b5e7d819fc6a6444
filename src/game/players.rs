//! Who holds which colour.

use crate::board::Colour;
use crate::engine::Level;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Player {
    #[default]
    Person,
    Computer(Level),
}

/// The two sides. The default is a game between people.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Players([Player; 2]);

impl Players {
    /// A person against the computer, which holds `colour`.
    pub fn with_computer(colour: Colour, level: Level) -> Self {
        let mut players = Self::default();
        players.0[colour as usize] = Player::Computer(level);
        players
    }

    pub fn of(self, colour: Colour) -> Player {
        self.0[colour as usize]
    }

    /// The computer's colour and level, if it plays.
    pub fn computer(self) -> Option<(Colour, Level)> {
        Colour::BOTH.into_iter().find_map(|colour| match self.of(colour) {
            Player::Computer(level) => Some((colour, level)),
            Player::Person => None,
        })
    }
}
