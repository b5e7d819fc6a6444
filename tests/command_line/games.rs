//! `gomoku games`, and the library that it lists.

use std::fs;
use std::path::Path;

use serde_json::json;

use super::{User, assert_has};

const BETWEEN_PEOPLE: &[&str] = &["play", "--opponent", "human"];

/// Copies a directory's files, and those of its folders.
fn copy_all(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let target = to.join(entry.file_name());
        if entry.path().is_dir() {
            copy_all(&entry.path(), &target);
        } else {
            fs::copy(entry.path(), target).unwrap();
        }
    }
}

fn with_sample(name: &str) -> User {
    let user = User::new();
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples");
    copy_all(&samples.join(name), &user.0.path().join("data"));
    user
}

#[test]
fn terminal_games_are_listed_with_the_latest_first_whether_finished_or_left() {
    let user = User::new();
    assert_eq!(user.json(&["games"]), json!({ "total": 0, "games": [] }));
    user.run(&["play", "--opponent", "3", "--rule", "renju"], "resign");
    user.run(BETWEEN_PEOPLE, "h8\ni9\n");
    user.run(BETWEEN_PEOPLE, "");

    let listed = user.json(&["games"]);
    assert_eq!(listed["total"], 2);
    let [left, lost] = &listed["games"].as_array().unwrap()[..] else { panic!("{listed}") };
    assert_eq!((&left["finished"], &left["moves"]), (&json!(false), &json!(["h8", "i9"])));
    assert_eq!((&lost["finished"], &lost["level"]), (&json!(true), &json!(3)));
    assert_eq!(lost["rule"], "renju");

    let run = user.run(&["games", "--limit", "1"], "");
    assert_has(&run.out, "Unfinished");
    assert_eq!(run.out.lines().count(), 1);
    assert_eq!(user.json(&["games", "--name", "GOMOKU"])["total"], 1);
    assert_eq!(user.json(&["games", "--name", "%"])["total"], 0);
}

#[test]
fn copies_that_start_together_migrate_the_first_release_once() {
    let user = with_sample("release-0.1");
    let expected = with_sample("release-0.1").json(&["games"])["total"].clone();
    let copies: Vec<_> = (0..4).map(|_| user.command(&["games"]).spawn().unwrap()).collect();
    for copy in copies {
        let output = copy.wait_with_output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stderr), "");
        assert_eq!(expected, String::from_utf8_lossy(&output.stdout).lines().count());
    }
    assert_eq!(user.json(&["games"])["total"], expected);
}

#[test]
fn version_1_of_the_library_opens_whole() {
    let user = with_sample("library-1");
    let listed = user.json(&["games"]);
    let games = listed["games"].as_array().unwrap();
    let moves: Vec<_> = games.iter().map(|game| game["moves"].as_array().unwrap().len()).collect();
    assert_eq!(moves, [2, 9, 0]);
    // The sample's score was copied before the game between people ended, and catches up.
    let score = user.json(&["score"]);
    assert_eq!((&score["points"], &score["people"]["black"]), (&json!(900), &json!(1)));
}

#[test]
fn the_samples_of_a_game_against_match_me_keep_its_rating() {
    let user = with_sample("match-me-1");
    let game = &user.json(&["games"])["games"][0];
    assert_eq!((&game["level"], &game["computer_rating"]), (&json!(1), &json!(500)));
    assert_eq!(user.json(&["score"])["points"], 900);

    let [saved, copy] = ["game.sgf", "copy.sgf"].map(|name| user.0.path().join("data").join(name));
    user.run(&["convert", saved.to_str().unwrap(), copy.to_str().unwrap()], "");
    assert_has(&fs::read_to_string(copy).unwrap(), "XM[W:500]");
}
