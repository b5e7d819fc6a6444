//! A place in a game's tree, for browsing its variations and adding to them.
//!
//! The game's own line never changes here: a move after its end is a variation too.

use std::iter::successors;

use super::position::Replay;
use super::{Game, Move, NodeId, Note, Position, Tree};

#[derive(Clone, Debug)]
pub struct Walk {
    game: Game,
    /// The nodes of the line that is followed, from the root to a leaf, and their moves.
    line: Vec<NodeId>,
    moves: Vec<Move>,
    shared_moves: usize,
    position: Position,
}

impl Walk {
    /// Starts at the end of the game.
    pub fn new(game: Game) -> Self {
        let position = game.position().clone();
        let mut walk =
            Self { game, line: Vec::new(), moves: Vec::new(), shared_moves: 0, position };
        walk.go_in_game(usize::MAX);
        walk
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The position here, judged by the board alone. Its `moves` is the place in the line.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// All the moves of the line that is followed, also those still to come.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// How many of the line's first moves are the game's own. The rest are a variation.
    pub fn shared_moves(&self) -> usize {
        self.shared_moves
    }

    /// How many of the game's moves lead here, unless this is a variation.
    pub fn place_in_game(&self) -> Option<usize> {
        Some(self.position.moves).filter(|&moves| moves <= self.shared_moves)
    }

    /// The moves that the game and its variations have from here.
    pub fn branches(&self) -> Vec<Move> {
        self.forks().map(|fork| fork.2).collect()
    }

    /// The comments, labels and other notes on the position here.
    pub fn notes(&self) -> impl Iterator<Item = &Note> {
        self.here().flat_map(|index| self.tree().notes(self.line[index]))
    }

    pub fn go(&mut self, moves: usize) {
        let line = self.line.iter().copied();
        self.position = Replay::along(self.game.record(), line, moves).position();
    }

    pub fn go_in_game(&mut self, moves: usize) {
        self.follow(0, Tree::ROOT);
        self.go(moves);
    }

    /// Takes the move at this index in `branches`.
    pub fn branch(&mut self, index: usize) {
        let Some((parent, node, _)) = self.forks().nth(index) else { return };
        if self.line.get(parent + 1) != Some(&node) {
            self.follow(parent + 1, node);
        }
        self.go(self.position.moves + 1);
    }

    /// Takes a legal move, and returns whether it was new to the tree.
    pub fn play(&mut self, played: Move) -> bool {
        let known = self.forks().position(|fork| fork.2 == played);
        if let Some(index) = known {
            self.branch(index);
            return false;
        }
        let tree = self.tree();
        // An empty leaf only marks the end of the game's line, and must stay one.
        let is_stop = |&index: &usize| {
            let node = self.line[index];
            let is_bare = tree.notes(node).is_empty() && tree.children(node).next().is_none();
            index > 0 && is_bare && tree.played(node).is_none()
        };
        let parent = self.here().rfind(|index| !is_stop(index)).unwrap_or(0);
        let node = self.game.add_variation(self.line[parent], played);
        self.follow(parent + 1, node);
        self.go(self.position.moves + 1);
        true
    }

    fn tree(&self) -> &Tree {
        &self.game.record().tree
    }

    /// The indices in `line` of the last move's node and the moveless ones that follow it.
    fn here(&self) -> std::ops::Range<usize> {
        let with_moves =
            (0..self.line.len()).filter(|&i| self.tree().played(self.line[i]).is_some());
        let mut starts = std::iter::once(0).chain(with_moves).skip(self.position.moves);
        starts.next().unwrap_or(0)..starts.next().unwrap_or(self.line.len())
    }

    /// Each way on from here: the index in `line` that it leaves from, its first node, its move.
    fn forks(&self) -> impl Iterator<Item = (usize, NodeId, Move)> + '_ {
        let (tree, here) = (self.tree(), self.here());
        let passed = &self.line[here.clone()];
        here.rev().flat_map(move |index| {
            let children = tree.children(self.line[index]).filter(move |it| !passed.contains(it));
            children.filter_map(move |child| {
                Some((index, child, self.descent(child).find_map(|node| tree.played(node))?))
            })
        })
    }

    fn descent(&self, from: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        successors(Some(from), |&node| self.tree().children(node).next())
    }

    /// Keeps `length` nodes of the line, and goes on through `node` as far as can be played.
    fn follow(&mut self, length: usize, node: NodeId) {
        let rest: Vec<NodeId> = self.descent(node).collect();
        self.line.splice(length.., rest);
        self.moves = Replay::along(self.game.record(), self.line.iter().copied(), usize::MAX).moves;
        let tree = self.tree();
        let shared = tree.main_line().zip(&self.line).take_while(|(own, node)| own == *node);
        self.shared_moves = shared.filter(|(node, _)| tree.played(*node).is_some()).count();
    }
}
