//! Restarts, Save and Open, and a disk that refuses.

use std::fs;

use super::*;
use crate::profile::{Subject, Trouble};
use crate::record::ReadError;

#[test]
fn a_restart_finds_the_game_with_its_undo_and_redo() {
    let dir = tempdir().unwrap();
    let mut controller = window(&dir);
    play(&mut controller, "h8 h9 h10");
    controller.send(Command::Undo);
    drop(controller);

    let mut controller = window(&dir);
    assert_eq!((moves(&controller).as_str(), controller.can_undo()), ("h8 a1 h9 b1", false));
    controller.send(Command::Redo);
    assert_eq!(moves(&controller), "h8 a1 h9 b1 h10 c1");
}

#[test]
fn the_computer_takes_up_a_move_that_quitting_interrupted() {
    let dir = tempdir().unwrap();
    window(&dir).send(Command::Play(at("h8")));
    let mut controller = window(&dir);
    controller.wait();
    assert_eq!(moves(&controller), "h8 a1");
}

#[test]
fn each_of_two_windows_keeps_its_own_game() {
    let dir = tempdir().unwrap();
    let (mut first, mut second) = (window(&dir), window(&dir));
    play(&mut first, "h8");
    play(&mut second, "j9");
    drop((first, second));
    let mut found = [window(&dir), window(&dir)].map(|controller| moves(&controller));
    found.sort();
    assert_eq!(found, ["h8 a1", "j9 a1"]);
}

#[test]
fn a_game_apart_shares_the_score_and_nothing_else() {
    let dir = tempdir().unwrap();
    play(&mut window(&dir), "j9");
    let apart = Some(NewGame { size: Size::MAX, ..NewGame::default() });
    let options = Options { apart, ..options(dir.path()) };
    play(&mut Controller::with_brain(options, corner_player(), || {}), WIN);

    let controller = window(&dir);
    assert_eq!((moves(&controller).as_str(), controller.score().points), ("j9 a1", 1100));
    assert_eq!(controller.settings().new_game, NewGame::default());
}

#[test]
fn save_writes_the_whole_game_while_the_player_looks_back() {
    let dir = tempdir().unwrap();
    let path = dir.path().join("game.sgf");
    let mut controller = window(&dir);
    play(&mut controller, "h8 h9");
    controller.send(Command::View(1));
    controller.send(Command::Save(path.clone()));
    assert_eq!(notices(controller.poll()), [Notice::Saved(path.clone())]);
    controller.send(Command::NewGame(between_people()));
    controller.send(Command::Open(path));
    controller.wait();
    play(&mut controller, "h10");
    assert_eq!(moves(&controller), "h8 a1 h9 b1 h10 c1");
}

#[test]
fn a_file_that_does_not_open_leaves_the_game_alone() {
    let dir = tempdir().unwrap();
    let path = dir.path().join("letter.txt");
    fs::write(&path, "Dear all").unwrap();
    let mut controller = window(&dir);
    controller.send(Command::Play(at("h8")));
    controller.send(Command::Open(path.clone()));
    controller.wait();
    assert_eq!(notices(controller.poll()), [Notice::NotOpened(path, ReadError::UnknownFormat)]);
    assert_eq!(moves(&controller), "h8 a1");
}

#[test]
fn a_disk_that_refuses_is_told_once_and_catches_up_later() {
    let dir = tempdir().unwrap();
    let mut controller = window(&dir);
    // Permissions would not stop a test that runs as root, but this stops every write.
    let lock = dir.path().join("profile.lock");
    fs::remove_file(&lock).unwrap();
    fs::create_dir(&lock).unwrap();
    let not_saved = |notice| match notice {
        Notice::Profile(Trouble::NotSaved { subject, .. }) => subject,
        other => panic!("{other:?}"),
    };
    let told: Vec<_> = notices(play(&mut controller, WIN)).into_iter().map(not_saved).collect();
    assert_eq!(told, [Subject::Game, Subject::Score]);
    controller.send(Command::NewGame(NewGame::default()));
    assert_eq!(notices(play(&mut controller, WIN)), []);
    assert_eq!(controller.score().points, 1200);

    fs::remove_dir(&lock).unwrap();
    controller.send(Command::NewGame(NewGame::default()));
    assert_eq!(window(&dir).score().history, [1000, 1100, 1200]);
}

#[test]
fn play_goes_on_with_no_data_directory() {
    let options = Options { pace: Duration::ZERO, ..Options::window(None) };
    let mut controller = Controller::with_brain(options, corner_player(), || {});
    assert_eq!(notices(play(&mut controller, WIN)), [Notice::Profile(Trouble::NoDirectory)]);
    assert_eq!(controller.score().points, 1100);
}
