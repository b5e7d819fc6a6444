//! The whole record: points, streaks, each level, and games between people.

use eframe::egui::{Color32, FontId, Rect, Ui, vec2};

use super::close_button;
use crate::engine::Level;
use crate::profile::{Score, Tally};
use crate::text::Language;
use crate::text::window::Phrase;
use crate::ui::action::Action;
use crate::ui::theme::{CONTROL_RADIUS, Palette, bold, regular};
use crate::ui::widgets::{Button, Label, columns, cut_left, cut_right, cut_top, paragraph, row};

const LINE: f32 = 24.0;

pub fn show(ui: &mut Ui, lang: Language, score: &Score) -> Option<Action> {
    let palette = Palette::of(ui);
    let figures = [
        (Phrase::Score, score.points),
        (Phrase::Streak, score.streak.into()),
        (Phrase::BestStreak, score.best_streak.into()),
    ];
    for ((name, figure), tile) in figures.into_iter().zip(columns::<3>(row(ui, 68.0), 8.0)) {
        ui.painter().rect_filled(tile, CONTROL_RADIUS, palette.window);
        let mut rest = tile.shrink2(vec2(14.0, 9.0));
        Label::new(name.text(lang), regular(13.0), palette.muted)
            .show(ui, cut_top(&mut rest, 18.0, 0.0));
        Label::new(&figure.to_string(), bold(26.0), palette.text).show(ui, rest);
    }
    paragraph(ui, Phrase::ScoreRule.text(lang), palette.muted);

    let mut table = row(ui, LINE * (Level::ALL.len() + 2) as f32);
    let titles = [Phrase::Won, Phrase::Lost, Phrase::Drawn].map(|title| title.text(lang).into());
    line(ui, &mut table, "", titles, regular(13.0), palette.muted);
    for level in Level::ALL {
        let tally = score.at(level);
        let ink = if tally == Tally::default() { palette.muted } else { palette.text };
        let room = line(ui, &mut table, &lang.level(level), counts(tally), regular(14.0), ink);
        share_bar(ui, room, tally);
    }
    line(
        ui,
        &mut table,
        Phrase::AllLevels.text(lang),
        counts(score.total()),
        bold(14.0),
        palette.text,
    );

    let people = row(ui, LINE);
    Label::new(Phrase::BetweenPeople.text(lang), bold(14.0), palette.text).show(ui, people);
    Label::new(&lang.people_tally(score.people), regular(14.0), palette.text)
        .right()
        .show(ui, people);
    ui.add_space(4.0);

    let mut footer = row(ui, 38.0);
    let reset =
        Button::new(Phrase::ResetScore.text(lang)).show(ui, cut_left(&mut footer, 140.0, 0.0));
    close_button(ui, footer, lang).or(reset.clicked().then_some(Action::AskReset))
}

fn counts(tally: Tally) -> [String; 3] {
    [tally.wins, tally.losses, tally.draws].map(|count| count.to_string())
}

/// Adds a line to `table`, and returns the room between its name and its cells.
fn line(
    ui: &mut Ui,
    table: &mut Rect,
    name: &str,
    cells: [String; 3],
    font: FontId,
    ink: Color32,
) -> Rect {
    let mut rest = cut_top(table, LINE, 0.0);
    ui.painter().hline(rest.x_range(), rest.bottom(), (1.0, Palette::of(ui).outline));
    let place = cut_left(&mut rest, 176.0, 0.0);
    if !name.is_empty() {
        Label::new(name, font.clone(), ink).show(ui, place);
    }
    for (cell, place) in cells.iter().zip(columns::<3>(cut_right(&mut rest, 168.0, 4.0), 0.0)) {
        Label::new(cell, font.clone(), ink).right().show(ui, place);
    }
    rest
}

/// A bar divided among the wins, draws and losses.
fn share_bar(ui: &Ui, room: Rect, tally: Tally) {
    let palette = Palette::of(ui);
    let shares =
        [(tally.wins, palette.good), (tally.draws, palette.disabled), (tally.losses, palette.bad)];
    let games: f32 = shares.iter().map(|&(count, _)| count as f32).sum();
    let mut rest = Rect::from_center_size(room.center(), vec2(room.width(), 6.0));
    for (count, colour) in shares.into_iter().filter(|&(count, _)| count > 0) {
        let piece = cut_left(&mut rest, room.width() * count as f32 / games, 0.0);
        ui.painter().rect_filled(piece.shrink2(vec2(0.5, 0.0)), 3, colour);
    }
}
