//! The bar along the top: the menus, and the rule in force.

use eframe::egui::{Context, Rect, Ui, vec2};

use super::action::{Action, Switch};
use super::dialogs::Topic;
use super::theme::{Palette, regular};
use super::widgets::{Label, Menu, menu_bar};
use crate::controller::Controller;
use crate::profile::Theme;
use crate::text::Language;
use crate::text::window::Phrase;

pub const HEIGHT: f32 = 44.0;

pub fn is_full_screen(ctx: &Context) -> bool {
    ctx.input(|input| input.viewport().fullscreen == Some(true))
}

pub fn show(ui: &mut Ui, rect: Rect, controller: &Controller, lang: Language) -> Option<Action> {
    let palette = Palette::of(ui);
    ui.painter().rect_filled(rect, 0, palette.bar);
    ui.painter().hline(
        rect.x_range(),
        rect.bottom() - 0.5,
        (1.0, palette.outline.gamma_multiply(0.6)),
    );

    let mut rest = rect.shrink2(vec2(12.0, 0.0));
    let mut menus = Menus { ctx: ui, controller, lang, chosen: None };
    let titles = [Phrase::Game, Phrase::View, Phrase::Help].map(|title| title.text(lang));
    menu_bar(ui, &mut rest, &titles, |index, menu| match index {
        0 => menus.game(menu),
        1 => menus.view(menu),
        _ => menus.help(menu),
    });
    let chosen = menus.chosen;

    let rule = lang.rule_line(controller.game().rule(), controller.game().size());
    Label::new(&rule, regular(13.0), palette.muted).right().show(ui, rest.shrink2(vec2(12.0, 0.0)));
    chosen
}

struct Menus<'a> {
    ctx: &'a Context,
    controller: &'a Controller,
    lang: Language,
    chosen: Option<Action>,
}

impl Menus<'_> {
    fn game(&mut self, menu: &mut Menu) {
        let controller = self.controller;
        self.item(menu, Phrase::NewGame, Action::NewGame, true);
        self.item(menu, Phrase::SetUpGame, Action::AskSetUp, true);
        self.item(menu, Phrase::OpenFile, Action::AskOpen, true);
        self.item(menu, Phrase::SaveFile, Action::AskSave, true);
        menu.separator();
        self.item(menu, Phrase::Undo, Action::Undo, controller.can_undo());
        self.item(menu, Phrase::Redo, Action::Redo, controller.can_redo());
        let unlimited = controller.settings().unlimited_undo;
        self.tick(menu, Phrase::UnlimitedUndo, Action::Toggle(Switch::UnlimitedUndo), unlimited);
        menu.separator();
        self.item(menu, Phrase::MoveNow, Action::MoveNow, controller.is_thinking());
        self.item(menu, Phrase::Resign, Action::AskResign, controller.can_resign());
        self.item(menu, Phrase::ShowScore, Action::ShowScore, true);
        menu.separator();
        self.item(menu, Phrase::Exit, Action::Exit, true);
    }

    fn view(&mut self, menu: &mut Menu) {
        let settings = self.controller.settings();
        let numbers = Action::Toggle(Switch::MoveNumbers);
        self.tick(menu, Phrase::MoveNumbers, numbers, settings.move_numbers);
        let coordinates = Action::Toggle(Switch::Coordinates);
        self.tick(menu, Phrase::Coordinates, coordinates, settings.coordinates);
        self.tick(menu, Phrase::Sound, Action::Toggle(Switch::Sound), settings.sound);
        self.tick(menu, Phrase::FullScreen, Action::ToggleFullScreen, is_full_screen(self.ctx));
        menu.separator();
        for (name, theme) in [(Phrase::Dark, Theme::Dark), (Phrase::Light, Theme::Light)] {
            self.tick(menu, name, Action::SetTheme(theme), settings.theme == theme);
        }
        menu.separator();
        for language in Language::ALL {
            if menu.tick(language.own_name(), "", language == self.lang) {
                self.chosen = Some(Action::SetLanguage(language));
            }
        }
    }

    fn help(&mut self, menu: &mut Menu) {
        for topic in Topic::ALL {
            self.item(menu, topic.name(), Action::ShowHelp(topic), true);
        }
    }

    fn item(&mut self, menu: &mut Menu, name: Phrase, action: Action, enabled: bool) {
        if menu.item(name.text(self.lang), &action.keys(self.ctx), enabled) {
            self.chosen = Some(action);
        }
    }

    fn tick(&mut self, menu: &mut Menu, name: Phrase, action: Action, ticked: bool) {
        if menu.tick(name.text(self.lang), &action.keys(self.ctx), ticked) {
            self.chosen = Some(action);
        }
    }
}
