//! Saving and opening, and what the player is told about files.

use std::fs;

use eframe::egui::Key;

use super::{BLACK_WINS, Window};

#[test]
fn a_game_is_saved_and_opened_with_no_system_dialog() {
    let dir = tempfile::tempdir().unwrap();
    let mut window = Window::on(dir.path());
    window.set_up(&["Opponent: A friend"]);
    window.play(BLACK_WINS);
    window.menu("Game", "Save…");
    window.enter("第一局 v1.0");
    assert!(!window.has_dialog() && window.mentions("Saved"));

    window.click("New game");
    window.menu("Game", "Open…");
    window.click("第一局 v1.0.sgf");
    window.click("Open");
    assert!(window.stones() == 9 && window.shows("Black wins"));
    assert!(window.shows("Black won 1 · White won 0 · 0 drawn"));
}

#[test]
fn saving_over_a_file_asks_first() {
    let dir = tempfile::tempdir().unwrap();
    let file = dir.path().join("old.sgf");
    fs::write(&file, "precious").unwrap();
    let mut window = Window::on(dir.path());
    window.menu("Game", "Save…");
    window.enter(&dir.path().join("old").to_string_lossy());
    assert_eq!(fs::read_to_string(&file).unwrap(), "precious");
    window.click("Replace");
    assert!(fs::read_to_string(&file).unwrap().contains("GM[4]"));
}

#[test]
fn a_file_that_fails_keeps_the_dialog_and_the_game() {
    let dir = tempfile::tempdir().unwrap();
    let mut window = Window::on(dir.path());
    window.set_up(&["Opponent: A friend"]);
    window.play("h8");
    for item in ["Open…", "Save…"] {
        window.menu("Game", item);
        window.enter("no-such-folder/game.sgf");
        assert!(window.has_dialog() && window.mentions("no-such-folder"));
        window.press(&[Key::Escape]);
        assert!(!window.has_dialog() && window.stones() == 1);
    }
}

#[test]
fn a_damaged_score_is_reported_until_dismissed_and_play_goes_on() {
    let dir = tempfile::tempdir().unwrap();
    fs::write(dir.path().join("score.json"), "{ not JSON").unwrap();
    let mut window = Window::on(dir.path());
    window.play("h8");
    window.pass(6.0);
    assert!(window.mentions("damaged") && window.shows("h8, black stone"));
    window.click("Dismiss");
    assert!(!window.mentions("damaged"));
}
