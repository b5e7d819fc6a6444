//! Running another Gomocup program, as a manager does.

use std::io::{BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use super::codec;
use crate::board::{Point, Rule, Size};

/// How long a program may take to start, and how far it may overrun a move, before it has hung.
const PATIENCE: Duration = Duration::from_secs(10);
/// How long a program has to leave after `END`.
const PARTING: Duration = Duration::from_millis(300);

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("the engine could not be started: {0}")]
    Start(std::io::Error),
    #[error("the engine crashed")]
    Crashed,
    #[error("the engine hung")]
    Hung,
    #[error("the engine answered {0:?}")]
    Refused(String),
}

/// A running engine, set up for one game. Dropping it ends the process.
pub struct Client {
    process: Child,
    lines: Receiver<String>,
    size: Size,
    turn: Duration,
    /// The moves on the engine's own board.
    known: Vec<Point>,
}

impl Client {
    pub fn start(
        program: &str,
        arguments: &[String],
        size: Size,
        rule: Rule,
        turn: Duration,
    ) -> Result<Self, Fault> {
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = command.spawn().map_err(Fault::Start)?;
        let (sender, lines) = mpsc::sync_channel(256);
        if let Some(mut output) = process.stdout.take().map(BufReader::new) {
            let read = move || {
                std::iter::from_fn(|| codec::read_line(&mut output))
                    .try_for_each(|line| sender.send(line))
            };
            std::thread::spawn(read);
        }
        let mut client = Self { process, lines, size, turn, known: Vec::new() };
        let ready = |line: &str| {
            ["OK", "UNKNOWN"].contains(&codec::split_word(line).0.as_str()).then_some(())
        };
        client.ask(&format!("START {size}"), ready)?;
        let (rule, turn) = (codec::rule_code(rule), turn.as_millis());
        // The reply to RESTART shows that the set-up is over, so that no move pays for it.
        client.ask(
            &format!("INFO rule {rule}\nINFO timeout_turn {turn}\nINFO timeout_match 0\nRESTART"),
            ready,
        )?;
        Ok(client)
    }

    /// The engine's move after `moves`. It is on the board, but may not be legal.
    pub fn choose(&mut self, moves: &[Point]) -> Result<Point, Fault> {
        let size = self.size;
        let request = match moves.split_last() {
            None => "BEGIN".to_owned(),
            Some((&last, before)) if before == self.known => {
                format!("TURN {}", codec::write_point(last, size))
            }
            Some(_) => {
                let stone = |(i, &point)| {
                    format!("{},{}\n", codec::write_point(point, size), 1 + (moves.len() - i) % 2)
                };
                format!("BOARD\n{}DONE", moves.iter().enumerate().map(stone).collect::<String>())
            }
        };
        let (x, y) = self.ask(&request, |line| match codec::numbers(line)?[..] {
            [x, y] => Some((x, y)),
            _ => None,
        })?;
        let point =
            codec::point_at(x, y, size).ok_or_else(|| Fault::Refused(format!("{x},{y}")))?;
        self.known = [moves, &[point]].concat();
        Ok(point)
    }

    fn send(&mut self, text: &str) -> Result<(), Fault> {
        let input = self.process.stdin.as_mut().ok_or(Fault::Crashed)?;
        input.write_all(format!("{text}\n").as_bytes()).map_err(|_| Fault::Crashed)
    }

    /// Sends `request`, and skips lines up to one that `read` makes something of.
    fn ask<T>(&mut self, request: &str, read: impl Fn(&str) -> Option<T>) -> Result<T, Fault> {
        self.send(request)?;
        let deadline = Instant::now() + self.turn + PATIENCE;
        loop {
            let left = deadline.checked_duration_since(Instant::now()).ok_or(Fault::Hung)?;
            let line = self.lines.recv_timeout(left).map_err(|error| match error {
                RecvTimeoutError::Timeout => Fault::Hung,
                RecvTimeoutError::Disconnected => Fault::Crashed,
            })?;
            if let Some(answer) = read(&line) {
                return Ok(answer);
            }
            if codec::split_word(&line).0 == "ERROR" {
                return Err(Fault::Refused(line));
            }
        }
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        let (_, deadline) = (self.send("END"), Instant::now() + PARTING);
        while matches!(self.process.try_wait(), Ok(None)) && Instant::now() < deadline {
            std::thread::sleep(Duration::from_millis(1));
        }
        let _ = (self.process.kill(), self.process.wait());
    }
}
