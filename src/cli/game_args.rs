//! GAME on the command line: a file, standard input, a list of moves or a set-up position.

use std::io;
use std::path::{Path, PathBuf};

use clap::ArgGroup;

use super::console::{Console, Failure};
use crate::board::{Board, Colour, Point, Rule, Size, parse_points};
use crate::controller::Notice;
use crate::game::{Flaw, Game, Record};
use crate::record::{self, Defaults};
use crate::text::Language;

#[derive(clap::Args)]
pub struct BoardArgs {
    /// Lines on the board, 5 to 22
    #[arg(long, default_value_t)]
    pub size: Size,
    /// freestyle, standard, renju or caro
    #[arg(long, default_value_t)]
    pub rule: Rule,
}

/// Flatten this into a subcommand's arguments, and call `load`.
#[derive(clap::Args)]
#[command(group(
    ArgGroup::new("source").required(true).multiple(true).args(["file", "moves", "black", "white"])
))]
pub struct GameArgs {
    /// A game file, or - for standard input. Its own size and rule come before the options
    #[arg(value_name = "GAME", conflicts_with_all = ["moves", "black", "white", "to_move"])]
    file: Option<PathBuf>,
    /// Moves that alternate from Black, such as "h8 i9"
    #[arg(long, value_name = "POINTS", conflicts_with_all = ["black", "white", "to_move"])]
    moves: Option<String>,
    /// Black's stones in a set-up position
    #[arg(long, value_name = "POINTS")]
    black: Option<String>,
    /// White's stones in a set-up position
    #[arg(long, value_name = "POINTS")]
    white: Option<String>,
    /// Whose turn it is in a set-up position [default: the side with fewer stones, or black]
    #[arg(long, value_name = "black|white", value_parser = colour)]
    to_move: Option<Colour>,
    #[command(flatten)]
    board: BoardArgs,
}

pub fn colour(name: &str) -> Result<Colour, &'static str> {
    match name.to_ascii_lowercase().as_str() {
        "black" => Ok(Colour::Black),
        "white" => Ok(Colour::White),
        _ => Err("choose black or white"),
    }
}

impl GameArgs {
    /// A file opens up to an impossible move, with a warning. In typed moves that is an error.
    pub fn load(&self, console: Console) -> Result<Game, Failure> {
        let language = console.language;
        let BoardArgs { size, rule } = self.board;
        let record = match (&self.file, &self.moves) {
            (Some(path), _) => read(path, Defaults { size, rule }, console)?,
            (None, Some(moves)) => Record::from_moves(size, rule, &points(moves, language)?),
            (None, None) => Record::from_stones(size, rule, &self.stones(language)?, self.to_move),
        };
        let (game, flaw) = Game::open(record);
        match flaw {
            Some(Flaw::Impossible { number, point, why }) if self.file.is_none() => {
                return Err(Failure::Message(language.bad_move(number, point, why)));
            }
            Some(flaw) => console.tell(&language.notice(&Notice::Flawed(flaw))),
            None => {}
        }
        Ok(game)
    }

    fn stones(&self, language: Language) -> Result<Vec<(Point, Colour)>, Failure> {
        let mut board = Board::new(self.board.size, self.board.rule);
        for (list, colour) in [(&self.black, Colour::Black), (&self.white, Colour::White)] {
            for point in points(list.as_deref().unwrap_or_default(), language)? {
                let placed = board.place(point, colour);
                placed.map_err(|why| Failure::Message(language.refusal(point, why)))?;
            }
        }
        Ok(board.stones().collect())
    }
}

fn points(list: &str, language: Language) -> Result<Vec<Point>, Failure> {
    parse_points(list).map_err(|error| Failure::Message(language.not_a_point(&error.0)))
}

fn read(path: &Path, defaults: Defaults, console: Console) -> Result<Record, Failure> {
    let language = console.language;
    let (collection, name) = if path == Path::new("-") {
        (record::read(io::stdin().lock(), defaults), language.standard_input().into())
    } else {
        (record::open(path, defaults), path.into())
    };
    let collection = collection
        .map_err(|error| Failure::Message(language.notice(&Notice::NotOpened(name, error))))?;
    if !collection.rest.is_empty() {
        console.tell(&language.notice(&Notice::FirstOf(collection.rest.len() + 1)));
    }
    Ok(collection.first)
}
