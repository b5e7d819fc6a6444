//! The board as a PNG file.
//!
//! It is laid out by the window's own code in a context of its own, and filled in here. So it has
//! one size whatever the window's, and no pointer, menu or notice gets into it.

use std::collections::HashMap;
use std::io;

use eframe::egui::epaint::{ImageDelta, Mesh, Primitive, Vertex};
use eframe::egui::{
    Color32, ColorImage, Context, ImageData, Pos2, RawInput, Rect, TextureId, Vec2, ViewportId,
    ViewportInfo,
};

use super::diagram::Diagram;
use super::theme;
use crate::game::{Move, Position};
use crate::profile::Settings;

const POINTS: f32 = 700.0;
const PIXELS_PER_POINT: f32 = 2.0;
pub const PIXELS: usize = (POINTS * PIXELS_PER_POINT) as usize;

pub struct Picture {
    pub position: Position,
    pub moves: Vec<Move>,
    /// For the coordinates and the move numbers.
    pub settings: Settings,
}

impl Picture {
    pub fn to_png(&self) -> io::Result<Vec<u8>> {
        let image = self.render();
        let rgba: Vec<u8> =
            image.pixels().iter().flat_map(Color32::to_srgba_unmultiplied).collect();
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, PIXELS as u32, PIXELS as u32);
        encoder.set_color(png::ColorType::Rgba);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&rgba)?;
        writer.finish()?;
        Ok(bytes)
    }

    fn render(&self) -> ColorImage {
        let (ctx, rect) =
            (Context::default(), Rect::from_min_size(Pos2::ZERO, Vec2::splat(POINTS)));
        theme::install(&ctx);
        let mut input = RawInput { screen_rect: Some(rect), ..RawInput::default() };
        let scale = Some(PIXELS_PER_POINT);
        let viewport = ViewportInfo { native_pixels_per_point: scale, ..ViewportInfo::default() };
        input.viewports.insert(ViewportId::ROOT, viewport);
        let diagram = Diagram { moves: &self.moves, ..Diagram::of(&self.position) };
        let mut output = ctx.run_ui(input, |ui| diagram.paint(ui, rect, &self.settings));

        let mut textures = HashMap::new();
        for (id, deltas) in output.textures_delta.set.drain() {
            deltas.into_iter().for_each(|delta| apply(&mut textures, id, delta));
        }
        output.textures_delta.clear();
        let mut image = ColorImage::filled([PIXELS; 2], Color32::TRANSPARENT);
        for clipped in ctx.tessellate(output.shapes, PIXELS_PER_POINT) {
            if let Primitive::Mesh(mesh) = &clipped.primitive
                && let Some(texture) = textures.get(&mesh.texture_id)
            {
                fill_mesh(&mut image, mesh, texture);
            }
        }
        image
    }
}

/// Takes in a whole texture, or a patch to one.
fn apply(textures: &mut HashMap<TextureId, ColorImage>, id: TextureId, delta: ImageDelta) {
    let ImageData::Color(patch) = delta.image;
    let (Some([left, top]), Some(texture)) = (delta.pos, textures.get_mut(&id)) else {
        textures.insert(id, (*patch).clone());
        return;
    };
    for (y, line) in patch.pixels().chunks(patch.width().max(1)).enumerate() {
        let start = (top + y) * texture.width() + left;
        texture.pixels_mut()[start..start + line.len()].copy_from_slice(line);
    }
}

fn fill_mesh(image: &mut ColorImage, mesh: &Mesh, texture: &ColorImage) {
    for corners in mesh.indices.as_chunks::<3>().0 {
        fill_triangle(image, corners.map(|index| mesh.vertices[index as usize]), texture);
    }
}

fn fill_triangle(image: &mut ColorImage, corners: [Vertex; 3], texture: &ColorImage) {
    let places = corners.map(|corner| corner.pos * PIXELS_PER_POINT);
    let [a, b, c] = places.map(|place| (f64::from(place.x), f64::from(place.y)));
    let area = |p: (f64, f64), q: (f64, f64), r: (f64, f64)| {
        (q.0 - p.0) * (r.1 - p.1) - (q.1 - p.1) * (r.0 - p.0)
    };
    let (whole, bounds) = (area(a, b, c), Rect::from_points(&places));
    let span = |low: f32, high: f32| low as usize..(high.ceil() as usize).min(PIXELS);
    for y in span(bounds.top(), bounds.bottom()) {
        for x in span(bounds.left(), bounds.right()) {
            // Just off the pixel's centre, so that it is never on an edge that two triangles share.
            let at = (x as f64 + 0.500_013_7, y as f64 + 0.500_031_9);
            let shares = [area(at, b, c), area(a, at, c), area(a, b, at)];
            let shares = shares.map(|part| (part / whole) as f32);
            if !shares.iter().all(|share| (0.0..=1.0).contains(share)) {
                continue;
            }
            let uv = (0..3).fold(Vec2::ZERO, |sum, i| sum + corners[i].uv.to_vec2() * shares[i]);
            let (tint, texel) = (mix(corners.map(|it| it.color), shares), sample(texture, uv));
            let [r, g, b, a] = [0, 1, 2, 3].map(|i| (tint[i] * texel[i] / 255.0 + 0.5) as u8);
            let pixel = &mut image.pixels_mut()[y * PIXELS + x];
            *pixel = pixel.blend(Color32::from_rgba_premultiplied(r, g, b, a));
        }
    }
}

/// The colour at `uv`, from the four nearest texels.
fn sample(texture: &ColorImage, uv: Vec2) -> [f32; 4] {
    let axis = |share: f32, size: usize| {
        let at = (share * size as f32 - 0.5).clamp(0.0, (size - 1) as f32);
        let first = at as usize;
        (first, (first + 1).min(size - 1), at - first as f32)
    };
    let ((x0, x1, u), (y0, y1, v)) = (axis(uv.x, texture.width()), axis(uv.y, texture.height()));
    let texels = [(x0, y0), (x1, y0), (x0, y1), (x1, y1)].map(|at| texture[at]);
    mix(texels, [(1.0 - u) * (1.0 - v), u * (1.0 - v), (1.0 - u) * v, u * v])
}

fn mix<const N: usize>(colours: [Color32; N], shares: [f32; N]) -> [f32; 4] {
    let mut sum = [0.0; 4];
    for (colour, share) in colours.into_iter().zip(shares) {
        for (sum, channel) in sum.iter_mut().zip(colour.to_array()) {
            *sum += f32::from(channel) * share;
        }
    }
    sum
}
