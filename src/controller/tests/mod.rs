//! The controller, driven as a front end drives it, against opponents whose moves are known.

mod clocks;
mod coaching;
mod engines;
mod files;
mod openings;
mod random;
mod records;
mod scoring;
mod thinking;

use std::path::Path;
use std::time::Duration;

use tempfile::{TempDir, tempdir};

use super::*;
use crate::board::{Colour, Rule, Size, parse_points};
use crate::engine::Level;
use crate::game::Players;
use crate::profile::{NewGame, Opponent, Settings, Side, Tally};

/// Beats `corner_player`, which by then has a1 to d1.
const WIN: &str = "d8 e8 f8 g8 h8";
/// Lets `corner_player` make five.
const LOSS: &str = "a9 c9 e9 g9 i9";

/// Fills the board in order from a1.
fn corner_player() -> Brain {
    Box::new(|request, _| request.board.free_points().next())
}

fn options(dir: &Path) -> Options {
    Options { pace: Duration::ZERO, ..Options::window(Some(dir.into())) }
}

fn window(dir: &TempDir) -> Controller {
    Controller::with_brain(options(dir.path()), corner_player(), || {})
}

fn between_people() -> NewGame {
    NewGame { opponent: Opponent::Person, ..NewGame::default() }
}

fn at(name: &str) -> Point {
    name.parse().unwrap()
}

/// Plays each move and waits for its answer.
fn play(controller: &mut Controller, moves: &str) -> Vec<Event> {
    for point in parse_points(moves).unwrap() {
        controller.send(Command::Play(point));
        controller.wait();
    }
    controller.poll()
}

fn open(controller: &mut Controller, path: &Path) {
    controller.send(Command::Open(path.into()));
    controller.wait();
}

fn ask(controller: &mut Controller, command: Command) -> Vec<Event> {
    controller.send(command);
    controller.wait();
    controller.poll()
}

fn moves(controller: &Controller) -> String {
    let points = controller.game().moves().iter().filter_map(|played| played.point);
    points.map(|point| point.to_string()).collect::<Vec<_>>().join(" ")
}

fn notices(events: Vec<Event>) -> Vec<Notice> {
    let notice = |event| if let Event::Notice(notice) = event { Some(notice) } else { None };
    events.into_iter().filter_map(notice).collect()
}

#[test]
fn the_first_start_is_black_against_an_easy_computer() {
    let dir = tempdir().unwrap();
    let mut controller = window(&dir);
    let game = controller.game();
    assert_eq!(game.players(), Players::with_computer(Colour::White, Level::ALL[1]));
    assert_eq!((game.size(), game.rule()), (Size::STANDARD, Rule::Freestyle));
    assert!(controller.can_play() && !controller.can_undo());
    assert_eq!((controller.score().points, controller.poll()), (1000, Vec::new()));
}

#[test]
fn alternating_swaps_colours_each_game_even_across_a_restart() {
    let dir = tempdir().unwrap();
    let choices = NewGame { side: Side::Alternate, size: Size::MAX, ..NewGame::default() };
    let mut computer_had = Vec::new();
    for _ in 0..3 {
        let mut controller = window(&dir);
        controller.send(Command::NewGame(choices));
        computer_had.push(controller.game().players().computer().unwrap().0);
    }
    assert_eq!(computer_had, [Colour::Black, Colour::White, Colour::Black]);
    assert_eq!(window(&dir).settings().new_game, choices);
}

#[test]
fn looking_back_is_unlimited_and_changes_nothing() {
    let dir = tempdir().unwrap();
    let mut controller = window(&dir);
    play(&mut controller, "h8 h9 h10");
    controller.send(Command::View(1));
    assert_eq!((controller.shown().moves, controller.shown().last), (1, Some(at("h8"))));
    assert_eq!(controller.shown().board.stones().count(), 1);
    assert!(!controller.can_play());
    assert_eq!(play(&mut controller, "k11"), []);
    assert_eq!((controller.shown().moves, controller.is_looking_back()), (6, false));
}

#[test]
fn a_setting_lifts_the_limit_on_undo() {
    let dir = tempdir().unwrap();
    let mut controller = window(&dir);
    play(&mut controller, "h8 h9 h10");
    (0..3).for_each(|_| controller.send(Command::Undo));
    assert_eq!(moves(&controller), "h8 a1 h9 b1");
    controller.send(Command::Configure(Settings { unlimited_undo: true, ..Settings::default() }));
    (0..3).for_each(|_| controller.send(Command::Undo));
    assert_eq!(moves(&controller), "");
}
