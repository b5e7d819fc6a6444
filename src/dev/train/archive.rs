//! Files of games, read a few games at a time, so that their size does not matter.

use std::fs::File;
use std::io::{BufRead, BufReader, Seek, SeekFrom};
use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::dev::selfplay::{self, Sample};

/// Where a game is.
#[derive(Clone, Copy, Hash)]
pub struct Shelfmark {
    file: usize,
    /// From 0.
    line: usize,
    start: u64,
}

pub struct Archive {
    files: Vec<(PathBuf, BufReader<File>)>,
}

impl Archive {
    /// The archive, and where each of its games is.
    pub fn open(paths: &[PathBuf]) -> Result<(Self, Vec<Shelfmark>)> {
        let mut files = Vec::new();
        let mut marks = Vec::new();
        for (file, path) in paths.iter().enumerate() {
            let name = || path.display().to_string();
            let mut reader = BufReader::new(File::open(path).with_context(name)?);
            let mut mark = Shelfmark { file, line: 0, start: 0 };
            while let length @ 1.. = reader.skip_until(b'\n').with_context(name)? {
                marks.push(mark);
                mark.line += 1;
                mark.start += length as u64;
            }
            files.push((path.clone(), reader));
        }
        let mut archive = Self { files };
        // Self-play that was killed may have left half a line, which should not end a run halfway.
        for of_file in marks.chunk_by(|a, b| a.file == b.file) {
            archive.read(of_file[of_file.len() - 1])?;
        }
        Ok((archive, marks))
    }

    pub fn read(&mut self, mark: Shelfmark) -> Result<Sample> {
        let (path, reader) = &mut self.files[mark.file];
        let mut read = || {
            let mut line = String::new();
            reader.seek(SeekFrom::Start(mark.start))?;
            reader.read_line(&mut line)?;
            selfplay::parse_line(&line)
        };
        read().with_context(|| format!("{}, line {}", path.display(), mark.line + 1))
    }
}
