//! The words of the command line and the terminal game.

use std::path::Path;

use super::{Language, printable, tr};
use crate::board::{Colour, Foul, Illegal, Point, Size};
use crate::engine::Level;
use crate::game::{Move, Outcome, Player, Players, Position};
use crate::profile::{Score, Tally};
use crate::record::IoFailure;

/// The start of what was typed, safe to print.
pub(super) fn quoted(typed: &str) -> String {
    printable(&typed.chars().take(24).collect::<String>())
}

impl Language {
    pub fn no_display(self) -> &'static str {
        self.pick("There is no display to open a window on.", "没有可用的图形显示，无法打开窗口。")
    }

    pub fn built_without_window(self) -> &'static str {
        self.pick("This copy was built without the window.", "此版本编译时未包含窗口界面。")
    }

    pub fn try_the_terminal(self) -> &'static str {
        self.pick(
            "To play in the terminal, run `gomoku play`.",
            "要在终端里下棋，请运行 `gomoku play`。",
        )
    }

    pub fn neither_file_nor_command(self, file: &Path) -> String {
        let file = printable(&file.to_string_lossy());
        tr!(
            self,
            "There is no file or command named {file}. See `gomoku --help`.",
            "没有名为 {file} 的文件或命令。参见 `gomoku --help`。",
        )
    }

    pub fn standard_input(self) -> &'static str {
        self.pick("standard input", "标准输入")
    }

    pub fn cannot_print(self, cause: &IoFailure) -> String {
        let cause = self.io_failure(cause);
        tr!(self, "Could not write the output: {cause}.", "无法写入输出：{cause}。")
    }

    pub fn cannot_read_input(self, cause: &IoFailure) -> String {
        let cause = self.io_failure(cause);
        tr!(self, "Could not read the input: {cause}.", "无法读取输入：{cause}。")
    }

    pub fn not_a_point(self, typed: &str) -> String {
        let typed = quoted(typed);
        tr!(self, "“{typed}” is not a point such as h8.", "“{typed}”不是有效的点，应形如 h8。")
    }

    pub fn bad_move(self, number: usize, point: Point, why: Illegal) -> String {
        let why = self.refusal(point, why);
        tr!(self, "Move {number} cannot be played: {why}", "第 {number} 手无法落子：{why}")
    }

    pub fn terminal_help(self) -> &'static str {
        self.pick(
            "Type a point such as c4, or its row and column such as 4 3.\n\
             Commands: undo, redo, hint, resign, save FILE, help, quit.",
            "输入一个点（如 c4），或它的行号和列号（如 4 3）。\n\
             命令：undo 悔棋，redo 重做，hint 提示，resign 认输，save 文件名 保存，help 帮助，quit 退出。",
        )
    }

    pub fn unreadable_move(self, typed: &str) -> String {
        let typed = quoted(typed);
        tr!(
            self,
            "“{typed}” is not a move. Type a point such as c4, a row and a column, or help.",
            "无法识别“{typed}”。请输入一个点（如 c4）、行号和列号，或 help。",
        )
    }

    pub fn off_the_board(self, typed: &str, size: Size) -> String {
        let (typed, last) = (quoted(typed), Point::new(size.get() - 1, 0).letter());
        tr!(
            self,
            "{typed} is off the board. Rows and columns run from 1 to {size}, letters from a to \
             {last}.",
            "{typed} 在棋盘之外。行号和列号为 1 至 {size}，字母为 a 至 {last}。",
        )
    }

    pub fn save_needs_a_file(self) -> &'static str {
        self.pick("Name the file, as in: save game.sgf", "请给出文件名，例如：save game.sgf")
    }

    pub fn how_to_choose(self, may_add: bool) -> &'static str {
        if may_add {
            self.pick(
                "Type black, white or add",
                "请输入 black（执黑）、white（执白）或 add（再摆两子）",
            )
        } else {
            self.pick("Type black or white", "请输入 black（执黑）或 white（执白）")
        }
    }

    pub fn nothing_to_choose(self) -> &'static str {
        self.pick("That choice is not on offer now.", "现在不能作此选择。")
    }

    pub fn no_hint_in_the_opening(self) -> &'static str {
        self.pick("There is no hint for this step of the opening.", "开局的这一步没有提示。")
    }

    pub fn cannot_undo(self, is_past_the_limit: bool) -> &'static str {
        if is_past_the_limit {
            self.pick("Undo goes back two moves at most.", "最多只能悔两手棋。")
        } else {
            self.pick("There is nothing to undo.", "没有可以悔的棋。")
        }
    }

    pub fn nothing_to_redo(self) -> &'static str {
        self.pick("There is nothing to redo.", "没有可以重做的棋。")
    }

    pub fn game_is_over(self) -> &'static str {
        self.pick("The game is over.", "对局已经结束。")
    }

    pub fn after_the_game(self) -> &'static str {
        self.pick("undo, save FILE or quit", "undo 悔棋，save 文件名 保存，或 quit 退出")
    }

    pub fn computer_thinks(self) -> &'static str {
        self.pick("The computer is thinking…", "电脑思考中…")
    }

    pub fn player(self, players: Players, colour: Colour) -> String {
        match players.of(colour) {
            Player::Computer(level) => {
                let level = self.level(level);
                tr!(self, "the computer, {level}", "电脑，{level}")
            }
            Player::Engine(_) => tr!(self, "another engine", "其他引擎"),
            Player::Person if players.computer().is_some() => tr!(self, "you", "你"),
            Player::Person => tr!(self, "a person", "玩家"),
        }
    }

    /// Who has `colour`, whose stones are drawn as `mark`.
    pub fn seat(self, colour: Colour, mark: char, who: &str) -> String {
        let colour = self.colour(colour);
        tr!(self, "{colour} ({mark}): {who}", "{colour}（{mark}）：{who}")
    }

    pub fn to_move(self, colour: Colour, mark: char) -> String {
        let colour = self.colour(colour);
        tr!(self, "{colour} ({mark}) to move", "轮到{colour}（{mark}）")
    }

    pub fn played(self, played: Move) -> String {
        let (colour, point) = (self.colour(played.colour), self.move_name(played));
        tr!(self, "{colour} plays {point}.", "{colour}下在 {point}。")
    }

    pub fn suggestion(self, point: Point) -> String {
        tr!(self, "Hint: {point}", "提示：{point}")
    }

    pub fn result(self, outcome: Outcome, players: Players, position: &Position) -> String {
        let headline = self.headline(outcome, players);
        let by_row = !position.winning_row.is_empty();
        let ending = if by_row { self.ending_on(position) } else { self.ending(outcome) };
        tr!(self, "{headline}. {ending}.", "{headline}。{ending}。")
    }

    pub fn points_after(self, points: i64, change: i64) -> String {
        tr!(self, "Score: {points} ({change:+})", "积分：{points}（{change:+}）")
    }

    pub fn moves_line(self, moves: &[Move]) -> String {
        let names: Vec<String> = moves.iter().map(|&played| self.move_name(played)).collect();
        let (count, names) = (names.len(), names.join(" "));
        tr!(self, "Moves ({count}): {names}", "着法（{count} 手）：{names}")
    }

    pub fn forbidden_line(self, forbidden: &[(Point, Foul)]) -> String {
        let points: Vec<String> = forbidden
            .iter()
            .map(|&(point, foul)| format!("{point} ({})", self.foul(foul)))
            .collect();
        let points = points.join(self.pick(", ", "，"));
        tr!(self, "Forbidden to Black (#): {points}", "黑方禁手（#）：{points}")
    }

    pub fn score_sheet(self, score: &Score) -> String {
        let Score { points, streak, best_streak, .. } = score;
        let (total, people) = (self.tally(score.total()), self.people_tally(score.people));
        let levels: Vec<String> = Level::ALL
            .into_iter()
            .filter(|&level| score.at(level) != Tally::default())
            .map(|level| {
                let (name, tally) = (self.level(level), self.tally(score.at(level)));
                tr!(self, "  {name}: {tally}\n", "  {name}：{tally}\n")
            })
            .collect();
        let (levels, rating) = (levels.concat(), self.rating(score.rating));
        tr!(
            self,
            "Score: {points}\nAgainst the computer: {total}\n{levels}\
             Wins in a row: {streak} (best {best_streak})\nBetween people: {people}\n\
             Rating: {rating}",
            "积分：{points}\n人机对局：{total}\n{levels}\
             连胜：{streak}（最高 {best_streak}）\n双人对局：{people}\n等级分：{rating}",
        )
    }
}
