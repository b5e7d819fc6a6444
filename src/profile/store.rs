//! Versioned JSON files that survive a kill, a second running copy, and damage.
//!
//! `NAME.json` has a twin, `NAME.backup.json`, written just after it. Both are replaced by
//! renaming, so a reader needs no lock. Whoever changes a file holds `profile.lock` and reads the
//! file again first.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::record::{self, Flush, IoFailure};

/// Room for the largest game file that opens, quoted as JSON.
const LARGEST_FILE: usize = 256 << 20;
/// A copy that is stopped while it holds the lock must not freeze this one.
const LOCK_PATIENCE: Duration = Duration::from_secs(3);

/// What a stored file is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Score,
    Settings,
    Game,
    PastGame,
    Puzzles,
    BestTimes,
}

/// Something about a stored file that the player should know.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// `path` is where the damaged file is now. It was `restored` if a good copy took its place.
    Damaged {
        subject: Subject,
        path: PathBuf,
        restored: bool,
    },
    /// A later release wrote the file, so it is neither read nor changed.
    Newer {
        subject: Subject,
        path: PathBuf,
    },
    Unreadable {
        subject: Subject,
        path: PathBuf,
        cause: IoFailure,
    },
    NotSaved {
        subject: Subject,
        path: PathBuf,
        cause: IoFailure,
    },
    /// A finished game's file cannot be read. It is left as it is.
    GameLost(PathBuf),
    /// The system names no data directory, so nothing is stored.
    NoDirectory,
}

/// The content of a stored file.
pub(super) trait Stored: Serialize + DeserializeOwned {
    const SUBJECT: Subject;
    /// Raise it whenever an earlier release would lose something by rewriting the file.
    const VERSION: u64;

    /// Checks what the types alone do not.
    fn is_sound(&self) -> bool {
        true
    }
}

#[derive(Serialize)]
struct Versioned<'a, T> {
    version: u64,
    #[serde(flatten)]
    content: &'a T,
}

#[derive(Deserialize)]
struct Header {
    version: u64,
}

enum Found<T> {
    Good(T),
    Missing,
    Damaged,
}

pub(super) struct Store {
    dir: Option<PathBuf>,
    troubles: Vec<Trouble>,
    /// Troubles that were told and still last. They are not told again after every move.
    told: Vec<(Subject, Trouble)>,
}

impl Store {
    pub fn new(dir: Option<PathBuf>) -> Self {
        let troubles = dir.is_none().then_some(Trouble::NoDirectory).into_iter().collect();
        Self { dir, troubles, told: Vec::new() }
    }

    pub fn take_troubles(&mut self) -> Vec<Trouble> {
        std::mem::take(&mut self.troubles)
    }

    /// Lets the troubles with `subject` be told again.
    pub fn forget_troubles(&mut self, subject: Subject) {
        self.told.retain(|told| told.0 != subject);
    }

    pub fn tell(&mut self, subject: Subject, trouble: Trouble) {
        if !self.told.iter().any(|told| told.1 == trouble) {
            self.told.push((subject, trouble.clone()));
            self.troubles.push(trouble);
        }
    }

    pub fn sweep(&self) {
        if let Some(dir) = &self.dir {
            record::sweep(dir);
        }
    }

    /// The file and its twin.
    pub fn paths(&self, name: &str) -> Option<[PathBuf; 2]> {
        let dir = self.dir.as_ref()?;
        Some([dir.join(format!("{name}.json")), dir.join(format!("{name}.backup.json"))])
    }

    pub fn modified(&self, name: &str) -> Option<SystemTime> {
        self.paths(name)?.iter().find_map(|path| fs::metadata(path).ok()?.modified().ok())
    }

    /// The lock file `NAME.lock`, not yet locked. It is a file of its own because a rename would
    /// leave a lock behind on the old file.
    pub fn lock_file(&self, name: &str) -> io::Result<File> {
        let dir = self.dir.as_ref().ok_or(io::ErrorKind::NotFound)?;
        fs::create_dir_all(dir)?;
        let path = dir.join(format!("{name}.lock"));
        File::options().write(true).create(true).truncate(false).open(path)
    }

    /// Keeps other copies from writing until the result is dropped.
    fn lock(&self) -> io::Result<File> {
        let file = self.lock_file("profile")?;
        let start = Instant::now();
        // Any other failure means a file system without locks, where saving still beats not saving.
        while let Err(TryLockError::WouldBlock) = file.try_lock() {
            if start.elapsed() > LOCK_PATIENCE {
                return Err(io::ErrorKind::ResourceBusy.into());
            }
            std::thread::sleep(Duration::from_millis(2));
        }
        Ok(file)
    }

    pub fn peek<T: Stored>(&self, name: &str) -> Option<T> {
        self.paths(name)?.iter().find_map(|path| read_alone(path))
    }

    /// The file's content, or that of its last good copy.
    pub fn load<T: Stored>(&mut self, name: &str) -> Option<T> {
        let paths = self.paths(name)?;
        let loaded = read(&paths[0]).and_then(|found| match found {
            Found::Good(content) => Ok(Some(content)),
            Found::Missing if !paths[1].exists() => Ok(None),
            Found::Missing | Found::Damaged => {
                let _lock = self.lock();
                let (content, is_clear) = self.recover(&paths)?;
                if let Some(content) = content.as_ref().filter(|_| is_clear.is_ok()) {
                    // If this fails, the twin still serves the next start.
                    write(&paths, content).ok();
                }
                Ok(content)
            }
        });
        loaded.unwrap_or_else(|trouble| {
            self.tell(T::SUBJECT, trouble);
            None
        })
    }

    /// Replaces the content with what `change` makes of it, and returns that if it was saved.
    pub fn update<T: Stored>(
        &mut self,
        name: &str,
        change: impl FnOnce(Option<T>) -> T,
    ) -> Option<T> {
        let paths = self.paths(name)?;
        let not_saved = |error: io::Error| Trouble::NotSaved {
            subject: T::SUBJECT,
            path: paths[0].clone(),
            cause: error.into(),
        };
        let saved = self.lock().map_err(not_saved).and_then(|_lock| {
            let (old, is_clear) = self.recover(&paths)?;
            is_clear.map_err(not_saved)?;
            let new = change(old);
            write(&paths, &new).map_err(not_saved)?;
            Ok(new)
        });
        match &saved {
            Ok(_) => self.forget_troubles(T::SUBJECT),
            Err(trouble) => self.tell(T::SUBJECT, trouble.clone()),
        }
        saved.ok()
    }

    /// Changes the file as it is on disk now, which another copy may have added to, after adding
    /// what was `unsaved` so far. If that is saved, it becomes what is `known`.
    pub fn catch_up<T: Stored + Clone, Item: Copy>(
        &mut self,
        name: &str,
        known: &mut T,
        unsaved: &mut Vec<Item>,
        add: fn(&mut T, Item) -> bool,
        change: impl FnOnce(&mut T),
    ) -> bool {
        let saved = self.update(name, |stored: Option<T>| {
            let mut content = stored.unwrap_or_else(|| known.clone());
            for &item in unsaved.iter() {
                add(&mut content, item);
            }
            change(&mut content);
            content
        });
        let Some(content) = saved else { return false };
        *known = content;
        unsaved.clear();
        true
    }

    /// Reads the first good one of `paths`, setting aside the damaged ones before it. The second
    /// result is an error if one of those could not be moved, and then nothing may be written.
    fn recover<T: Stored>(
        &mut self,
        paths: &[PathBuf; 2],
    ) -> Result<(Option<T>, io::Result<()>), Trouble> {
        let mut damaged = Vec::new();
        let mut content = None;
        for path in paths {
            match read(path)? {
                Found::Good(good) => {
                    content = Some(good);
                    break;
                }
                Found::Damaged => damaged.push(path),
                Found::Missing => {}
            }
        }
        let mut is_clear = Ok(());
        for (count, path) in damaged.into_iter().enumerate() {
            let path = set_aside(path).unwrap_or_else(|error| {
                is_clear = Err(error);
                path.clone()
            });
            if count == 0 {
                let restored = content.is_some();
                self.tell(T::SUBJECT, Trouble::Damaged { subject: T::SUBJECT, path, restored });
            }
        }
        Ok((content, is_clear))
    }
}

/// An error means that the file may be good, and must be left alone.
fn read<T: Stored>(path: &Path) -> Result<Found<T>, Trouble> {
    let subject = T::SUBJECT;
    let bytes = match File::open(path).and_then(|file| record::read_at_most(file, LARGEST_FILE)) {
        Ok(Some(bytes)) => bytes,
        Ok(None) => return Ok(Found::Damaged),
        Err(error) => {
            return match error.kind() {
                io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => Ok(Found::Missing),
                _ => Err(Trouble::Unreadable { subject, path: path.into(), cause: error.into() }),
            };
        }
    };
    // Some editors add a byte-order mark.
    let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
    match serde_json::from_slice(json) {
        Ok(Header { version }) if version > T::VERSION => {
            Err(Trouble::Newer { subject, path: path.into() })
        }
        Ok(Header { version: 1.. }) => {
            let content = serde_json::from_slice(json).ok().filter(T::is_sound);
            Ok(content.map_or(Found::Damaged, Found::Good))
        }
        _ => Ok(Found::Damaged),
    }
}

fn to_json<T: Stored>(content: &T) -> io::Result<Vec<u8>> {
    let mut json = serde_json::to_vec_pretty(&Versioned { version: T::VERSION, content })?;
    json.push(b'\n');
    Ok(json)
}

/// Reads a file that has no twin.
pub(super) fn read_alone<T: Stored>(path: &Path) -> Option<T> {
    if let Ok(Found::Good(content)) = read(path) { Some(content) } else { None }
}

/// Writes a file that has no twin, and makes its folder if need be.
pub(super) fn write_alone<T: Stored>(path: &Path, content: &T) -> Result<(), Trouble> {
    write_alone_as::<T>(path, content)
}

/// As [`write_alone`], from something that is serialised like a `T` without being held as one.
pub(super) fn write_alone_as<T: Stored>(
    path: &Path,
    content: &impl Serialize,
) -> Result<(), Trouble> {
    let folder = path.parent().unwrap_or(path);
    let written = fs::create_dir_all(folder).and_then(|()| {
        record::replace_with(path, Flush::ToDisk, |file| {
            serde_json::to_writer_pretty(&mut *file, &Versioned { version: T::VERSION, content })?;
            file.write_all(b"\n")
        })
    });
    // Naming the folder makes it one trouble, however many of its files are refused.
    written.map_err(|error| Trouble::NotSaved {
        subject: T::SUBJECT,
        path: folder.into(),
        cause: error.into(),
    })
}

fn write<T: Stored>([path, twin]: &[PathBuf; 2], content: &T) -> io::Result<()> {
    let json = to_json(content)?;
    record::replace(path, &json, Flush::ToDisk)?;
    // The content is safe by now. If the twin cannot follow, it stays an older good copy.
    if read::<T>(twin).is_ok() {
        record::replace(twin, &json, Flush::Later).ok();
    }
    Ok(())
}

/// Renames `score.json` to the first free one of `score.damaged-1.json`, `score.damaged-2.json`…
fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names =
        (1..=u32::MAX).map(|number| path.with_extension(format!("damaged-{number}.json")));
    let free = names.find(|name| !name.exists()).ok_or(io::ErrorKind::AlreadyExists)?;
    fs::rename(path, &free)?;
    Ok(free)
}
