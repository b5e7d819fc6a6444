//! The words for what went wrong with a file, and what was done about it.

use std::io::ErrorKind;
use std::path::Path;

use super::{Language, printable, tr};
use crate::controller::Notice;
use crate::game::Flaw;
use crate::profile::{Subject, Trouble};
use crate::record::IoFailure;

fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

impl Language {
    pub fn notice(self, notice: &Notice) -> String {
        match notice {
            Notice::Saved(path) => {
                let path = shown(path);
                tr!(self, "Saved to {path}", "已保存到 {path}")
            }
            Notice::NotSaved(path, cause) => {
                let (path, cause) = (shown(path), self.io_failure(cause));
                tr!(self, "Could not save {path}: {cause}.", "无法保存 {path}：{cause}。")
            }
            Notice::NotOpened(path, error) => {
                let (path, cause) = (shown(path), self.read_error(error));
                tr!(self, "Could not open {path}: {cause}.", "无法打开 {path}：{cause}。")
            }
            Notice::Flawed(Flaw::Impossible { number, point, why }) => {
                let why = self.refusal(*point, *why);
                tr!(
                    self,
                    "The game is shown up to move {number}, which cannot be played: {why}",
                    "第 {number} 手无法落子，棋谱只显示到这一手之前：{why}",
                )
            }
            Notice::Flawed(Flaw::PlayedOn { number }) => tr!(
                self,
                "Move {number} won the game, but the record goes on.",
                "第 {number} 手已经获胜，但棋谱仍有后续着法。",
            ),
            Notice::NotPasted(error) => {
                let cause = self.read_error(error);
                tr!(
                    self,
                    "Could not open the pasted text: {cause}.",
                    "无法打开粘贴的文本：{cause}。"
                )
            }
            Notice::NotWritten(format, why) => self.write_error(*format, *why),
            Notice::LeftOut(format, losses) => self.losses(*format, losses),
            Notice::Assumed(remarks) => {
                let sentences: Vec<String> = remarks.iter().map(|it| self.remark(it)).collect();
                sentences.join("\n")
            }
            Notice::Barred(point, step) => self.barred(*point, *step),
            Notice::Chose(by, choice) => self.chose(*by, *choice),
            Notice::LowTime(colour) => self.low_time(*colour),
            Notice::EngineAdded(name) => self.engine_added(name),
            Notice::EngineNotAdded(fault) => self.engine_not_added(fault),
            Notice::EngineFailed(fault) => self.engine_fault(fault),
            Notice::EngineMissing(colour) => self.engine_missing(*colour),
            Notice::Profile(trouble) => self.trouble(trouble),
        }
    }

    fn subject(self, subject: Subject) -> &'static str {
        match subject {
            Subject::Score => self.pick("score", "积分"),
            Subject::Settings => self.pick("settings", "设置"),
            Subject::Game => self.pick("current game", "当前对局"),
            Subject::PastGame => self.pick("finished game", "已结束的对局"),
            Subject::Puzzles => self.pick("puzzle progress", "习题进度"),
            Subject::BestTimes => self.pick("best times", "最佳成绩"),
        }
    }

    pub fn trouble(self, trouble: &Trouble) -> String {
        match trouble {
            Trouble::Damaged { subject, path, restored } => {
                let (subject, path) = (self.subject(*subject), shown(path));
                let remedy = if *restored {
                    self.pick("The last good copy is in use.", "已改用最近一份完好的副本。")
                } else {
                    self.pick(
                        "There was no good copy, so it starts afresh.",
                        "没有完好的副本，已重新开始。",
                    )
                };
                tr!(
                    self,
                    "The {subject} file was damaged. {remedy} The damaged file is kept as {path}",
                    "{subject}文件已损坏。{remedy}损坏的文件保留在 {path}",
                )
            }
            Trouble::Newer { subject, path } => {
                let (subject, path) = (self.subject(*subject), shown(path));
                tr!(
                    self,
                    "{path} is from a newer version of Gomoku and is left untouched. You can \
                     play, but the {subject} will not be saved.",
                    "{path} 来自更新版本的程序，不会被改动。可以继续下棋，但{subject}不会保存。",
                )
            }
            Trouble::Unreadable { subject, path, cause } => {
                let (subject, path) = (self.subject(*subject), shown(path));
                let cause = self.io_failure(cause);
                tr!(
                    self,
                    "Could not read {path}: {cause}. You can play, but the {subject} will not be \
                     saved.",
                    "无法读取 {path}：{cause}。可以继续下棋，但{subject}不会保存。",
                )
            }
            Trouble::NotSaved { subject, path, cause } => {
                let (subject, path) = (self.subject(*subject), shown(path));
                let cause = self.io_failure(cause);
                tr!(
                    self,
                    "Could not save the {subject} to {path}: {cause}. You can play on.",
                    "无法将{subject}保存到 {path}：{cause}。可以继续下棋。",
                )
            }
            Trouble::GameLost(path) => {
                let path = shown(path);
                tr!(
                    self,
                    "The stored game {path} cannot be read. The others are not affected.",
                    "无法读取保存的对局 {path}，其他对局不受影响。",
                )
            }
            Trouble::NoDirectory => tr!(
                self,
                "There is no folder for your data, so nothing will be saved. Name one with \
                 --data-dir.",
                "找不到存放数据的文件夹，因此不会保存任何内容。可用 --data-dir 指定。",
            ),
        }
    }

    pub fn folder_not_read(self, cause: &IoFailure) -> String {
        let cause = self.io_failure(cause);
        tr!(self, "Could not read this folder: {cause}.", "无法读取这个文件夹：{cause}。")
    }

    pub fn io_failure(self, failure: &IoFailure) -> String {
        let cause = match failure.kind {
            ErrorKind::NotFound => {
                self.pick("there is no such file or folder", "文件或文件夹不存在")
            }
            ErrorKind::PermissionDenied => self.pick("permission is denied", "没有权限"),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => {
                self.pick("the disk is full", "磁盘已满")
            }
            ErrorKind::ReadOnlyFilesystem => self.pick("the disk is read-only", "磁盘是只读的"),
            ErrorKind::IsADirectory => self.pick("it is a folder", "这是一个文件夹"),
            ErrorKind::NotADirectory | ErrorKind::AlreadyExists => self
                .pick("a file stands where a folder should be", "路径中应为文件夹的位置是一个文件"),
            ErrorKind::ResourceBusy => {
                self.pick("another program is using it", "另一个程序正在使用")
            }
            _ => return printable(&failure.message),
        };
        cause.into()
    }
}
