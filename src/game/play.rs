//! A game in play: its record, kept in step with its moves and its position.

use std::borrow::Cow;
use std::sync::atomic::{AtomicU64, Ordering};

use super::position::Replay;
use super::{
    Ending, Flaw, Guest, History, Move, NodeId, Note, Opening, Outcome, PersonId, Player, Players,
    Position, Record, Tree, TurnNote,
};
use crate::board::{Colour, RenjuOpening, Rule, Size, Symmetry};

/// Names one state of one game's tree and result. No two states in a process have the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Revision(u64);

impl Revision {
    fn next() -> Self {
        static LAST: AtomicU64 = AtomicU64::new(0);
        Self(LAST.fetch_add(1, Ordering::Relaxed))
    }
}

#[derive(Clone, Debug)]
pub struct Game {
    pub(super) record: Record,
    pub(super) history: History,
    /// `moves` and `position` follow from the record; `refresh` keeps them so.
    pub(super) moves: Vec<Move>,
    pub(super) position: Position,
    revision: Revision,
}

impl Game {
    pub fn new(size: Size, rule: Rule, players: Players) -> Self {
        Self::resume(Record { players, ..Record::new(size, rule) }, History::default())
    }

    /// The game at the end of the record's main line, or just before an impossible move in it.
    pub fn open(mut record: Record) -> (Self, Option<Flaw>) {
        let replay = Replay::new(&record, usize::MAX);
        let flaw = replay.flaw();
        let mut position = replay.position();
        let cut_short = matches!(flaw, Some(Flaw::Impossible { .. }));
        if cut_short || position.outcome.is_some() {
            // A game that was finished stays uncounted, even if it opens only in part.
            record.practice |= cut_short && record.declared.is_some();
            record.declared = None;
        }
        position.outcome = position.outcome.or(record.declared);
        record.opening.fit(record.size, &replay.moves);
        // Only a history can bring a friend along.
        record.players = record.players.without_friend();
        let history = History::opened(replay.moves.len());
        let mut game =
            Self { record, history, moves: replay.moves, position, revision: Revision::next() };
        if cut_short {
            game.record.tree.end_at(replay.end);
            game.refresh();
        }
        (game, flaw)
    }

    /// A game as it was left, with its Undo and Redo.
    pub fn resume(record: Record, history: History) -> Self {
        let mut game = Self { history, ..Self::open(record).0 };
        if let Some(duel) = &game.history.duel {
            let friend = duel.terms.colour_of(duel.own.other(), game.opening());
            game.record.players = Players::default().with(friend, Player::Friend);
        }
        game
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// It changes with the moves, the variations and the result, and not with the clocks.
    pub fn revision(&self) -> Revision {
        self.revision
    }

    /// Whether it has no stone, no note, no result and no friend waiting, so that nothing is lost with it.
    pub fn is_blank(&self) -> bool {
        let tree = &self.record.tree;
        let is_content = |note: &Note| match note {
            _ if note.is_annotation() => true,
            Note::Name(..) | Note::ToMove(_) | Note::Other { .. } | Note::Escaped { .. } => false,
            Note::SetUp(..) => !self.history.handicap,
            _ => true,
        };
        let is_bare =
            |node| tree.played(node).is_none() && !tree.notes(node).iter().any(is_content);
        let is_awaited = self.history.duel.is_some();
        self.outcome().is_none() && !is_awaited && tree.walk().all(|(node, _)| is_bare(node))
    }

    pub fn opening(&self) -> &Opening {
        &self.record.opening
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

    pub fn guest(&self) -> Option<Guest> {
        self.history.guest
    }

    /// Makes it the guest's own game, in which the `host` is the guest.
    pub fn hand_to_guest(&mut self, host: PersonId) {
        self.history.guest = self.own_colour().map(|colour| Guest { id: host, colour });
    }

    /// The colour of the player whose game this is, against a machine or a guest.
    pub fn own_colour(&self) -> Option<Colour> {
        self.players().person().or(self.guest().map(|guest| guest.colour.other()))
    }

    /// The name that the record gives a player.
    pub fn name(&self, colour: Colour) -> Option<&str> {
        self.record.tree.notes(Tree::ROOT).iter().find_map(|note| match note {
            Note::Name(of, name) if *of == colour && !name.trim().is_empty() => Some(name.trim()),
            _ => None,
        })
    }

    /// The name to write in a file, where the computer has one too.
    pub fn written_name(&self, colour: Colour) -> Option<Cow<'_, str>> {
        self.name(colour).map(Cow::from).or_else(|| match self.players().of(colour) {
            Player::Computer(level) if level.is_numbered() => {
                Some(format!("Gomoku level {}", level.number()).into())
            }
            Player::Computer(level) => Some(format!("Gomoku rated {}", level.rating()).into()),
            Player::Person | Player::Engine(_) | Player::Friend => None,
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

    /// For an earlier state that is brought back: time that has run and help that was taken stay so.
    pub fn keep_clocks_and_help_of(&mut self, later: &Self) {
        self.record.clocks = later.record.clocks;
        self.history.aided |= later.history.aided;
    }

    pub fn mark_as_aided(&mut self) {
        self.history.aided = true;
    }

    /// Adds a move after the others that follow `parent`. The main line stays as it is.
    pub(super) fn add_variation(&mut self, parent: NodeId, played: Move) -> NodeId {
        self.revision = Revision::next();
        let tree = &mut self.record.tree;
        let last = tree.children(parent).last();
        let ends_game = last.is_none() && tree.main_line().last() == Some(parent);
        match last.or_else(|| ends_game.then(|| tree.add_first(parent, None))) {
            Some(sibling) => tree.add_after(sibling, Some(played)),
            None => tree.add_first(parent, Some(played)),
        }
    }

    /// Changes the tree in any way. If that changes the main line, the game is what the tree now
    /// says, with no stated result, nothing to redo, and no result to come that counts.
    pub(super) fn edit_tree(&mut self, change: impl FnOnce(&mut Tree)) {
        change(&mut self.record.tree);
        self.revision = Revision::next();
        if Replay::new(&self.record, usize::MAX).moves != self.moves {
            let mut record = Record { declared: None, practice: true, ..self.record.clone() };
            record.tree.notes_mut(Tree::ROOT).retain(|note| !matches!(note, Note::Result(_)));
            *self = Self::open(record).0;
        }
    }

    pub fn without_variations(&self) -> Self {
        let whole = &self.record.tree;
        let mut tree = Tree::default();
        let mut last = Tree::ROOT;
        for node in whole.main_line() {
            if node != Tree::ROOT {
                last = tree.add_first(last, whole.played(node));
            }
            tree.set_notes(last, whole.notes(node).iter().cloned());
        }
        let mut game = self.clone();
        game.record.tree = tree;
        game
    }

    /// Turns or mirrors the whole game.
    pub fn transform(&mut self, symmetry: Symmetry, turn_note: TurnNote) {
        let size = self.size();
        self.record.tree.transform(symmetry, size, turn_note);
        self.record.opening.transform(symmetry, size);
        self.history.undone.clear();
        self.refresh();
    }

    /// Changes the notes about the whole game, such as its names.
    pub fn edit_facts(&mut self, change: impl FnOnce(&mut Vec<Note>)) {
        self.edit_tree(|tree| change(tree.notes_mut(Tree::ROOT)));
    }

    /// Whether the board itself shows a result, which no statement can change.
    pub fn is_decided_on_board(&self) -> bool {
        self.outcome().is_some() && self.record.declared.is_none()
    }

    /// States the result, or that there is none. No later one counts.
    pub fn state_result(&mut self, outcome: Option<Outcome>) {
        if !self.is_decided_on_board() {
            self.history.duel = None;
            self.record.players = self.players().without_friend();
            self.record.declared = outcome;
            self.record.practice = true;
            self.refresh();
        }
    }

    /// The Renju opening that the game starts with.
    pub fn renju_opening(&self) -> Option<RenjuOpening> {
        self.renju_opening_of(&self.moves)
    }

    /// The same for another line from the game's start.
    pub fn renju_opening_of(&self, moves: &[Move]) -> Option<RenjuOpening> {
        let stones = moves.iter().filter_map(|played| Some((played.point?, played.colour)));
        RenjuOpening::reached(&self.position_after(0).board, stones)
    }

    /// Takes in the variations of the same game as it was at any earlier time.
    pub fn graft(&mut self, whole: &Self) {
        if self.record.id != whole.record.id {
            return;
        }
        let mut tree = whole.record.tree.clone();
        let shared = self.moves.iter().zip(&whole.moves).take_while(|(a, b)| a == b).count();
        (shared..whole.moves.len()).for_each(|_| tree.retract());
        self.moves[shared..].iter().for_each(|&played| tree.extend(played));
        *tree.notes_mut(Tree::ROOT) = self.record.tree.notes(Tree::ROOT).to_vec();
        // Only an edited file can have the same identity and other stones.
        let record = Record { tree, ..self.record.clone() };
        if Replay::new(&record, usize::MAX).position().board == self.position.board {
            self.record = record;
        }
    }

    pub(super) fn extend(&mut self, played: Move) {
        self.record.tree.extend(played);
        self.history.add_move();
        if played.point.is_none() && self.moves.last().is_some_and(|last| last.point.is_none()) {
            self.record.declared = Some(Outcome::draw(Ending::Passes));
        }
        self.refresh();
    }

    /// Follows a change to the record.
    pub(super) fn refresh(&mut self) {
        self.record.tree.notes_mut(Tree::ROOT).retain(|note| !matches!(note, Note::Result(_)));
        let replay = Replay::new(&self.record, usize::MAX);
        self.position = replay.position();
        self.position.outcome = self.position.outcome.or(self.record.declared);
        self.moves = replay.moves;
        self.revision = Revision::next();
    }
}
