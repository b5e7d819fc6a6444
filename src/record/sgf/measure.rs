//! A first pass over SGF that builds nothing, so that a file past a limit is refused quickly.
//!
//! It may count too little, as with a rectangle of stones, so the reader counts again.

use super::tokens::Tokens;
use crate::record::draft::Tally;
use crate::record::{Limit, ReadError};

pub fn check_limits(mut tokens: Tokens<'_>) -> Result<(), ReadError> {
    let mut tally = Tally::default();
    while tokens.find_game() {
        tally.games += 1;
        tokens.skip(measure_game(tokens.rest().as_bytes(), &mut tally)?);
        tally.check()?;
    }
    Ok(())
}

/// Returns the length in bytes of the game that `bytes` start with.
fn measure_game(bytes: &[u8], tally: &mut Tally) -> Result<usize, ReadError> {
    let (mut at, mut depth, mut forks) = (0, 0usize, Vec::new());
    let mut has_move = false;
    while at < bytes.len() {
        let mut is_node = bytes[at] == b';';
        match bytes[at] {
            b'(' => {
                forks.push(depth);
                Limit::Depth.check(forks.len())?;
            }
            b')' => {
                depth = forks.pop().unwrap_or(0);
                if forks.is_empty() {
                    return Ok(at + 1);
                }
            }
            b';' => has_move = false,
            b'[' => {
                if matches!(bytes[..at], [.., before, b'B' | b'W'] if !before.is_ascii_alphanumeric())
                {
                    // A second move in a node becomes a node of its own.
                    is_node = std::mem::replace(&mut has_move, true);
                } else {
                    tally.notes += 1;
                    Limit::Notes.check(tally.notes)?;
                }
                while at < bytes.len() && bytes[at] != b']' {
                    at += if bytes[at] == b'\\' { 2 } else { 1 };
                }
            }
            _ => {}
        }
        if is_node {
            tally.nodes += 1;
            Limit::Nodes.check(tally.nodes)?;
            // The root is at depth 0.
            Limit::Depth.check(depth)?;
            depth += 1;
        }
        at += 1;
    }
    Ok(bytes.len())
}
