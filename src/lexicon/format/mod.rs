//! The frame of an index file: a checked header, then sections, which the reader of its version takes apart.
//!
//! `docs/maintainers/index-format.md` describes the whole format.

pub(super) mod version_1;
pub(super) mod version_2;

use std::borrow::Cow;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::descriptor::Descriptor;
use super::dictionary::Dictionary;
use super::{DictionaryId, IndexError};

pub(super) const MAGIC: &[u8; 8] = b"BATAMOIX";
pub(super) const VERSION: u32 = 2;
pub(super) const HEADER_BYTES: usize = 20;
pub(super) const MAX_INDEX_BYTES: usize = 512 << 20;

/// A section, borrowed from the program's image or owned.
pub(crate) type Bytes = Cow<'static, [u8]>;

/// An opened index file.
pub(super) struct Index {
    pub(super) fingerprint: u64,
    pub(super) attribution: Cow<'static, str>,
    /// By id.
    pub(super) descriptors: Vec<Descriptor>,
    /// By id; `None` for one with no words.
    dictionaries: Vec<Option<Dictionary>>,
}

impl Index {
    /// Reads a file that is known to be whole. `keep` borrows or copies its sections.
    pub(super) fn read<'a>(file: &'a [u8], keep: fn(&'a [u8]) -> Bytes) -> Result<Index, IndexError> {
        let header = Header::parse(file)?;
        let body = &file[HEADER_BYTES..];
        match header.version {
            1 => version_1::read(body, header.checksum, keep),
            _ => version_2::read(body, keep),
        }
    }

    #[inline]
    pub(super) fn dictionary(&self, id: DictionaryId) -> Option<&Dictionary> {
        self.dictionaries.get(id.index())?.as_ref()
    }
}

struct Header {
    version: u32,
    /// Of the whole file.
    length: usize,
    /// CRC-32 of everything after the header.
    checksum: u32,
}

impl Header {
    fn parse(file: &[u8]) -> Result<Header, IndexError> {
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
