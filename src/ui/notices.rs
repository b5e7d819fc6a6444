//! Telling the player things without stopping play.

use std::collections::VecDeque;

use eframe::egui::{Align2, Area, Id, Margin, Order, Rect, Stroke, Ui, accesskit, vec2};

use super::theme::Palette;
use super::widgets::{Button, cut_right, paragraph, row};
use crate::text::Language;
use crate::text::window::Phrase;

const REMARK_SECONDS: f64 = 4.0;

#[derive(Default)]
pub struct Notices {
    /// A passing remark over the board, and when it was made.
    remark: Option<(String, f64)>,
    /// Trouble, which stays until it is dismissed. The oldest is shown.
    warnings: VecDeque<String>,
}

impl Notices {
    pub fn remark(&mut self, text: String, now: f64) {
        self.remark = Some((text, now));
    }

    pub fn drop_remark(&mut self) {
        self.remark = None;
    }

    pub fn warn(&mut self, text: String) {
        if !self.warnings.contains(&text) {
            self.warnings.push_back(text);
        }
    }

    /// Shows the remark at the top of `board`, and a warning at the bottom of `panel`.
    pub fn show(&mut self, ui: &Ui, board: Rect, panel: Rect, lang: Language) {
        let (palette, now) = (Palette::of(ui), ui.input(|input| input.time));
        self.remark.take_if(|(_, since)| now >= *since + REMARK_SECONDS);
        if let Some((text, since)) = &self.remark {
            ui.request_repaint_after_secs((since + REMARK_SECONDS - now) as f32);
            let area = Area::new(Id::unique(("remark", text))).interactable(false);
            let area =
                area.pivot(Align2::CENTER_TOP).fixed_pos(board.center_top() + vec2(0.0, 8.0));
            area.default_width(board.width() - 40.0).show(ui, |ui| {
                let frame = palette.floating().inner_margin(Margin::symmetric(16, 8));
                frame.show(ui, |ui| announce(ui, text));
            });
        }

        let Some(text) = self.warnings.front() else { return };
        let area = Area::new(Id::unique(("warning", text))).order(Order::Middle);
        let area = area.pivot(Align2::LEFT_BOTTOM).fixed_pos(panel.left_bottom());
        let dismissed = area.show(ui, |ui| {
            let frame = palette.floating().stroke(Stroke::new(1.0, palette.bad)).inner_margin(15);
            frame.show(ui, |ui| {
                ui.set_width(panel.width() - 32.0);
                announce(ui, text);
                let place = cut_right(&mut row(ui, 32.0), 92.0, 0.0);
                Button::new(Phrase::Dismiss.text(lang)).show(ui, place).clicked()
            })
        });
        if dismissed.inner.inner {
            self.warnings.pop_front();
            ui.request_repaint();
        }
    }
}

fn announce(ui: &mut Ui, text: &str) {
    let id = paragraph(ui, text, Palette::of(ui).text).id;
    ui.accesskit_node_builder(id, |node| node.set_live(accesskit::Live::Assertive));
}
