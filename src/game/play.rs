//! A game in play: moving, resigning, Undo and Redo.

use serde::{Deserialize, Serialize};

use super::position::Replay;
use super::{Ending, Flaw, Move, NodeId, Note, Outcome, Player, Players, Position, Record, Tree};
use crate::board::{Colour, Illegal, Point, Rule, Size};

/// How many of the latest moves can be taken back, unless the limit is lifted.
const UNDO_MOVES: usize = 2;

/// What Undo may take back and Redo can restore.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct History {
    /// The latest moves that are still within reach. A move adds one, up to [`UNDO_MOVES`], so
    /// playing and undoing by turns never reaches further back.
    reach: usize,
    /// What each Undo took, the latest last.
    undone: Vec<Undone>,
    /// The player has had Undo or help, or the game came from a file.
    #[serde(default)]
    aided: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Undone {
    Moves(Vec<Move>),
    Result(Outcome),
}

#[derive(Clone, Debug)]
pub struct Game {
    record: Record,
    history: History,
    /// `moves` and `position` follow from the record; `refresh` keeps them so.
    moves: Vec<Move>,
    position: Position,
}

impl Game {
    pub fn new(size: Size, rule: Rule, players: Players) -> Self {
        Self::resume(Record { players, ..Record::new(size, rule) }, History::default())
    }

    /// The game at the end of the record's main line, or just before an impossible move in it.
    pub fn open(mut record: Record) -> (Self, Option<Flaw>) {
        let replay = Replay::new(&record, usize::MAX);
        let (flaw, mut position) = (replay.flaw(), replay.position());
        let cut_short = matches!(flaw, Some(Flaw::Impossible { .. }));
        if cut_short || position.outcome.is_some() {
            // A game that was finished stays uncounted, even if it opens only in part.
            record.practice |= cut_short && record.declared.is_some();
            record.declared = None;
        }
        position.outcome = position.outcome.or(record.declared);
        let history =
            History { reach: replay.moves.len().min(UNDO_MOVES), undone: Vec::new(), aided: true };
        let mut game = Self { record, history, moves: replay.moves, position };
        if cut_short {
            game.record.tree.end_at(replay.end);
            game.refresh();
        }
        (game, flaw)
    }

    /// A game as it was left, with its Undo and Redo.
    pub fn resume(record: Record, history: History) -> Self {
        Self { history, ..Self::open(record).0 }
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn size(&self) -> Size {
        self.record.size
    }

    pub fn rule(&self) -> Rule {
        self.record.rule
    }

    pub fn players(&self) -> Players {
        self.record.players
    }

    /// The name that an opened file gives a player.
    pub fn name(&self, colour: Colour) -> Option<&str> {
        self.record.tree.notes(Tree::ROOT).iter().find_map(|note| match note {
            Note::Name(of, name) if *of == colour && !name.trim().is_empty() => Some(name.trim()),
            _ => None,
        })
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The position after the first `moves` moves.
    pub fn position_after(&self, moves: usize) -> Position {
        if moves >= self.moves.len() {
            return self.position.clone();
        }
        Replay::new(&self.record, moves).position()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.position.outcome
    }

    /// Who is to move, unless the game is over.
    pub fn mover(&self) -> Option<Player> {
        self.outcome().is_none().then(|| self.players().of(self.position.to_move))
    }

    /// Whether the game had its result earlier, so that playing on counts for nothing.
    pub fn is_practice(&self) -> bool {
        self.record.practice
    }

    pub fn mark_as_practice(&mut self) {
        self.record.practice = true;
    }

    /// Whether anything but the player's own skill may have shaped the game.
    pub fn is_aided(&self) -> bool {
        self.history.aided
    }

    pub fn mark_as_aided(&mut self) {
        self.history.aided = true;
    }

    /// Adds a move after the others that follow `parent`. The main line stays as it is.
    pub(super) fn add_variation(&mut self, parent: NodeId, played: Move) -> NodeId {
        let tree = &mut self.record.tree;
        let last = tree.children(parent).last();
        let ends_game = last.is_none() && tree.main_line().last() == Some(parent);
        match last.or_else(|| ends_game.then(|| tree.add_first(parent, None))) {
            Some(sibling) => tree.add_after(sibling, Some(played)),
            None => tree.add_first(parent, Some(played)),
        }
    }

    /// Takes over the tree of a copy that has the same main line.
    pub fn take_variations(&mut self, copy: &Self) {
        debug_assert_eq!(self.moves, copy.moves);
        self.record.tree = copy.record.tree.clone();
    }

    /// Plays for the side to move. The caller has seen that the game is not over.
    pub fn play(&mut self, point: Point) -> Result<Move, Illegal> {
        debug_assert!(self.outcome().is_none());
        self.position.board.check(point, self.position.to_move)?;
        let played = Move::stone(self.position.to_move, point);
        self.history.undone.clear();
        self.extend(played);
        Ok(played)
    }

    /// The person gives up; between people, the one who is to move. False if the game is over.
    pub fn resign(&mut self) -> bool {
        if self.outcome().is_some() {
            return false;
        }
        let computer = self.players().computer().map(|(colour, _)| colour);
        let winner = computer.unwrap_or(self.position.to_move.other());
        self.record.declared = Some(Outcome::win(winner, Ending::Resignation));
        self.history.undone.clear();
        self.refresh();
        true
    }

    /// How many moves Undo would take: a person's last move and any answer to it.
    fn moves_to_undo(&self, unlimited: bool) -> Option<usize> {
        let by_person = |played: &Move| self.players().of(played.colour) == Player::Person;
        let count = self.moves.len() - self.moves.iter().rposition(by_person)?;
        (unlimited || count <= self.history.reach).then_some(count)
    }

    pub fn can_undo(&self, unlimited: bool) -> bool {
        self.record.declared.is_some() || self.moves_to_undo(unlimited).is_some()
    }

    /// Takes back a resignation, or else a person's last move with the computer's answer.
    pub fn undo(&mut self, unlimited: bool) -> bool {
        let undone = if let Some(outcome) = self.record.declared.take() {
            Undone::Result(outcome)
        } else if let Some(count) = self.moves_to_undo(unlimited) {
            (0..count).for_each(|_| self.record.tree.retract());
            self.history.reach = self.history.reach.saturating_sub(count);
            Undone::Moves(self.moves.split_off(self.moves.len() - count))
        } else {
            return false;
        };
        self.history.undone.push(undone);
        self.history.aided = true;
        self.record.practice |= self.outcome().is_some();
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
            Some(Undone::Moves(moves)) => {
                for played in moves {
                    // A stored history may have been edited, and the main line must stay playable.
                    if played.point.is_none_or(|point| self.position.board.is_free(point)) {
                        self.extend(played);
                    }
                }
            }
        }
        true
    }

    fn extend(&mut self, played: Move) {
        self.record.tree.extend(played);
        self.history.reach = self.history.reach.saturating_add(1).min(UNDO_MOVES);
        self.refresh();
    }

    /// Follows a change to the record.
    fn refresh(&mut self) {
        self.record.tree.notes_mut(Tree::ROOT).retain(|note| !matches!(note, Note::Result(_)));
        let replay = Replay::new(&self.record, usize::MAX);
        self.position = replay.position();
        self.position.outcome = self.position.outcome.or(self.record.declared);
        self.moves = replay.moves;
    }
}
