//! The table of wins, losses and draws at each level, and between people.

use eframe::egui::{Color32, FontId, Rect, Ui, vec2};

use crate::engine::Level;
use crate::profile::{Score, Tally};
use crate::text::{Language, words};
use crate::ui::theme::{Palette, bold, regular};
use crate::ui::widgets::{Label, columns, cut_left, cut_right, cut_top};

/// The levels, with the heading, the total and the games between people. A line for the games
/// below level 1 squeezes in once there are any.
pub const LINES: usize = Level::ALL.len() + 3;

pub fn table(ui: &mut Ui, mut rect: Rect, lang: Language, score: &Score) {
    let palette = Palette::of(ui);
    let below = Some((words!(lang, "below-levels"), score.below_levels()))
        .filter(|&(_, tally)| tally != Tally::default());
    let levels =
        Level::ALL.map(|level| (words!(lang, "opponent-at-level", level), score.at(level)));
    let height = rect.height() / (LINES + usize::from(below.is_some())) as f32;
    let mut next = || cut_top(&mut rect, height, 0.0);
    let titles = [words!(lang, "won"), words!(lang, "lost"), words!(lang, "drawn")];
    line(ui, next(), "", titles, regular(13.0), palette.muted);
    for (name, tally) in below.into_iter().chain(levels) {
        let ink = if tally == Tally::default() { palette.muted } else { palette.text };
        let room = line(ui, next(), &name, counts(tally), regular(14.0), ink);
        share_bar(ui, room, tally);
    }
    line(ui, next(), &words!(lang, "all-levels"), counts(score.total()), bold(14.0), palette.text);
    let people = next();
    Label::new(words!(lang, "between-people"), bold(14.0), palette.text).show(ui, people);
    let tally = lang.people_tally(score.people);
    Label::new(&tally, regular(14.0), palette.text).right().show(ui, people);
}

fn counts(tally: Tally) -> [String; 3] {
    [tally.wins, tally.losses, tally.draws].map(|count| count.to_string())
}

/// Shows a line of the table, and returns the room between its name and its cells.
fn line(
    ui: &mut Ui,
    mut rest: Rect,
    name: &str,
    cells: [String; 3],
    font: FontId,
    ink: Color32,
) -> Rect {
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
