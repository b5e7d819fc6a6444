//! Other Gomocup engines: adding them, and running them for a game.
//!
//! An engine's process goes with the task that waits for it. Dropping the task ends the process on
//! that thread, so nothing waits for an engine, and one that was interrupted is started anew.

use std::io;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use super::task::Task;
use super::{Controller, Notice};
use crate::board::{Colour, Point};
use crate::game::{EngineId, Player};
use crate::profile::OtherEngine;
use crate::protocol::{self, Client, Fault, Terms};

/// What an engine did wrong. Word it with `Language::engine_fault`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EngineFault {
    pub name: String,
    pub fault: Fault,
}

enum News {
    Ready(Client),
    Moved(Client, Point, Duration),
    Failed(Fault),
}

#[derive(Default)]
pub(super) struct Engines {
    /// For each colour, its engine while that waits for its turn.
    idle: [Option<(EngineId, Client)>; 2],
    task: Task<News>,
    is_starting: bool,
    fault: Option<EngineFault>,
    adding: Vec<Task<Result<OtherEngine, EngineFault>>>,
}

impl Engines {
    pub fn is_busy(&self) -> bool {
        self.task.is_running()
    }

    /// Whether the engine that is to move cannot think yet, so that its clock stands.
    pub fn is_stalled(&self) -> bool {
        self.is_starting || self.fault.is_some()
    }

    pub fn interrupt(&mut self) {
        (self.task, self.is_starting, self.fault) = (Task::default(), false, None);
    }

    /// Ends the engines of a game that is over or left.
    pub fn dismiss(&mut self) {
        self.interrupt();
        std::mem::take(&mut self.idle).into_iter().flatten().for_each(|it| part_with(it.1));
    }
}

/// An engine may be slow to leave.
fn part_with(client: Client) {
    thread::Builder::new().spawn(move || drop(client)).ok();
}

fn file_name(path: &Path) -> String {
    let name = path.file_stem().unwrap_or(path.as_os_str()).to_string_lossy();
    name.strip_prefix("pbrain-").unwrap_or(&name).into()
}

impl Controller {
    /// Why the engine that is to move has not. The game and the clocks wait for
    /// `Command::RetryEngine`, Undo or another game.
    pub fn engine_fault(&self) -> Option<&EngineFault> {
        self.engines.fault.as_ref()
    }

    /// Whether `Command::AddEngine` is still trying a program out.
    pub fn is_adding_engine(&self) -> bool {
        !self.engines.adding.is_empty()
    }

    pub(super) fn add_engine(&mut self, path: PathBuf) {
        let patience = self.options.patience;
        self.engines.adding.push(Task::start(&self.waker, move |outlet| {
            let name = file_name(&path);
            let probe = || {
                let path = std::path::absolute(&path)?;
                // The settings are text.
                path.to_str().ok_or(io::Error::from(io::ErrorKind::InvalidFilename))?;
                let stated = protocol::probe(&path, patience, &outlet.stop)?;
                Ok(OtherEngine::new(stated.unwrap_or(name.clone()), path))
            };
            outlet.send(probe().map_err(|fault| EngineFault { name, fault }));
        }));
    }

    pub(super) fn collect_added_engines(&mut self, block: bool) {
        for answer in Task::take_all(&mut self.engines.adding, block) {
            let notice = answer.map_or_else(Notice::EngineNotAdded, |engine| {
                let mut settings = self.settings().clone();
                let name = settings.add_engine(engine);
                self.profile.set_settings(settings);
                Notice::EngineAdded(name)
            });
            self.notify(notice);
        }
    }

    /// A person takes the side of an engine that is not in the settings.
    pub(super) fn unseat_missing_engines(&mut self) {
        for colour in Colour::BOTH {
            if let Player::Engine(id) = self.game().players().of(colour)
                && self.settings().engine(id).is_none()
                && self.game().outcome().is_none()
            {
                self.engines.dismiss();
                self.current.game.take_over(colour);
                self.profile.save_game(&self.current);
                self.notify(Notice::EngineMissing(colour));
            }
        }
    }

    pub(super) fn ask_engine(&mut self, id: EngineId) {
        let Some(engine) = self.settings().engine(id).filter(|_| self.engines.fault.is_none())
        else {
            return;
        };
        let (game, mut command) = (&self.current.game, protocol::at_home(&engine.path));
        let usual = Duration::from_millis(self.settings().engine_millis.into());
        let turn = self.budget().unwrap_or(usual);
        let (moves, start, pace) = (self.points_played(), Instant::now(), self.pace());
        let idle = self.engines.idle[game.position().to_move as usize].take();
        let client = match idle {
            Some((known, client)) if known == id => Some(client),
            other => other.and_then(|(_, client)| {
                part_with(client);
                None
            }),
        };
        self.engines.is_starting = client.is_none();
        let terms =
            Terms { size: game.size(), rule: game.rule(), turn, patience: self.options.patience };
        self.engines.task = Task::start(&self.waker, move |outlet| {
            let news = match client {
                None => Client::launch(&mut command, terms, &outlet.stop).map(News::Ready),
                Some(mut client) => {
                    client.allow(turn);
                    let (reply, took) = (client.reply(&moves, &outlet.stop), start.elapsed());
                    outlet.linger(start + pace);
                    reply.map(|point| News::Moved(client, point, took))
                }
            };
            outlet.send(news.unwrap_or_else(News::Failed));
        });
    }

    pub(super) fn collect_engine(&mut self, block: bool) {
        let Some(Player::Engine(id)) = self.game().mover().filter(|_| self.engines.is_busy())
        else {
            return;
        };
        let news = match self.engines.task.take(block) {
            None if self.engines.is_busy() => return,
            news => news.unwrap_or(News::Failed(Fault::Crashed)),
        };
        self.engines.interrupt();
        let colour = self.game().position().to_move;
        match news {
            News::Ready(client) => self.engines.idle[colour as usize] = Some((id, client)),
            News::Moved(client, point, took) => {
                if let Err(why) = self.game().position().board.check(point, colour) {
                    part_with(client);
                    return self.blame(colour, Fault::Illegal(point, why));
                }
                self.engines.idle[colour as usize] = Some((id, client));
                self.charge(took);
                self.play(point);
            }
            News::Failed(fault) => self.blame(colour, fault),
        }
    }

    /// The failed turn costs no time.
    fn blame(&mut self, colour: Colour, fault: Fault) {
        self.charge(Duration::ZERO);
        let fault = EngineFault { name: self.game().name(colour).unwrap_or("?").into(), fault };
        self.engines.fault = Some(fault.clone());
        self.notify(Notice::EngineFailed(fault));
    }
}
