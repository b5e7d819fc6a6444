//! The turns that no person takes: asking the computer or another engine, and playing the answer.

use std::time::{Duration, Instant};

use super::opening::{self, Decision};
use super::task::Task;
use super::worker::{Answer, Question};
use super::{Controller, Notice};
use crate::board::Point;
use crate::engine::{Level, Request};
use crate::game::{Choice, Player, Position};

/// The level that takes an opening's steps for another engine.
const DEPUTY: Level = Level::ALL[9];
/// With this much time for a move, every level keeps to its own limit.
const AMPLE: Duration = Duration::from_secs(3);

/// What the computer is working on. It is always about the present position.
#[derive(Default)]
pub(super) struct Thinking {
    question: Option<Question>,
    /// A step of the opening, with the time that it took.
    deciding: Task<(Decision, Duration)>,
}

impl Controller {
    /// Whether the computer or another engine is choosing its own move.
    pub fn is_thinking(&self) -> bool {
        self.can_hurry() || self.engines.is_busy()
    }

    /// Whether `Command::MoveNow` applies. The protocol has no way to hurry another engine.
    pub fn can_hurry(&self) -> bool {
        self.thinking.question.is_some() || self.thinking.deciding.is_running()
    }

    pub(super) fn hurry(&self) {
        self.thinking.question.iter().for_each(Question::hurry);
        self.thinking.deciding.hurry();
    }

    pub(super) fn stop_thinking(&mut self) {
        self.thinking = Thinking::default();
        self.engines.interrupt();
    }

    /// Has a machine act if it is to, and runs the right clock.
    pub(super) fn go_on(&mut self) {
        self.unseat_missing_engines();
        if !(self.is_thinking() || self.is_paused() || self.is_held_up()) {
            match (self.game().mover(), self.game().step()) {
                (None | Some(Player::Person), _) => {}
                (Some(Player::Engine(id)), None) => self.ask_engine(id),
                (Some(Player::Engine(_)), Some(_)) => self.ask(DEPUTY),
                (Some(Player::Computer(level)), _) => self.ask(level),
            }
        }
        self.follow_clock();
    }

    /// The least time before a machine's stone lands.
    pub(super) fn pace(&self) -> Duration {
        self.options.pace.min(self.budget().unwrap_or(Duration::MAX))
    }

    pub(super) fn points_played(&self) -> Vec<Point> {
        self.game().moves().iter().filter_map(|played| played.point).collect()
    }

    fn ask(&mut self, level: Level) {
        let game = &self.current.game;
        let request = Request {
            board: game.position().board.clone(),
            to_move: game.position().to_move,
            recent: self.points_played(),
            level,
            seed: self.seeds.u64(..),
            time: self.budget().filter(|&time| time < AMPLE),
        };
        let Some(step) = game.step() else {
            self.thinking.question = Some(self.worker.ask(request, self.pace()));
            return;
        };
        let (start, pace) = (Instant::now(), self.pace());
        self.thinking.deciding = Task::start(&self.waker, move |outlet| {
            let answer = (opening::decide(step, &request, &outlet.stop), start.elapsed());
            outlet.linger(start + pace);
            outlet.send(answer);
        });
    }

    /// Plays an answer that is ready. With `block`, waits for one.
    pub(super) fn collect_machine(&mut self, block: bool) {
        let answer =
            |question: &Question| if block { Some(question.wait()) } else { question.answer() };
        if let Some(Answer { point, took }) = self.thinking.question.as_ref().and_then(answer) {
            self.take(Decision { choice: None, stones: point.into_iter().collect() }, took);
        } else if self.thinking.deciding.is_running() {
            let answer = self.thinking.deciding.take(block);
            if answer.is_some() || !self.thinking.deciding.is_running() {
                let (decision, took) = answer.unwrap_or_default();
                self.take(decision, took);
            }
        } else {
            self.collect_engine(block);
        }
    }

    /// Should the computer ever fail, a poor answer is better than a game that cannot go on.
    fn take(&mut self, Decision { choice, stones }: Decision, took: Duration) {
        self.charge(took);
        self.thinking = Thinking::default();
        if self.game().offers(Choice::White) {
            self.make_choice(choice.unwrap_or(Choice::White));
        } else if stones.is_empty() {
            self.place(None);
        }
        stones.into_iter().for_each(|point| self.place(Some(point)));
    }

    fn place(&mut self, point: Option<Point>) {
        let game = self.game();
        let Position { board, to_move, last, .. } = game.position();
        let is_legal = |&it: &Point| board.check(it, *to_move).is_ok() && game.opening_allows(it);
        let near = last.unwrap_or(board.size().centre());
        let nearest = || board.free_points().filter(is_legal).min_by_key(|it| it.distance(near));
        match point.filter(is_legal).or_else(nearest) {
            _ if game.outcome().is_some() => {}
            Some(point) => self.play(point),
            // Only an edited file can fill the points that the opening rule asks for.
            None => self.current.game.drop_opening(),
        }
    }

    pub(super) fn make_choice(&mut self, choice: Choice) {
        if let Some(by) = self.game().mover().filter(|_| self.game().offers(choice)) {
            self.notify(Notice::Chose(by, choice));
            self.alter(|game| game.choose(choice), None);
        }
    }
}
