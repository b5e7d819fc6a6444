//! The captions around the coach's own sentences.

use super::Phrase;
use crate::board::{Colour, Point};
use crate::coach::{Outlook, Shape, Verdict};
use crate::profile::{PastGame, Rating};
use crate::text::coach::percent;
use crate::text::{Language, tr};

impl Language {
    pub fn play_at(self, point: Point) -> String {
        tr!(self, "Play {point}.", "下在 {point}。")
    }

    pub fn step_of_line(self, step: usize) -> String {
        tr!(self, "move {step} of the line", "变化的第 {step} 手")
    }

    pub fn makes(self, colour: Colour, shape: Shape) -> String {
        let (colour, shape) = (self.colour(colour), self.shape(shape));
        tr!(self, "{shape} for {colour}", "{colour}可成{shape}")
    }

    /// A verdict where there is no room for its name, in the signs of chess.
    pub fn verdict_sign(self, verdict: Verdict) -> &'static str {
        match verdict {
            _ if self == Self::Chinese => self.verdict(verdict),
            Verdict::Opening | Verdict::Best | Verdict::Good => self.verdict(verdict),
            Verdict::Inaccuracy => "?!",
            Verdict::Mistake => "?",
            Verdict::MissedWin => "missed",
            Verdict::Losing => "losing",
        }
    }

    /// Who is ahead, from Black's `chance`.
    pub fn leader(self, chance: f32) -> String {
        let colour = if chance >= 0.5 { Colour::Black } else { Colour::White };
        format!("{} {}", self.colour(colour), percent(chance.max(1.0 - chance)))
    }

    pub fn outlook(self, outlook: Outlook) -> String {
        match outlook {
            Outlook::Chance(chance) => percent(chance),
            Outlook::Wins(1) => tr!(self, "five", "连五"),
            Outlook::Wins(moves) => tr!(self, "wins in {moves}", "{moves} 步胜"),
            Outlook::Loses(moves) => tr!(self, "loses in {moves}", "{moves} 步负"),
        }
    }

    /// The same in the room of one point.
    pub fn outlook_sign(self, outlook: Outlook) -> String {
        match outlook {
            Outlook::Chance(chance) => percent(chance),
            Outlook::Wins(_) => tr!(self, "win", "胜"),
            Outlook::Loses(_) => tr!(self, "loss", "负"),
        }
    }

    pub fn best_moves(self, depth: u32) -> String {
        match depth {
            0 => tr!(self, "Best moves", "推荐着法"),
            _ => tr!(self, "Best moves · depth {depth}", "推荐着法 · 深度 {depth}"),
        }
    }

    pub fn rated(self, rating: Rating) -> String {
        let value = rating.value;
        match rating.results {
            0 => tr!(self, "new player", "新棋手"),
            _ if rating.is_provisional() => tr!(self, "rating ~{value}", "等级分约 {value}"),
            _ => tr!(self, "rating {value}", "等级分 {value}"),
        }
    }

    pub fn difficulty(self, rating: i32) -> String {
        tr!(self, "This one is rated {rating}", "本题难度 {rating}")
    }

    pub fn unsolved(self, count: usize) -> String {
        tr!(self, "{count} to solve", "{count} 题待解")
    }

    pub fn after_game(self, game: usize, value: f64) -> String {
        match game {
            0 => tr!(self, "At the start: {value}", "开始时：{value}"),
            _ => tr!(self, "After game {game}: {value}", "第 {game} 局后：{value}"),
        }
    }

    pub fn past_result(self, game: &PastGame) -> &'static str {
        match (game.outcome().winner, game.players().computer()) {
            (None, _) => Phrase::Drawn.text(self),
            (Some(winner), Some((computer, _))) if winner == computer => Phrase::Lost.text(self),
            (_, Some(_)) => Phrase::Won.text(self),
            (Some(Colour::Black), None) => self.pick("Black won", "黑胜"),
            (Some(Colour::White), None) => self.pick("White won", "白胜"),
        }
    }

    pub fn past_opponent(self, game: &PastGame) -> String {
        let people = || Phrase::BetweenPeople.text(self).into();
        game.players().computer().map_or_else(people, |(_, level)| self.level(level))
    }

    pub fn past_facts(self, game: &PastGame) -> String {
        let (rule, size, moves) = (self.rule_name(game.rule), game.size, game.moves);
        let unit = self.pick(if moves == 1 { "move" } else { "moves" }, "手");
        format!("{rule} · {size} × {size} · {moves} {unit}")
    }

    pub fn ago(self, seconds: u64) -> String {
        const DAY: u64 = 24 * 60 * 60;
        let units = [
            (365 * DAY, "year", "年"),
            (30 * DAY, "month", "个月"),
            (DAY, "day", "天"),
            (60 * 60, "hour", "小时"),
            (60, "minute", "分钟"),
        ];
        let Some((length, english, chinese)) = units.into_iter().find(|unit| seconds >= unit.0)
        else {
            return tr!(self, "just now", "刚刚");
        };
        let count = seconds / length;
        let plural = if count == 1 { "" } else { "s" };
        tr!(self, "{count} {english}{plural} ago", "{count} {chinese}前")
    }
}
