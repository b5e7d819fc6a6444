//! Undo and Redo, through moves, choices of colour and declared results.

use serde::{Deserialize, Serialize};

use super::{Choice, Game, Move, Outcome, Player};
use crate::board::Colour;

/// How many of the latest moves can be taken back, unless the limit is lifted.
const UNDO_MOVES: usize = 2;

/// What Undo may take back and Redo can restore.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct History {
    /// The latest moves that are still within reach. A move adds one, up to [`UNDO_MOVES`], so
    /// playing and undoing by turns never reaches further back.
    reach: usize,
    /// What each Undo took, the latest last.
    pub(super) undone: Vec<Undone>,
    /// The player has had Undo or help, or the game came from a file.
    #[serde(default)]
    pub(super) aided: bool,
}

impl History {
    /// For a game of this many moves that comes from a file.
    pub(super) fn opened(moves: usize) -> Self {
        Self { reach: moves.min(UNDO_MOVES), undone: Vec::new(), aided: true }
    }

    pub(super) fn add_move(&mut self) {
        self.reach = self.reach.saturating_add(1).min(UNDO_MOVES);
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Undone {
    Moves(Vec<Act>),
    Result(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub(super) enum Act {
    Move(Move),
    Choice(Choice),
}

impl Game {
    /// All that was done, the latest first, with the present colour of whoever did it.
    fn acts(&self) -> impl Iterator<Item = (Act, Option<Colour>)> {
        let opening = self.opening();
        self.moves.iter().enumerate().rev().flat_map(move |(index, &played)| {
            let choice = opening.choice_after(index + 1).map(Act::Choice);
            let chosen = choice.map(|act| (act, Some(opening.chooser(index + 1))));
            chosen.into_iter().chain([(Act::Move(played), opening.placer(index, played.colour))])
        })
    }

    /// How many acts Undo would take: a person's last and any answer to it. The opening's stones
    /// do not count against the limit, and nothing does in a game that is only watched.
    fn acts_to_undo(&self, unlimited: bool) -> Option<usize> {
        let (players, is_watched) = (self.players(), self.players().is_watched());
        let is_own = |colour| is_watched || players.of(colour) == Player::Person;
        let count = self.acts().position(|(_, by)| by.is_some_and(is_own))? + 1;
        let own_moves = self.moves.len().saturating_sub(self.opening().stones());
        (unlimited || is_watched || count.min(own_moves) <= self.history.reach).then_some(count)
    }

    pub fn can_undo(&self, unlimited: bool) -> bool {
        self.record.declared.is_some() || self.acts_to_undo(unlimited).is_some()
    }

    /// Takes back a declared result, or else a person's last move or choice with the answer to it.
    pub fn undo(&mut self, unlimited: bool) -> bool {
        let undone = if let Some(outcome) = self.record.declared.take() {
            Undone::Result(outcome)
        } else if let Some(count) = self.acts_to_undo(unlimited) {
            let mut acts: Vec<Act> = self.acts().take(count).map(|(act, _)| act).collect();
            for act in &acts {
                if let Act::Move(_) = act {
                    self.record.tree.retract();
                    self.history.reach = self.history.reach.saturating_sub(1);
                } else {
                    self.change_choices(|choices| _ = choices.pop());
                }
            }
            acts.reverse();
            Undone::Moves(acts)
        } else {
            return false;
        };
        self.history.undone.push(undone);
        self.history.aided = true;
        self.record.practice |= self.outcome().is_some();
        self.record.clocks.iter_mut().for_each(|clocks| clocks.take_back());
        self.refresh();
        true
    }

    pub fn can_redo(&self) -> bool {
        !self.history.undone.is_empty()
    }

    /// Restores what the last Undo took.
    pub fn redo(&mut self) -> bool {
        match self.history.undone.pop() {
            None => return false,
            Some(Undone::Result(outcome)) => {
                self.record.declared = Some(outcome);
                self.refresh();
            }
            Some(Undone::Moves(acts)) => acts.into_iter().for_each(|act| self.restore(act)),
        }
        true
    }

    /// A stored history may have been edited, and the main line must stay playable.
    fn restore(&mut self, act: Act) {
        match act {
            Act::Move(played) if played.point.is_none_or(|it| self.position.board.is_free(it)) => {
                self.extend(played);
            }
            Act::Choice(choice) if self.offers(choice) => {
                self.change_choices(|choices| choices.push(choice));
            }
            _ => {}
        }
    }
}
