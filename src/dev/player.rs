//! The players of a match: this engine with some changes, or any Gomocup program.

use std::str::FromStr;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::files;
use super::openings::Opening;
use crate::board::{Board, Colour, Point};
use crate::engine::network::{Network, layout};
use crate::engine::tables::Tables;
use crate::engine::{Engine, Level, Limits, Request, Tuning};
use crate::protocol::Client;

/// Small enough to clear between quick games.
const TABLE_BYTES: usize = 2 << 20;

/// How to make a player, written as `key=value,key=value`.
#[derive(Clone)]
pub struct Recipe {
    /// A program and its arguments. Otherwise the player is this process's engine.
    command: Vec<String>,
    level: Option<Level>,
    nodes: Option<u64>,
    /// For each move.
    pub time: Option<Duration>,
    threads: usize,
    pub tables: Arc<Tables>,
    pub network: Option<Arc<Network>>,
    pub tuning: Tuning,
}

impl FromStr for Recipe {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut recipe = Self {
            command: Vec::new(),
            level: None,
            nodes: None,
            time: None,
            threads: 1,
            tables: Tables::built_in(),
            network: Some(Network::built_in()),
            tuning: Tuning::default(),
        };
        for setting in text.split(',') {
            let (key, value) =
                setting.split_once('=').with_context(|| format!("{setting:?} is not key=value"))?;
            match key {
                "cmd" => recipe.command = value.split_whitespace().map(String::from).collect(),
                "level" => {
                    recipe.level = Some(Level::new(value.parse()?).context("no such level")?)
                }
                "nodes" => recipe.nodes = Some(value.parse()?),
                "ms" => recipe.time = Some(Duration::from_millis(value.parse()?)),
                "threads" => recipe.threads = value.parse()?,
                "tables" => recipe.tables = files::read(value.as_ref(), load_tables)?,
                "network" if value == "none" => recipe.network = None,
                "network" => recipe.network = Some(files::read(value.as_ref(), load_network)?),
                _ => {
                    let knob = recipe.tuning.knobs().into_iter().find(|knob| knob.0 == key);
                    *knob.with_context(|| format!("no setting is called {key}"))?.1 =
                        value.parse()?;
                }
            }
        }
        let limited =
            recipe.command.is_empty() && (recipe.level.is_some() || recipe.nodes.is_some());
        if !limited && recipe.time.is_none() {
            bail!("give ms, or for this engine nodes or level");
        }
        Ok(recipe)
    }
}

pub fn load_tables(bytes: &[u8]) -> Result<Arc<Tables>> {
    let bytes = bytes.try_into().map_err(|_| anyhow!("the tables' file has the wrong length"))?;
    Ok(Arc::new(Tables::new(bytes)))
}

pub fn load_network(bytes: &[u8]) -> Result<Arc<Network>> {
    let file = bytes.try_into().map_err(|_| anyhow!("the network's file has the wrong length"))?;
    let is_trained = |(place, &pair): (usize, &[u8; 2])| {
        let most = if place < layout::FIRST { i16::MAX / 2 } else { layout::MOST_WEIGHT };
        (-most..=most).contains(&i16::from_le_bytes(pair))
    };
    ensure!(
        bytes.as_chunks().0.iter().enumerate().all(is_trained),
        "the network's file is damaged: it has weights larger than training makes"
    );
    Ok(Arc::new(Network::new(file)))
}

impl Recipe {
    pub fn engine(&self) -> Engine {
        let large = self.level.is_some_and(|level| level.number() >= 9) || self.time.is_some();
        let bytes = if large { crate::engine::DEFAULT_TABLE_BYTES } else { TABLE_BYTES };
        let mut engine =
            Engine::with(self.tables.clone(), self.network.clone(), self.tuning.clone(), bytes);
        engine.threads = self.threads;
        engine
    }

    pub fn limits(&self) -> Limits {
        let limits = Limits { nodes: self.nodes, threads: self.threads, ..Limits::default() };
        limits.within(self.time.unwrap_or(Duration::MAX))
    }

    /// A player ready for one game.
    pub fn start(&self, opening: &Opening, seed: u64) -> Result<Player<'_>> {
        Ok(match self.command.split_first() {
            None => Player::Own { recipe: self, engine: self.engine(), seed },
            Some((program, arguments)) => {
                let turn = self.time.unwrap_or_default();
                Player::Program(Client::start(
                    program,
                    arguments,
                    opening.size,
                    opening.rule,
                    turn,
                )?)
            }
        })
    }
}

pub enum Player<'a> {
    Own { recipe: &'a Recipe, engine: Engine, seed: u64 },
    Program(Client),
}

impl Player<'_> {
    /// The move on `board`, which `moves` led to.
    pub fn choose(&mut self, board: &Board, moves: &[Point]) -> Result<Point> {
        let (recipe, engine, seed) = match self {
            Self::Program(client) => return Ok(client.choose(moves)?),
            Self::Own { recipe, engine, seed } => (recipe, engine, *seed),
        };
        let (to_move, stop) = (Colour::after(moves.len()), AtomicBool::new(false));
        let chosen = if let Some(level) = recipe.level {
            let time = recipe.time.or(Some(Duration::MAX));
            let request = Request {
                board: board.clone(),
                to_move,
                recent: moves.to_vec(),
                level,
                seed,
                time,
            };
            engine.choose(&request, &stop)
        } else {
            let limits = Limits { hurry: true, ..recipe.limits() };
            engine.analyse(board, to_move, moves, &limits, &stop, &mut |_| ()).best()
        };
        chosen.context("found no move")
    }
}
