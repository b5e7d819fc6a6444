//! The files that the tools read and write. Every error names its file.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::record::{self, Flush};

pub fn read<T>(path: &Path, parse: impl FnOnce(&[u8]) -> Result<T>) -> Result<T> {
    let load = || parse(&std::fs::read(path)?);
    load().with_context(|| path.display().to_string())
}

/// Leaves either the old file or the whole new one.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    record::replace(path, bytes, Flush::ToDisk).with_context(|| path.display().to_string())
}

/// Refuses, before the work, an output that has nowhere to go or would replace one of the `inputs`.
pub fn check_output(out: &Path, inputs: &[PathBuf]) -> Result<()> {
    let name = out.display();
    ensure!(!out.is_dir(), "{name} is a folder");
    let has_folder = std::path::absolute(out)?.parent().is_some_and(Path::is_dir);
    ensure!(has_folder, "{name}: its folder does not exist");
    if let Ok(out) = out.canonicalize() {
        let is_input = inputs.iter().any(|input| input.canonicalize().is_ok_and(|it| it == out));
        ensure!(!is_input, "{name} is an input too, and would be overwritten");
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_output_needs_a_folder_and_may_not_be_an_input() {
        let dir = tempfile::tempdir().unwrap();
        let [games, old] = ["games.txt", "old.bin"].map(|name| dir.path().join(name));
        write(&games, b"").and(write(&old, b"")).unwrap();
        let check = |name| check_output(&dir.path().join(name), std::slice::from_ref(&games));
        assert!(check("new.bin").is_ok() && check("old.bin").is_ok());
        for (name, why) in [("./games.txt", "an input"), ("no/new.bin", "exist"), ("", "a folder")]
        {
            assert!(check(name).unwrap_err().to_string().contains(why), "{name}");
        }
    }
}
