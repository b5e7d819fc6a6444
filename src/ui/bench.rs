//! Times the building of a frame, from input to triangles, on a full 19 × 19 board.

use std::io::{self, Write};
use std::path::Path;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use eframe::egui::{Context, Event, Pos2, RawInput, Rect, pos2};

use super::app::App;
use super::theme;
use crate::board::{Point, Size};
use crate::controller::{Command, Options};
use crate::profile::{NewGame, Opponent, Settings};
use crate::text::Language;

const WARM_UP: usize = 50;
const FRAMES: usize = 2000;

/// Moves that fill a board with no run longer than two.
fn drawn_game(size: Size) -> Vec<Point> {
    let (first, second): (Vec<_>, Vec<_>) =
        size.points().partition(|point| (point.x / 2 + point.y) % 2 == 0);
    let turn = |index: usize| [first.get(index), second.get(index)];
    (0..size.area()).flat_map(turn).flatten().copied().collect()
}

/// Prints the median and the 99th percentile for each case.
pub fn bench_frames() -> io::Result<()> {
    for (case, move_numbers, screen_reader) in [
        ("plain", false, false),
        ("move numbers", true, false),
        ("move numbers and a screen reader", true, true),
    ] {
        let data_dir = tempfile::tempdir()?;
        let mut times = time_frames(data_dir.path(), move_numbers, screen_reader);
        times.sort();
        let [median, slow] = [50, 99].map(|percent| times[FRAMES * percent / 100]);
        writeln!(io::stdout(), "{case}: median {median:.2?}, 99th percentile {slow:.2?}")?;
    }
    Ok(())
}

fn time_frames(data_dir: &Path, move_numbers: bool, screen_reader: bool) -> Vec<Duration> {
    const SIZE: Size = Size::new(19).unwrap();
    let ctx = Context::default();
    theme::install(&ctx);
    if screen_reader {
        ctx.enable_accesskit();
    }
    let options = Options::window(Some(data_dir.to_owned()));
    let mut app = App::new(&ctx, options, Some(Language::English), mpsc::channel().0);
    let controller = app.controller();
    controller.send(Command::Configure(Settings { move_numbers, ..Settings::default() }));
    let choices = NewGame { opponent: Opponent::Person, size: SIZE, ..NewGame::default() };
    controller.send(Command::NewGame(choices));
    drawn_game(SIZE).into_iter().for_each(|point| controller.send(Command::Play(point)));
    assert_eq!(controller.shown().board.stones().count(), SIZE.area());

    let frame = |count: usize| {
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, theme::DESIGN_SIZE)),
            time: Some(count as f64 / 10.0),
            events: vec![Event::PointerMoved(pos2(60.0 + (count % 600) as f32, 400.0))],
            ..RawInput::default()
        };
        let start = Instant::now();
        let mut output = ctx.run_ui(input, |ui| app.show(ui));
        output.textures_delta.clear();
        std::hint::black_box(ctx.tessellate(output.shapes, output.pixels_per_point));
        start.elapsed()
    };
    (0..WARM_UP + FRAMES).map(frame).collect::<Vec<_>>().split_off(WARM_UP)
}
