//! The figures, the graphs, and Match me.

use eframe::egui::{Key, Modifiers};

use super::Window;
use crate::profile::Opponent;

impl Window {
    fn open_progress(&mut self) {
        self.press_with(Modifiers::COMMAND, Key::Num4);
        self.await_computer();
    }
}

#[test]
fn a_result_shows_in_the_figures() {
    let mut window = Window::new();
    window.resign();
    window.open_progress();
    assert!(window.shows("900"));
}

#[test]
fn match_me_starts_a_rated_game_and_stays_the_choice() {
    let mut window = Window::for_two();
    window.open_progress();
    window.click("Match me");
    assert!(window.controller().session.is_rated() && window.shows("Your move"));
    assert_eq!(window.controller().settings().new_game.opponent, Opponent::MatchMe);
    window.click("Set up…");
    assert!(window.shows("The computer plays at your rating."));
}
