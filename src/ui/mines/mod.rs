//! Minesweeper's screen: the field, and a panel beside or under it.

mod input;
mod paint;
mod panel;
mod places;

use std::path::PathBuf;
use std::time::Duration;

use eframe::egui::{Context, Key, Rect, Ui};

use super::action::{Action, Switch};
use super::screen::{Screen, Tab};
use super::sound::Sound;
use crate::mines::{Dealer, Game, Layout, Move, Setup, State};
use crate::profile::{BestTimes, Trouble};
use input::Cursor;
pub use input::focus;
use paint::Lifting;
use places::Places;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MinesAction {
    Play(Move),
    /// A new game on this layout, or else on the same one.
    Start(Option<Layout>),
    AskCustom,
    ShowHelp,
    TogglePause,
    ToggleMines,
}

/// Whether the shortcut for `action` works on this screen. Those that would change Gomoku out of
/// sight do not.
pub fn has_shortcut(action: &Action) -> bool {
    matches!(
        action,
        Action::NewGame
            | Action::AskSetUp
            | Action::PauseGame
            | Action::OpenMenu
            | Action::Show(_)
            | Action::ShowHelp(_)
            | Action::Toggle(Switch::Sound)
            | Action::ToggleFullScreen
            | Action::Exit
    )
}

pub struct MinesScreen {
    dealer: Dealer,
    game: Game,
    times: BestTimes,
    /// This game has set a best time.
    is_best: bool,
    cursor: Cursor,
    lifting: Option<Lifting>,
    /// Where Back leads.
    pub came_from: Tab,
}

fn now(ctx: &Context) -> Duration {
    Duration::try_from_secs_f64(ctx.input(|input| input.time)).unwrap_or_default()
}

impl MinesScreen {
    pub fn new(setup: Setup, data_dir: Option<PathBuf>) -> Self {
        let (mut dealer, times) = (Dealer::new(setup.seed), BestTimes::open(data_dir));
        let game = dealer.deal(setup.layout.unwrap_or(times.last_field()), setup.shows_mines);
        let cursor = Cursor::default();
        Self { dealer, game, times, is_best: false, cursor, lifting: None, came_from: Tab::Play }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn layout(&self) -> Layout {
        self.game.layout()
    }

    pub fn take_troubles(&mut self) -> Vec<Trouble> {
        self.times.take_troubles()
    }

    pub fn pause(&mut self, ctx: &Context) {
        self.game.pause(now(ctx));
    }

    /// Fills `rect`, which is all that the bar leaves.
    pub fn show(&mut self, ui: &mut Ui, rect: Rect, screen: &Screen) -> Vec<Action> {
        let places = Places::within(rect, self.layout(), ui.pixels_per_point());
        let pointing = self.cursor.read(ui, places.grid, &self.game, screen);
        paint::field(ui, places.grid, &self.game, &pointing, self.lifting.as_ref(), screen.lang);
        let mut actions: Vec<_> = pointing.actions.into_iter().map(Action::Mines).collect();
        actions.extend(panel::show(ui, &places, self, screen.lang));
        if !screen.covered && ui.input(|input| input.key_pressed(Key::Escape)) {
            actions.push(Action::Show(self.came_from));
        }
        if let Some(tick) = self.game.next_tick(now(ui)) {
            ui.request_repaint_after(tick);
        }
        actions
    }

    pub fn toggle_pause(&mut self, ctx: &Context) {
        if self.game.is_paused() { self.game.resume(now(ctx)) } else { self.pause(ctx) }
    }

    pub fn toggle_mines(&mut self) {
        self.game.show_mines(!self.game.shows_mines());
        // Leaving practice before the first move gives a game that counts.
        if !self.game.shows_mines() && self.game.opened() == 0 {
            self.start(self.layout());
        }
    }

    pub fn start(&mut self, layout: Layout) {
        self.times.start(layout);
        self.game = self.dealer.deal(layout, self.game.shows_mines());
        (self.is_best, self.lifting) = (false, None);
    }

    /// Returns the sound that goes with the move.
    pub fn play(&mut self, ctx: &Context, chosen: Move) -> Option<Sound> {
        let cells = self.game.play(chosen, now(ctx)).ok()?;
        let Move::Open(from) = chosen else { return None };
        self.lifting = Some(Lifting { cells, from, since: ctx.input(|input| input.time) });
        self.is_best = self.times.count(&self.game);
        Some(match self.game.state() {
            State::Playing => Sound::Stone,
            State::Won => Sound::Victory,
            State::Lost => Sound::Defeat,
        })
    }
}
