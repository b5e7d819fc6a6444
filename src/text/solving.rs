//! The words of `gomoku solve` and `gomoku bench`.

use super::{Language, tr};
use crate::board::{Colour, Point};

impl Language {
    pub fn solved(self, winner: Colour, line: &[Point]) -> String {
        let winner = self.colour(winner);
        let line = line.iter().map(Point::to_string).collect::<Vec<_>>().join(" ");
        tr!(self, "{winner} wins by force: {line}", "{winner}必胜：{line}")
    }

    pub fn no_forced_win(self, mover: Colour, fours_only: bool) -> String {
        let mover = self.colour(mover);
        if fours_only {
            tr!(self, "{mover} has no win by continuous fours.", "{mover}没有连续冲四胜。")
        } else {
            tr!(self, "{mover} has no win by continuous threats.", "{mover}没有连续进攻胜。")
        }
    }

    pub fn not_solved(self) -> &'static str {
        self.pick(
            "Unknown: the search ended without an answer. A larger --time-ms may find one.",
            "未知：搜索结束时还没有结论。可以增大 --time-ms 再试。",
        )
    }

    pub fn already_five(self) -> &'static str {
        self.pick("The position already has a winning row.", "局面中已有获胜的连线。")
    }

    pub fn bench_result(self, nodes: u64, speed: u64) -> String {
        tr!(self, "{nodes} nodes, {speed} a second", "{nodes} 个节点，每秒 {speed} 个")
    }
}
