//! Game files: bytes to records and back.

mod encoding;
mod error;
mod file;
mod sgf;
#[cfg(test)]
mod tests;

use std::fs::File;
use std::io::Read;
use std::path::Path;

pub use error::{IoFailure, Limit, Problem, ReadError};
pub use file::{Flush, read_at_most, replace, sweep};
pub use sgf::write as to_sgf;

use crate::board::{Rule, Size};
use crate::game::{Game, Record};

/// What to assume where a file does not say.
#[derive(Clone, Copy, Debug, Default)]
pub struct Defaults {
    pub size: Size,
    pub rule: Rule,
}

/// The first game of a file, and those that follow it.
#[derive(Debug)]
pub struct Collection {
    pub first: Record,
    pub rest: Vec<Record>,
}

/// Tells the format from the content, never from a file's name, and reads it.
pub fn parse(bytes: &[u8], defaults: Defaults) -> Result<Collection, ReadError> {
    let text = encoding::decode(bytes, sgf::declared_charset(bytes), sgf::ends_value);
    if text.trim().is_empty() {
        return Err(ReadError::Empty);
    }
    let mut records = sgf::read(&text, defaults)?.into_iter();
    let first = records.next().ok_or(ReadError::UnknownFormat)?;
    Ok(Collection { first, rest: records.collect() })
}

pub fn read(source: impl Read, defaults: Defaults) -> Result<Collection, ReadError> {
    let bytes = read_at_most(source, Limit::Bytes.most())?;
    parse(&bytes.ok_or(ReadError::TooLarge(Limit::Bytes))?, defaults)
}

pub fn open(path: &Path, defaults: Defaults) -> Result<Collection, ReadError> {
    read(File::open(path)?, defaults)
}

/// Writes the game as it stands, as SGF. A failure leaves any earlier file at `path` whole.
pub fn save(path: &Path, game: &Game) -> Result<(), IoFailure> {
    Ok(replace(path, to_sgf(game).as_bytes(), Flush::ToDisk)?)
}
