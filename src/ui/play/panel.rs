//! The panel beside the board: the players or the result, the moves, the buttons and the score.

use eframe::egui::{Rect, Ui, UiBuilder};

use super::moves::MoveList;
use super::player::PlayerCard;
use super::result::{ResultCard, scene};
use super::score;
use crate::board::Colour;
use crate::controller::Controller;
use crate::game::{Outcome, Player};
use crate::text::window::Phrase;
use crate::text::{Language, printable};
use crate::ui::action::Action;
use crate::ui::theme::{CONTROL_RADIUS, Palette, regular};
use crate::ui::widgets::{Button, Icon, Label, columns, cut_bottom, cut_top};

/// The panel's parts. The lower ones never move, so a button stays under the pointer.
pub struct Parts {
    /// The room for the players or the result, and the moves.
    pub upper: Rect,
    playing: Rect,
    starting: Rect,
    score: Rect,
    gap: f32,
    /// The height of a player's card.
    card: f32,
}

impl Parts {
    pub fn of(mut panel: Rect) -> Self {
        let compact = panel.height() < 640.0;
        let (gap, card, button, score) =
            if compact { (8.0, 60.0, 36.0, 92.0) } else { (12.0, 68.0, 38.0, 108.0) };
        let score = cut_bottom(&mut panel, score, gap);
        let starting = cut_bottom(&mut panel, button, 8.0);
        let playing = cut_bottom(&mut panel, button, gap);
        Self { upper: panel, playing, starting, score, gap, card }
    }
}

pub struct Panel<'a> {
    pub controller: &'a Controller,
    pub lang: Language,
    /// For how many seconds the computer has been thinking.
    pub thinking: Option<f64>,
    /// How far a finished game's card has faded in.
    pub result_opacity: f32,
}

impl Panel<'_> {
    pub fn show(&self, ui: &mut Ui, rect: Rect) -> Vec<Action> {
        let (game, lang) = (self.controller.game(), self.lang);
        let Parts { upper: mut rest, playing, starting, score, gap, card } = Parts::of(rect);

        let mut actions = Vec::new();
        let result = game.outcome().filter(|_| self.result_opacity > 0.0);
        if let Some(outcome) = result {
            let height = (rest.height() * 0.64).clamp(228.0, 300.0).round();
            actions.extend(self.result(ui, cut_top(&mut rest, height, gap), outcome));
        } else {
            // The computer sits across the table.
            let first = game.players().computer().map_or(Colour::Black, |(colour, _)| colour);
            actions.extend(self.player(ui, cut_top(&mut rest, card, 8.0), first));
            actions.extend(self.player(ui, cut_top(&mut rest, card, gap), first.other()));
        }
        if game.is_practice() {
            let (palette, strip) = (Palette::of(ui), cut_top(&mut rest, 30.0, gap));
            ui.painter().rect_filled(strip, CONTROL_RADIUS, palette.accent.gamma_multiply(0.16));
            let note = Label::new(lang.practice(), regular(13.0), palette.accent_text);
            note.centred().announced().show(ui, strip);
        }
        let list = MoveList {
            moves: game.moves(),
            shown: self.controller.shown().moves,
            invitation: if self.controller.can_play() { Phrase::NoMoves.text(lang) } else { "" },
        };
        actions.extend(list.show(ui, rest, lang).map(Action::Look));
        actions.extend(self.playing_buttons(ui, playing));
        actions.extend(self.starting_buttons(ui, starting, result.is_none()));
        actions.extend(score::card(ui, score, self.controller, lang));
        actions
    }

    fn result(&self, ui: &mut Ui, rect: Rect, outcome: Outcome) -> Option<Action> {
        let (controller, players) = (self.controller, self.controller.game().players());
        let card = ResultCard {
            scene: scene(outcome, players),
            title: self.lang.headline(outcome, players),
            detail: self.lang.ending(outcome),
            score: controller.score_change().map(|change| (controller.score().points, change)),
        };
        let mut fading = ui.new_child(UiBuilder::new().max_rect(rect));
        fading.set_opacity(self.result_opacity);
        card.show(&mut fading, rect, self.lang)
    }

    fn player(&self, ui: &mut Ui, rect: Rect, colour: Colour) -> Option<Action> {
        let (game, lang) = (self.controller.game(), self.lang);
        let (player, against_computer) =
            (game.players().of(colour), game.players().computer().is_some());
        let to_move = game.outcome().is_none() && game.position().to_move == colour;
        let won = game.outcome().is_some_and(|outcome| outcome.winner == Some(colour));
        let thinking = self.thinking.filter(|_| to_move);
        let name = match player {
            Player::Computer(_) => Phrase::Computer.text(lang),
            Player::Person if against_computer => Phrase::You.text(lang),
            Player::Person => game.name(colour).unwrap_or(lang.colour(colour)),
        };
        let detail = match player {
            _ if won => Phrase::Winner.text(lang),
            _ if thinking.is_some() => Phrase::Thinking.text(lang),
            Player::Computer(level) => &lang.level(level),
            Player::Person if to_move && against_computer => Phrase::YourMove.text(lang),
            Player::Person if to_move => Phrase::ToMove.text(lang),
            Player::Person if name == lang.colour(colour) => Phrase::Waiting.text(lang),
            Player::Person => lang.colour(colour),
        };
        let name = &printable(name);
        PlayerCard { colour, name, detail, active: to_move || won, thinking }.show(ui, rect, lang)
    }

    fn playing_buttons(&self, ui: &Ui, rect: Rect) -> Option<Action> {
        let buttons = [
            (Phrase::Undo, Icon::Undo, Action::Undo, self.controller.can_undo()),
            (Phrase::Redo, Icon::Redo, Action::Redo, self.controller.can_redo()),
            (Phrase::Resign, Icon::Flag, Action::AskResign, self.controller.can_resign()),
        ];
        let mut chosen = None;
        for ((name, icon, action, enabled), place) in
            buttons.into_iter().zip(columns::<3>(rect, 8.0))
        {
            if Button::new(name.text(self.lang))
                .icon(icon)
                .enabled(enabled)
                .show(ui, place)
                .clicked()
            {
                chosen = Some(action);
            }
        }
        chosen
    }

    /// New game has the accent unless Play again, which does the same, is on screen.
    fn starting_buttons(&self, ui: &Ui, rect: Rect, accented: bool) -> Option<Action> {
        let [left, middle, right] = columns(rect, 8.0);
        let new = Button::new(Phrase::NewGame.text(self.lang));
        let new = if accented { new.primary() } else { new }.show(ui, left.union(middle));
        let set_up = Button::new(Phrase::SetUp.text(self.lang)).show(ui, right);
        new.clicked().then_some(Action::NewGame).or(set_up.clicked().then_some(Action::AskSetUp))
    }
}
