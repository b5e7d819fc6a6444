//! The words for game files: why one was refused, and what was assumed in reading it.

use super::{Language, printable, tr};
use crate::record::{Limit, Problem, ReadError};

impl Language {
    pub fn read_error(self, error: &ReadError) -> String {
        match error {
            ReadError::Io(failure) => self.io_failure(failure),
            ReadError::Empty => tr!(self, "it is empty", "文件是空的"),
            ReadError::UnknownFormat => tr!(self, "it is not an SGF game", "这不是 SGF 棋谱"),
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
            Limit::Items => {
                tr!(self, "it holds more than {most} moves and notes", "着法和注释超过 {most} 条")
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
}
