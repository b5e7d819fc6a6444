//! Why a file could not be read or written, as data for `text` to word.

use std::io;

/// An [`io::Error`] that can be copied and compared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct IoFailure {
    pub kind: io::ErrorKind,
    /// The system's own words.
    pub message: String,
}

impl From<io::Error> for IoFailure {
    fn from(error: io::Error) -> Self {
        Self { kind: error.kind(), message: error.to_string() }
    }
}

/// What a file may have only so much of. All lie well above real opening libraries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Bytes,
    Games,
    /// Nodes and notes together, over all games.
    Items,
    /// Nodes from the root to the end of one line, and also brackets open at once.
    Depth,
}

impl Limit {
    pub const fn most(self) -> usize {
        match self {
            Self::Bytes => 32 << 20,
            Self::Games => 100_000,
            Self::Items => 4_000_000,
            Self::Depth => 10_000,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReadError {
    Io(IoFailure),
    Empty,
    UnknownFormat,
    TooLarge(Limit),
    /// `line` counts from 1.
    Malformed {
        line: usize,
        problem: Problem,
    },
}

/// What is wrong at one place in a file. Quoted text is cut short.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    /// The file ends inside a value or a game.
    CutShort,
    Unexpected(String),
    Size(String),
    Point(String),
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        Self::Io(error.into())
    }
}
