//! The file of a saved match.
//!
//! Two running games may name one file. Each remembers the game that it last saw there, and replaces only that one: if
//! the other has saved progress meanwhile, it moves to a file of its own.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use batamo::game::{Game, MatchSave, Save};

use crate::errors::Error;
use crate::messages;

pub const DEFAULT_NAME: &str = "batamo-save.json";
const MOST_NUMBERED_NAMES: u32 = 99;

/// Where the match is kept.
#[derive(Default)]
pub struct SaveFile {
    /// `None` until the player asks for a save.
    path: Option<PathBuf>,
    last_seen: Option<Game>,
}

pub enum Saved {
    InPlace,
    /// Something else has taken this file, so the match has a new one.
    Beside(PathBuf),
    /// Something else has taken this file, and no round has been played here since the last save.
    Overtaken(PathBuf),
}

impl SaveFile {
    pub fn resumed(path: &Path, save: &MatchSave) -> SaveFile {
        SaveFile { path: Some(path.to_owned()), last_seen: Some(save.game().clone()) }
    }

    /// A file that is free, or holds a game that has ended. Anything else is an error, so that it is never lost.
    pub fn for_another_game(path: &Path) -> Result<SaveFile, Error> {
        let name = path.display();
        let last_seen = game_in(path).map_err(|error| Error::Message(messages::will_not_overwrite(&name, error)))?;
        if last_seen.as_ref().is_some_and(|game| game.outcome().is_none()) {
            return Err(Error::Message(messages::holds_an_unfinished_game(name)));
        }
        Ok(SaveFile { path: Some(path.to_owned()), last_seen })
    }

    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// Saves without being asked: only if the match has a file, and never as a second copy of an older state.
    pub fn keep(&mut self, save: MatchSave) -> Result<Option<Saved>, Error> {
        let Some(path) = self.path.clone() else { return Ok(None) };
        if self.last_seen.as_ref() != Some(save.game()) {
            return self.write(save).map(Some);
        }
        if self.replace(&save)? {
            return Ok(Some(Saved::InPlace));
        }
        self.path = None;
        Ok(Some(Saved::Overtaken(path)))
    }

    /// Saves to the match's own file, or else to the first numbered name that no other game needs.
    pub fn write(&mut self, save: MatchSave) -> Result<Saved, Error> {
        if self.replace(&save)? {
            return Ok(Saved::InPlace);
        }
        for name in numbered_names(self.path().unwrap_or(Path::new(DEFAULT_NAME))) {
            // A game that has just taken the file may have ended in it, and that result should stay.
            let is_taken = self.path.is_some() && name.exists();
            if let Ok(mut free) = SaveFile::for_another_game(&name)
                && !is_taken
                && free.replace(&save)?
            {
                return Ok(std::mem::replace(self, free).path.map_or(Saved::InPlace, Saved::Beside));
            }
        }
        Err(Error::Message(messages::no_free_name()))
    }

    /// Writes the save, unless there is no file or it has changed hands.
    fn replace(&mut self, save: &MatchSave) -> Result<bool, Error> {
        let Some(path) = &self.path else { return Ok(false) };
        let _lock = lock(path);
        let is_ours = game_in(path).is_ok_and(|game| game.is_none() || game == self.last_seen);
        match is_ours.then(|| write_atomically(path, &save.to_json())) {
            None => Ok(false),
            Some(Err(error)) if error.kind() == io::ErrorKind::AlreadyExists => Ok(false),
            Some(Err(error)) => Err(Error::Message(messages::cannot_save(path.display(), error))),
            Some(Ok(())) => {
                self.last_seen = Some(save.game().clone());
                Ok(true)
            }
        }
    }

    pub fn message(&self, saved: &Saved) -> String {
        let own = self.path().unwrap_or(Path::new("")).display();
        match saved {
            Saved::InPlace => messages::saved(own),
            Saved::Beside(taken) => messages::saved_beside(taken.display(), own),
            Saved::Overtaken(taken) => messages::save_overtaken(taken.display()),
        }
    }
}

/// game.json, game-2.json, game-3.json and so on.
fn numbered_names(first: &Path) -> Vec<PathBuf> {
    let numbered = (2..=MOST_NUMBERED_NAMES).map(|number| {
        let mut name = first.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}.json"));
        first.with_file_name(name)
    });
    std::iter::once(first.to_owned()).chain(numbered).collect()
}

pub fn read(path: &Path) -> Result<MatchSave, Error> {
    if !fs::metadata(path).map_err(Error::io)?.is_file() {
        return Err(Error::Message(messages::not_a_regular_file()));
    }
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(Save::MAX_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(Error::io)?;
    // An editor may have saved it again as UTF-16, with a byte-order mark.
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    Ok(MatchSave::from_json(&text)?)
}

/// The game that writing to `path` would replace: `None` if the file is missing or empty.
fn game_in(path: &Path) -> Result<Option<Game>, Error> {
    match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Ok(metadata) if metadata.is_file() && metadata.len() == 0 => Ok(None),
        _ => Ok(Some(read(path)?.game().clone())),
    }
}

/// Keeps another game from saving between our look at the file and our write. A system without locks goes without.
fn lock(path: &Path) -> Option<File> {
    #[cfg(unix)]
    if path.is_file() {
        let file = File::open(path).ok()?;
        return rustix::fs::flock(&file, rustix::fs::FlockOperation::LockExclusive).ok().map(|()| file);
    }
    let _ = path;
    None
}

/// Writes beside `path` and renames, so that an interruption leaves the previous save whole.
fn write_atomically(path: &Path, json: &str) -> io::Result<()> {
    // Renaming over a link would replace it, not write through it.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    // Made as any file is, and not private as a temporary one.
    let made = tempfile::Builder::new().make_in(path.parent().unwrap_or(&path), |name| File::create_new(name));
    // The error's own text names the temporary file, which means nothing to the player.
    let mut file = made.map_err(|error| error.kind())?;
    let old = fs::metadata(&path).ok();
    if let Some(old) = &old {
        file.as_file().set_permissions(old.permissions())?;
    }
    writeln!(file, "{json}")?;
    file.as_file().sync_all()?;
    if old.is_some() || path.is_symlink() {
        file.persist(path)?
    } else {
        file.persist_noclobber(path)?
    };
    Ok(())
}
