//! The words for colours, rules, levels, fouls, results and tallies.

use super::{Language, tr};
use crate::board::{Colour, Foul, Illegal, Point, Rule, Size};
use crate::engine::Level;
use crate::game::{Ending, Move, Outcome, Players, Position};
use crate::profile::{PeopleTally, Tally};

impl Language {
    pub fn colour(self, colour: Colour) -> &'static str {
        match colour {
            Colour::Black => self.pick("Black", "黑方"),
            Colour::White => self.pick("White", "白方"),
        }
    }

    pub fn move_name(self, played: Move) -> String {
        played.point.map_or_else(|| self.pick("pass", "停着").into(), |point| point.to_string())
    }

    pub fn rule_name(self, rule: Rule) -> &'static str {
        match rule {
            Rule::Freestyle => self.pick("Freestyle", "无禁手"),
            Rule::Standard => self.pick("Standard", "标准"),
            Rule::Renju => self.pick("Renju", "连珠"),
            Rule::Caro => self.pick("Caro", "越南规则"),
            Rule::CaroOverline => self.pick("Caro with overlines", "越南规则（可长连）"),
        }
    }

    /// The rule in a few plain words.
    pub fn rule_summary(self, rule: Rule) -> &'static str {
        match rule {
            Rule::Freestyle => self.pick("five or more wins", "五子或更多连成一线获胜"),
            Rule::Standard => self.pick("exactly five wins", "恰好五子连成一线获胜"),
            Rule::Renju => {
                self.pick("five wins; Black has forbidden points", "五连获胜，黑方有禁手")
            }
            Rule::Caro => self.pick(
                "exactly five wins, unless both ends are blocked",
                "恰好五连获胜，两端被堵不算",
            ),
            Rule::CaroOverline => self.pick(
                "six wins; five wins unless both ends are blocked",
                "长连获胜，五连两端被堵不算",
            ),
        }
    }

    /// The rule for someone who knows only that five in a row wins.
    pub fn rule_explained(self, rule: Rule) -> &'static str {
        match rule {
            Rule::Freestyle => self.pick(
                "Five or more of your stones in an unbroken row win. Any free point may be played.",
                "五枚或更多己方棋子连成一线即获胜。任何空点都可以落子。",
            ),
            Rule::Standard => self.pick(
                "Exactly five in a row win. A row of six or more is allowed, but does not win.",
                "恰好五子连成一线才获胜。可以连成六子或更多，但不算获胜。",
            ),
            Rule::Renju => self.pick(
                "To make up for moving first, Black needs exactly five and may not play a stone \
                 that makes six or more in a row, two fours at once, or two open threes at once, \
                 unless it also makes five. Those points are marked. White may play anywhere and \
                 wins with five or more.",
                "为抵消先行优势，黑方必须恰好五连才获胜，且不得一子形成长连（六子或更多）、\
                 两个四或两个活三，除非这一子同时形成五连。禁手点会在棋盘上标出。\
                 白方没有禁手，五连或长连都获胜。",
            ),
            Rule::Caro => self.pick(
                "Exactly five in a row win, unless the opponent's stones touch both ends of the \
                 row. The edge of the board does not block.",
                "恰好五子连成一线获胜，但两端都被对方棋子紧贴堵住时不算。棋盘边缘不算堵。",
            ),
            Rule::CaroOverline => self.pick(
                "Five in a row win, unless the opponent's stones touch both ends of the row. Six \
                 or more always win.",
                "五子连成一线获胜，但两端都被对方棋子紧贴堵住时不算。六子或更多总是获胜。",
            ),
        }
    }

    pub fn rule_line(self, rule: Rule, size: Size) -> String {
        format!("{} · {size} × {size} · {}", self.rule_name(rule), self.rule_summary(rule))
    }

    pub fn level_name(self, level: Level) -> &'static str {
        const NAMES: [(&str, &str); Level::ALL.len()] = [
            ("Beginner", "启蒙"),
            ("Novice", "入门"),
            ("Casual", "休闲"),
            ("Club", "棋友"),
            ("Skilled", "熟手"),
            ("Strong", "好手"),
            ("Expert", "高手"),
            ("Master", "大师"),
            ("Grandmaster", "宗师"),
            ("Champion", "棋王"),
        ];
        let (english, chinese) = NAMES[usize::from(level.number()) - 1];
        self.pick(english, chinese)
    }

    pub fn level(self, level: Level) -> String {
        let (number, name) = (level.number(), self.level_name(level));
        tr!(self, "Level {number} · {name}", "{number} 级 · {name}")
    }

    pub fn foul(self, foul: Foul) -> &'static str {
        match foul {
            Foul::Overline => self.pick("six or more in a row", "长连"),
            Foul::DoubleFour => self.pick("a double four", "四四"),
            Foul::DoubleThree => self.pick("a double three", "三三"),
        }
    }

    /// Why a stone was not placed.
    pub fn refusal(self, point: Point, why: Illegal) -> String {
        match why {
            Illegal::OffBoard => tr!(self, "{point} is off the board.", "{point} 在棋盘之外。"),
            Illegal::Taken => tr!(self, "{point} is already taken.", "{point} 已有棋子。"),
            Illegal::Forbidden(foul) => {
                let foul = self.foul(foul);
                tr!(
                    self,
                    "{point} is forbidden to Black: it makes {foul}.",
                    "{point} 是黑方的{foul}禁手。",
                )
            }
        }
    }

    /// Who won, said to the person who played.
    pub fn headline(self, outcome: Outcome, players: Players) -> &'static str {
        match (outcome.winner, players.computer()) {
            (None, _) => self.pick("Draw", "和棋"),
            (Some(winner), Some((computer, _))) if winner == computer => {
                self.pick("The computer wins", "电脑获胜")
            }
            (winner, _) if winner == players.person() => self.pick("You win", "你赢了"),
            (Some(Colour::Black), _) => self.pick("Black wins", "黑方获胜"),
            (Some(Colour::White), _) => self.pick("White wins", "白方获胜"),
        }
    }

    /// How the game was decided.
    pub fn ending(self, outcome: Outcome) -> String {
        match outcome.ending {
            Ending::Five => tr!(self, "Five in a row", "五子连珠"),
            Ending::Foul(foul) => {
                let foul = self.foul(foul);
                tr!(self, "Black's last move is forbidden: {foul}", "黑方最后一手是{foul}禁手")
            }
            Ending::Resignation => {
                let loser = self.colour(outcome.winner.map_or(Colour::Black, Colour::other));
                tr!(self, "{loser} resigned", "{loser}认输")
            }
            Ending::Time => {
                let loser = self.colour(outcome.winner.map_or(Colour::Black, Colour::other));
                tr!(self, "{loser} ran out of time", "{loser}超时")
            }
            Ending::FullBoard => tr!(self, "The board is full", "棋盘已满"),
            Ending::NoLegalMove => {
                tr!(self, "Every free point is forbidden to Black", "剩余空点都是黑方的禁手")
            }
            Ending::Recorded => tr!(self, "As the record states", "依棋谱记载"),
        }
    }

    /// The same, telling a longer row from a five. Empty until the game is over.
    pub fn ending_on(self, position: &Position) -> String {
        match position.winning_row.len() {
            stones @ 6.. => tr!(self, "{stones} in a row", "{stones} 子长连"),
            _ => position.outcome.map(|outcome| self.ending(outcome)).unwrap_or_default(),
        }
    }

    pub fn practice(self) -> &'static str {
        self.pick("Practice: this game no longer counts.", "练习：本局不再计分。")
    }

    pub fn tally(self, Tally { wins, losses, draws }: Tally) -> String {
        tr!(
            self,
            "{wins} won · {losses} lost · {draws} drawn",
            "{wins} 胜 · {losses} 负 · {draws} 和"
        )
    }

    pub fn people_tally(self, PeopleTally { black, white, draws }: PeopleTally) -> String {
        tr!(
            self,
            "Black won {black} · White won {white} · {draws} drawn",
            "黑胜 {black} · 白胜 {white} · 和 {draws}",
        )
    }
}
