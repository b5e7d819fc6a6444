//! The words for game files: why one was refused, and what was assumed in reading it.

use super::{Language, printable, tr};
use crate::board::Colour;
use crate::game::Game;
use crate::record::{Evidence, Format, Limit, Loss, Problem, ReadError, Remark, WriteError};

/// How many moves stand for a game in a list if its players have no names.
const FIRST_MOVES: usize = 6;

impl Language {
    pub fn read_error(self, error: &ReadError) -> String {
        match error {
            ReadError::Io(failure) => self.io_failure(failure),
            ReadError::Empty => tr!(self, "it is empty", "文件是空的"),
            ReadError::UnknownFormat => tr!(
                self,
                "it is not a game in a known format (SGF, psq, rec, RenLib, pos, sav, PlayOK, or \
                 moves such as h8 i9)",
                "这不是已知格式的棋谱（SGF、psq、rec、RenLib、pos、sav、PlayOK，或 h8 i9 这样的着法）",
            ),
            ReadError::Damaged { byte, problem } => {
                let problem = printable(&self.problem(problem));
                tr!(self, "at byte {byte}, {problem}", "第 {byte} 字节处，{problem}")
            }
            ReadError::TooLarge(limit) => self.limit(*limit),
            ReadError::Malformed { line, problem } => {
                let problem = printable(&self.problem(problem));
                tr!(self, "at line {line}, {problem}", "第 {line} 行，{problem}")
            }
        }
    }

    fn limit(self, limit: Limit) -> String {
        let most = limit.most();
        match limit {
            Limit::Bytes => {
                let most = most >> 20;
                tr!(self, "it is larger than {most} MiB", "文件超过 {most} MiB")
            }
            Limit::Games => tr!(self, "it holds more than {most} games", "棋局超过 {most} 局"),
            Limit::Nodes => tr!(self, "it holds more than {most} moves", "着法超过 {most} 手"),
            Limit::Notes => {
                tr!(
                    self,
                    "it holds more than {most} comments and marks",
                    "注释和标记超过 {most} 条"
                )
            }
            Limit::Depth => {
                tr!(self, "a line of play is more than {most} deep", "有变化的深度超过 {most} 层")
            }
        }
    }

    fn problem(self, problem: &Problem) -> String {
        match problem {
            Problem::CutShort => tr!(self, "the file ends in the middle of a game", "棋谱不完整"),
            Problem::Unexpected(text) => {
                tr!(self, "“{text}” is not SGF", "“{text}”不符合 SGF 格式")
            }
            Problem::NotAMove(text) => tr!(self, "“{text}” is not a move", "“{text}”不是着法"),
            Problem::Size(text) => tr!(
                self,
                "the board size is “{text}”, and boards are square with 5 to 22 lines",
                "棋盘大小为“{text}”，但只支持 5 至 22 路的正方形棋盘",
            ),
            Problem::Point(text) => {
                tr!(self, "“{text}” is not a point on the board", "“{text}”不是棋盘上的点")
            }
        }
    }

    pub fn remark(self, remark: &Remark) -> String {
        match remark {
            Remark::Rule(rule, evidence) => {
                let rule = self.rule_name(*rule);
                let reason = self.evidence(*evidence);
                tr!(
                    self,
                    "The record states no rule. {rule} is assumed{reason}.",
                    "棋谱未注明规则{reason}，按“{rule}”处理。",
                )
            }
            Remark::Size(size) => tr!(
                self,
                "The record states no board size. {size} × {size} is assumed.",
                "棋谱未注明棋盘大小，按 {size} × {size} 处理。",
            ),
            Remark::Encoding(name) => tr!(
                self,
                "Names and comments are read as {name}, which is a guess.",
                "姓名和注释按推测的 {name} 编码读取。",
            ),
            Remark::CountsFromZero => tr!(
                self,
                "The record has a coordinate of 0, so its rows and columns are counted from 0.",
                "棋谱中有坐标 0，因此行和列从 0 数起。",
            ),
            Remark::OffBoard { number, written } => {
                let written = printable(written);
                tr!(
                    self,
                    "The game is shown up to move {number}, which cannot be played: “{written}” \
                     is off the board.",
                    "第 {number} 手无法落子，棋谱只显示到这一手之前：“{written}”在棋盘之外。",
                )
            }
            Remark::EndsEarly => tr!(
                self,
                "The library ends early, so some variations may be missing.",
                "棋谱库提前结束，可能缺少部分变化。",
            ),
            Remark::Leftover { byte } => tr!(
                self,
                "The library ends at byte {byte}, and the rest of the file is not read.",
                "棋谱库在第 {byte} 字节处结束，文件的其余部分没有读取。",
            ),
        }
    }

    /// A clause that follows on from the rest of a sentence.
    fn evidence(self, evidence: Evidence) -> String {
        match evidence {
            Evidence::None => String::new(),
            Evidence::PlayedOn { number } => tr!(
                self,
                ", because play goes on after the row made by move {number}",
                "，而第 {number} 手连成一线后对局仍在继续",
            ),
            Evidence::Foul => tr!(
                self,
                ", because the game ends with a move that is forbidden to Black",
                "，而对局以黑方禁手结束",
            ),
        }
    }

    pub fn write_error(self, format: Format, error: WriteError) -> String {
        let format = format.extension();
        match error {
            WriteError::NotInTurn => tr!(
                self,
                "A .{format} file cannot hold this game's passes or set-up stones. Use SGF.",
                ".{format} 文件无法保存本局的停着或摆子，请使用 SGF。",
            ),
            WriteError::NoMoves => tr!(self, "There are no moves to write.", "没有可写入的着法。"),
        }
    }

    pub fn losses(self, format: Format, losses: &[Loss]) -> String {
        let name = |loss: &Loss| match loss {
            Loss::Variations => self.pick("variations", "变化"),
            Loss::Notes => self.pick("comments and marks", "注释和标记"),
            Loss::Names => self.pick("the players' names", "棋手姓名"),
            Loss::Result => self.pick("the result", "对局结果"),
            Loss::SizeAndRule => self.pick("the board size and the rule", "棋盘大小和规则"),
        };
        let list = losses.iter().map(name).collect::<Vec<_>>().join(self.pick("; ", "、"));
        let format = format.extension();
        tr!(
            self,
            "Left out of the .{format} file: {list}. SGF keeps everything.",
            ".{format} 文件不包含：{list}。SGF 可以保存全部内容。",
        )
    }

    pub fn unknown_output_format(self, name: &str) -> String {
        let name = printable(name);
        tr!(
            self,
            "Cannot tell which format {name} should have. End it in .sgf, .psq or .txt, or use --to.",
            "无法确定 {name} 的格式。请以 .sgf、.psq 或 .txt 结尾，或使用 --to。",
        )
    }

    pub fn moves_are_no_file(self, moves: &str) -> String {
        let moves = printable(moves);
        tr!(
            self,
            "There is no file named {moves}. For moves, use --moves \"{moves}\".",
            "没有名为 {moves} 的文件。如果是着法，请使用 --moves \"{moves}\"。",
        )
    }

    pub fn no_such_game(self, number: usize, games: usize) -> String {
        tr!(
            self,
            "There is no game {number}: the last is game {games}.",
            "没有第 {number} 局：最后一局是第 {games} 局。",
        )
    }

    pub fn first_of_many(self, games: usize) -> String {
        tr!(
            self,
            "The file holds {games} games. This is the first: `gomoku show --list` lists them, \
             and --game N picks one.",
            "文件中有 {games} 局棋，这是第一局。`gomoku show --list` 可列出全部，--game N 可选择一局。",
        )
    }

    /// One line for a list of games: Black, White, length, result, and what else the file tells.
    pub fn game_in_list(self, game: &Game) -> String {
        let [black, white] = Colour::BOTH.map(|it| game.name(it).unwrap_or(self.colour(it)));
        let moves = game.moves().len();
        let has_names = Colour::BOTH.into_iter().any(|it| game.name(it).is_some());
        let first = game.moves().iter().take(FIRST_MOVES).map(|&played| self.move_name(played));
        let first: Vec<String> = first.chain((moves > FIRST_MOVES).then(|| "…".into())).collect();
        let mut parts = vec![if has_names || moves == 0 {
            format!("{black} – {white}")
        } else {
            first.join(" ")
        }];
        parts.push(if moves == 1 {
            tr!(self, "1 move", "1 手")
        } else {
            tr!(self, "{moves} moves", "{moves} 手")
        });
        parts.extend(game.outcome().map(|it| self.headline(it, Default::default()).into()));
        let facts = ["DT", "EV", "GN"].into_iter().filter_map(|name| game.record().fact(name));
        parts.extend(facts.map(String::from));
        printable(&parts.join(" · "))
    }

    pub fn tree_line(self, moves: usize, comments: usize, labels: usize) -> String {
        tr!(
            self,
            "In all variations: moves {moves} · comments {comments} · labels {labels}",
            "全部变化：着法 {moves} · 注释 {comments} · 标记 {labels}",
        )
    }
}
