//! The window's wording about clocks, engines and files.

use std::path::Path;

use super::Phrase;
use crate::board::Colour;
use crate::game::{Game, Player, TimeControl};
use crate::text::{Language, printable, tr};

impl Language {
    pub fn previous_of(self, name: &str) -> String {
        tr!(self, "{name}: previous", "{name}：上一项")
    }

    pub fn next_of(self, name: &str) -> String {
        tr!(self, "{name}: next", "{name}：下一项")
    }

    /// Times to choose from, in seconds and in words: those `offered`, and the `current` one.
    pub fn spans(self, current: u32, offered: &[u32]) -> Vec<(u32, String)> {
        let mut all = [offered, &[current]].concat();
        all.sort_unstable();
        all.dedup();
        let words = |seconds| self.time_control(Some(TimeControl::Game { seconds, increment: 0 }));
        all.into_iter().map(|seconds| (seconds, words(seconds))).collect()
    }

    pub fn clock_of(self, colour: Colour, time: &str) -> String {
        let colour = self.colour(colour);
        tr!(self, "{colour}'s clock: {time}", "{colour}剩余时间：{time}")
    }

    /// With no `path`, the games were pasted.
    pub fn games_in(self, count: usize, path: Option<&Path>) -> String {
        match path.map(file_name) {
            Some(name) => tr!(self, "{count} games in {name}", "{name} 中有 {count} 局棋"),
            None => tr!(self, "{count} games in the pasted text", "粘贴的文本中有 {count} 局棋"),
        }
    }

    /// Black and White, if either has a name.
    pub fn pairing(self, game: &Game) -> Option<String> {
        Colour::BOTH.into_iter().find_map(|colour| game.name(colour))?;
        let [black, white] = Colour::BOTH.map(|colour| match game.players().of(colour) {
            Player::Computer(_) => Phrase::Computer.text(self),
            _ if game.players().person() == Some(colour) => Phrase::You.text(self),
            _ => game.name(colour).unwrap_or(self.colour(colour)),
        });
        Some(printable(&format!("{black} – {white}")))
    }

    pub fn ways_on(self, count: usize) -> String {
        match count {
            1 => tr!(self, "Next move", "下一手"),
            _ => tr!(self, "{count} variations", "{count} 种变化"),
        }
    }
}

pub fn file_name(path: &Path) -> String {
    printable(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy())
}
