//! The list of past games, the graphs, and Match me.

use eframe::egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;

use super::{BLACK_WINS, Window};
use crate::profile::Opponent;
use crate::ui::samples::multiply_stored_game;

impl Window {
    fn open_progress(&mut self) {
        self.press_with(Modifiers::COMMAND, Key::Num4);
        self.await_computer();
    }

    fn resign(&mut self) {
        self.click("Resign");
        self.click("Resign");
    }

    fn rows(&self) -> usize {
        self.harness.query_all_by_label_contains("Freestyle · 15 × 15 · 9 moves").count()
    }
}

#[test]
fn finished_games_are_listed_and_open_in_review() {
    let mut window = Window::new();
    window.open_progress();
    assert!(window.shows("Every game you finish is kept here"));
    window.click("Play");
    window.resign();
    window.set_up(&["Opponent: A friend"]);
    window.play(BLACK_WINS);
    window.click("New game");

    window.open_progress();
    assert!(window.mentions("Lost, Level 2") && window.shows("900"));
    window.click("Black won, Between people, Freestyle · 15 × 15 · 9 moves, just now");
    window.await_computer();
    assert!(window.mentions("lost the game") && window.shows("d8, black stone"));
}

#[test]
fn a_long_list_lays_out_only_its_visible_rows_and_works_by_keyboard() {
    let dir = tempfile::tempdir().unwrap();
    let mut window = Window::on(dir.path());
    window.set_up(&["Opponent: A friend"]);
    window.play(BLACK_WINS);
    multiply_stored_game(dir.path(), 1000).unwrap();
    window.open_progress();
    assert!(window.shows("1001") && (5..15).contains(&window.rows()));

    window.press(&[Key::End, Key::ArrowUp]);
    assert!((5..15).contains(&window.rows()));
    let wanted = window.controller().past_games().unwrap().games[999].result.id;
    window.press(&[Key::Enter]);
    assert_eq!(window.controller().study().unwrap().walk().game().record().id, wanted);
}

#[test]
fn match_me_starts_a_rated_game_and_stays_the_choice() {
    let mut window = Window::for_two();
    window.open_progress();
    window.click("Match me");
    assert!(window.shows("Computer") && window.mentions("new player"));
    assert_eq!(window.controller().settings().new_game.opponent, Opponent::MatchMe);
    window.click("Set up…");
    assert!(window.shows("The level follows your rating."));
}
