//! The list of finished games. Only the rows in view are laid out, however many there are.

use std::time::{SystemTime, UNIX_EPOCH};

use eframe::egui::{
    FocusDirection, Id, Key, Rect, Role, ScrollArea, Sense, Stroke, StrokeKind, Ui, UiBuilder,
    WidgetInfo, vec2,
};

use crate::controller::Source;
use crate::profile::PastGame;
use crate::text::Language;
use crate::text::window::Phrase;
use crate::ui::action::{Action, Look};
use crate::ui::art::Scene;
use crate::ui::play::scene;
use crate::ui::screen::Screen;
use crate::ui::theme::{CONTROL_RADIUS, Palette, bold, regular};
use crate::ui::widgets::{
    Label, card, cut_bottom, cut_left, cut_right, cut_top, keyboard_in_use, progress_bar, row,
};

const ROW: f32 = 52.0;
/// The rows that Page Up and Page Down pass.
const PAGE: usize = 8;

#[derive(Default)]
pub struct GameList {
    /// The keyboard's row.
    chosen: usize,
    /// The list is to scroll to that row.
    has_moved: bool,
    offset: f32,
}

fn list_id() -> Id {
    Id::unique("past games")
}

impl GameList {
    pub fn look(&mut self, look: Look) {
        self.choose(match look {
            Look::At(row) => row,
            Look::Back => self.chosen.saturating_sub(PAGE),
            Look::Forward => self.chosen.saturating_add(PAGE),
            Look::Latest => usize::MAX,
        });
    }

    fn choose(&mut self, row: usize) {
        (self.chosen, self.has_moved) = (row, true);
    }

    pub fn show(&mut self, ui: &mut Ui, rect: Rect, screen: &Screen) -> Option<Action> {
        let (palette, controller, lang) = (Palette::of(ui), screen.controller, screen.lang);
        card(ui, rect);
        let mut rest = rect.shrink(6.0);
        let header = cut_top(&mut rest, 32.0, 0.0).shrink2(vec2(10.0, 0.0));
        Label::new(screen.text(Phrase::YourGames), regular(13.0), palette.muted).show(ui, header);
        if let Some(share) = controller.listing_progress() {
            let bar = Rect::from_center_size(header.center(), vec2(80.0, 4.0));
            progress_bar(ui, bar, screen.text(Phrase::ReadingGames), share);
        }
        let past = controller.past_games()?;
        let count = past.games.len().to_string();
        Label::new(&count, regular(13.0), palette.muted).right().show(ui, header);
        if past.unreadable > 0 {
            let place = cut_bottom(&mut rest, 24.0, 0.0);
            let text = lang.unreadable_games(past.unreadable);
            Label::new(&text, regular(12.5), palette.bad).centred().show(ui, place);
        }
        if past.games.is_empty() {
            let text = screen.text(Phrase::NoGamesYet);
            Label::new(text, regular(13.0), palette.muted).centred().show(ui, rest);
            return None;
        }
        let entered = self.read_keys(ui, rest, screen);
        self.chosen = self.chosen.min(past.games.len() - 1);
        let opened = self.rows(ui, rest, lang, &past.games).or(entered.then_some(self.chosen));
        opened.map(|index| Action::Review(Source::Past(past.games[index].result.id)))
    }

    /// The list is one stop for Tab. Follows the arrows, and says whether Enter was pressed.
    fn read_keys(&mut self, ui: &Ui, rect: Rect, screen: &Screen) -> bool {
        let list = ui.interact(rect, list_id(), Sense::FOCUSABLE);
        list.widget_info(|| WidgetInfo::labeled(Role::List, true, screen.text(Phrase::YourGames)));
        if screen.covered || ui.input(|input| input.key_pressed(Key::Tab)) {
            return false;
        }
        if ui.memory(|memory| memory.focused().is_none()) {
            list.request_focus();
        }
        if !list.has_focus() {
            return false;
        }
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        let [down, up, enter, space] = [Key::ArrowDown, Key::ArrowUp, Key::Enter, Key::Space]
            .map(|key| ui.input(|input| input.num_presses(key)));
        if down != up {
            self.choose(self.chosen.saturating_add(down).saturating_sub(up));
        }
        enter + space > 0
    }

    /// Returns the row that was clicked.
    fn rows(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        lang: Language,
        games: &[PastGame],
    ) -> Option<usize> {
        let mut list =
            ui.new_child(UiBuilder::new().max_rect(rect).accessibility_parent(list_id()));
        list.spacing_mut().item_spacing.y = 0.0;
        let mut area = ScrollArea::vertical().id_salt("games").auto_shrink(false).content_margin(0);
        if std::mem::take(&mut self.has_moved) {
            let top = self.chosen as f32 * ROW;
            area = area.vertical_scroll_offset(self.offset.max(top + ROW - rect.height()).min(top));
        }
        let is_led = keyboard_in_use(ui) && ui.memory(|memory| memory.has_focus(list_id()));
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
        let output = area.show_rows(&mut list, ROW, games.len(), |ui, in_view| {
            let mut clicked = None;
            for index in in_view {
                let (place, id) = (row(ui, ROW), list_id().with(index));
                if entry(ui, place, id, lang, &games[index], now) {
                    (clicked, self.chosen) = (Some(index), index);
                }
                if index == self.chosen {
                    ui.accesskit_node_builder(list_id(), |it| {
                        it.set_active_descendant(id.accesskit_id())
                    });
                    if is_led {
                        let ring = Stroke::new(2.0, Palette::of(ui).text);
                        ui.painter().rect_stroke(place, CONTROL_RADIUS, ring, StrokeKind::Inside);
                    }
                }
            }
            clicked
        });
        self.offset = output.state.clamped_offset().y;
        output.inner
    }
}

/// Shows one game, and says whether it was clicked. `now` is in seconds since 1970 began.
fn entry(ui: &Ui, rect: Rect, id: Id, lang: Language, game: &PastGame, now: u64) -> bool {
    let (palette, outcome, players) = (Palette::of(ui), game.outcome(), game.players());
    let (result, opponent) = (lang.past_result(game), lang.past_opponent(game));
    let (facts, when) = (lang.past_facts(game), lang.ago(now.saturating_sub(game.finished / 1000)));
    let response = ui.interact(rect, id, Sense::CLICK);
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Button, true, format!("{result}, {opponent}, {facts}, {when}"))
    });
    if response.hovered() {
        ui.painter().rect_filled(rect, CONTROL_RADIUS, palette.control);
    }
    let ink = match scene(outcome, players) {
        _ if players.computer().is_none() => palette.muted,
        Scene::Victory => palette.good,
        Scene::Defeat => palette.bad,
        Scene::Draw => palette.muted,
    };
    let mut rest = rect.shrink2(vec2(10.0, 8.0));
    ui.painter().rect_filled(cut_left(&mut rest, 4.0, 10.0).shrink2(vec2(0.0, 2.0)), 2, ink);
    let mut upper = cut_top(&mut rest, 19.0, 0.0);
    Label::new(result, bold(13.0), ink).right().paint(ui, cut_right(&mut upper, 90.0, 0.0));
    Label::new(&opponent, bold(14.0), palette.text).paint(ui, upper);
    let taken = Label::new(&when, regular(12.0), palette.muted).right().paint(ui, rest);
    Label::new(&facts, regular(12.0), palette.muted).paint(ui, rest.with_max_x(taken.left() - 6.0));
    response.clicked()
}
