//! The frame of an index file: a checked header, then sections, which the reader of its version takes apart.
//!
//! `docs/maintainers/index-format.md` describes the whole format.

pub(super) mod version_1;
pub(super) mod version_2;

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::index::{Bytes, Keys};

pub(super) const MAGIC: &[u8; 8] = b"BATAMOIX";
pub(super) const VERSION: u32 = 2;
pub(super) const HEADER_BYTES: usize = 20;
pub(super) const MAX_INDEX_BYTES: usize = 512 << 20;

// Stored indexes hold FSTs of this version, and `fst_walk` reads no other.
const _: () = assert!(fst::raw::VERSION == 3, "`fst` changed its file format");

pub(super) struct Header {
    pub(super) version: u32,
    /// Of the whole file.
    length: usize,
    /// CRC-32 of everything after the header.
    pub(super) checksum: u32,
}

impl Header {
    pub(super) fn parse(file: &[u8]) -> Result<Header, IndexError> {
        let fields = file.strip_prefix(MAGIC).ok_or(IndexError::NotAnIndex)?;
        let [version, length, checksum, ..] = fields.as_chunks::<4>().0 else {
            return Err(IndexError::damaged("it ends within its header"));
        };
        let length = u32::from_le_bytes(*length) as usize;
        match u32::from_le_bytes(*version) {
            0 => Err(IndexError::damaged("its format version is 0")),
            found if found > VERSION => Err(IndexError::NewerVersion { found, supported: VERSION }),
            _ if length > MAX_INDEX_BYTES => Err(IndexError::TooLarge { limit: MAX_INDEX_BYTES as u64 }),
            version => Ok(Header { version, length, checksum: u32::from_le_bytes(*checksum) }),
        }
    }
}

/// Checks the length and the checksum. `fst` trusts its bytes, so this comes before it sees any.
pub(super) fn verify(file: &[u8]) -> Result<(), IndexError> {
    let Header { length, checksum, .. } = Header::parse(file)?;
    if file.len() < length {
        Err(IndexError::damaged(format!("it ends after {} of its {length} bytes", file.len())))
    } else if file.len() > length {
        Err(IndexError::damaged(format!("it goes on past its {length} bytes")))
    } else if crc32fast::hash(&file[HEADER_BYTES..]) != checksum {
        Err(IndexError::damaged("its checksum does not match"))
    } else {
        Ok(())
    }
}

/// Reads the header first, and then no more than it announces, so that a wrong file is refused at once.
pub(super) fn read_file(path: &Path) -> Result<Vec<u8>, IndexError> {
    let unreadable = |source| IndexError::Io { path: path.to_owned(), source };
    let mut file = File::open(path).map_err(unreadable)?;
    let mut bytes = Vec::new();
    file.by_ref().take(HEADER_BYTES as u64).read_to_end(&mut bytes).map_err(unreadable)?;
    let rest = Header::parse(&bytes)?.length.saturating_sub(HEADER_BYTES);
    file.take(rest as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    Ok(bytes)
}

/// Takes a section, which starts with its length, off the front of `body`.
fn take_section<'a>(body: &mut &'a [u8]) -> Result<&'a [u8], IndexError> {
    let (section, rest) = body
        .split_first_chunk::<4>()
        .and_then(|(length, rest)| rest.split_at_checked(u32::from_le_bytes(*length) as usize))
        .ok_or_else(|| IndexError::damaged("a section runs past the end"))?;
    *body = rest;
    Ok(section)
}

fn text(section: Bytes) -> Result<Cow<'static, str>, IndexError> {
    match section {
        Cow::Borrowed(bytes) => str::from_utf8(bytes).ok().map(Cow::Borrowed),
        Cow::Owned(bytes) => String::from_utf8(bytes).ok().map(Cow::Owned),
    }
    .ok_or_else(|| IndexError::damaged("its text is not UTF-8"))
}

fn keys(section: Bytes) -> Result<Keys, IndexError> {
    Keys::new(section).map_err(|_| IndexError::damaged("one of its FSTs is invalid"))
}

/// Why an index cannot be opened.
#[derive(Debug)]
#[non_exhaustive]
pub enum IndexError {
    /// The file cannot be read.
    #[non_exhaustive]
    Io {
        /// The file.
        path: PathBuf,
        /// The system's error.
        source: io::Error,
    },
    /// The data does not start as an index does.
    NotAnIndex,
    /// A later release wrote the index.
    #[non_exhaustive]
    NewerVersion {
        /// The index's format version.
        found: u32,
        /// The latest version that this release reads.
        supported: u32,
    },
    /// The index claims a size past the limit.
    #[non_exhaustive]
    TooLarge {
        /// The limit, in bytes.
        limit: u64,
    },
    /// The index was cut short or altered.
    #[non_exhaustive]
    Damaged {
        /// What is wrong, in English.
        detail: String,
    },
}

impl IndexError {
    /// The stable code: `io`, `not_an_index`, `newer_version`, `too_large` or `damaged`.
    pub fn code(&self) -> &'static str {
        match self {
            IndexError::Io { .. } => "io",
            IndexError::NotAnIndex => "not_an_index",
            IndexError::NewerVersion { .. } => "newer_version",
            IndexError::TooLarge { .. } => "too_large",
            IndexError::Damaged { .. } => "damaged",
        }
    }

    fn damaged(detail: impl Into<String>) -> IndexError {
        IndexError::Damaged { detail: detail.into() }
    }
}
