//! The coach's part of the panel during a game: the hint, the warning, and the two switches.

use eframe::egui::{Rect, Ui};

use crate::text::Card;
use crate::text::window::Phrase;
use crate::ui::action::{Action, Switch};
use crate::ui::screen::Screen;
use crate::ui::theme::Palette;
use crate::ui::widgets::{Button, Note, columns, cut_top, switch};

/// Takes what it needs from the top of `rest`, if there is something to say. `is_slow` is whether
/// the coach has been at work for long enough to say so.
pub fn note(ui: &mut Ui, rest: &mut Rect, screen: &Screen, is_slow: bool) -> Option<Action> {
    let (controller, lang, palette) = (screen.controller, screen.lang, Palette::of(ui));
    let button = |name| Button::new(screen.text(name));
    let plain = |body| Card { title: String::new(), body, advice: None };
    let (words, tone, buttons) = if let Some(warning) = controller.warning() {
        let back = (button(Phrase::TakeBack).primary(), Action::TakeBack);
        (lang.warning(warning), palette.bad, vec![back, (button(Phrase::PlayOn), Action::PlayOn)])
    } else if let Some(hint) = controller.hint() {
        let advice = match controller.hinted_point() {
            Some(point) => lang.play_at(point),
            None => lang.ask_again_for_the_point().into(),
        };
        (Card { advice: Some(advice), ..plain(lang.reason(hint)) }, palette.good, Vec::new())
    } else if is_slow && controller.can_play() {
        let stop = vec![(button(Phrase::Cancel), Action::PlayOn)];
        (plain(screen.text(Phrase::FindingHint).into()), palette.outline, stop)
    } else if is_slow {
        let skip = vec![(button(Phrase::PlayOn), Action::PlayOn)];
        (plain(screen.text(Phrase::CheckingMove).into()), palette.outline, skip)
    } else {
        return None;
    };
    let note = Note { words: &words, tone: Some(tone), buttons };
    let place = cut_top(rest, note.height(ui, rest.width()), screen.gap());
    note.show(ui, place)
}

pub fn switches(ui: &Ui, rect: Rect, screen: &Screen) -> Option<Action> {
    let (settings, [left, right]) = (screen.controller.settings(), columns(rect, 0.0));
    let marks = switch(ui, left, screen.text(Phrase::ThreatMarks), settings.marks);
    let learning = switch(ui, right, screen.text(Phrase::LearningMode), settings.learning);
    marks.then_some(Switch::Marks).or(learning.then_some(Switch::Learning)).map(Action::Toggle)
}
