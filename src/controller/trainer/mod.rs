//! The Learn screen: the course and the puzzles, each with the exercise that it was left at.

mod challenge;
mod pick;

pub use challenge::{Assignment, Challenge};
pub use pick::Pick;

use super::exercise::DrillCommand;
use super::next_steps::{next_lesson, next_opponent, unsolved_step};
use super::services::Services;
use crate::coach::{Lesson, LessonStep, Puzzle};
use crate::task::Wait;

/// How many puzzles Previous can go back through.
const REMEMBERED: usize = 100;
/// The puzzles on a page to print, which fill two sheets.
const WORKSHEET: usize = 12;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Section {
    #[default]
    Lessons,
    Puzzles,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrainCommand {
    /// Returns to a section as it was left, or starts it.
    Show(Section),
    /// Starts a run of puzzles. Leaving a puzzle without a move costs nothing.
    Pick(Pick),
    /// Opens a lesson at its first exercise that is not solved, or else at its start.
    Lesson(Lesson),
    Step(LessonStep),
    /// The puzzle or the exercise before this one, and the one after it.
    Previous,
    Next,
    Drill(DrillCommand),
    /// Marks the next move. A puzzle then counts as missed.
    Hint,
}

#[derive(Default)]
pub struct Trainer {
    section: Section,
    exercise: Option<Challenge>,
    pick: Pick,
    /// The puzzles so far, the latest last.
    puzzles: Vec<Challenge>,
    /// Which of them is shown. It is past the end when the pick has no more.
    place: usize,
}

impl Trainer {
    pub fn section(&self) -> Section {
        self.section
    }

    /// Where puzzles are drawn from.
    pub fn pick(&self) -> Pick {
        self.pick
    }

    pub fn has_begun(&self) -> bool {
        self.exercise.is_some() || self.section == Section::Puzzles
    }

    /// `None` before the first command, and when the pick has no puzzles.
    pub fn challenge(&self) -> Option<&Challenge> {
        match self.section {
            Section::Lessons => self.exercise.as_ref(),
            Section::Puzzles => self.puzzles.get(self.place),
        }
    }

    fn challenge_mut(&mut self) -> Option<&mut Challenge> {
        match self.section {
            Section::Lessons => self.exercise.as_mut(),
            Section::Puzzles => self.puzzles.get_mut(self.place),
        }
    }

    /// The exercise of the course that is on the board.
    pub fn step(&self) -> Option<LessonStep> {
        match self.challenge()?.assignment() {
            Assignment::Lesson(step) => Some(*step),
            Assignment::Puzzle(_) | Assignment::Own(_) | Assignment::Daily(..) => None,
        }
    }

    pub fn has_previous(&self) -> bool {
        self.step().map_or(self.place > 0, |step| step.number() > 1)
    }

    pub(super) fn send(&mut self, command: TrainCommand, services: &mut Services) {
        match command {
            TrainCommand::Show(section) => self.show(section, services),
            TrainCommand::Pick(pick) => {
                self.pick = pick;
                self.draw_puzzle(services);
            }
            TrainCommand::Lesson(lesson) => self.open_lesson(lesson, services),
            TrainCommand::Step(step) => self.open_step(step),
            TrainCommand::Previous => self.go_back(),
            TrainCommand::Next => self.advance(services),
            TrainCommand::Drill(command) => {
                if let Some(challenge) = self.challenge_mut() {
                    challenge.send(command, services);
                }
            }
            TrainCommand::Hint => self.challenge_mut().into_iter().for_each(Challenge::give_hint),
        }
        self.poll(services, Wait::No);
    }

    /// A move is judged and counted even if the player has gone on to another puzzle.
    pub(super) fn poll(&mut self, services: &mut Services, wait: Wait) {
        for challenge in self.exercise.iter_mut().chain(&mut self.puzzles) {
            challenge.poll(services, wait);
        }
    }

    fn show(&mut self, section: Section, services: &mut Services) {
        self.section = section;
        match section {
            _ if self.challenge().is_some() => {}
            Section::Puzzles => self.draw_puzzle(services),
            Section::Lessons => {
                let opponent =
                    next_opponent(services.profile.score(), services.settings().new_game);
                let step = next_lesson(services.profile.training.get(), opponent);
                self.open_step(step.unwrap_or(Lesson::FIRST.first_step()));
            }
        }
    }

    fn open_lesson(&mut self, lesson: Lesson, services: &Services) {
        let step = unsolved_step(lesson, services.profile.training.get());
        self.open_step(step.unwrap_or(lesson.first_step()));
    }

    fn open_step(&mut self, step: LessonStep) {
        self.section = Section::Lessons;
        self.exercise = Some(Challenge::new(Assignment::Lesson(step)));
    }

    fn go_back(&mut self) {
        match self.step() {
            Some(step) => step.previous().into_iter().for_each(|step| self.open_step(step)),
            None => self.place = self.place.saturating_sub(1),
        }
    }

    fn advance(&mut self, services: &mut Services) {
        match self.step().map(|step| (step.next(), step.lesson.next())) {
            Some((Some(step), _)) => self.open_step(step),
            Some((None, _)) if let Some(step) = self.left_out(services) => self.open_step(step),
            Some((None, Some(lesson))) => self.open_lesson(lesson, services),
            Some((None, None)) => self.show(Section::Puzzles, services),
            None if self.place + 1 < self.puzzles.len() => self.place += 1,
            None => {
                // A day has one puzzle.
                if self.pick == Pick::Daily {
                    self.pick = Pick::Mixed;
                }
                self.draw_puzzle(services);
            }
        }
    }

    /// An exercise of this lesson that was skipped, once the one on the board is solved.
    fn left_out(&self, services: &Services) -> Option<LessonStep> {
        let step = self
            .step()
            .filter(|_| self.challenge().and_then(|it| it.drill().is_solved()) == Some(true))?;
        unsolved_step(step.lesson, services.profile.training.get())
    }

    /// A set of puzzles from the present pick, starting with the one on the board.
    pub(super) fn worksheet(&self, services: &mut Services) -> Vec<Puzzle> {
        let mut puzzles =
            Vec::from_iter(self.challenge().and_then(|it| it.assignment().puzzle()).cloned());
        while puzzles.len() < WORKSHEET {
            let seen: Vec<u64> = puzzles.iter().map(Puzzle::key).collect();
            let drawn = self.pick.draw(&seen, services).and_then(|it| it.puzzle().cloned());
            let Some(puzzle) = drawn.filter(|puzzle| !seen.contains(&puzzle.key())) else { break };
            puzzles.push(puzzle);
        }
        puzzles
    }

    fn draw_puzzle(&mut self, services: &mut Services) {
        self.section = Section::Puzzles;
        self.puzzles.drain(..self.puzzles.len().saturating_sub(REMEMBERED));
        let seen: Vec<u64> = self.puzzles.iter().filter_map(Challenge::key).collect();
        self.place = self.puzzles.len();
        self.puzzles.extend(self.pick.draw(&seen, services).map(Challenge::new));
    }
}
