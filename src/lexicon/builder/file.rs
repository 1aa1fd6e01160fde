//! Frames the sections as an index file, and writes it.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::BuildError;
use crate::lexicon::format::version_2::Tag;
use crate::lexicon::format::{HEADER_BYTES, MAGIC, MAX_INDEX_BYTES, VERSION};

pub(super) struct Section {
    pub(super) tag: Tag,
    pub(super) bytes: Vec<u8>,
}

pub(super) fn assemble(sections: &[Section]) -> Result<Vec<u8>, BuildError> {
    let length = HEADER_BYTES + sections.iter().map(|section| 8 + section.bytes.len()).sum::<usize>();
    if length > MAX_INDEX_BYTES {
        return Err(BuildError::TooLarge { limit: MAX_INDEX_BYTES as u64 });
    }
    let mut file = Vec::with_capacity(length);
    file.resize(HEADER_BYTES, 0);
    for Section { tag, bytes } in sections {
        file.extend(tag);
        file.extend((bytes.len() as u32).to_le_bytes());
        file.extend(bytes);
    }
    let fields = [VERSION, length as u32, crc32fast::hash(&file[HEADER_BYTES..])].map(u32::to_le_bytes);
    file[..HEADER_BYTES].copy_from_slice(&[MAGIC, fields.as_flattened()].concat());
    Ok(file)
}

/// Writes beside `path` and renames, so that readers see the old file or the new one and never a part.
pub(super) fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Renaming over a link or a device would replace it, not write to it.
    let path = &fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|metadata| !metadata.is_file()) {
        return Err(io::Error::other("it is not a regular file"));
    }
    let (temporary, mut file) = create_beside(path)?;
    let written = file
        .write_all(bytes)
        .and_then(|()| existing.map_or(Ok(()), |metadata| file.set_permissions(metadata.permissions())))
        .and_then(|()| file.sync_all());
    drop(file);
    written.and_then(|()| fs::rename(&temporary, path)).inspect_err(|_| {
        let _ = fs::remove_file(&temporary);
    })
}

fn create_beside(path: &Path) -> io::Result<(PathBuf, File)> {
    let mut attempt = 0;
    loop {
        let mut name = path.as_os_str().to_owned();
        name.push(format!(".{attempt}.tmp"));
        match File::create_new(&name) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists && attempt < 1000 => attempt += 1,
            created => return created.map(|file| (name.into(), file)),
        }
    }
}
