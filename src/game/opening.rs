//! Opening rules: who places the first stones, where they may go, and who then has which colour.
//!
//! Colours always alternate from Black. A swap changes only who owns them. Until colours are
//! chosen, the player who opens counts as Black.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::board::{Colour, Point, Size};

/// The stones on the board at the first choice of a swap rule, and at the second.
const CHOICE_AFTER: [usize; 2] = [3, 5];
/// The stones of a random opening. An even number leaves the first move to Black.
const DEALT: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum OpeningRule {
    #[default]
    Free,
    Swap2,
    Swap,
    Pro,
    LongPro,
    /// The program places the first stones, at random and as evenly as it can.
    Balanced,
}

impl OpeningRule {
    pub const ALL: [Self; 6] =
        [Self::Free, Self::Swap2, Self::Swap, Self::Pro, Self::LongPro, Self::Balanced];

    /// As in files and on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Free => "free",
            Self::Swap2 => "swap2",
            Self::Swap => "swap",
            Self::Pro => "pro",
            Self::LongPro => "long-pro",
            Self::Balanced => "balanced",
        }
    }

    /// How far from the centre move 3 has to be.
    const fn distance(self) -> Option<u8> {
        match self {
            Self::Pro => Some(3),
            Self::LongPro => Some(4),
            _ => None,
        }
    }

    /// The fewest lines that leave room for the rule.
    pub fn least_lines(self) -> u8 {
        self.distance().map_or(Size::MIN.get(), |distance| 2 * distance + 1)
    }

    pub fn fits(self, size: Size) -> bool {
        size.get() >= self.least_lines()
    }

    /// Whether the players choose their colours after the first stones.
    pub const fn swaps(self) -> bool {
        matches!(self, Self::Swap | Self::Swap2)
    }
}

impl FromStr for OpeningRule {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let named = Self::ALL.into_iter().find(|rule| rule.name().eq_ignore_ascii_case(name));
        named.ok_or("choose free, swap2, swap, pro, long-pro or balanced")
    }
}

/// An answer to [`Step::Choose`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Choice {
    Black,
    White,
    /// Place two more stones, and leave the choice to the other player.
    AddTwo,
}

/// What the opening rule asks for next. `left` counts the stones still to be placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// The program places a random opening.
    Deal {
        left: usize,
    },
    /// The opener places black, white and black.
    Propose {
        left: usize,
    },
    Choose {
        may_add: bool,
    },
    /// The other player adds white and black.
    Add {
        left: usize,
    },
    Centre,
    /// Black plays at least this far from the centre.
    Outside {
        distance: u8,
    },
}

impl Step {
    /// Whether a stone may go on `point`, as far as the opening goes.
    pub fn allows(self, point: Point, size: Size) -> bool {
        match self {
            Self::Choose { .. } => false,
            Self::Centre => point == size.centre(),
            Self::Outside { distance } => point.distance(size.centre()) >= distance,
            Self::Deal { .. } | Self::Propose { .. } | Self::Add { .. } => true,
        }
    }

    /// The choices on offer, which are none at a step that places stones.
    pub fn choices(self) -> &'static [Choice] {
        match self {
            Self::Choose { may_add: true } => &[Choice::Black, Choice::White, Choice::AddTwo],
            Self::Choose { may_add: false } => &[Choice::Black, Choice::White],
            _ => &[],
        }
    }
}

/// A game's opening rule, and the choices made under it so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Opening {
    pub rule: OpeningRule,
    pub(super) choices: Vec<Choice>,
}

impl Opening {
    pub fn new(rule: OpeningRule) -> Self {
        Self { rule, choices: Vec::new() }
    }

    /// How many of the first stones are nobody's own moves.
    pub fn stones(&self) -> usize {
        match self.rule {
            OpeningRule::Balanced => DEALT,
            rule if rule.swaps() => {
                CHOICE_AFTER[usize::from(self.choices.first() == Some(&Choice::AddTwo))]
            }
            _ => 0,
        }
    }

    /// How many of the first stones the rule shapes, so that they are no search for the best move.
    pub fn governed(&self) -> usize {
        if self.rule.distance().is_some() { 3 } else { self.stones() }
    }

    /// The colour that the player who opened has now.
    pub fn opener(&self) -> Colour {
        match self.choices[..] {
            [Choice::Black] | [Choice::AddTwo, Choice::White] => Colour::White,
            _ => Colour::Black,
        }
    }

    pub(super) fn step(&self, moves: usize) -> Option<Step> {
        if let Some(distance) = self.rule.distance() {
            return [Some(Step::Centre), None, Some(Step::Outside { distance })]
                .get(moves)
                .copied()?;
        }
        let left = self.stones().checked_sub(moves)?;
        match (self.rule, &self.choices[..], left) {
            (OpeningRule::Balanced, _, 1..) => Some(Step::Deal { left }),
            (rule, ..) if !rule.swaps() => None,
            (_, [], 1..) => Some(Step::Propose { left }),
            (rule, [], 0) => Some(Step::Choose { may_add: rule == OpeningRule::Swap2 }),
            (_, [Choice::AddTwo], 1..) => Some(Step::Add { left }),
            (_, [Choice::AddTwo], 0) => Some(Step::Choose { may_add: false }),
            _ => None,
        }
    }

    /// The present colour of whoever places the stone at `index`. Nobody places a dealt one.
    pub(super) fn placer(&self, index: usize, colour: Colour) -> Option<Colour> {
        if index >= self.stones() {
            return Some(colour);
        }
        let seat = if index < CHOICE_AFTER[0] { self.opener() } else { self.opener().other() };
        self.rule.swaps().then_some(seat)
    }

    /// The present colour of whoever chooses when this many stones lie.
    pub(super) fn chooser(&self, moves: usize) -> Colour {
        if moves == CHOICE_AFTER[0] { self.opener().other() } else { self.opener() }
    }

    /// The choice that was made when this many stones lay.
    pub(super) fn choice_after(&self, moves: usize) -> Option<Choice> {
        self.choices.get(CHOICE_AFTER.iter().position(|&it| it == moves)?).copied()
    }

    /// Drops what an edited file claims and its board or moves have no room for.
    pub(super) fn fit(&mut self, size: Size, moves: usize) {
        self.choices.truncate(CHOICE_AFTER.iter().filter(|&&stones| stones <= moves).count());
        if !self.rule.fits(size) {
            self.rule = OpeningRule::Free;
        }
    }
}

impl Choice {
    const fn name(self) -> &'static str {
        match self {
            Self::Black => "black",
            Self::White => "white",
            Self::AddTwo => "add",
        }
    }
}

/// The rule and then each choice, as `swap2 add white`.
impl fmt::Display for Opening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.rule.name())?;
        self.choices.iter().try_for_each(|choice| write!(f, " {}", choice.name()))
    }
}

impl Opening {
    pub fn parse(text: &str) -> Option<Self> {
        let mut words = text.split_whitespace();
        let mut opening = Self::new(words.next()?.parse().ok()?);
        for word in words {
            let offered = opening.step(opening.stones())?.choices();
            opening.choices.push(*offered.iter().find(|choice| choice.name() == word)?);
        }
        Some(opening)
    }
}
