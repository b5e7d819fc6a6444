//! The score's card, which opens the full record.

use eframe::egui::{CursorIcon, Id, Rect, Role, Sense, Ui, WidgetInfo, vec2};

use crate::controller::Controller;
use crate::text::{Language, words};
use crate::ui::action::Action;
use crate::ui::theme::{CARD_RADIUS, Palette, bold, regular};
use crate::ui::widgets::{self, Label, cut_bottom, cut_top, focus_ring, sparkline};

/// How many of the latest games the graph shows.
const RECENT: usize = 16;

pub fn card(ui: &mut Ui, rect: Rect, controller: &Controller, lang: Language) -> Option<Action> {
    let palette = Palette::of(ui);
    let score = controller.score();
    let response = ui.interact(rect, Id::unique("score"), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, words!(lang, "score-details")));
    widgets::card(ui, rect);
    if response.contains_pointer() {
        ui.painter().rect_filled(rect, CARD_RADIUS, palette.control.gamma_multiply(0.35));
        ui.set_cursor_icon(CursorIcon::PointingHand);
    }
    focus_ring(ui, &response);

    let mut rest = rect.shrink2(vec2(16.0, rect.height() * 0.115));
    let record = match controller.session.game().players().computer() {
        Some((_, level)) if !level.is_numbered() => lang.tally(score.total()),
        Some((_, level)) => words!(lang, "tally-at-level", tally = lang.tally(score.at(level))),
        None if !controller.session.game().players().is_scored() => {
            words!(lang, "no-points-at-stake")
        }
        None if let Some(guest) = controller.session.game().guest() => {
            let household = controller.household();
            let name =
                household.roster().person(guest.id).map(|it| lang.person(it)).unwrap_or_default();
            let tally = lang.tally(household.roster().head_to_head(household.player, guest.id));
            words!(lang, "against-player", name, tally)
        }
        None => lang.people_tally(score.people),
    };
    Label::new(&record, regular(12.5), palette.muted).show(ui, cut_bottom(&mut rest, 16.0, 2.0));
    let heading = cut_top(&mut rest, 16.0, 0.0);
    Label::caption(ui, words!(lang, "score")).show(ui, heading);
    let points = score.points.to_string();
    let points = Label::new(&points, bold(32.0), palette.text).show(ui, rest).rect;

    let mut graph = rest.with_min_x(points.right().max(rest.left() + 90.0) + 20.0).shrink(5.0);
    if score.streak >= 2 {
        graph.min.y += 5.0;
        Label::new(
            words!(lang, "streak-of-wins", wins = score.streak),
            bold(12.0),
            palette.accent_text,
        )
        .right()
        .show(ui, heading);
    } else {
        graph.min.y -= 14.0;
    }
    sparkline(ui, graph, &score.history[score.history.len().saturating_sub(RECENT + 1)..]);
    response.clicked().then_some(Action::ShowScore)
}
