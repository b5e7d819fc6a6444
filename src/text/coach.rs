//! The coach's words: hints, warnings, verdicts and findings.
//!
//! "Forced" and 必胜 are said only of what the solver proved.

use super::{Language, tr};
use crate::board::Point;
use crate::coach::{
    Conclusion, Finding, Hint, Judgement, Reason, Review, Sequence, Shape, Verdict, Warning,
};
use crate::game::Move;

/// A few sentences about a move or a game, in the parts that the window sets differently.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    pub title: String,
    pub body: String,
    /// The move that should have been played.
    pub advice: Option<String>,
}

impl Card {
    /// All of it as one paragraph.
    pub fn sentences(&self, language: Language) -> String {
        let title = format!("{}{}", self.title, language.pick(".", "。"));
        let parts = [title.as_str(), &self.body].into_iter().chain(self.advice.as_deref());
        parts.collect::<Vec<_>>().join(language.pick(" ", ""))
    }
}

pub fn percent(chance: f32) -> String {
    format!("{:.0}%", 100.0 * chance)
}

impl Language {
    /// The first step of a hint. It names no point.
    pub fn reason(self, hint: &Hint) -> String {
        let reason = match hint.reason {
            Reason::MakeFive => tr!(self, "You can make five.", "你可以连成五子。"),
            Reason::Four(colour) => {
                let colour = self.colour(colour);
                tr!(self, "{colour} has a four.", "{colour}有四，下一手就能连五。")
            }
            Reason::MakeOpenFour => {
                tr!(self, "You can make a four that cannot be stopped.", "你可以走出挡不住的四。")
            }
            Reason::ForcedWin(moves) => {
                tr!(self, "You have a forced win in {moves} moves.", "你有 {moves} 手的必胜走法。")
            }
            Reason::OpenThree(colour) => {
                let colour = self.colour(colour);
                tr!(self, "{colour} has an open three.", "{colour}有活三。")
            }
            Reason::Danger(colour) => {
                let colour = self.colour(colour);
                tr!(
                    self,
                    "{colour} threatens a forced win.",
                    "{colour}正在做杀，不应就会形成必胜。"
                )
            }
            Reason::MakeThreat => tr!(
                self,
                "You can make a threat that must be answered.",
                "你可以走一步对方必须应的先手。"
            ),
            Reason::Build => tr!(
                self,
                "Nothing is urgent. Look for a point that works on two lines at once.",
                "眼下没有急所。找兼顾两条线的点。"
            ),
        };
        let lost = self.pick(
            " Your opponent wins by force, whatever you play.",
            "对方若不出错，已经防不住了。",
        );
        if hint.is_lost { reason + lost } else { reason }
    }

    pub fn ask_again_for_the_point(self) -> &'static str {
        self.pick("Ask for a hint again to see the point.", "再要一次提示，就会指出落点。")
    }

    /// What a stone on a marked point would make.
    pub fn shape(self, shape: Shape) -> &'static str {
        match shape {
            Shape::DoubleThree => self.pick("double three", "双活三"),
            Shape::FourThree => self.pick("four-three", "四三"),
            Shape::OpenFour => self.pick("open four or double four", "活四或双四"),
            Shape::Five => self.pick("five", "连五"),
        }
    }

    pub fn warning(self, Warning { played, line, could_hold }: &Warning) -> Card {
        Card {
            title: tr!(self, "{played} loses by force", "{played} 是败着"),
            body: self.refutation(&played.to_string(), line),
            advice: Some(if *could_hold {
                tr!(self, "There was a way to hold.", "原本还有防守的办法。")
            } else {
                tr!(self, "Another move resists longer.", "另有一手可以坚持更久。")
            }),
        }
    }

    /// What the other side does after the move named `played`.
    pub(super) fn refutation(self, played: &str, line: &Sequence) -> String {
        let winner = self.colour(line.first);
        match line.points[..] {
            [] => tr!(self, "{played} is forbidden to Black.", "{played} 是黑方的禁手。"),
            [five] => tr!(
                self,
                "After {played}, {winner} makes five at {five}.",
                "{played} 之后，{winner}在 {five} 连成五子。"
            ),
            [first, ..] => tr!(
                self,
                "After {played}, {winner} has a forced win that starts at {first}.",
                "{played} 之后，{winner}从 {first} 开始有必胜的走法。"
            ),
        }
    }

    pub fn verdict(self, verdict: Verdict) -> &'static str {
        match verdict {
            Verdict::Opening => self.pick("opening", "开局"),
            Verdict::Best => self.pick("best", "最佳"),
            Verdict::Good => self.pick("good", "正常"),
            Verdict::Inaccuracy => self.pick("inaccuracy", "缓手"),
            Verdict::Mistake => self.pick("mistake", "失误"),
            Verdict::MissedWin => self.pick("missed win", "漏杀"),
            Verdict::Losing => self.pick("losing", "败着"),
        }
    }

    /// About the move with this number, from 1, once it has a verdict.
    pub fn judgement(self, review: &Review, number: usize) -> Option<Card> {
        let judged = review.of_move(number)?;
        let title = match judged.verdict {
            _ if review.decisive() == Some(number) => {
                tr!(self, "Move {number} lost the game", "第 {number} 手输掉了这局棋")
            }
            Verdict::Best | Verdict::Good if judged.after == 0.0 => {
                tr!(self, "At move {number} the game was already lost", "第 {number} 手时败局已定")
            }
            Verdict::Opening => {
                tr!(self, "Move {number} is part of the opening", "第 {number} 手属于开局")
            }
            Verdict::Best => tr!(self, "Move {number} was best", "第 {number} 手是最佳着法"),
            Verdict::Good => tr!(self, "Move {number} cost nothing", "第 {number} 手没有损失"),
            Verdict::Inaccuracy => {
                tr!(self, "Move {number} was inaccurate", "第 {number} 手是缓手")
            }
            Verdict::Mistake => tr!(self, "Move {number} was a mistake", "第 {number} 手是失误"),
            Verdict::MissedWin => tr!(self, "Move {number} missed a win", "第 {number} 手漏杀"),
            Verdict::Losing => tr!(self, "Move {number} was a losing move", "第 {number} 手是败着"),
        };
        let advice = judged.better.map(|point| match judged.verdict {
            _ if judged.before == 1.0 => {
                tr!(self, "{point} would have won.", "下 {point} 就能取胜。")
            }
            Verdict::Losing => tr!(self, "{point} would have held.", "下 {point} 可以守住。"),
            _ => tr!(self, "{point} was better.", "下 {point} 更好。"),
        });
        Some(Card { title, body: self.consequence(judged), advice })
    }

    fn consequence(self, judged: &Judgement) -> String {
        let played = self.move_name(Move { colour: judged.colour, point: judged.played });
        let (side, other) = (self.colour(judged.colour), self.colour(judged.colour.other()));
        let (before, after) = (percent(judged.before), percent(judged.after));
        match (judged.verdict, &judged.line) {
            (Verdict::Opening, _) => tr!(
                self,
                "Stones placed under an opening rule are not judged. After {played}, {side}'s \
                 chances are {after}.",
                "按开局规则落下的棋子不作评价。{played} 之后，{side}的胜率为 {after}。"
            ),
            (Verdict::Losing, Some(line)) => self.refutation(&played, line),
            (_, Some(line)) => self.forced_win(line),
            (Verdict::Inaccuracy | Verdict::Mistake, _) => tr!(
                self,
                "With {played}, {side}'s chances fell from {before} to {after}.",
                "{played} 之后，{side}的胜率从 {before} 降到 {after}。"
            ),
            _ if judged.makes_five => {
                tr!(self, "{played} makes five for {side}.", "{side}下 {played} 连成五子。")
            }
            _ if judged.after == 1.0 => {
                tr!(self, "With {played}, {side} wins by force.", "{played} 之后，{side}必胜。")
            }
            _ if judged.after == 0.0 => tr!(
                self,
                "{other} has a forced win, and no better move than {played} was found.",
                "{other}已经必胜，没有找到比 {played} 更好的着法。"
            ),
            _ => tr!(
                self,
                "After {played}, {side}'s chances are {after}.",
                "{played} 之后，{side}的胜率为 {after}。"
            ),
        }
    }

    fn forced_win(self, line: &Sequence) -> String {
        let (side, moves) = (self.colour(line.first), line.own_moves());
        let first = line.points.first().map(Point::to_string).unwrap_or_default();
        if moves == 1 {
            return tr!(self, "{first} makes five for {side}.", "{side}下 {first} 即成五连。");
        }
        tr!(
            self,
            "{first} starts a forced win for {side} in {moves} moves.",
            "{side}从 {first} 开始，有 {moves} 手的必胜走法。"
        )
    }

    /// About the whole game, once the review is finished.
    pub fn conclusion(self, review: &Review) -> Option<Card> {
        let (title, body) = match review.conclusion? {
            Conclusion::Decided(number) => return self.judgement(review, number),
            Conclusion::LostFromStart { loser, is_proved } => {
                let (winner, loser) = (self.colour(loser.other()), self.colour(loser));
                let title = tr!(self, "The game was lost from the start", "这局棋一开始就输了");
                let proved = tr!(
                    self,
                    "{winner} had a forced win before {loser} had any choice that could save it.",
                    "{loser}还没有任何挽救的机会，{winner}就已经必胜。"
                );
                let estimated = tr!(
                    self,
                    "No move was found at any point that could have saved {loser}.",
                    "自始至终都没有找到能挽救{loser}的着法。"
                );
                (title, if is_proved { proved } else { estimated })
            }
            Conclusion::Undecided => (
                tr!(self, "No move lost the game", "没有哪一手输掉这局棋"),
                tr!(self, "Neither side was beaten on the board.", "盘面上还没有分出胜负。"),
            ),
        };
        Some(Card { title, body, advice: None })
    }

    pub fn finding(self, finding: &Finding) -> String {
        match finding {
            Finding::Win(line) => self.forced_win(line),
            Finding::NoWin => tr!(
                self,
                "No chain of threes and fours wins from here.",
                "这里没有靠连续活三、冲四取胜的走法。"
            ),
            Finding::Unknown => tr!(
                self,
                "No forced win was found, but there may be a long one.",
                "没有找到必胜的走法，但不排除有更深的。"
            ),
        }
    }

    pub fn reviewing(self, progress: f32) -> String {
        let done = percent(progress);
        tr!(self, "Reviewing… {done}", "复盘中… {done}")
    }

    pub fn review_columns(self) -> &'static str {
        self.pick(
            "Each move, Black's chances after it, and its verdict:",
            "每手棋、之后黑方的胜率及评价：",
        )
    }

    /// Follows a verdict.
    pub fn better_was(self, point: Point) -> String {
        tr!(self, " (better: {point})", "（应下 {point}）")
    }

    /// The key to the numbers on a board.
    pub fn numbered(self, line: &Sequence) -> String {
        let moves = (1..).zip(&line.points).map(|(number, point)| format!("{number}. {point}"));
        let (side, moves) = (self.colour(line.first), moves.collect::<Vec<_>>().join("  "));
        tr!(self, "{side} first: {moves}", "{side}先：{moves}")
    }
}
