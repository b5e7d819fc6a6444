//! The first ten minutes, the ladder, and the kindnesses in play.

use eframe::egui::{Key, Modifiers, Vec2, vec2};

use super::{Window, options};
use crate::controller::Options;
use crate::engine::Level;
use crate::profile::BoardStyle;
use crate::seat::Brain;
use crate::text::{Language, words};
use crate::ui::sound::{Playback, Sound};
use crate::ui::{art, theme};

/// The computer plays along row 3 from c3, and blocks nothing.
fn first_start(lang: Language, size: Vec2) -> Window {
    let mut options = Options { reviews_at_once: true, ..options(None) };
    options.seats.brain = Brain::new(|request, _| {
        request.board.free_points().find(|point| point.y >= 2 && point.x >= 2)
    });
    Window::first_start(options, Some(lang), size / theme::zoom_for(size))
}

impl Window {
    fn play_computer(&mut self, moves: &str) {
        for point in moves.split(' ') {
            self.play(point);
            self.await_computer();
            self.assert_fits();
        }
        self.pass(1.5);
        self.assert_fits_in_every_language();
    }

    /// Goes through the View menu's languages, from English and back to it.
    fn assert_fits_in_every_language(&mut self) {
        let mut shown = Language::ENGLISH;
        for next in Language::all().chain([Language::ENGLISH]) {
            self.menu(&words!(shown, "menu-view"), &words!(next, "language-name"));
            self.assert_fits();
            shown = next;
        }
    }
}

#[test]
fn a_newcomer_is_warned_told_why_and_led_to_a_first_win_and_the_next_opponent() {
    let lang = Language::ENGLISH;
    let mut window = first_start(lang, vec2(800.0, 600.0));
    assert!(!window.has_dialog());
    window.assert_fits_in_every_language();
    window.click(&words!(lang, "new-to-the-game"));
    window.play_computer("h8 i8 k12");
    assert!(window.shows(&words!(lang, "tip-three")));
    window.play_computer("m14");
    assert!(window.shows(&words!(lang, "tip-too-late")));
    window.play_computer("b3");
    assert!(window.shows(&words!(lang, "debrief", number = 7)));
    window.click(&words!(lang, "try-again"));
    window.await_computer();
    assert!(window.shows(&words!(lang, "tip-three")) && window.shows(&words!(lang, "practice")));

    window.click(&words!(lang, "new-game"));
    window.play_computer("h8 i8 j8 k8 l8");
    let [first, second] = [1, 2].map(|number| Level::new(number).unwrap());
    window.click(&words!(lang, "play-opponent", level = second));
    assert_eq!(window.controller().session.game().players().computer().unwrap().1, second);
    window.click(&words!(lang, "tab-progress"));
    window.await_computer();
    window.assert_fits_in_every_language();
    window.click(&words!(lang, "play-against", level = first));
    assert!(window.shows(&words!(lang, "opponent-name", level = first)));
}

#[test]
fn one_who_knows_the_rules_picks_a_strength_and_is_not_asked_again() {
    let mut window = first_start(Language::ENGLISH, theme::DESIGN_SIZE);
    window.click("I know the rules");
    window.click("I beat my friends");
    assert!(window.shows("Hopper") && !window.shows("New to the game?"));
    assert!(!window.controller().settings().marks && window.controller().session.is_rated());
}

#[test]
fn match_me_asks_for_no_level_and_counts_the_games_at_all_levels() {
    let mut window = first_start(Language::ENGLISH, theme::DESIGN_SIZE);
    window.set_up(&["Opponent: Match me"]);
    assert!(!window.shows("New to the game?") && !window.mentions("This level"));
    assert!(window.shows("0 won · 0 lost · 0 drawn"));
}

#[test]
fn the_first_hint_asks_before_it_costs_the_rating_and_later_ones_do_not() {
    let mut window = first_start(Language::ENGLISH, theme::DESIGN_SIZE);
    window.click("Hint");
    window.click("Not now");
    window.click("Hint");
    assert!(
        window.shows("A hint makes this game unrated") && window.controller().session.is_rated()
    );
    window.click("Show the hint");
    assert!(!window.controller().session.is_rated());
    window.click("New game");
    window.click("Hint");
    assert!(!window.controller().session.is_rated());
}

#[test]
fn an_undo_that_cannot_be_says_why() {
    let mut window = Window::for_two();
    let undo = |window: &mut Window| window.press_with(Modifiers::COMMAND, Key::Z);
    undo(&mut window);
    assert!(window.mentions("no move of yours"));
    window.play("h8 h9 h10");
    (0..3).for_each(|_| undo(&mut window));
    assert!(window.mentions("two moves at most") && window.stones() == 1);
}

#[test]
fn the_preferences_confirm_moves_and_set_the_volume_and_the_style() {
    let mut window = Window::for_two();
    window.menu("View", "Preferences…");
    for choice in ["Placing: Click, then confirm", "Volume: 40%", "Board: High contrast"] {
        window.click(choice);
        window.assert_fits();
    }
    window.click("Close");
    assert_eq!(art::style(&window.harness.ctx), BoardStyle::Contrast);
    assert_eq!(window.sounds.try_iter().last(), Some(Playback(Sound::Stone, 40)));
    window.play("h8 i9 h8");
    assert_eq!(window.stones(), 0);
    window.play("h8");
    assert!(window.shows("h8, black stone"));
}

#[test]
fn a_reason_in_review_leads_to_its_lesson() {
    let mut window = Window::reviewing("h8 h9 i8 g9 j8 l4 k8 g8 l8");
    window.click("Key moment: move 6");
    window.click("Lesson: Stop an open three");
    assert!(window.mentions("Find White’s open three"));
}
