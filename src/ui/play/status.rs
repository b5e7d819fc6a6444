//! Why the game is not simply going on: an engine's fault, a pause, or a step of the opening.

use eframe::egui::{Color32, Rect, Ui};

use crate::text::Card;
use crate::text::window::Phrase;
use crate::ui::action::Action;
use crate::ui::screen::Screen;
use crate::ui::theme::Palette;
use crate::ui::widgets::{Button, Note, cut_top};

pub fn note<'a>(screen: &Screen, palette: &Palette) -> Option<Status<'a>> {
    let (controller, lang, game) = (screen.controller, screen.lang, screen.controller.game());
    let button = |name| Button::new(screen.text(name));
    let card = |title: &str, body| Card { title: title.into(), body, advice: None };
    Some(if let Some(fault) = controller.engine_fault() {
        let words = card(screen.text(Phrase::EngineFailed), lang.engine_fault(fault));
        let buttons = vec![(button(Phrase::RestartEngine).primary(), Action::RetryEngine)];
        Status { words, tone: palette.bad, buttons }
    } else if controller.is_paused() {
        let words = card(screen.text(Phrase::Paused), screen.text(Phrase::NobodyMoves).into());
        let buttons = vec![(button(Phrase::Resume).primary(), Action::PauseGame)];
        Status { words, tone: palette.accent, buttons }
    } else {
        let is_free = controller.warning().is_none() && controller.hint().is_none();
        let step = lang.opening_step(game).filter(|_| is_free)?;
        let choices = controller.choices().iter();
        let buttons = choices.map(|&it| (Button::new(lang.choice(it)), Action::Choose(it)));
        let words = card(lang.opening_name(game.opening().rule), step);
        Status { words, tone: palette.accent, buttons: buttons.collect() }
    })
}

pub struct Status<'a> {
    words: Card,
    tone: Color32,
    buttons: Vec<(Button<'a>, Action)>,
}

impl Status<'_> {
    pub fn has_buttons(&self) -> bool {
        !self.buttons.is_empty()
    }

    /// Takes what it needs from the top of `rest`.
    pub fn show(self, ui: &mut Ui, rest: &mut Rect, gap: f32) -> Option<Action> {
        let note = Note { words: &self.words, tone: Some(self.tone), buttons: self.buttons };
        let height = note.height(ui, rest.width()).min(rest.height());
        note.show(ui, cut_top(rest, height, gap))
    }
}
