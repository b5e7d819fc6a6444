//! The choices for a new game.

use eframe::egui::{Rect, Ui, UiBuilder, vec2};

use super::{confirm_buttons, make_default};
use crate::board::{Colour, Rule, Size};
use crate::engine::Level;
use crate::profile::{NewGame, Opponent, Side};
use crate::text::Language;
use crate::text::window::Phrase;
use crate::ui::action::Action;
use crate::ui::theme::{Palette, bold, regular};
use crate::ui::widgets::{Button, Icon, Label, cut_left, cut_right, paragraph, row, segments};

const CAPTION_WIDTH: f32 = 96.0;
pub const USUAL_SIZES: [u8; 3] = [15, 19, 20];

pub fn show(ui: &mut Ui, lang: Language, choices: &mut NewGame) -> Option<Action> {
    let opponents = [
        (Opponent::Computer, Phrase::Computer.text(lang)),
        (Opponent::MatchMe, lang.match_me()),
        (Opponent::Person, Phrase::Friend.text(lang)),
    ];
    choice(ui, Phrase::Opponent.text(lang), &mut choices.opponent, &opponents);
    // These stay in place against a friend, so that nothing jumps from under the pointer.
    ui.add_enabled_ui(choices.opponent != Opponent::Person, |ui| computer(ui, lang, choices));
    size(ui, lang, &mut choices.size);

    let rules = Rule::OFFERED.map(|rule| (rule, lang.rule_name(rule)));
    choice(ui, Phrase::Rule.text(lang), &mut choices.rule, &rules);
    let mut note = row(ui, 104.0);
    note.min.x += CAPTION_WIDTH + 4.0;
    let mut note = ui.new_child(UiBuilder::new().max_rect(note));
    paragraph(&mut note, lang.rule_explained(choices.rule), Palette::of(ui).muted);

    let footer = row(ui, 38.0);
    let (start, cancel) = confirm_buttons(ui, footer, Phrase::Start, lang);
    make_default(ui, &start);
    let cancelled = cancel.clicked().then_some(Action::CloseDialog);
    start.clicked().then_some(Action::StartGame(*choices)).or(cancelled)
}

fn computer(ui: &mut Ui, lang: Language, choices: &mut NewGame) {
    let sides = [
        (Side::Black, lang.colour(Colour::Black)),
        (Side::White, lang.colour(Colour::White)),
        (Side::Alternate, Phrase::Alternate.text(lang)),
    ];
    choice(ui, Phrase::YourColour.text(lang), &mut choices.side, &sides);
    let levels = Level::ALL.map(|level| (level, level.number().to_string()));
    let is_matched = choices.opponent == Opponent::MatchMe;
    ui.add_enabled_ui(!is_matched, |ui| {
        choice(ui, Phrase::Level.text(lang), &mut choices.level, &levels)
    });
    let place = row(ui, 20.0).translate(vec2(CAPTION_WIDTH + 4.0, -3.0));
    let level =
        if is_matched { Phrase::LevelFollows.text(lang) } else { &lang.level(choices.level) };
    Label::new(level, regular(14.0), Palette::of(ui).muted).show(ui, place);
}

fn size(ui: &mut Ui, lang: Language, size: &mut Size) {
    let name = Phrase::BoardSize.text(lang);
    let mut rest = captioned(ui, name);
    let mut stepper = cut_right(&mut rest, 156.0, 14.0).shrink2(vec2(0.0, 3.0));
    let usual = USUAL_SIZES.into_iter().filter_map(Size::new).map(|size| (size, size.to_string()));
    segments(ui, rest, name, size, &usual.collect::<Vec<_>>());
    for (icon, name, next, place) in [
        (Icon::Minus, Phrase::Smaller, size.get() - 1, cut_left(&mut stepper, 36.0, 0.0)),
        (Icon::Plus, Phrase::Larger, size.get() + 1, cut_right(&mut stepper, 36.0, 0.0)),
    ] {
        let next = Size::new(next);
        if Button::symbol(icon, name.text(lang)).enabled(next.is_some()).show(ui, place).clicked() {
            *size = next.unwrap_or(*size);
        }
    }
    let text = format!("{size} × {size}");
    Label::new(&text, bold(15.0), Palette::of(ui).text).centred().announced().show(ui, stepper);
}

fn choice<T: Copy + PartialEq>(
    ui: &mut Ui,
    name: &str,
    value: &mut T,
    choices: &[(T, impl AsRef<str>)],
) {
    let place = captioned(ui, name);
    segments(ui, place, name, value, choices);
}

/// Starts a row with its caption, and returns the room that is left.
fn captioned(ui: &mut Ui, caption: &str) -> Rect {
    let mut rest = row(ui, 40.0);
    let place = cut_left(&mut rest, CAPTION_WIDTH, 0.0);
    Label::new(caption, regular(14.0), Palette::of(ui).text).paint(ui, place);
    rest
}
