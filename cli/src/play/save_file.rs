//! The file of a saved game: the library's save, and the bots' levels.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use batamo::game::{Bot, Save};
use serde::{Deserialize, Serialize};
use tempfile::NamedTempFile;

use crate::Error;

pub const DEFAULT_NAME: &str = "batamo-save.json";
const FORMAT: &str = "batamo play";

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a saved game")]
struct Stored<Game> {
    format: String,
    bots: Vec<Bot>,
    game: Game,
}

/// Where the game is kept. By default that is nowhere, until the player asks.
#[derive(Default)]
pub struct SaveFile {
    path: Option<PathBuf>,
}

impl SaveFile {
    pub fn resumed(path: &Path) -> SaveFile {
        SaveFile { path: Some(path.to_owned()) }
    }

    /// A file that is free, or holds a game that has ended.
    pub fn for_another_game(path: &Path) -> Result<SaveFile, Error> {
        if replaceable(path)?.is_some_and(|save| save.into_game().outcome().is_none()) {
            let path = path.display();
            return Err(format!("{path} holds an unfinished game: go on with --resume, or name another file").into());
        }
        Ok(SaveFile::resumed(path))
    }

    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// Saves the game. Without a file of its own yet, it takes the first default name that no other game needs.
    pub fn write(&mut self, game: Save, bots: &[Bot]) -> Result<&Path, Error> {
        let path = self.path.clone().or_else(free_name).ok_or("no name is free for a save here: use --save FILE")?;
        replaceable(&path)?;
        let json = serde_json::to_string(&Stored { format: FORMAT.to_owned(), bots: bots.to_vec(), game })?;
        write_atomically(&path, &json).map_err(|error| format!("cannot save to {}: {error}", path.display()))?;
        Ok(self.path.insert(path))
    }
}

fn free_name() -> Option<PathBuf> {
    let numbered = (2..100).map(|number| PathBuf::from(format!("batamo-save-{number}.json")));
    std::iter::once(DEFAULT_NAME.into()).chain(numbered).find(|path| SaveFile::for_another_game(path).is_ok())
}

pub fn read(path: &Path) -> Result<(Save, Vec<Bot>), Error> {
    parse(path).map_err(|error| format!("{}: {error}", path.display()).into())
}

fn parse(path: &Path) -> Result<(Save, Vec<Bot>), Error> {
    if !fs::metadata(path)?.is_file() {
        return Err("not a regular file".into());
    }
    let mut bytes = Vec::new();
    if File::open(path)?.take(Save::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)? > Save::MAX_BYTES {
        return Err(format!("too large for a saved game: the limit is {} bytes", Save::MAX_BYTES).into());
    }
    let stored: Stored<serde_json::Value> =
        serde_json::from_slice(bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(&bytes))
            .map_err(|error| format!("not a whole save of batamo play: {:.200}", error.to_string()))?;
    if stored.format != FORMAT {
        return Err("not a save of batamo play".into());
    }
    let save = Save::from_json(&stored.game.to_string())?;
    if save.clone().into_game().players() != stored.bots.len() + 1 {
        return Err("the save does not have one bot for each of the other seats".into());
    }
    Ok((save, stored.bots))
}

/// The save that writing to `path` would replace. Any other content is an error, so that it is never lost.
fn replaceable(path: &Path) -> Result<Option<Save>, Error> {
    match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Ok(metadata) if metadata.is_file() && metadata.len() == 0 => Ok(None),
        _ => match parse(path) {
            Ok((save, _)) => Ok(Some(save)),
            Err(error) => Err(format!("will not overwrite {}: {error}", path.display()).into()),
        },
    }
}

/// Writes beside `path` and renames, so that an interruption leaves the previous save whole.
fn write_atomically(path: &Path, json: &str) -> io::Result<()> {
    // Renaming over a link would replace it, not write through it.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    // The error's own text names the temporary file, which means nothing to the player.
    let mut file = NamedTempFile::new_in(path.parent().unwrap_or(&path)).map_err(|error| error.kind())?;
    writeln!(file, "{json}")?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}
