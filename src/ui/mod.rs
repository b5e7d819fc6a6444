//! The window. It draws the controller's state and turns input into commands.
//!
//! `app` holds the frame's order of events. The screens (`play`, `review`, `learn`,
//! `progress`, `games` and `mines`), the `bar` and the `dialogs` report `action`s. They are built from a
//! `diagram` on the `board`, the list of `moves`, `widgets`, `art` and the `theme`.

mod action;
mod app;
mod art;
mod bar;
#[cfg(feature = "dev-tools")]
mod bench;
mod board;
mod demonstration;
mod diagram;
mod dialogs;
mod games;
mod learn;
mod mines;
mod moves;
mod navigation;
mod notices;
mod pages;
mod play;
mod player_button;
mod progress;
mod review;
mod screen;
mod sound;
mod speech;
#[cfg(test)]
mod tests;
mod theme;
mod way_back;
mod widgets;

use std::time::Duration;

use eframe::egui::{Context, Ui, ViewportBuilder, Visuals};

use crate::controller::Options;
use crate::launch::Launch;
use crate::profile::peek_settings;

use app::App;
#[cfg(feature = "dev-tools")]
pub use bench::bench_frames;

/// The least time that the computer takes, so that its stone is seen to follow the player's.
const PACE: Duration = Duration::from_millis(350);

/// Opens the window, and returns when it is closed.
pub fn run(launch: Launch) -> Result<(), String> {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    give_large_blocks_back();
    let settings = peek_settings(launch.data_dir.as_deref(), launch.player);
    let size = settings.window_size.map_or(theme::DESIGN_SIZE, |size| size.map(f32::from).into());
    let viewport = ViewportBuilder::default()
        .with_app_id("gomoku")
        .with_icon(art::icon())
        .with_inner_size(size)
        .with_maximized(settings.maximised)
        .with_min_inner_size([640.0, 480.0]);
    let native = eframe::NativeOptions { viewport, ..Default::default() };
    let create: eframe::AppCreator = Box::new(|creation| {
        let ctx = &creation.egui_ctx;
        theme::install(ctx);
        let usual = Options::new(launch.data_dir, PACE);
        let options = Options { reviews_at_once: true, player: Some(launch.player), ..usual };
        let mut app = App::new(ctx, options, launch.language, sound::start());
        if let Some(file) = launch.file {
            app.open(ctx, file);
        }
        if let Some(setup) = launch.mines {
            app.start_in_mines(ctx, setup);
        }
        Ok(Box::new(app))
    });
    eframe::run_native("Gomoku", native, create).map_err(|error| error.to_string())
}

/// Once a large block has been freed, glibc keeps later ones of that size for itself. Each review
/// would then leave some tens of megabytes behind. Naming any threshold turns that off.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn give_large_blocks_back() {
    const LARGE_BYTES: libc::c_int = 256 << 10;
    // SAFETY: this only changes where later allocations come from, and takes no pointer.
    unsafe { libc::mallopt(libc::M_MMAP_THRESHOLD, LARGE_BYTES) };
}

impl eframe::App for App {
    /// This runs while the window is hidden too, so that clocks and watched games go on.
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        self.keep_up(ctx);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        ui.set_zoom_factor(theme::zoom_for(ui.content_rect().size() * ui.zoom_factor()));
        self.show(ui);
    }

    fn clear_color(&self, visuals: &Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }
}
