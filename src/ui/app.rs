//! One frame: take in the controller's events, lay the screen out, then carry out the actions.

use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;
use std::{env, fs};

use eframe::egui::{self, Context, Popup, ThemePreference, Ui, ViewportCommand};

use super::action::{Action, Look, Switch};
use super::dialogs::{Dialog, Files, Purpose};
use super::notices::Notices;
use super::play::{self, PlayScreen};
use super::sound::Sound;
use super::theme::Palette;
use super::{art, bar, board, widgets};
use crate::board::Illegal;
use crate::controller::{Command, Controller, Event, Notice, Options};
use crate::profile::{Settings, Theme};
use crate::text::Language;
use crate::text::window::Phrase;

pub struct App {
    controller: Controller,
    lang: Language,
    /// The language that the title bar is in.
    titled: Option<Language>,
    data_dir: Option<PathBuf>,
    /// Where a game was last opened or saved.
    folder: Option<PathBuf>,
    play: PlayScreen,
    dialog: Option<Dialog>,
    notices: Notices,
    speaker: Sender<Sound>,
}

impl App {
    /// `language` overrides the stored choice until the player makes another.
    pub fn new(
        ctx: &Context,
        options: Options,
        language: Option<Language>,
        speaker: Sender<Sound>,
    ) -> Self {
        let (data_dir, waker) = (options.data_dir.clone(), ctx.clone());
        let controller = Controller::new(options, move || waker.request_repaint());
        set_theme(ctx, controller.settings().theme);
        Self {
            lang: language.or(controller.settings().language).unwrap_or_else(Language::of_system),
            controller,
            titled: None,
            data_dir,
            folder: None,
            play: PlayScreen::default(),
            dialog: None,
            notices: Notices::default(),
            speaker,
        }
    }

    #[cfg(any(test, feature = "dev-tools"))]
    pub fn controller(&mut self) -> &mut Controller {
        &mut self.controller
    }

    pub fn open(&mut self, file: PathBuf) {
        self.controller.send(Command::Open(file));
    }

    pub fn show(&mut self, ui: &mut Ui) {
        if ui.input(|input| input.events.contains(&egui::Event::WindowFocused(true))) {
            self.controller.send(Command::RefreshScore);
        }
        self.take_events(ui);
        if self.titled.replace(self.lang) != Some(self.lang) {
            ui.send_viewport_cmd(ViewportCommand::Title(Phrase::Gomoku.text(self.lang).into()));
        }
        let (controller, lang) = (&self.controller, self.lang);
        let mut actions = Action::from_keys(ui, |action| {
            self.dialog.is_none() || matches!(action, Action::Exit | Action::ToggleFullScreen)
        });
        if !actions.is_empty() {
            Popup::close_all(ui);
        }

        let mut screen = ui.content_rect();
        ui.painter().rect_filled(screen, 0, Palette::of(ui).window);
        let top = widgets::cut_top(&mut screen, bar::HEIGHT, 0.0);
        let places = play::Places::within(screen);
        let covered = self.dialog.is_some() || Popup::is_any_open(ui);
        actions.extend(self.play.show(ui, &places, controller, lang, covered));
        actions.extend(bar::show(ui, top, controller, lang));
        self.notices.show(ui, places.board, places.notices, lang);
        if let Some(dialog) = &mut self.dialog {
            actions.extend(dialog.show(ui, controller, lang, self.data_dir.as_deref()));
        }

        for action in actions {
            self.perform(ui, action);
            self.take_events(ui);
            ui.request_repaint();
        }
    }

    fn perform(&mut self, ui: &Ui, action: Action) {
        match action {
            Action::Play(point) => self.controller.send(Command::Play(point)),
            Action::Undo => self.controller.send(Command::Undo),
            Action::Redo => self.controller.send(Command::Redo),
            Action::MoveNow => self.controller.send(Command::MoveNow),
            Action::NewGame => {
                self.controller.send(Command::NewGame(self.controller.settings().new_game));
            }
            Action::StartGame(choices) => self.controller.send(Command::NewGame(choices)),
            Action::Resign => {
                self.dialog = None;
                self.controller.send(Command::Resign);
            }
            Action::ResetScore => {
                self.controller.send(Command::ResetScore);
                self.ask(ui, Dialog::Score);
            }
            Action::Open(path) => {
                self.remember_folder(&path);
                self.open(path);
            }
            Action::Save(path) => {
                self.remember_folder(&path);
                self.controller.send(Command::Save(path));
            }
            Action::Look(look) => self.look(look),
            Action::AskSetUp => self.ask(ui, Dialog::SetUp(self.controller.settings().new_game)),
            Action::AskResign if self.controller.can_resign() => self.ask(ui, Dialog::Resign),
            Action::AskResign => {}
            Action::AskReset => self.ask(ui, Dialog::Reset),
            Action::AskOpen => self.ask_for_file(ui, Purpose::Open),
            Action::AskSave => self.ask_for_file(ui, Purpose::Save),
            Action::ShowScore => self.ask(ui, Dialog::Score),
            Action::ShowHelp(topic) => self.ask(ui, Dialog::Help(topic)),
            Action::CloseDialog => self.dialog = None,
            Action::OpenMenu => widgets::open_menu(ui, 0),
            Action::Toggle(switch) => self.configure(|settings| {
                *match switch {
                    Switch::MoveNumbers => &mut settings.move_numbers,
                    Switch::Coordinates => &mut settings.coordinates,
                    Switch::Sound => &mut settings.sound,
                    Switch::UnlimitedUndo => &mut settings.unlimited_undo,
                } ^= true;
            }),
            Action::SetTheme(theme) => {
                set_theme(ui, theme);
                self.configure(|settings| settings.theme = theme);
            }
            Action::SetLanguage(language) => {
                self.lang = language;
                self.configure(|settings| settings.language = Some(language));
            }
            Action::ToggleFullScreen => {
                ui.send_viewport_cmd(ViewportCommand::Fullscreen(!bar::is_full_screen(ui)));
            }
            Action::Exit => ui.send_viewport_cmd(ViewportCommand::Close),
        }
    }

    fn ask(&mut self, ctx: &Context, dialog: Dialog) {
        // The dialog's default control takes the keyboard once nothing else has it.
        if let Some(id) = ctx.memory(|memory| memory.focused()) {
            ctx.memory_mut(|memory| memory.surrender_focus(id));
        }
        self.dialog = Some(dialog);
    }

    fn ask_for_file(&mut self, ctx: &Context, purpose: Purpose) {
        let saved = || {
            Some(self.data_dir.as_ref()?.join("saved"))
                .filter(|dir| fs::create_dir_all(dir).is_ok())
        };
        let folder =
            self.folder.clone().or_else(saved).or_else(env::home_dir).unwrap_or(".".into());
        self.ask(ctx, Dialog::Files(Files::new(purpose, folder)));
    }

    fn remember_folder(&mut self, file: &Path) {
        if let Some(folder) = file.parent().filter(|folder| folder.is_dir()) {
            self.folder = Some(folder.to_owned());
        }
    }

    fn look(&mut self, look: Look) {
        let shown = self.controller.shown().moves;
        self.controller.send(Command::View(match look {
            Look::At(moves) => moves,
            Look::Back => shown.saturating_sub(1),
            Look::Forward => shown + 1,
            Look::Latest => usize::MAX,
        }));
    }

    fn configure(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.controller.settings().clone();
        change(&mut settings);
        self.controller.send(Command::Configure(settings));
    }

    fn take_events(&mut self, ctx: &Context) {
        let now = ctx.input(|input| input.time);
        for event in self.controller.poll() {
            self.play.follow(&event, now);
            match event {
                Event::Started => {
                    self.dialog = None;
                    self.notices.drop_remark();
                    board::focus(ctx);
                }
                Event::Placed(_) | Event::Redone => {
                    self.notices.drop_remark();
                    self.sound(Sound::Stone);
                }
                // A taken point needs no explaining, and is often just a double click.
                Event::Refused(_, Illegal::Taken) | Event::Undone | Event::Hint(_) => {}
                Event::Refused(point, why) => {
                    self.notices.remark(self.lang.refusal(point, why), now);
                    self.sound(Sound::Refused);
                }
                Event::Finished { outcome, .. } => {
                    // The computer can finish the game while the player thinks of giving it up.
                    self.dialog.take_if(|dialog| matches!(dialog, Dialog::Resign));
                    self.sound(match play::scene(outcome, self.controller.game().players()) {
                        art::Scene::Victory => Sound::Victory,
                        art::Scene::Defeat => Sound::Defeat,
                        art::Scene::Draw => Sound::Draw,
                    });
                }
                Event::Notice(notice) => self.tell(&notice, now),
            }
        }
    }

    fn tell(&mut self, notice: &Notice, now: f64) {
        let text = self.lang.notice(notice);
        match (notice, &mut self.dialog) {
            // The dialog stays, so that the player can choose another file.
            (Notice::NotOpened(..) | Notice::NotSaved(..), Some(Dialog::Files(files))) => {
                files.problem = Some(text);
            }
            (Notice::Saved(_), dialog) => {
                *dialog = None;
                self.notices.remark(text, now);
            }
            _ if notice.is_problem() => self.notices.warn(text),
            _ => self.notices.remark(text, now),
        }
    }

    fn sound(&self, sound: Sound) {
        if self.controller.settings().sound {
            // Nobody listens where there is no sound device.
            self.speaker.send(sound).ok();
        }
    }
}

fn set_theme(ctx: &Context, theme: Theme) {
    ctx.set_theme(match theme {
        Theme::Dark => ThemePreference::Dark,
        Theme::Light => ThemePreference::Light,
    });
}
