//! Commands in, events out: the one place where a game, the computer and the profile meet.
//!
//! A front end sends a [`Command`], takes the [`Event`]s from `poll`, and draws the state. Every
//! change is on disk before its event is handed out, so nothing on screen can be lost.
//!
//! The coach's answers are state, with no events: see `help` for the Play screen, `study` for
//! Review, `trainer` for Puzzles and `progress` for the list of games. So are `clock`, `engines`
//! and `files`.

mod clock;
mod engines;
mod exercise;
mod files;
mod help;
mod library;
mod machines;
mod messages;
mod opening;
mod progress;
mod set_up;
mod state;
mod study;
mod task;
#[cfg(test)]
mod tests;
mod trainer;
mod worker;

use std::time::Duration;

pub use clock::Clock;
use clock::Timer;
pub use engines::EngineFault;
use engines::Engines;
pub use exercise::DrillCommand;
use files::Files;
pub use files::{GameList, moves_text};
use help::{Help, Marking};
use library::Shelving;
use machines::Thinking;
pub use messages::{Command, Event, Launch, Notice, Options};
use progress::Listing;
use set_up::new_game;
pub use study::{Edit, Source, Study, StudyCommand};
use task::Waker;
pub use trainer::{Assignment, Pick, TrainCommand, Trainer};
use worker::{Brain, Worker};

use crate::board::Point;
use crate::coach::Scene;
use crate::game::{Game, Player, Position};
use crate::profile::{Current, Entry, Profile};
pub use crate::protocol::Fault;
pub use crate::record::{Format, IoFailure, narrow};

pub struct Controller {
    options: Options,
    profile: Profile,
    current: Current,
    /// An earlier position that is shown in the place of the present one.
    earlier: Option<Position>,
    worker: Worker,
    thinking: Thinking,
    engines: Engines,
    timer: Timer,
    files: Files,
    shelving: Shelving,
    waker: Waker,
    help: Help,
    marking: Marking,
    study: Option<Study>,
    trainer: Option<Trainer>,
    listing: Listing,
    seeds: fastrand::Rng,
    events: Vec<Event>,
}

impl Controller {
    /// `wake` is called from another thread whenever `poll` has something new.
    pub fn new(options: Options, wake: impl Fn() + Send + 'static) -> Self {
        Self::with_brain(options, worker::engine(), wake)
    }

    fn with_brain(options: Options, brain: Brain, wake: impl Fn() + Send + 'static) -> Self {
        let mut profile = Profile::open(options.data_dir.clone());
        let mut seeds = options.seed.map_or_else(fastrand::Rng::new, fastrand::Rng::with_seed);
        let (waker, left) = (Waker::new(wake), options.apart.is_none().then(|| profile.resume()));
        let current = left.flatten().unwrap_or_else(|| {
            let choices = options.apart.unwrap_or(profile.settings().new_game);
            Current { game: new_game(choices, &mut profile, &options, &mut seeds), result: None }
        });
        let mut controller = Self {
            seeds,
            options,
            profile,
            current,
            earlier: None,
            worker: Worker::spawn(brain, waker.clone()),
            waker,
            help: Help::default(),
            marking: Marking::default(),
            study: None,
            trainer: None,
            listing: Listing::default(),
            thinking: Thinking::default(),
            engines: Engines::default(),
            timer: Timer::default(),
            files: Files::default(),
            shelving: Shelving::default(),
            events: Vec::new(),
        };
        if let Some(entry) = controller.current.result {
            // This does nothing unless the last run died between saving the game and the score.
            controller.profile.count(entry);
            if !controller.game().is_practice() {
                controller.profile.keep(&controller.current.game, entry);
            }
        }
        controller.notice_practice();
        controller.reset_timer();
        controller.read_library();
        controller.go_on();
        controller
    }

    pub fn send(&mut self, command: Command) {
        // A machine may have an answer waiting, so only `poll` judges its clock.
        if self.game().mover() == Some(Player::Person) {
            self.watch_clock();
        }
        match command {
            Command::Play(_) if self.is_looking_back() => self.earlier = None,
            Command::Play(point) if self.can_play() => self.play_for_person(point),
            Command::Hint if self.can_hint() => self.press_hint(),
            Command::Choose(choice) if self.choices().contains(&choice) => self.make_choice(choice),
            Command::Pause(is_paused) => self.pause(is_paused),
            Command::RetryEngine if self.engine_fault().is_some() => self.stop_thinking(),
            Command::TakeBack if self.warning().is_some() => {
                self.alter(|game| game.undo(true), Some(Event::Undone));
            }
            Command::PlayOn if self.is_held_up() => self.drop_questions(),
            Command::PlayOn if self.is_advising() => self.help = Help::default(),
            Command::Play(_)
            | Command::Hint
            | Command::TakeBack
            | Command::PlayOn
            | Command::Choose(_)
            | Command::RetryEngine => {}
            Command::Undo => {
                let unlimited = self.settings().unlimited_undo;
                self.alter(|game| game.undo(unlimited), Some(Event::Undone));
                if self.game().players().is_watched() {
                    // Or the move would be played again at once.
                    self.pause(true);
                }
            }
            Command::Redo => self.alter(Game::redo, Some(Event::Redone)),
            Command::Resign => self.alter(Game::resign, None),
            Command::MoveNow => self.hurry(),
            Command::NewGame(choices) => {
                let game = new_game(choices, &mut self.profile, &self.options, &mut self.seeds);
                self.start(game);
            }
            Command::View(moves) => {
                let game = self.game();
                self.earlier = (moves < game.moves().len()).then(|| game.position_after(moves));
            }
            Command::Open(path) => self.open(path),
            Command::Paste(text) => self.paste(text),
            Command::CancelOpen => self.files.cancel(),
            Command::SavePicture(path, bytes) => self.save_picture(path, &bytes),
            Command::PickGame(index) => self.pick_game(index),
            Command::ShowList(is_shown) => self.show_list(is_shown),
            Command::Save(path) => {
                self.stop_clock();
                self.collect_library(true);
                self.save(path, self.game().clone());
            }
            Command::AddEngine(path) => self.add_engine(path),
            Command::RemoveEngine(id) => {
                let mut settings = self.settings().clone();
                settings.remove_engine(id);
                self.profile.set_settings(settings);
            }
            Command::Configure(settings) => self.profile.set_settings(settings),
            Command::ResetScore => self.profile.reset_score(),
            Command::RefreshScore => self.profile.refresh_score(),
            Command::Review(source) => self.open_study(source),
            Command::Study(command) => self.command_study(command),
            Command::Train(command) => self.command_trainer(command),
            Command::ListGames => self.list_games(),
        }
        self.go_on();
        self.follow_marks(false);
    }

    /// Takes the answers that are ready, and returns what has happened since last time.
    pub fn poll(&mut self) -> Vec<Event> {
        self.collect(false);
        let troubles = self.profile.take_troubles().into_iter();
        self.events.extend(troubles.map(|trouble| Event::Notice(Notice::Profile(trouble))));
        std::mem::take(&mut self.events)
    }

    /// Blocks until files are read and written, and the machines and the coach have answered.
    pub fn wait(&mut self) {
        self.collect(true);
    }

    fn collect(&mut self, block: bool) {
        self.collect_library(block);
        self.collect_saves(block);
        self.collect_opened(block);
        self.collect_added_engines(block);
        self.collect_help(block);
        loop {
            self.go_on();
            if !self.is_thinking() {
                break;
            }
            self.collect_machine(block);
            if !block {
                break;
            }
        }
        self.watch_clock();
        self.go_on();
        self.collect_library_write(block);
        self.follow_marks(block);
        self.collect_study(block);
        self.collect_trainer(block);
        self.collect_listing(block);
    }

    fn notify(&mut self, notice: Notice) {
        self.events.push(Event::Notice(notice));
    }

    fn play_for_person(&mut self, point: Point) {
        if let Some(step) = self.game().step().filter(|_| !self.game().opening_allows(point)) {
            return self.notify(Notice::Barred(point, step));
        }
        let before = Scene::from(self.game().position());
        let is_checked =
            self.settings().learning && self.is_window() && self.can_hint() && before.allows(point);
        if is_checked {
            self.current.game.mark_as_aided();
        }
        self.play(point);
        if is_checked && self.game().outcome().is_none() {
            self.check(before, point);
        }
    }

    /// Marks and learning mode are the window's settings, and the terminal game shows neither.
    fn is_window(&self) -> bool {
        self.options.apart.is_none()
    }

    fn play(&mut self, point: Point) {
        self.charge(Duration::MAX);
        match self.current.game.play(point) {
            Ok(played) => {
                self.events.push(Event::Placed(played));
                self.follow_change();
            }
            Err(why) => self.events.push(Event::Refused(point, why)),
        }
    }

    /// Applies a change, which returns whether it did anything.
    fn alter(&mut self, change: impl FnOnce(&mut Game) -> bool, event: Option<Event>) {
        self.charge(Duration::MAX);
        if change(&mut self.current.game) {
            self.earlier = None;
            self.events.extend(event);
            self.follow_change();
        }
    }

    /// Leaves the last game, at no cost. One that is already over is not counted.
    fn start(&mut self, game: Game) {
        self.current = Current { game, result: None };
        self.earlier = None;
        self.files.leave();
        self.engines.dismiss();
        self.reset_timer();
        self.write_library();
        self.profile.refresh_score();
        self.notice_practice();
        self.profile.save_game(&self.current);
        self.events.push(Event::Started);
        self.drop_questions();
    }

    /// A game that was saved half-way may have been played to its end since.
    fn notice_practice(&mut self) {
        let game = &mut self.current.game;
        if game.outcome().is_none() && self.profile.has_counted(game.record().id) {
            game.mark_as_practice();
        }
    }

    /// Saves the changed game, counts it if it has just had its first result, and plays on.
    fn follow_change(&mut self) {
        let first_result = Entry::of(self.game()).filter(|_| !self.game().is_practice());
        self.current.result = self.current.result.or(first_result);
        self.profile.save_game(&self.current);
        if let Some(entry) = first_result.filter(|&entry| self.profile.count(entry)) {
            self.profile.keep(&self.current.game, entry);
        } else if first_result.is_some() {
            // Another window opened the same saved game and finished it first.
            self.current.game.mark_as_practice();
            self.profile.save_game(&self.current);
        }
        if let Some(outcome) = self.game().outcome() {
            self.engines.dismiss();
            self.events.push(Event::Finished { outcome, change: self.score_change() });
        }
        self.drop_questions();
    }

    /// Drops whatever was asked about the last position, so that `go_on` asks anew.
    fn drop_questions(&mut self) {
        self.stop_thinking();
        self.help = Help::default();
    }
}

impl Drop for Controller {
    /// Finishes what is being written, and waits for nothing else.
    fn drop(&mut self) {
        self.stop_clock();
        self.engines.dismiss();
        self.collect_saves(true);
        self.collect_library_write(true);
    }
}
