//! The words for opening rules, clocks and other engines.

use std::time::Duration;

use super::{Language, printable, tr};
use crate::board::{Colour, Point};
use crate::controller::{EngineFault, Fault};
use crate::game::{Choice, Game, OpeningRule, Player, Step, TimeControl};
use crate::record::IoFailure;

impl Language {
    pub fn opening_name(self, rule: OpeningRule) -> &'static str {
        match rule {
            OpeningRule::Free => self.pick("Free", "自由开局"),
            OpeningRule::Swap2 => self.pick("Swap2", "Swap2"),
            OpeningRule::Swap => self.pick("Swap", "三手交换"),
            OpeningRule::Pro => self.pick("Pro", "Pro"),
            OpeningRule::LongPro => self.pick("Long Pro", "Long Pro"),
            OpeningRule::Balanced => self.pick("Random balanced", "随机均衡"),
        }
    }

    pub fn opening_explained(self, rule: OpeningRule) -> &'static str {
        match rule {
            OpeningRule::Free => self.pick(
                "Play anywhere from the first move. This favours Black.",
                "从第一手起可任意落子，对黑方有利。",
            ),
            OpeningRule::Swap2 => self.pick(
                "One player places three stones. The other picks a colour, or adds two stones and \
                 hands the choice back.",
                "一方先摆三子，另一方选择执黑或执白，或再摆两子交回选择权。",
            ),
            OpeningRule::Swap => self.pick(
                "One player places three stones, and the other picks a colour.",
                "一方先摆三子，另一方选择执黑或执白。",
            ),
            OpeningRule::Pro => self.pick(
                "Black starts on the centre, and plays its second stone outside the central 5 × 5.",
                "黑方第一子下在天元，第二子须下在中央 5 × 5 之外。",
            ),
            OpeningRule::LongPro => self.pick(
                "Black starts on the centre, and plays its second stone outside the central 7 × 7.",
                "黑方第一子下在天元，第二子须下在中央 7 × 7 之外。",
            ),
            OpeningRule::Balanced => self.pick(
                "The game starts from four random stones that favour neither side.",
                "从随机摆出、双方均衡的四枚棋子开始对局。",
            ),
        }
    }

    /// Why a rule is not on offer for a small board.
    pub fn opening_needs_room(self, rule: OpeningRule) -> String {
        let (name, lines) = (self.opening_name(rule), rule.least_lines());
        tr!(
            self,
            "{name} needs a board of {lines} × {lines} or more.",
            "{name} 需要 {lines} × {lines} 或更大的棋盘。",
        )
    }

    /// What the opening rule asks for now, up to and including the first ordinary move.
    pub fn opening_step(self, game: &Game) -> Option<String> {
        game.outcome().is_none().then_some(())?;
        let Some(step) = game.step() else { return self.after_the_opening(game) };
        let (who, stone) = (self.seat_name(game, game.actor()), game.position().to_move);
        let stone = [self.pick("black", "黑"), self.pick("white", "白")][stone as usize];
        let is_you = game.actor().is_some() && game.actor() == game.players().person();
        let s = if is_you { "" } else { "s" };
        Some(match step {
            Step::Deal { .. } => tr!(self, "Placing a balanced opening…", "正在摆放均衡开局…"),
            Step::Propose { left } => {
                let number = 4 - left;
                tr!(
                    self,
                    "{who} place{s} three stones, and the other player then picks a colour, so \
                     they should be even. Stone {number} of 3 is {stone}.",
                    "{who}先摆三子，再由对方选择执黑或执白，因此要尽量均衡。第 {number} 子是{stone}子。",
                )
            }
            Step::Add { left } => {
                let number = 3 - left;
                tr!(
                    self,
                    "{who} add{s} two stones, and the other player then picks a colour. Stone \
                     {number} of 2 is {stone}.",
                    "{who}再摆两子，再由对方选择执黑或执白。第 {number} 子是{stone}子。",
                )
            }
            Step::Choose { may_add: true } => tr!(
                self,
                "{who} pick{s} a colour, or add{s} two stones and leave{s} the choice to the other \
                 player. White moves next.",
                "{who}选择执黑或执白，或再摆两子交由对方选择。下一手轮到白方。",
            ),
            Step::Choose { may_add: false } => tr!(
                self,
                "{who} pick{s} a colour. White moves next.",
                "{who}选择执黑或执白。下一手轮到白方。",
            ),
            Step::Centre | Step::Outside { .. } => self.demand(step).into(),
        })
    }

    fn demand(self, step: Step) -> &'static str {
        match step {
            Step::Centre => self.pick("The first stone goes on the centre.", "第一子须下在天元。"),
            Step::Outside { distance: 3 } => self.pick(
                "Black's second stone goes outside the central 5 × 5.",
                "黑方第二子须下在中央 5 × 5 之外。",
            ),
            Step::Outside { .. } => self.pick(
                "Black's second stone goes outside the central 7 × 7.",
                "黑方第二子须下在中央 7 × 7 之外。",
            ),
            _ => self.pick("Pick a colour first.", "请先选择执黑或执白。"),
        }
    }

    fn after_the_opening(self, game: &Game) -> Option<String> {
        let (opening, moves) = (game.opening(), game.moves().len());
        match opening.rule {
            OpeningRule::Pro | OpeningRule::LongPro if moves == 1 => {
                Some(tr!(self, "White may answer anywhere.", "白方可任意落子。"))
            }
            _ if moves == 0 || moves != opening.stones() => None,
            OpeningRule::Balanced => {
                Some(tr!(self, "The opening is set. Black moves next.", "开局已摆好，轮到黑方。"))
            }
            _ => {
                let seat = game.players().person().unwrap_or(opening.opener());
                let (who, colour) = (self.seat_name(game, Some(seat)), self.colour(seat));
                let is = if game.players().person().is_some() { "are" } else { "is" };
                Some(tr!(
                    self,
                    "{who} {is} {colour}. White moves next.",
                    "{who}是{colour}。下一手轮到白方。",
                ))
            }
        }
    }

    /// A player, at the start of a sentence, while colours say nothing about who is who.
    fn seat_name(self, game: &Game, seat: Option<Colour>) -> String {
        let (seat, players) = (seat.unwrap_or(Colour::Black), game.players());
        let name = match players.of(seat) {
            _ if players.person() == Some(seat) => self.pick("You", "你"),
            Player::Computer(_) if players.computer().is_some() => {
                self.pick("The computer", "电脑")
            }
            _ if seat == game.opening().opener() => self.pick("The first player", "开局方"),
            _ => self.pick("The second player", "应对方"),
        };
        printable(game.name(seat).filter(|_| players.computer().is_none()).unwrap_or(name))
    }

    /// For a button.
    pub fn choice(self, choice: Choice) -> &'static str {
        match choice {
            Choice::Black => self.pick("Take Black", "执黑"),
            Choice::White => self.pick("Take White", "执白"),
            Choice::AddTwo => self.pick("Add two stones", "再摆两子"),
        }
    }

    pub(super) fn chose(self, by: Player, choice: Choice) -> String {
        let who = match by {
            Player::Person => self.pick("You", "你"),
            Player::Computer(_) => self.pick("The computer", "电脑"),
            Player::Engine(_) => self.pick("The engine", "引擎"),
        };
        let what = match choice {
            Choice::Black => self.pick("took Black", "执黑"),
            Choice::White => self.pick("took White", "执白"),
            Choice::AddTwo => self.pick("chose to add two stones", "再摆两子"),
        };
        tr!(self, "{who} {what}.", "{who}选择{what}。")
    }

    pub(super) fn barred(self, point: Point, step: Step) -> String {
        let demand = self.demand(step);
        tr!(self, "{point} cannot be played. {demand}", "不能下在 {point}。{demand}")
    }

    pub fn time_control(self, control: Option<TimeControl>) -> String {
        let span = |seconds: u32| match (seconds / 60, seconds % 60) {
            (minutes @ 1.., 0) => tr!(self, "{minutes} min", "{minutes} 分钟"),
            _ => tr!(self, "{seconds} s", "{seconds} 秒"),
        };
        match control {
            None => tr!(self, "No clock", "不计时"),
            Some(TimeControl::Game { seconds, increment: 0 }) => span(seconds),
            Some(TimeControl::Game { seconds, increment }) => {
                format!("{} + {}", span(seconds), span(increment))
            }
            Some(TimeControl::Move { seconds }) => {
                let time = span(seconds);
                tr!(self, "{time} a move", "每手 {time}")
            }
        }
    }

    /// As `4:07` or `1:30:00`, rounded up, so that `0:00` means that the time is out.
    pub fn time_left(self, left: Duration) -> String {
        let seconds = left.as_nanos().div_ceil(1_000_000_000);
        match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
            (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
            (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
        }
    }

    pub(super) fn low_time(self, colour: Colour) -> String {
        let colour = self.colour(colour);
        tr!(self, "{colour} is short of time.", "{colour}的时间不多了。")
    }

    /// What the engine did, and that the game waits.
    pub fn engine_fault(self, EngineFault { name, fault }: &EngineFault) -> String {
        let (name, fault) = (printable(name), self.fault(fault));
        tr!(
            self,
            "{name} {fault}. The game is as it was, and no points are lost.",
            "{name} {fault}。棋局保持原样，积分不受影响。",
        )
    }

    pub(super) fn engine_not_added(self, EngineFault { name, fault }: &EngineFault) -> String {
        let (name, fault) = (printable(name), self.fault(fault));
        tr!(
            self,
            "{name} was not added: it {fault}. Choose a program that speaks the Gomocup protocol.",
            "未能添加 {name}：它{fault}。请选择支持 Gomocup 协议的程序。",
        )
    }

    pub(super) fn engine_added(self, name: &str) -> String {
        let name = printable(name);
        tr!(self, "Added {name}.", "已添加 {name}。")
    }

    pub(super) fn engine_missing(self, colour: Colour) -> String {
        let colour = self.colour(colour);
        tr!(
            self,
            "The engine that had {colour} is not among yours, so you play that side.",
            "{colour}的引擎不在你的列表中，改由你来下。",
        )
    }

    fn fault(self, fault: &Fault) -> String {
        match fault {
            Fault::Start(kind, message) => {
                let cause = self.io_failure(&IoFailure { kind: *kind, message: message.clone() });
                tr!(self, "could not be started ({cause})", "无法启动（{cause}）")
            }
            Fault::Crashed => tr!(self, "quit without answering", "未作应答便已退出"),
            Fault::Hung => tr!(self, "did not answer in time", "没有按时应答"),
            Fault::Flooded => tr!(self, "kept writing without an answer", "不断输出却没有应答"),
            Fault::Refused(line) => {
                let line = printable(line);
                tr!(self, "answered “{line}”", "的应答是“{line}”")
            }
            Fault::OffBoard(x, y) => {
                tr!(self, "tried to play off the board, at {x},{y}", "试图下在棋盘之外的 {x},{y}")
            }
            Fault::Illegal(point, why) => {
                let why = self.refusal(*point, *why);
                let why = why.trim_end_matches(['.', '。']);
                tr!(self, "tried an illegal move ({why})", "试图违规落子（{why}）")
            }
        }
    }
}
