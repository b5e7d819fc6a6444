//! Made-up data for the window's tests and its benchmark.

use std::path::Path;
use std::{fs, io};

/// Adds `copies` of a game that is stored in `data_dir`, each under an id of its own.
pub fn multiply_stored_game(data_dir: &Path, copies: usize) -> io::Result<()> {
    let games = data_dir.join("games");
    let file = fs::read_dir(&games)?.next().ok_or(io::ErrorKind::NotFound)??.path();
    let id = file.file_stem().unwrap_or_default().to_string_lossy();
    let text = fs::read_to_string(&file)?;
    for copy in 0..copies {
        let other = format!("{copy:0width$}", width = id.len());
        fs::write(games.join(format!("{other}.json")), text.replace(&*id, &other))?;
    }
    Ok(())
}
