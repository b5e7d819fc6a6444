//! The controls and surfaces that screens are built from, painted in the program's own style.

mod button;
mod figures;
mod icon;
mod label;
mod layout;
mod list;
mod menu;
mod note;
mod segments;
mod sparkline;
mod stepper;
mod switch;

use eframe::egui::{Context, Event, Id, Key, Rect, Response, Stroke, StrokeKind, Ui};

use super::theme::{CARD_RADIUS, CONTROL_RADIUS, Palette};
pub use button::{Button, button_row};
pub use figures::{figure, progress_bar, still_plot, waiting_bar};
pub use icon::Icon;
pub use label::{Label, paragraph};
pub use layout::{columns, cut_bottom, cut_left, cut_right, cut_top, row};
pub use list::{List, Rows};
pub use menu::{Menu, menu_bar, open_menu};
pub use note::Note;
pub use segments::segments;
pub use sparkline::sparkline;
pub use stepper::stepper;
pub use switch::{entry, switch, tab};

pub fn card(ui: &Ui, rect: Rect) {
    let palette = Palette::of(ui);
    let outline = Stroke::new(1.0, palette.outline);
    ui.painter().rect(rect, CARD_RADIUS, palette.card, outline, StrokeKind::Inside);
}

/// Whether the player is finding their way by keyboard: true from a key that moves or chooses,
/// until the pointer is used. Only then is the keyboard's place shown.
pub fn keyboard_in_use(ctx: &Context) -> bool {
    use Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, F10, Space, Tab};
    let now = ctx.input(|input| {
        input.raw.events.iter().rev().find_map(|event| match event {
            Event::Key {
                key: ArrowDown | ArrowLeft | ArrowRight | ArrowUp | Enter | F10 | Space | Tab,
                ..
            } => Some(true),
            Event::PointerMoved(_) | Event::PointerButton { .. } => Some(false),
            _ => None,
        })
    });
    ctx.data_mut(|data| {
        let in_use = data.get_temp_mut_or_default(Id::unique("keyboard in use"));
        *in_use = now.unwrap_or(*in_use);
        *in_use
    })
}

/// Rings the control that has the keyboard.
pub fn focus_ring(ui: &Ui, response: &Response) {
    if response.has_focus() && keyboard_in_use(ui) {
        let stroke = Stroke::new(2.0, Palette::of(ui).text);
        ui.painter().rect_stroke(response.rect, CONTROL_RADIUS, stroke, StrokeKind::Inside);
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
}

/// How far, from 0 to 1, an animation of `seconds` has got since `start`. Frames are asked for
/// until it is over, and no longer.
pub fn progress(ui: &Ui, start: f64, seconds: f32) -> f32 {
    let elapsed = (ui.input(|input| input.time) - start) as f32;
    if elapsed < seconds {
        ui.request_repaint_after_secs((-elapsed).max(0.0));
    }
    (elapsed / seconds).clamp(0.0, 1.0)
}
