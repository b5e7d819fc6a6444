//! The screen on which games are played: the board, and one panel beside it.

mod moves;
mod panel;
mod player;
mod result;
mod score;

use eframe::egui::{CursorIcon, Rect, Ui, vec2};

use super::action::Action;
use super::board::{BoardPainter, Cursor, Geometry};
use super::widgets::{cut_left, progress};
use crate::board::Point;
use crate::controller::{Controller, Event};
use crate::text::Language;
use crate::text::window::Phrase;
pub use result::scene;

const LANDING_SECONDS: f32 = 0.14;
const LIGHTING_SECONDS: f32 = 0.6;
/// How long the final position has the screen to itself before the result's picture appears.
const PAUSE_SECONDS: f64 = 1.1;
const FADE_SECONDS: f32 = 0.25;

pub struct Places {
    pub board: Rect,
    panel: Rect,
    /// Where a notice is least in the way.
    pub notices: Rect,
}

impl Places {
    /// The largest board that leaves room for the panel, with the pair centred in `screen`.
    pub fn within(screen: Rect) -> Self {
        let margin = if screen.width() < 1000.0 { 16.0 } else { 24.0 };
        let room = screen.size() - vec2(3.0, 2.0) * margin;
        let panel = (room.x - room.y).clamp(280.0, 348.0).floor();
        let side = room.y.min(room.x - panel).max(100.0).floor();
        let size = vec2(side + margin + panel, side);
        let mut both = Rect::from_min_size((screen.center() - size / 2.0).round(), size);
        let board = cut_left(&mut both, side, margin);
        Self { board, panel: both, notices: panel::Parts::of(both).upper }
    }
}

/// What the screen remembers between frames. Times are egui's, in seconds.
#[derive(Default)]
pub struct PlayScreen {
    cursor: Cursor,
    landing: Option<(Point, f64)>,
    /// When the game ended, unless it was over before it came on screen.
    finished_at: Option<f64>,
    thinking_since: Option<f64>,
}

impl PlayScreen {
    /// Starts the animation that `event` calls for.
    pub fn follow(&mut self, event: &Event, now: f64) {
        match event {
            Event::Placed(played) => {
                self.landing = played.point.map(|point| (point, now));
                self.thinking_since = None;
            }
            Event::Finished { .. } => self.finished_at = Some(now),
            Event::Started | Event::Undone => {
                (self.landing, self.finished_at, self.thinking_since) = (None, None, None);
            }
            _ => {}
        }
    }

    /// The board takes no input while it is `covered` by a menu or dialog.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        places: &Places,
        controller: &Controller,
        lang: Language,
        covered: bool,
    ) -> Vec<Action> {
        let now = ui.input(|input| input.time);
        self.thinking_since = controller.is_thinking().then(|| self.thinking_since.unwrap_or(now));
        let chosen = self.board(ui, places.board, controller, lang, covered);
        let panel = panel::Panel {
            controller,
            lang,
            thinking: self.thinking_since.map(|since| now - since),
            result_opacity: self
                .finished_at
                .map_or(1.0, |at| progress(ui, at + PAUSE_SECONDS, FADE_SECONDS)),
        };
        chosen.map(Action::Play).into_iter().chain(panel.show(ui, places.panel)).collect()
    }

    /// Shows the board, and returns the point that the player chose.
    fn board(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        controller: &Controller,
        lang: Language,
        covered: bool,
    ) -> Option<Point> {
        let position = controller.shown();
        let at = Geometry::new(rect, position.board.size(), ui.pixels_per_point());
        let describe = |point| lang.point_state(position, point);
        let pointing = self.cursor.read(ui, at, covered, Phrase::Board.text(lang), describe);

        let painter = BoardPainter::new(ui, at);
        let lit = self.finished_at.map_or(1.0, |at| progress(ui, at, LIGHTING_SECONDS));
        let landing = self.landing.map(|(point, at)| (point, progress(ui, at, LANDING_SECONDS)));
        if controller.settings().coordinates {
            painter.coordinates(pointing.over);
        }
        painter.row_glow(&position.winning_row, lit);
        painter.stones(&position.board, landing);
        painter.row_rings(&position.winning_row, lit);
        if position.outcome.is_none() {
            position.forbidden.iter().for_each(|&(point, _)| painter.forbidden(point));
        }
        if controller.settings().move_numbers {
            for (played, number) in controller.game().moves().iter().zip(1..=position.moves) {
                if let Some(point) = played.point {
                    painter.number(point, played.colour, number, number == position.moves);
                }
            }
        } else if let Some(point) = position.last {
            painter.last_move(point);
        }

        let colour = position.to_move;
        if let Some(point) = pointing.over {
            if controller.can_play() && position.board.check(point, colour).is_ok() {
                painter.ghost(point, colour);
                if !pointing.by_keyboard {
                    ui.set_cursor_icon(CursorIcon::PointingHand);
                }
            }
            if pointing.by_keyboard {
                painter.cursor(point);
            }
        }
        pointing.chosen
    }
}
