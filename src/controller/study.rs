//! The Review screen: a game under review, the walk through its variations, and Try again.
//!
//! It works on a copy, so the game being played goes on undisturbed.

use std::path::PathBuf;
use std::time::Duration;

use super::exercise::{DrillCommand, Exercise};
use super::task::{Task, Waker};
use super::{Controller, Event};
use crate::board::{Board, Colour, Point, Rule, Size};
use crate::coach::{self, Analyst, Candidates, Drill, Finding, Judgement, Review, Scene};
use crate::game::{Game, GameId, Move, Player, Position, Walk};

/// What to review.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// The game on the Play screen, played or opened. If it is unfinished, this counts as help.
    Current,
    /// A game from `Controller::past_games`.
    Past(GameId),
}

/// Any command that changes the position ends Try again.
#[derive(Clone, Debug, PartialEq)]
pub enum StudyCommand {
    /// Shows the position after this many moves of the line on screen, or its end.
    Go(usize),
    /// The same on the game's own line, which is what the graph and the verdicts are about.
    GoInGame(usize),
    /// Goes to the next mistake or worse, and from the last to the first.
    NextMistake,
    /// Places a stone of this colour, or else of the side to move. It follows the game or a
    /// variation that has that move, and otherwise starts a variation, which is kept.
    Place(Point, Option<Colour>),
    /// Follows the move at this index in `Walk::branches`.
    Branch(usize),
    /// Plays again from just before the move on screen, given `Study::can_try_again`.
    TryAgain,
    Drill(DrillCommand),
    /// Leaves Try again.
    EndDrill,
    /// Turns the search for the best few moves on or off. It follows the position on screen.
    Watch(bool),
    /// Asks whether the side to move wins by force.
    FindWin,
    /// Replaces the game under review with the position on screen, changed in this way.
    SetUp(Edit),
    /// Stops the review and the search for a win. `Command::Review` starts the review again.
    Cancel,
    /// As `Command::Save`, for the game under review.
    Save(PathBuf),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Puts a stone on a point, whatever was there, or clears it.
    Stone(Point, Option<Colour>),
    Turn(Colour),
    /// Keeps the stones.
    Rule(Rule),
    /// An empty board.
    Clear(Size),
}

pub struct Study {
    walk: Walk,
    review: Review,
    reviewing: Task<Review>,
    /// Once the player has moved about, the end of the review leaves the position alone.
    has_moved: bool,
    exercise: Option<Exercise>,
    is_watching: bool,
    candidates: Candidates,
    watching: Task<Candidates>,
    finding: Option<Finding>,
    solving: Task<Finding>,
}

impl Study {
    fn new(game: Game) -> Self {
        Self {
            walk: Walk::new(game),
            review: Review::default(),
            reviewing: Task::default(),
            has_moved: false,
            exercise: None,
            is_watching: false,
            candidates: Candidates::default(),
            watching: Task::default(),
            finding: None,
            solving: Task::default(),
        }
    }

    /// The game, the line on screen, the place in it, and the variations and comments there.
    pub fn walk(&self) -> &Walk {
        &self.walk
    }

    /// The position to draw, which during Try again is the drill's.
    pub fn position(&self) -> &Position {
        self.drill().map_or(self.walk.position(), Drill::position)
    }

    /// It fills in as the work goes on. At its end the screen goes to the deciding move.
    pub fn review(&self) -> &Review {
        &self.review
    }

    pub fn is_reviewing(&self) -> bool {
        self.reviewing.is_running()
    }

    /// The verdict on the move that led to the position on screen, if that is one of the game's.
    pub fn judgement(&self) -> Option<&Judgement> {
        self.review.of_move(self.walk.place_in_game()?)
    }

    pub fn can_try_again(&self) -> bool {
        self.judgement().is_some_and(|judged| judged.better.is_some())
    }

    /// Try again, while it lasts.
    pub fn drill(&self) -> Option<&Drill> {
        self.exercise.as_ref().map(|exercise| &exercise.drill)
    }

    /// The best few moves in the position on screen, while `Watch` is on.
    pub fn candidates(&self) -> Option<&Candidates> {
        (self.is_watching && self.exercise.is_none()).then_some(&self.candidates)
    }

    /// Whether the search for them is still looking deeper.
    pub fn is_deepening(&self) -> bool {
        self.watching.is_running()
    }

    /// The answer to `FindWin` for the position on screen.
    pub fn finding(&self) -> Option<&Finding> {
        self.finding.as_ref()
    }

    pub fn is_solving(&self) -> bool {
        self.solving.is_running()
    }

    fn start_review(&mut self, waker: &Waker) {
        let game = self.walk.game().clone();
        self.reviewing = Task::start(waker, move |outlet| {
            outlet.send(coach::review(&game, &outlet.stop, |it| _ = outlet.send(it.clone())));
        });
    }

    /// The position on screen, unless the board says that the game is over.
    fn open_scene(&self) -> Option<Scene> {
        let position = self.walk.position();
        position.outcome.is_none().then(|| Scene::from(position))
    }

    /// Drops all that was about the last position.
    fn follow_position(&mut self, waker: &Waker) {
        (self.has_moved, self.exercise, self.finding) = (true, None, None);
        self.solving.cancel();
        self.watch(waker);
    }

    fn watch(&mut self, waker: &Waker) {
        self.candidates = Candidates::default();
        let scene = self.open_scene().filter(|_| self.is_watching);
        self.watching = scene.map_or_else(Task::default, |scene| {
            Task::start(waker, move |outlet| {
                let analyst = &mut Analyst::new(&outlet.stop);
                coach::candidates(analyst, &scene, |best| _ = outlet.send(best));
            })
        });
    }

    fn edited(&self, edit: Edit) -> Scene {
        let mut scene = Scene::from(self.walk.position());
        let board = &mut scene.board;
        match edit {
            Edit::Stone(point, Some(colour)) => *board = board.with(point, colour),
            Edit::Stone(point, None) => _ = board.remove(point),
            Edit::Turn(colour) => scene.to_move = colour,
            Edit::Rule(rule) => {
                let empty = Board::new(board.size(), rule);
                *board = board.stones().fold(empty, |new, (at, colour)| new.with(at, colour));
            }
            Edit::Clear(size) => {
                scene = Scene { board: Board::new(size, board.rule()), to_move: Colour::Black };
            }
        }
        scene
    }
}

impl Controller {
    /// The Review screen's state, from the first `Command::Review` on.
    pub fn study(&self) -> Option<&Study> {
        self.study.as_ref()
    }

    /// A game that is under review already keeps its place and its verdicts.
    pub(super) fn open_study(&mut self, source: Source) {
        let game = match source {
            Source::Current => {
                if !self.game().moves().is_empty() {
                    self.note_help();
                }
                self.collect_library(true);
                self.game().clone()
            }
            Source::Past(id) => {
                let Some(game) = self.profile.past_game(id) else { return };
                // The archive has a large game without its variations.
                self.collect_library(true);
                if self.game().is_large() && is_same(&game, self.game()) {
                    self.game().clone()
                } else {
                    game
                }
            }
        };
        self.study.take_if(|study| !is_same(study.walk.game(), &game));
        let study = self.study.get_or_insert_with(|| Study::new(game));
        if study.review.conclusion.is_none() && !study.is_reviewing() {
            study.start_review(&self.waker);
        }
    }

    pub(super) fn command_study(&mut self, command: StudyCommand) {
        let (Some(study), waker) = (&mut self.study, &self.waker) else { return };
        let mut has_grown = false;
        match command {
            StudyCommand::Go(moves) => study.walk.go(moves),
            StudyCommand::GoInGame(moves) => study.walk.go_in_game(moves),
            StudyCommand::NextMistake => {
                let (review, here) = (&study.review, study.walk.shared_moves());
                let here = here.min(study.walk.position().moves);
                let later = review.mistakes().find(|&number| number > here);
                let Some(number) = later.or(review.mistakes().next()) else { return };
                study.walk.go_in_game(number);
            }
            StudyCommand::Place(point, colour) => {
                let Some(scene) = study.open_scene() else { return };
                let colour = colour.unwrap_or(scene.to_move);
                if let Err(why) = scene.board.check(point, colour) {
                    return self.events.push(Event::Refused(point, why));
                }
                has_grown = study.walk.play(Move::stone(colour, point));
            }
            StudyCommand::Branch(index) => study.walk.branch(index),
            StudyCommand::EndDrill => {}
            StudyCommand::SetUp(edit) => {
                let game = study.edited(edit).game();
                *study = Study { is_watching: study.is_watching, ..Study::new(game) };
            }
            _ => return self.ask_study(command),
        }
        study.follow_position(waker);
        if has_grown {
            self.keep_variations();
        }
    }

    /// The commands that leave the position alone.
    fn ask_study(&mut self, command: StudyCommand) {
        let (Some(study), waker) = (&mut self.study, &self.waker) else { return };
        match command {
            StudyCommand::TryAgain => {
                let (game, number) = (study.walk.game(), study.walk.place_in_game());
                let Some(drill) = number.and_then(|it| study.review.retry(game, it)) else {
                    return;
                };
                (study.exercise, study.has_moved) = (Some(Exercise::new(drill)), true);
                study.watching.cancel();
            }
            StudyCommand::Drill(command) => {
                let Some(exercise) = &mut study.exercise else { return };
                self.events.extend(exercise.send(command, waker, self.options.pace));
            }
            StudyCommand::Watch(on) if on != study.is_watching => {
                study.is_watching = on;
                study.watch(waker);
            }
            StudyCommand::FindWin => {
                let Some(scene) = study.open_scene() else { return };
                let ask = move |analyst: &mut Analyst| coach::find_win(analyst, &scene);
                (study.solving, study.has_moved) = (Task::ask(waker, Duration::ZERO, ask), true);
            }
            StudyCommand::Cancel => {
                study.reviewing.cancel();
                study.solving.cancel();
            }
            StudyCommand::Save(path) => {
                let game = study.walk.game().clone();
                self.save(path, game);
            }
            _ => {}
        }
    }

    /// Stores new variations with the game, wherever that is kept.
    fn keep_variations(&mut self) {
        let Some(game) = self.study.as_ref().map(|study| study.walk.game()) else { return };
        self.profile.annotate(game);
        if is_same(game, &self.current.game) {
            self.current.game.take_variations(game);
            self.profile.save_game(&self.current);
            self.write_library();
        }
    }

    /// With `block`, waits for all but the search for the best moves, which has no end worth it.
    pub(super) fn collect_study(&mut self, block: bool) {
        let Some(study) = &mut self.study else { return };
        if let Some(review) = study.reviewing.take(block) {
            study.review = review;
            if let Some(number) = study.review.decisive().filter(|_| !study.has_moved) {
                study.walk.go_in_game(number);
                study.follow_position(&self.waker);
            }
            let game = study.walk.game();
            if study.review.conclusion.is_some() && self.profile.has_counted(game.record().id) {
                let mut own = study.review.puzzles(game);
                own.retain(|puzzle| game.players().of(puzzle.scene.to_move) == Player::Person);
                self.profile.train(|training| {
                    own.iter().for_each(|it| training.add_own(it.key(), it.to_string()));
                });
            }
        }
        if let Some(candidates) = study.watching.take(false) {
            study.candidates = candidates;
        }
        if let Some(finding) = study.solving.take(block) {
            study.finding = Some(finding);
        }
        study.exercise.iter_mut().for_each(|exercise| exercise.collect(block));
    }
}

fn is_same(a: &Game, b: &Game) -> bool {
    (a.record().id, a.opening(), a.moves(), a.outcome())
        == (b.record().id, b.opening(), b.moves(), b.outcome())
}
