//! The words of puzzles, the lesson, Try again and the rating.

use super::coach::percent;
use super::{Card, Language, tr};
use crate::coach::{Drill, Goal, Lesson, Status, Topic};
use crate::profile::Rating;

impl Language {
    pub fn topic(self, topic: Topic) -> &'static str {
        match topic {
            Topic::Five => self.pick("Make five", "一步连五"),
            Topic::Fours => self.pick("Win by fours", "连续冲四"),
            Topic::Threats => self.pick("Win by threes and fours", "活三冲四"),
            Topic::Defence => self.pick("Defence", "防守"),
            Topic::Trap => self.pick("Renju trap", "抓禁手"),
        }
    }

    /// What is asked, or what came of the last move.
    pub fn drill(self, drill: &Drill) -> Card {
        let side = drill.start().to_move;
        let (other, side) = (self.colour(side.other()), self.colour(side));
        let (title, body) = match (drill.status(), drill.goal()) {
            (Status::Asking, Goal::Win) => (
                tr!(self, "{side} to play and win", "{side}先行取胜"),
                tr!(self, "Play on until you make five.", "一直下到连成五子。"),
            ),
            (Status::Asking, Goal::Hold) => (
                tr!(self, "{side} to play and hold", "{side}先行防守"),
                tr!(
                    self,
                    "Find a move that leaves {other} no forced win.",
                    "找一手棋，不让{other}形成必胜。"
                ),
            ),
            (Status::Asking, Goal::Reach(_)) => (
                tr!(self, "{side} to play", "轮到{side}"),
                tr!(self, "Find a better move than the game's.", "找一手比实战更好的棋。"),
            ),
            (Status::Checking, _) => (
                tr!(self, "Checking…", "验算中…"),
                tr!(self, "Looking for {other}'s best answer.", "正在寻找{other}最强的应手。"),
            ),
            (Status::Defended(reply), _) => (
                tr!(self, "That still wins", "仍然必胜"),
                tr!(
                    self,
                    "{other} answers at {reply}. Keep going.",
                    "{other}应在 {reply}。请继续。"
                ),
            ),
            (Status::Won, _) => {
                (tr!(self, "Solved", "答对了"), tr!(self, "Five in a row.", "五子连珠。"))
            }
            (Status::Held(point), _) => (
                tr!(self, "{point} holds", "{point} 守住了"),
                tr!(self, "No forced win was found for {other}.", "没有找到{other}必胜的走法。"),
            ),
            (Status::Refuted(point, line), _) => (
                tr!(self, "{point} loses", "{point} 会输"),
                self.refutation(&point.to_string(), line),
            ),
            (Status::Slipped(point, _), _) => (
                tr!(self, "{point} lets the win slip", "{point} 错过了胜机"),
                tr!(
                    self,
                    "After {other}'s answer, no forced win was found.",
                    "{other}应对之后，找不到必胜的走法。"
                ),
            ),
            (Status::Unproved(point), _) => (
                tr!(self, "{point} looks strong", "{point} 看起来很强"),
                tr!(
                    self,
                    "It could not be proved to win. Try for a surer way; this is not a miss.",
                    "但无法证明它必胜。请找更确定的走法，这次不算答错。"
                ),
            ),
            (Status::Weak(point, chance, _), _) => {
                let chance = percent(*chance);
                (
                    tr!(self, "There is better than {point}", "还有比 {point} 更好的棋"),
                    tr!(
                        self,
                        "It leaves {side}'s chances at {chance}.",
                        "这样{side}的胜率只有 {chance}。"
                    ),
                )
            }
            (Status::Shown(line), _) => (tr!(self, "The solution", "答案"), self.numbered(line)),
        };
        Card { title, body, advice: None }
    }

    /// The idea of a step, and what to do. Once it is solved, `advice` says what to remember.
    pub fn lesson(self, lesson: Lesson, is_solved: bool) -> Card {
        let [title, body, moral] = match lesson {
            Lesson::Five => [
                ("Five", "连五"),
                (
                    "Five stones in an unbroken row win: across, upright or diagonal. You are \
                     Black, and have four. Place the fifth.",
                    "横、竖、斜任一方向连成五子即获胜。你执黑，已有四子，请落下第五子。",
                ),
                ("That is all it takes to win.", "这样就赢了。"),
            ],
            Lesson::Four => [
                ("Four", "冲四"),
                (
                    "A four is one stone short of five. White has one on a diagonal. Block it.",
                    "再下一子就能连五的棋形叫作“四”。白方在斜线上有一个四，请挡住它。",
                ),
                ("A four must be blocked at once.", "对方冲四，必须立刻去挡。"),
            ],
            Lesson::OpenThree => [
                ("Open three", "活三"),
                (
                    "Three in a row with room at both ends is an open three. Make yours a four \
                     that is open at both ends, and then make five.",
                    "两端都有空位的三子叫作“活三”。把你的活三走成两端都空的活四，再连成五子。",
                ),
                (
                    "An open four has two ends, and only one can be blocked.",
                    "活四有两头，对方只能挡一头。",
                ),
            ],
            Lesson::StopThree => [
                ("Stop an open three", "防守活三"),
                (
                    "Now White has the open three. Stop it before it becomes an open four.",
                    "现在是白方有活三。请在它变成活四之前挡住。",
                ),
                ("Answer an open three straight away.", "看到对方的活三，要马上应对。"),
            ],
            Lesson::DoubleThree => [
                ("Double three", "双活三"),
                (
                    "One open three can be stopped, but two cannot. Find the point that makes two \
                     at once, and play on to five.",
                    "一个活三挡得住，两个就挡不住了。找出能同时形成两个活三的点，再下到连五。",
                ),
                ("Look for points where two of your lines cross.", "多留意自己两条线的交点。"),
            ],
            Lesson::FourThree => [
                ("Four-three", "四三"),
                (
                    "White has an open three, so only a four is fast enough. Make a four and an \
                     open three with one stone, and play on to five.",
                    "白方有活三，只有冲四才来得及。用一手棋同时形成冲四和活三，再下到连五。",
                ),
                (
                    "The four must be blocked, and then the three wins. You are ready to play.",
                    "对方必须挡四，活三随即取胜。现在可以去对局了。",
                ),
            ],
        }
        .map(|(english, chinese)| self.pick(english, chinese).to_owned());
        Card { title, body, advice: is_solved.then_some(moral) }
    }

    pub fn match_me(self) -> &'static str {
        self.pick("Match me", "势均力敌")
    }

    /// The number, marked as rough while it is provisional.
    pub fn rating(self, rating: Rating) -> String {
        let about = if rating.is_provisional() { self.pick("~", "约") } else { "" };
        format!("{about}{}", rating.value)
    }

    pub fn unreadable_games(self, count: usize) -> String {
        tr!(self, "Stored games that could not be read: {count}", "有 {count} 局保存的棋无法读取")
    }
}
