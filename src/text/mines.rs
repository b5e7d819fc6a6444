//! Minesweeper's words, for the window and the terminal.

use std::time::Duration;

use super::terminal::quoted;
use super::{Language, tr};
use crate::mines::{Cell, Face, Game, Impossible, Layout, Preset, Refusal, State};

/// Minesweeper's wording in one language, kept apart from Gomoku's.
#[derive(Clone, Copy)]
pub struct MinesWords(Language);

impl Language {
    pub const fn mines(self) -> MinesWords {
        MinesWords(self)
    }
}

/// Declares a method for each fixed wording.
macro_rules! fixed {
    ($($name:ident: $english:literal, $chinese:literal;)*) => {
        $(pub const fn $name(self) -> &'static str {
            self.0.pick($english, $chinese)
        })*
    };
}

impl MinesWords {
    fixed! {
        field: "Minefield", "雷区";
        mines_left: "Mines left", "剩余地雷";
        timer: "Time", "用时";
        best_time: "Best time", "最佳成绩";
        custom: "Custom…", "自定义…";
        rows: "Rows", "行数";
        columns: "Columns", "列数";
        mines: "Mines", "地雷数";
        show_mines: "Show mines (practice)", "显示地雷（练习）";
        back: "Back to Gomoku", "返回五子棋";
        click_to_resume: "Click or press P to go on", "点击或按 P 继续";
        goal: "Open every cell that has no mine. A number counts the mines around it.",
            "翻开所有没有地雷的格子。数字表示它周围的地雷数。";
        open: "Open a cell", "翻开格子";
        open_keys: "Click · Enter", "左键 · Enter";
        flag: "Set a flag", "插旗";
        flag_keys: "Right-click · F", "右键 · F";
        open_around: "Open around", "翻开周围";
        open_around_keys: "Click a number", "点击数字";
        try_the_terminal: "To play in the terminal, run `gomoku mines --terminal`.",
            "要在终端里玩，请运行 `gomoku mines --terminal`。";
        terminal_help:
            "Type a row and a column, such as `3 5`, to open that cell, or around its number once \
             that has its flags.\n`flag 3 5` or `f 3 5` sets or removes a flag. Also: new, help, \
             quit.\n# is closed, F a flag, * a mine, X the mine that went off and ! a wrong flag.",
            "输入行和列（如 `3 5`）翻开该格；若该格的数字周围已插够旗，则翻开其周围。\n`插旗 3 5` \
             或 `f 3 5` 插旗或拔旗。还可输入：新局、帮助、退出。\n\
             # 未翻开，F 旗，* 地雷，X 踩中的地雷，! 插错的旗。";
        ask_for_cell: "Row and column", "行和列";
        play_or_exit: "Play or Exit?", "再玩（Play）还是退出（Exit）？";
        type_play_or_exit: "Type `play` for another game, or `exit`.",
            "输入 `再玩` 或 `play` 再来一局，输入 `退出` 或 `exit` 结束。";
        no_best_times: "No best times yet.", "还没有最佳成绩。";
    }

    /// Each kind of move, and how to make it in the window.
    pub const fn controls(self) -> [(&'static str, &'static str); 3] {
        [
            (self.open(), self.open_keys()),
            (self.flag(), self.flag_keys()),
            (self.open_around(), self.open_around_keys()),
        ]
    }

    pub const fn preset(self, preset: Preset) -> &'static str {
        match preset {
            Preset::Standard => self.0.pick("Standard", "标准"),
            Preset::Beginner => self.0.pick("Beginner", "初级"),
            Preset::Intermediate => self.0.pick("Intermediate", "中级"),
            Preset::Expert => self.0.pick("Expert", "高级"),
        }
    }

    /// The width comes first, as in the classic 30 × 16.
    pub fn layout(self, layout: Layout) -> String {
        let (rows, columns, mines) = (layout.rows(), layout.columns(), layout.mines());
        let noun = if mines == 1 { "mine" } else { "mines" };
        tr!(self.0, "{columns} × {rows} · {mines} {noun}", "{columns} × {rows} · {mines} 颗雷")
    }

    pub fn named_layout(self, layout: Layout) -> String {
        let name =
            Preset::of(layout).map_or(self.0.pick("Custom", "自定义"), |it| self.preset(it));
        format!("{name} · {}", self.layout(layout))
    }

    pub fn impossible(self, why: Impossible) -> String {
        match why {
            Impossible::Rows => {
                let (least, most) = Layout::ROWS.into_inner();
                tr!(
                    self.0,
                    "A field has {least} to {most} rows.",
                    "行数须在 {least} 到 {most} 之间。"
                )
            }
            Impossible::Columns => {
                let (least, most) = Layout::COLUMNS.into_inner();
                tr!(
                    self.0,
                    "A field has {least} to {most} columns.",
                    "列数须在 {least} 到 {most} 之间。"
                )
            }
            Impossible::Mines { most } => tr!(
                self.0,
                "A field of this size takes 1 to {most} mines.",
                "这个大小的雷区，地雷数须在 1 到 {most} 之间。",
            ),
        }
    }

    /// A running time, such as `1:07`.
    pub fn clock(self, time: Duration) -> String {
        format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60)
    }

    /// A final time, such as `1:07.42`.
    pub fn exact(self, time: Duration) -> String {
        format!("{}.{:02}", self.clock(time), time.subsec_millis() / 10)
    }

    /// How the game stands, in a few words.
    pub fn status(self, game: &Game, is_best: bool) -> String {
        let closed = game.layout().area() - game.layout().mines() - game.opened();
        let (english, chinese) = match game.state() {
            State::Won if is_best => ("You won. A new best time!", "你赢了，刷新最佳成绩！"),
            State::Won if game.is_practice() => ("You won, in practice.", "你赢了（练习）。"),
            State::Won => ("You won!", "你赢了！"),
            State::Lost => ("You hit a mine and lost.", "踩到地雷，你输了。"),
            _ if game.is_practice() => ("Practice sets no best time.", "练习不计最佳成绩。"),
            _ if game.opened() == 0 => ("The first cell is always safe.", "第一格一定安全。"),
            _ if closed == 1 => ("1 safe cell to go", "还剩 1 个安全格"),
            _ => return tr!(self.0, "{closed} safe cells to go", "还剩 {closed} 个安全格"),
        };
        self.0.pick(english, chinese).into()
    }

    fn cell(self, cell: Cell) -> String {
        let (row, column) = (u16::from(cell.row) + 1, u16::from(cell.column) + 1);
        tr!(self.0, "Row {row}, column {column}", "第 {row} 行第 {column} 列")
    }

    /// What a screen reader says of a cell.
    pub fn cell_state(self, cell: Cell, face: Face) -> String {
        let state = match face {
            Face::Closed => self.0.pick("closed", "未翻开"),
            Face::Flag => self.0.pick("flag", "已插旗"),
            Face::Open(0) => self.0.pick("empty", "空白"),
            Face::Open(count) => &tr!(self.0, "{count} around", "周围 {count} 颗雷"),
            Face::Mine => self.0.pick("mine", "地雷"),
            Face::Exploded => self.0.pick("exploded mine", "踩中的地雷"),
            Face::WrongFlag => self.0.pick("wrong flag", "插错的旗"),
        };
        format!("{}, {state}", self.cell(cell))
    }

    pub fn refusal(self, why: Refusal, layout: Layout) -> String {
        let (rows, columns) = (layout.rows(), layout.columns());
        match why {
            Refusal::Over => self.type_play_or_exit().into(),
            Refusal::Outside => tr!(
                self.0,
                "That is outside the field. Rows go from 1 to {rows}, and columns from 1 to \
                 {columns}.",
                "超出雷区范围。行是 1 到 {rows}，列是 1 到 {columns}。",
            ),
            Refusal::Flagged => tr!(
                self.0,
                "That cell has a flag. Flag it again to take the flag away.",
                "该格插着旗。再插一次即可拔掉。",
            ),
            Refusal::AlreadyOpen => tr!(self.0, "That cell is already open.", "该格已经翻开。"),
            Refusal::Unsatisfied { mines, flags } => tr!(
                self.0,
                "That cell is already open. To open around it, the flags next to it must number \
                 {mines}, not {flags}.",
                "该格已经翻开。要翻开其周围，需在旁边插 {mines} 面旗，现有 {flags} 面。",
            ),
        }
    }

    pub fn unreadable(self, typed: &str) -> String {
        let typed = quoted(typed);
        tr!(
            self.0,
            "“{typed}” is not a row and a column, such as `3 5`. Type `help` for more.",
            "“{typed}”不是行和列，应形如 `3 5`。输入 `帮助` 查看说明。",
        )
    }

    /// A figure after its name.
    pub fn figure(self, name: &str, value: &str) -> String {
        tr!(self.0, "{name}: {value}", "{name}：{value}")
    }
}
