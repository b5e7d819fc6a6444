//! Commands in, events out: the one place where a game, the computer and the profile meet.
//!
//! A front end sends a [`Command`], takes the [`Event`]s from `poll`, and draws the state. Every
//! change is on disk before its event is handed out, so nothing on screen can be lost.
//!
//! The coach's answers are state, with no events: see `help` for the Play screen, `study` for
//! Review, `trainer` for Puzzles and `progress` for the list of games.

mod exercise;
mod help;
mod messages;
mod progress;
mod state;
mod study;
mod task;
#[cfg(test)]
mod tests;
mod trainer;
mod worker;

use std::path::PathBuf;

pub use exercise::DrillCommand;
use help::{Help, Marking};
pub use messages::{Command, Event, Launch, Notice, Options};
use progress::Listing;
pub use study::{Edit, Source, Study, StudyCommand};
use task::Waker;
pub use trainer::{Assignment, Pick, TrainCommand, Trainer};
use worker::{Answer, Brain, Question, Worker};

use crate::board::{Colour, Point};
use crate::coach::Scene;
use crate::engine::{Level, Request};
use crate::game::{Game, Player, Players, Position};
use crate::profile::{Current, Entry, NewGame, Opponent, Profile, Settings, Side};
use crate::record::{self, Defaults};

pub struct Controller {
    options: Options,
    profile: Profile,
    current: Current,
    /// An earlier position that is shown in the place of the present one.
    earlier: Option<Position>,
    worker: Worker,
    /// What the worker is doing. It is always about the present position.
    question: Option<Question>,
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
            question: None,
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
        controller.think();
        controller
    }

    pub fn send(&mut self, command: Command) {
        match command {
            Command::Play(_) if self.is_looking_back() => self.earlier = None,
            Command::Play(point) if self.can_play() => self.play_for_person(point),
            Command::Hint if self.can_play() => self.press_hint(),
            Command::TakeBack if self.warning().is_some() => {
                self.alter(|game| game.undo(true), Some(Event::Undone));
            }
            Command::PlayOn if self.is_held_up() => self.think(),
            Command::Play(_) | Command::Hint | Command::TakeBack | Command::PlayOn => {}
            Command::Undo => {
                let unlimited = self.settings().unlimited_undo;
                self.alter(|game| game.undo(unlimited), Some(Event::Undone));
            }
            Command::Redo => self.alter(Game::redo, Some(Event::Redone)),
            Command::Resign => self.alter(Game::resign, None),
            Command::MoveNow => self.question.iter().for_each(Question::hurry),
            Command::NewGame(choices) => {
                let game = new_game(choices, &mut self.profile, &self.options, &mut self.seeds);
                self.start(game);
            }
            Command::View(moves) => {
                let game = self.game();
                self.earlier = (moves < game.moves().len()).then(|| game.position_after(moves));
            }
            Command::Open(path) => self.open(path),
            Command::Save(path) => self.notify(match record::save(&path, self.game()) {
                Ok(()) => Notice::Saved(path),
                Err(cause) => Notice::NotSaved(path, cause),
            }),
            Command::Configure(settings) => self.profile.set_settings(settings),
            Command::ResetScore => self.profile.reset_score(),
            Command::RefreshScore => self.profile.refresh_score(),
            Command::Review(source) => self.open_study(source),
            Command::Study(command) => self.command_study(command),
            Command::Train(command) => self.command_trainer(command),
            Command::ListGames => self.list_games(),
        }
        self.follow_marks(false);
    }

    /// Takes the answers that are ready, and returns what has happened since last time.
    pub fn poll(&mut self) -> Vec<Event> {
        self.collect(false);
        let troubles = self.profile.take_troubles().into_iter();
        self.events.extend(troubles.map(|trouble| Event::Notice(Notice::Profile(trouble))));
        std::mem::take(&mut self.events)
    }

    /// Blocks until the computer and the coach have answered.
    pub fn wait(&mut self) {
        self.collect(true);
    }

    fn collect(&mut self, block: bool) {
        self.collect_help(block);
        let answer =
            |question: &Question| if block { Some(question.wait()) } else { question.answer() };
        if let Some(answer) = self.question.as_ref().and_then(answer) {
            self.take(answer);
        }
        self.follow_marks(block);
        self.collect_study(block);
        self.collect_trainer(block);
        self.collect_listing(block);
    }

    fn notify(&mut self, notice: Notice) {
        self.events.push(Event::Notice(notice));
    }

    fn play_for_person(&mut self, point: Point) {
        let before = Scene::from(self.game().position());
        let is_checked = self.settings().learning && self.is_window() && before.allows(point);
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
        if change(&mut self.current.game) {
            self.earlier = None;
            self.events.extend(event);
            self.follow_change();
        }
    }

    fn open(&mut self, path: PathBuf) {
        match record::open(&path, Defaults::default()) {
            Ok(collection) => {
                let (game, flaw) = Game::open(collection.first);
                self.start(game);
                if !collection.rest.is_empty() {
                    self.notify(Notice::FirstOf(collection.rest.len() + 1));
                }
                self.events.extend(flaw.map(|flaw| Event::Notice(Notice::Flawed(flaw))));
            }
            Err(error) => self.notify(Notice::NotOpened(path, error)),
        }
    }

    /// Leaves the last game, at no cost. One that is already over is not counted.
    fn start(&mut self, game: Game) {
        self.current = Current { game, result: None };
        self.earlier = None;
        self.profile.refresh_score();
        self.notice_practice();
        self.profile.save_game(&self.current);
        self.events.push(Event::Started);
        self.think();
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
            self.events.push(Event::Finished { outcome, change: self.score_change() });
        }
        self.think();
    }

    /// Drops whatever was asked about the last position, and has the computer move if it is to.
    fn think(&mut self) {
        (self.question, self.help) = (None, Help::default());
        if let Some(Player::Computer(level)) = self.game().mover() {
            self.ask(level);
        }
    }

    fn ask(&mut self, level: Level) {
        let game = &self.current.game;
        let request = Request {
            board: game.position().board.clone(),
            to_move: game.position().to_move,
            recent: game.moves().iter().filter_map(|played| played.point).collect(),
            level,
            seed: self.seeds.u64(..),
            time: None,
        };
        self.question = Some(self.worker.ask(request, self.options.pace));
    }

    fn take(&mut self, Answer(point): Answer) {
        self.question = None;
        let Position { board, to_move, last, .. } = self.game().position();
        let is_legal = |point: &Point| board.check(*point, *to_move).is_ok();
        // Should the engine ever fail, a poor move is better than a game that cannot go on.
        let near = last.unwrap_or(board.size().centre());
        let nearest = || board.free_points().filter(is_legal).min_by_key(|it| it.distance(near));
        if let Some(point) = point.filter(is_legal).or_else(nearest) {
            self.play(point);
        }
    }
}

/// Sets up a game, and keeps the choices for next time.
fn new_game(
    choices: NewGame,
    profile: &mut Profile,
    options: &Options,
    rng: &mut fastrand::Rng,
) -> Game {
    let mut settings = Settings { new_game: choices, ..profile.settings().clone() };
    let players = match choices.opponent {
        Opponent::Person => Players::default(),
        Opponent::Computer | Opponent::MatchMe => {
            let person = match choices.side {
                Side::Black => Colour::Black,
                Side::White => Colour::White,
                Side::Alternate => settings.last_colour.map_or(Colour::Black, Colour::other),
            };
            settings.last_colour = Some(person);
            let matched = (choices.opponent == Opponent::MatchMe)
                .then(|| profile.score().rating.matching_level(rng));
            Players::with_computer(person.other(), matched.unwrap_or(choices.level))
        }
    };
    if options.apart.is_none() {
        profile.set_settings(settings);
    }
    Game::new(choices.size, choices.rule, players)
}
