//! Reading with a limit, and writing so that a file is always either the old one or the new one.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::Path;
use std::time::Duration;

const TEMPORARY_PREFIX: &str = ".gomoku-part-";

/// Either way a write survives the death of the process.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flush {
    /// Wait for the disk, so that it survives a power cut too.
    ToDisk,
    Later,
}

/// All of `source`, or `None` if it has more than `most` bytes.
pub fn read_at_most(source: impl Read, most: usize) -> io::Result<Option<Vec<u8>>> {
    let mut bytes = Vec::new();
    source.take(most as u64 + 1).read_to_end(&mut bytes)?;
    Ok((bytes.len() <= most).then_some(bytes))
}

/// Writes a file beside `path` and renames it into place, through any symbolic link.
pub fn replace(path: &Path, bytes: &[u8], flush: Flush) -> io::Result<()> {
    replace_with(path, flush, |file| file.write_all(bytes))
}

/// As [`replace`], for content that is too large to gather first.
pub fn replace_with(
    path: &Path,
    flush: Flush,
    write: impl FnOnce(&mut BufWriter<&File>) -> io::Result<()>,
) -> io::Result<()> {
    let fill = |file: &File| {
        let mut buffer = BufWriter::new(file);
        write(&mut buffer).and_then(|()| buffer.flush())
    };
    let old = fs::metadata(path).ok();
    match &old {
        // A rename would put a plain file in the place of a pipe or a device.
        Some(old) if !old.is_file() => return fill(&File::create(path)?),
        // A rename would also get round the file's own protection.
        Some(old) if old.permissions().readonly() => {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        _ => {}
    }
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().ok_or(io::ErrorKind::IsADirectory)?;
    // Made like any other file, to get the usual permissions and not a temporary file's.
    let part = tempfile::Builder::new()
        .prefix(TEMPORARY_PREFIX)
        .make_in(folder, |at| File::create_new(at))?;
    if let Some(old) = old {
        // Some file systems have no permissions to set.
        part.as_file().set_permissions(old.permissions()).ok();
    }
    fill(part.as_file())?;
    if flush == Flush::ToDisk {
        part.as_file().sync_all()?;
    }
    part.persist(&path)?;
    Ok(())
}

/// Removes the half-written files that killed processes left in `folder`.
pub fn sweep(folder: &Path) {
    // A younger one may belong to a write that is under way.
    const ABANDONED_AFTER: Duration = Duration::from_secs(600);
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if entry.file_name().to_string_lossy().starts_with(TEMPORARY_PREFIX)
            && age().is_some_and(|age| age > ABANDONED_AFTER)
        {
            fs::remove_file(entry.path()).ok();
        }
    }
}
