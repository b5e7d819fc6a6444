//! Whose turn it is under the opening rule, the choice of colours, and the time that turns take.

use std::time::Duration;

use super::{Choice, Clocks, Ending, Game, Note, Opening, Outcome, Player, Step, Tree};
use crate::board::{Colour, Point};
use crate::engine::Level;

/// The level that places a random opening.
const DEALER: Level = Level::ALL[5];

impl Game {
    pub fn opening(&self) -> &Opening {
        &self.record.opening
    }

    /// What the opening rule asks for now. `None` is an ordinary move, or the end of the game.
    pub fn step(&self) -> Option<Step> {
        self.opening().step(self.moves.len()).filter(|_| self.outcome().is_none())
    }

    /// Whether the opening rule lets the next stone go on `point`.
    pub fn opening_allows(&self, point: Point) -> bool {
        self.step().is_none_or(|step| step.allows(point, self.size()))
    }

    /// The colour of the player who has to act, which under a swap rule need not be that of the
    /// next stone. `None` once the game is over, and while a random opening is placed.
    pub fn actor(&self) -> Option<Colour> {
        match self.step() {
            _ if self.outcome().is_some() => None,
            Some(Step::Choose { .. }) => Some(self.opening().chooser(self.moves.len())),
            _ => self.opening().placer(self.moves.len(), self.position.to_move),
        }
    }

    /// Who has to act, unless the game is over.
    pub fn mover(&self) -> Option<Player> {
        let seated = self.actor().map(|colour| self.players().of(colour));
        self.outcome().is_none().then(|| seated.unwrap_or(Player::Computer(DEALER)))
    }

    pub fn offers(&self, choice: Choice) -> bool {
        self.step().is_some_and(|step| step.choices().contains(&choice))
    }

    /// False unless the choice is on offer.
    pub fn choose(&mut self, choice: Choice) -> bool {
        if !self.offers(choice) {
            return false;
        }
        // White moves next, so only whoever takes Black hands the turn over.
        self.follow_act(choice == Choice::Black);
        self.change_choices(|choices| choices.push(choice));
        true
    }

    /// If the colours change hands, each player's name and clock go along.
    pub(super) fn change_choices(&mut self, change: impl FnOnce(&mut Vec<Choice>)) {
        let record = &mut self.record;
        let before = record.opening.opener();
        change(&mut record.opening.choices);
        if record.opening.opener() != before {
            record.players.swap();
            record.clocks.iter_mut().for_each(Clocks::swap);
            for note in record.tree.notes_mut(Tree::ROOT) {
                if let Note::Name(colour, _) = note {
                    *colour = colour.other();
                }
            }
        }
    }

    /// Follows a new move or choice, as against one that Redo restores.
    pub(super) fn follow_act(&mut self, ends_turn: bool) {
        self.history.undone.clear();
        if let (Some(colour), Some(clocks)) = (self.timed(), &mut self.record.clocks) {
            clocks.follow_act(colour, ends_turn);
        }
    }

    /// The clocks as they were last charged.
    pub fn clocks(&self) -> Option<&Clocks> {
        self.record.clocks.as_ref()
    }

    /// Whose time this turn takes. Clocks start with the first stone.
    pub fn timed(&self) -> Option<Colour> {
        self.actor().filter(|_| self.clocks().is_some() && !self.moves.is_empty())
    }

    pub fn spend(&mut self, colour: Colour, time: Duration) {
        self.record.clocks.iter_mut().for_each(|clocks| clocks.spend(colour, time));
    }

    /// The person gives up; between people, the one who has to act. False if nobody can.
    pub fn resign(&mut self) -> bool {
        let loser = self.players().person().or(self.actor()).unwrap_or(self.position.to_move);
        !self.players().is_watched() && self.forfeit(loser, Ending::Resignation)
    }

    /// False if the game is over.
    pub fn forfeit(&mut self, loser: Colour, ending: Ending) -> bool {
        if self.outcome().is_some() {
            return false;
        }
        self.record.declared = Some(Outcome::win(loser.other(), ending));
        self.history.undone.clear();
        self.refresh();
        true
    }

    /// Hands a colour to a person, after which the game counts for nothing.
    pub fn take_over(&mut self, colour: Colour) {
        self.record.players = self.players().with(colour, Player::Person);
        self.mark_as_practice();
    }
}
