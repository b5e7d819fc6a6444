//! The coach during a game: the hint, the threat marks and learning mode.

use std::time::Duration;

use super::task::Task;
use super::{Controller, Event};
use crate::board::Point;
use crate::coach::{self, Hint, Marks, Scene, Warning};

/// All of it is about the present position, and goes when that changes.
#[derive(Default)]
pub(super) struct Help {
    /// How often Hint was pressed.
    presses: u8,
    hint: Option<Hint>,
    hinting: Task<Option<Hint>>,
    warning: Option<Warning>,
    checking: Task<Option<Warning>>,
}

/// The marks of the position on screen.
#[derive(Default)]
pub(super) struct Marking {
    scene: Option<Scene>,
    marks: Option<Marks>,
    task: Task<Marks>,
}

impl Controller {
    /// The hint for the position on screen, from the first press. Word it with `Language::reason`.
    pub fn hint(&self) -> Option<&Hint> {
        self.help.hint.as_ref().filter(|_| !self.is_looking_back())
    }

    /// The point to show, from the second press.
    pub fn hinted_point(&self) -> Option<Point> {
        self.hint().filter(|_| self.help.presses > 1).map(|hint| hint.point)
    }

    /// Whether a hint is on its way, or learning mode is checking the last move.
    pub fn is_advising(&self) -> bool {
        self.help.hinting.is_running() || self.help.checking.is_running()
    }

    /// The threats in the position on screen, while `Settings::marks` is on.
    pub fn marks(&self) -> Option<&Marks> {
        self.marking.marks.as_ref()
    }

    /// Learning mode has stopped the game. It waits for `Command::TakeBack` or `Command::PlayOn`.
    pub fn warning(&self) -> Option<&Warning> {
        self.help.warning.as_ref()
    }

    pub(super) fn is_held_up(&self) -> bool {
        self.help.warning.is_some() || self.help.checking.is_running()
    }

    pub(super) fn press_hint(&mut self) {
        self.note_help();
        self.help.presses = self.help.presses.saturating_add(1);
        if self.help.hint.is_none() && !self.help.hinting.is_running() {
            let scene = Scene::from(self.game().position());
            let ask = move |analyst: &mut coach::Analyst| coach::hint(analyst, &scene);
            self.help.hinting = Task::ask(&self.waker, Duration::ZERO, ask);
        }
        self.events.extend(self.hinted_point().map(Event::Hint));
    }

    /// Holds the game up until the move just played from `before` is seen not to lose.
    pub(super) fn check(&mut self, before: Scene, played: Point) {
        self.stop_thinking();
        let ask = move |analyst: &mut coach::Analyst| coach::warning(analyst, &before, played);
        self.help.checking = Task::ask(&self.waker, Duration::ZERO, ask);
    }

    /// Takes an unfinished game out of the rating, for good.
    pub(super) fn note_help(&mut self) {
        if self.game().outcome().is_none() && !self.game().is_aided() {
            self.current.game.mark_as_aided();
            self.profile.save_game(&self.current);
        }
    }

    pub(super) fn collect_help(&mut self, block: bool) {
        if let Some(hint) = self.help.hinting.take(block) {
            self.help.hint = hint;
            self.events.extend(self.hinted_point().map(Event::Hint));
        }
        if self.help.checking.is_running() {
            if let Some(warning) = self.help.checking.take(block) {
                self.help.warning = warning;
            }
            if !self.is_held_up() {
                self.drop_questions();
            }
        }
    }

    /// Keeps the marks on the position that is shown.
    pub(super) fn follow_marks(&mut self, block: bool) {
        let shown = self.shown();
        let is_on = self.settings().marks && self.is_window();
        let wanted = (is_on && shown.outcome.is_none()).then(|| Scene::from(shown));
        if wanted != self.marking.scene {
            let task = wanted.clone().map_or_else(Task::default, |scene| {
                Task::start(&self.waker, move |outlet| _ = outlet.send(Marks::of(&scene)))
            });
            self.marking = Marking { scene: wanted, marks: None, task };
        }
        if let Some(marks) = self.marking.task.take(block) {
            if marks != Marks::default() {
                self.note_help();
            }
            self.marking.marks = Some(marks);
        }
    }
}
