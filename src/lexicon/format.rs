//! The frame of an index file: a checked header, then sections that each start with their length.
//!
//! `docs/index-format.md` describes the whole format.

use std::borrow::Cow;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::IndexError;

pub(super) const MAGIC: &[u8; 8] = b"BATAMOIX";
pub(super) const VERSION: u32 = 1;
pub(super) const HEADER_BYTES: usize = 20;
pub(super) const MAX_INDEX_BYTES: usize = 512 << 20;

/// A section, borrowed from the program's image or owned.
pub(crate) type Bytes = Cow<'static, [u8]>;

pub(super) struct Header {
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
            _ => Ok(Header { length, checksum: u32::from_le_bytes(*checksum) }),
        }
    }
}

/// Checks the length and the checksum. `fst` trusts its bytes, so this comes before it sees any.
pub(super) fn verify(file: &[u8]) -> Result<(), IndexError> {
    let Header { length, checksum } = Header::parse(file)?;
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

/// Reads the sections in order.
pub(super) struct Sections<'a> {
    rest: &'a [u8],
    keep: fn(&'a [u8]) -> Bytes,
}

impl<'a> Sections<'a> {
    /// `keep` borrows or copies a section.
    pub(super) fn new(file: &'a [u8], keep: fn(&'a [u8]) -> Bytes) -> Sections<'a> {
        Sections { rest: file.get(HEADER_BYTES..).unwrap_or_default(), keep }
    }

    pub(super) fn is_finished(&self) -> bool {
        self.rest.is_empty()
    }

    pub(super) fn bytes(&mut self) -> Result<Bytes, IndexError> {
        let (section, rest) = self
            .rest
            .split_first_chunk::<4>()
            .and_then(|(length, rest)| rest.split_at_checked(u32::from_le_bytes(*length) as usize))
            .ok_or_else(|| IndexError::damaged("a section runs past the end"))?;
        self.rest = rest;
        Ok((self.keep)(section))
    }

    /// A section whose size must be one of `sizes`.
    pub(super) fn sized(&mut self, name: &str, sizes: &[usize]) -> Result<Bytes, IndexError> {
        let section = self.bytes()?;
        if sizes.contains(&section.len()) {
            Ok(section)
        } else {
            Err(IndexError::damaged(format!("its {name} section has the wrong size")))
        }
    }

    pub(super) fn text(&mut self) -> Result<Cow<'static, str>, IndexError> {
        match self.bytes()? {
            Cow::Borrowed(bytes) => str::from_utf8(bytes).ok().map(Cow::Borrowed),
            Cow::Owned(bytes) => String::from_utf8(bytes).ok().map(Cow::Owned),
        }
        .ok_or_else(|| IndexError::damaged("its text is not UTF-8"))
    }
}

/// Item `at` of an array of little-endian `u32`.
#[inline]
pub(super) fn u32_at(array: &[u8], at: usize) -> Option<u32> {
    array.as_chunks().0.get(at).copied().map(u32::from_le_bytes)
}

/// Item `at` of an array of little-endian `u64`.
#[inline]
pub(super) fn u64_at(array: &[u8], at: usize) -> Option<u64> {
    array.as_chunks().0.get(at).copied().map(u64::from_le_bytes)
}
