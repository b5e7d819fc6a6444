//! The Puzzles screen: choosing a puzzle for the player, the lesson, and keeping the results.

use super::Controller;
use super::exercise::{DrillCommand, Exercise};
use crate::board::{Point, Rule};
use crate::coach::{Drill, Lesson, Puzzle, Topic};
use crate::profile::Training;

/// A missed puzzle is due again after this many others.
const REST: u32 = 8;
/// In a mixed run, one puzzle in this many is the player's own, if one is due.
const OWN_EVERY: u32 = 3;
/// Puzzles are drawn from about this far below the player's rating, so that most get solved.
const EASE: i32 = 70;
/// Below this rating, puzzles under a rule that the player does not use come last.
const ANY_RULE: i32 = 1000;

/// Which puzzles to draw from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    /// Every topic, with the player's own mistakes among them.
    Mixed,
    Topic(Topic),
    /// The player's own missed wins and losing moves. `Training::own` may be empty.
    Own,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrainCommand {
    /// Leaving a puzzle without a move costs nothing.
    Next(Pick),
    Lesson(Lesson),
    Drill(DrillCommand),
    /// Marks the next move. A puzzle then counts as missed.
    Hint,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Assignment {
    Puzzle { puzzle: Puzzle, is_own: bool },
    Lesson(Lesson),
}

pub struct Trainer {
    assignment: Assignment,
    exercise: Exercise,
    hinted: Option<Point>,
    change: Option<i32>,
}

impl Trainer {
    fn new(assignment: Assignment) -> Self {
        let exercise = Exercise::new(match &assignment {
            Assignment::Puzzle { puzzle, .. } => puzzle.drill(),
            Assignment::Lesson(lesson) => lesson.drill(),
        });
        Self { assignment, exercise, hinted: None, change: None }
    }

    pub fn assignment(&self) -> &Assignment {
        &self.assignment
    }

    /// The position to draw, and how the attempt stands.
    pub fn drill(&self) -> &Drill {
        &self.exercise.drill
    }

    pub fn hinted_point(&self) -> Option<Point> {
        self.hinted
    }

    /// What the puzzle did to the puzzle rating, once it has been solved or missed.
    pub fn rating_change(&self) -> Option<i32> {
        self.change
    }
}

impl Controller {
    /// The Puzzles screen's state, from the first `Next` or `Lesson` on.
    pub fn trainer(&self) -> Option<&Trainer> {
        self.trainer.as_ref()
    }

    /// The puzzle rating, the counts, and whether the lesson has been done.
    pub fn training(&self) -> &Training {
        self.profile.training()
    }

    pub(super) fn command_trainer(&mut self, command: TrainCommand) {
        match (command, &mut self.trainer) {
            (TrainCommand::Next(pick), _) => self.trainer = self.choose(pick).map(Trainer::new),
            (TrainCommand::Lesson(lesson), _) => {
                self.trainer = Some(Trainer::new(Assignment::Lesson(lesson)));
            }
            (TrainCommand::Drill(command), Some(trainer)) => {
                trainer.hinted = None;
                self.events.extend(trainer.exercise.send(command, &self.waker, self.options.pace));
            }
            (TrainCommand::Hint, Some(trainer)) if trainer.drill().can_play() => {
                trainer.hinted = trainer.drill().next_move();
            }
            _ => {}
        }
        self.collect_trainer(false);
    }

    /// A puzzle counts once, by the first miss or else by its solution.
    pub(super) fn collect_trainer(&mut self, block: bool) {
        let Some(trainer) = &mut self.trainer else { return };
        trainer.exercise.collect(block);
        match (&trainer.assignment, trainer.hinted.map(|_| false).or(trainer.drill().is_solved())) {
            (Assignment::Puzzle { puzzle, .. }, Some(solved)) if trainer.change.is_none() => {
                let before = self.profile.training().rating.value;
                self.profile.train(|training| training.record(puzzle.key(), puzzle.rating, solved));
                trainer.change = Some(self.profile.training().rating.value - before);
            }
            (Assignment::Lesson(lesson), Some(true)) if lesson.next().is_none() => {
                self.profile.train(|training| training.lesson_done = true);
            }
            _ => {}
        }
    }

    /// A puzzle that is new or due, near the player's rating. Failing that, the longest unseen.
    fn choose(&mut self, pick: Pick) -> Option<Assignment> {
        let training = self.profile.training();
        let current = self.trainer.as_ref().map(|trainer| trainer.drill().start());
        let last_turn = |puzzle: &Puzzle| {
            let attempt = training.attempt(puzzle.key());
            let waits =
                attempt.filter(|it| it.solved || training.turn() < it.turn.saturating_add(REST));
            (Some(&puzzle.scene) == current, waits.map(|attempt| attempt.turn))
        };
        let own = training.own().iter().rev().filter_map(|own| own.1.parse().ok());
        let own = own.min_by_key(last_turn);
        let is_due = own.as_ref().is_some_and(|puzzle| last_turn(puzzle) == (false, None));
        if pick == Pick::Own
            || pick == Pick::Mixed && is_due && training.turn().is_multiple_of(OWN_EVERY)
        {
            return own.map(|puzzle| Assignment::Puzzle { puzzle, is_own: true });
        }
        let target = training.rating.value.saturating_sub(EASE);
        let is_wanted = |it: &&Puzzle| pick == Pick::Mixed || pick == Pick::Topic(it.topic);
        let known = [Rule::Freestyle, self.profile.settings().new_game.rule];
        let is_beginner = training.rating.value < ANY_RULE;
        let puzzle = Puzzle::built_in().iter().filter(is_wanted).min_by_key(|puzzle| {
            let is_foreign = is_beginner && !known.contains(&puzzle.scene.board.rule());
            let distance = puzzle.rating.abs_diff(target) / 2 + self.seeds.u32(..100);
            (last_turn(puzzle), is_foreign, distance)
        })?;
        Some(Assignment::Puzzle { puzzle: puzzle.clone(), is_own: false })
    }
}
