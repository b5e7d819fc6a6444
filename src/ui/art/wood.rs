//! The board's wood: quarter-sawn, so that its grain runs nearly straight from top to bottom.

use eframe::egui::{Color32, ColorImage};

use super::canvas::{noise, ramp};

/// The grain changes slowly along its length, so few rows are needed.
const PIXELS: [usize; 2] = [1400, 220];
const RINGS: f32 = 74.0;
const PALE: [f32; 3] = [233.0, 193.0, 126.0];
/// What a unit of darkness takes from red, green and blue.
const STAIN: [f32; 3] = [44.0, 54.0, 58.0];

pub fn image() -> ColorImage {
    let [width, height] = PIXELS;
    let pixels = (0..width * height).map(|index| {
        shade((index % width) as f32 / width as f32, (index / width) as f32 / height as f32)
    });
    ColorImage::new(PIXELS, pixels.collect())
}

fn shade(x: f32, y: f32) -> Color32 {
    let across = 1.0 + x + 0.011 * noise(x * 3.0 + 7.0, y * 1.7);
    let year = (across * RINGS + 2.2 * noise(across * 11.0, 3.0 + y * 0.3)).fract();
    // Each year's wood darkens slowly and ends abruptly.
    let ring = ramp(0.25, 0.85, year) * ramp(1.0, 0.85, year);
    let figure = noise(across * 8.0, 20.0 + y * 0.9);
    let fibre = noise(across * 420.0, y * 16.0);
    let from_light = (x - 0.38).powi(2) + (y - 0.32).powi(2);
    let dark = 0.07 + ring * (0.15 + 0.07 * figure) + 0.07 * figure + 0.05 * fibre;
    let [r, g, b] = [0, 1, 2].map(|i| (PALE[i] - STAIN[i] * (dark + 0.36 * from_light)) as u8);
    Color32::from_rgb(r, g, b)
}
